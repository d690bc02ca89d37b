/* split.c: taking text apart, and joining it again.
 *
 * join() measures its items first and allocates once.
 *
 * Seen from Python: a split that finds nothing hands back the string itself, and so does a join of
 * one string. */
#include "runtime/objects/list.h"
#include "runtime/objects/text/blocks.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/text/unicode.h"
#include "runtime/objects/tuple.h"

/* Passes every space and line break, and few other characters. */
static inline Block may_be_space(int width, Block block, uint32_t last_ascii)
{
    Block passed = block_between(width, block, 0, last_ascii) | block_equals(width, block, 0x85) |
                   block_equals(width, block, 0xA0);
    if (width > 1)
        passed |= block_equals(width, block, 0x1680) | block_between(width, block, 0x2000, 0x205F) |
                  block_equals(width, block, 0x3000);
    return passed;
}

/* The index of the next character with a trait of spaces or of line breaks, or the length. */
ALWAYS_INLINE ssize_t find_trait(int width, const Text *text, ssize_t at, Traits trait,
                                 uint32_t last_ascii)
{
    while ((at = scan_until(width, text->data, at, text->length, may_be_space, last_ascii)) <
               text->length &&
           !has_trait(character_get(width, text->data, at), trait))
        at++;
    return at;
}

/* Each way of splitting cuts pieces off one end of [start, end) until `cuts` runs out. */

ALWAYS_INLINE bool split_at_spaces(int width, Object *self, const Text text, Object *pieces,
                                   size_t cuts, bool backward)
{
    const Traits space = space_trait(text.family);
    const ssize_t step = backward ? -1 : 1, limit = backward ? -1 : text.length;
    for (ssize_t at = backward ? text.length - 1 : 0;; cuts--) {
        while (at != limit && has_trait(character_get(width, text.data, at), space))
            at += step;
        if (at == limit)
            return true;
        ssize_t from = at;
        at = cuts ? at + step : limit;
        if (!backward)
            at = find_trait(width, &text, at, space, ' ');
        while (backward && at != limit && !has_trait(character_get(width, text.data, at), space))
            at--;
        if (!list_add_steal(pieces, text_slice(self, &text, backward ? at + 1 : from,
                                               backward ? from + 1 : at)))
            return false;
        at += at != limit ? step : 0;
    }
}

ALWAYS_INLINE bool split_at_character(int width, Object *self, const Text text, Object *pieces,
                                      size_t cuts, uint32_t separator)
{
    ssize_t start = 0, end = text.length;
    for (ssize_t at;
         cuts && (at = scan_until(width, text.data, start, end, is_character, separator)) < end;
         start = at + 1, cuts--)
        if (!list_add_steal(pieces, text_slice(self, &text, start, at)))
            return false;
    return list_add_steal(pieces, text_slice(self, &text, start, end));
}

/* A NULL separator stands for white space. */
ALWAYS_INLINE bool split_view(Object *self, const Text text, const Text *separator, Object *pieces,
                              size_t cuts, bool backward)
{
    if (!separator)
        return backward
                   ? split_at_spaces(text.width, self, text, pieces, cuts, true)
                   : BY_EACH_WIDTH(text.width, split_at_spaces, self, text, pieces, cuts, false);
    if (!backward && separator->length == 1 && separator->width <= text.width)
        return BY_EACH_WIDTH(text.width, split_at_character, self, text, pieces, cuts,
                             text_at(separator, 0));
    const Text searched = text; /* a copy, so that `text` can stay in registers */
    ssize_t start = 0, end = text.length;
    for (; cuts; cuts--) {
        ssize_t at =
            (backward ? text_search_backward : text_search)(&searched, separator, start, end);
        if (at < 0)
            break;
        ssize_t after = at + separator->length;
        if (!list_add_steal(pieces,
                            text_slice(self, &text, backward ? after : start, backward ? end : at)))
            return false;
        if (backward)
            end = at;
        else
            start = after;
    }
    return list_add_steal(pieces, text_slice(self, &text, start, end));
}

ALWAYS_INLINE Object *split(Object *self, Args args, const char *name, bool backward)
{
    Object *sep = None;
    ssize_t maxsplit = -1;
    if (!PARSE_AS(name, args, NAMED_OPTIONAL(sep), NAMED_OPTIONAL(maxsplit)))
        return NULL;
    size_t cuts = maxsplit; /* a negative count becomes one that is never reached */
    Text separator;
    if (sep != None && !text_argument(self, sep, &separator, "must be str or None, not %T"))
        return NULL;
    if (sep != None && !separator.length)
        return raise_error(&ValueError, "empty separator");
    OWNED Object *pieces = list_new();
    /* Most splits are of a line, and then the list never has to grow. */
    enum { USUAL_PIECES = 12 };
    if (!pieces || !list_reserve(pieces, cuts < USUAL_PIECES ? (ssize_t)cuts + 1 : USUAL_PIECES))
        return NULL;
    if (!FOR_TEXT(self, split_view, sep == None ? NULL : &separator, pieces, cuts, backward))
        return NULL;
    Object **items = list_items(pieces);
    for (ssize_t low = 0, high = list_length(pieces) - 1; backward && low < high; low++, high--) {
        Object *item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
    return GIVE(pieces);
}

Object *text_split(Object *self, Args args)
{
    return split(self, args, "split", false);
}

Object *text_rsplit(Object *self, Args args)
{
    return split(self, args, "rsplit", true);
}

Object *text_splitlines(Object *self, Args args)
{
    bool keepends = false;
    if (!PARSE(args, NAMED_OPTIONAL(keepends)))
        return NULL;
    OWNED Object *lines = list_new();
    if (!lines)
        return NULL;
    const Text text = text_of(self);
    const Traits line_break = text.family == FAMILY_STR ? TRAIT_LINE_BREAK : TRAIT_BYTE_LINE_BREAK;
    for (ssize_t start = 0, next; start < text.length; start = next) {
        ssize_t end = BY_EACH_WIDTH(text.width, find_trait, &text, start, line_break, ' ' - 1);
        next = end + (end < text.length);
        if (next < text.length && text_at(&text, end) == '\r' && text_at(&text, next) == '\n')
            next++;
        if (!list_add_steal(lines, text_slice(self, &text, start, keepends ? next : end)))
            return NULL;
    }
    return GIVE(lines);
}

static Object *partition(Object *self, Args args, const char *name, bool backward)
{
    Object *sep = NULL;
    Text separator;
    if (!PARSE_AS(name, args, REQUIRED(sep)) ||
        !text_argument(self, sep, &separator, "must be str, not %T"))
        return NULL;
    if (!separator.length)
        return raise_error(&ValueError, "empty separator");
    Text text = text_of(self);
    ssize_t at = (backward ? text_search_backward : text_search)(&text, &separator, 0, text.length);
    ssize_t after = at + separator.length;
    if (at < 0)
        at = after = backward ? 0 : text.length;
    bool reuses_separator = at < after && text.family != FAMILY_BYTEARRAY;
    return TUPLE_STEAL(text_slice(self, &text, 0, at),
                       reuses_separator ? incref(sep) : text_copy(&text, at, after),
                       text_slice(self, &text, after, text.length));
}

Object *text_partition(Object *self, Args args)
{
    return partition(self, args, "partition", false);
}

Object *text_rpartition(Object *self, Args args)
{
    return partition(self, args, "rpartition", true);
}

ALWAYS_INLINE bool view_item(bool of_str, Object *const *items, ssize_t index, Text *text)
{
    Object *item = items[index];
    if (UNLIKELY(of_str ? !is_str(item) : !item->type->view)) {
        raise_error(&TypeError, "sequence item %zd: expected %s, %T found", index,
                    of_str ? "str instance" : "a bytes-like object", item);
        return false;
    }
    if (!of_str)
        return text_of_buffer(item, text);
    *text = text_of_str(item);
    return true;
}

ALWAYS_INLINE Object *join(bool of_str, const Text separator, Object *const *items, ssize_t count)
{
    if (count == 1 && items[0]->kind == (of_str ? KIND_STR : KIND_BYTES) &&
        separator.family != FAMILY_BYTEARRAY)
        return incref(items[0]);
    Text item, view;
    ssize_t length = 0;
    uint32_t widest = count > 1 ? separator.widest : LAST_ASCII;
    for (ssize_t i = 0; i < count && length <= LONGEST_TEXT; i++) {
        if (!view_item(of_str, items, i, &item))
            return NULL;
        length += item.length + (i ? separator.length : 0);
        widest |= item.widest;
    }
    OWNED Object *result = text_allocate(separator.family, length, widest, &view);
    if (!result)
        return NULL;
    const Text target = view;
    for (ssize_t i = 0, at = 0; i < count; i++) {
        if (separator.length && i)
            at = text_write(&target, at, &separator);
        if (of_str)
            item = text_of_str(items[i]);
        else if (!text_of_buffer(items[i], &item))
            return NULL;
        at = text_write(&target, at, &item);
    }
    return text_share_steal(GIVE(result), &target, count > 1 ? ROUTE_FRESH : ROUTE_CACHED);
}

/* A short piece moves as one word where there is room, whatever its length. */
ALWAYS_INLINE uint8_t *append_ascii(uint8_t *target, const uint8_t *end, Object *piece)
{
    ssize_t length = str_length(piece);
    if (LIKELY(length <= WORD_SIZE && end - target >= WORD_SIZE))
        memcpy(target, AS_STR(piece)->data, WORD_SIZE);
    else
        copy_bytes(target, AS_STR(piece)->data, length);
    return target + length;
}

/* The usual case, in which nothing has to be widened. NULL with no exception in any other. */
ALWAYS_INLINE Object *join_ascii(Object *separator, Object *const *items, ssize_t count)
{
    const ssize_t gap = str_length(separator);
    size_t length = 0, shared_details = separator->detail;
    for (ssize_t i = 0; i < count; i++) {
        if (UNLIKELY(items[i]->kind != KIND_STR || length > LONGEST_TEXT))
            return NULL;
        length += str_length(items[i]) + gap;
        shared_details &= items[i]->detail;
    }
    Object *result = shared_details & STR_ASCII && length - gap > 1
                         ? str_allocate(length - gap, LAST_ASCII)
                         : NULL;
    if (!result)
        return NULL;
    uint8_t *target = AS_STR(result)->data, *end = target + length - gap;
    for (ssize_t i = 0; i < count; i++) {
        if (gap && i)
            target = append_ascii(target, end, separator);
        target = append_ascii(target, end, items[i]);
    }
    return result;
}

Object *str_join_array(Object *separator, Object *const *items, ssize_t count)
{
    separator = separator ? separator : EMPTY_STR;
    Object *result = count > 1 ? join_ascii(separator, items, count) : NULL;
    return result || error_pending() ? result : join(true, text_of_str(separator), items, count);
}

Object *text_join(Object *self, Args args)
{
    Object *iterable = NULL;
    if (!PARSE(args, REQUIRED(iterable)))
        return NULL;
    if (!iterable->type->iter && !iterable->type->get_item)
        return raise_error(&TypeError, "can only join an iterable");
    bool is_array = iterable->kind == KIND_LIST || iterable->kind == KIND_TUPLE;
    OWNED Object *all = is_array ? incref(iterable) : list_from_iterable(iterable);
    if (!all)
        return NULL;
    Object **items = all->kind == KIND_LIST ? list_items(all) : tuple_items(all);
    ssize_t count = all->kind == KIND_LIST ? list_length(all) : tuple_length(all);
    return is_str(self) ? str_join_array(self, items, count)
                        : join(false, text_of(self), items, count);
}
