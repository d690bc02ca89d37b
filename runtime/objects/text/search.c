/* search.c: finding one text in another, and the methods that do nothing else.
 *
 * The quick search looks a block at a time for places where the first and the last character both
 * fit, and compares there. Repetitive text would make that quadratic, so once the comparisons have
 * cost too much a rolling hash takes over. */
#include <wchar.h>

#include "runtime/objects/int.h"
#include "runtime/objects/text/blocks.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/tuple.h"

enum { FORWARD = 1, BACKWARD = -1 };

bool text_matches_across_widths(const Text *text, const Text *part, ssize_t index)
{
    for (ssize_t i = 0; i < part->length; i++)
        if (text_at(text, index + i) != text_at(part, i))
            return false;
    return true;
}

/* (left * right + addend) modulo the prime 2**61 - 1. */
static uint64_t multiply_add(uint64_t left, uint64_t right, uint64_t addend)
{
    unsigned __int128 whole = (unsigned __int128)left * right + addend;
    return (((uint64_t)whole & HASH_MODULUS) + (uint64_t)(whole >> 61)) % HASH_MODULUS;
}

/* Rabin and Karp's search, over the `places` indexes from `at` on in the direction of `step`. */
static ssize_t search_by_hash(const Text *text, const Text *part, ssize_t at, ssize_t places,
                              int step)
{
    const uint64_t base = (uint64_t)str_hash(NAME(base)) >> 4 | 3;
    ssize_t trailing = step == FORWARD ? 0 : part->length - 1;
    uint64_t wanted = 0, window = 0, weight = 1;
    for (ssize_t i = 0; i < part->length; i++) {
        wanted = multiply_add(wanted, base, text_at(part, trailing + i * step));
        window = multiply_add(window, base, text_at(text, at + trailing + i * step));
        weight = multiply_add(weight, base, 0);
    }
    for (; window != wanted || !text_matches_at(text, part, at); at += step) {
        if (--places == 0)
            return -1;
        window = multiply_add(window, base, text_at(text, at + trailing + part->length * step));
        window = multiply_add(text_at(text, at + trailing), HASH_MODULUS - weight, window);
    }
    return at;
}

/* With a `count`, it goes on past each find, for as long as the budget lasts. */
ALWAYS_INLINE ssize_t search(int width, const Text *text, const Text *part, ssize_t start,
                             ssize_t end, int step, ssize_t *count)
{
    const ssize_t span = part->length - 1, lanes = BLOCK_SIZE / width;
    const uint32_t first = text_at(part, 0), last = text_at(part, span);
    const uint8_t *data = text->data;
    ssize_t budget = 8 * (end - start);
    /* The part may still start anywhere from `low` up to `high`. */
    for (ssize_t low = start, high = end - span; low < high;
         step == FORWARD ? (low += lanes) : (high -= lanes)) {
        ssize_t block = step == FORWARD && low + lanes < high ? low : high - lanes;
        Marks marks = block_marks(block_equals(width, block_at(width, data, block), first) &
                                  block_equals(width, block_at(width, data, block + span), last));
        while (UNLIKELY(marks)) {
            int lane = (step == FORWARD ? __builtin_ctz(marks) : 31 - __builtin_clz(marks)) / width;
            marks ^= ((1U << width) - 1) << lane * width;
            ssize_t at = block + lane;
            if (at < low || at < start)
                continue;
            if (span < 2 || text_matches_at(text, part, at)) {
                if (!count)
                    return at;
                ++*count;
                start = at + part->length;
            } else if ((budget -= span) < 0) {
                return search_by_hash(text, part, at, step == FORWARD ? high - at : at - low + 1,
                                      step);
            }
        }
    }
    return -1;
}

ssize_t text_search_character(const Text *text, uint32_t character, ssize_t start, ssize_t end)
{
    if (character > text->widest || start >= end)
        return -1;
    if (text->width == 1) {
        const uint8_t *found = memchr(text->data + start, (int)character, end - start);
        return found ? found - text->data : -1;
    }
    if (text->width == sizeof(wchar_t)) {
        const wchar_t *data = (const wchar_t *)text->data;
        const wchar_t *found = wmemchr(data + start, (wchar_t)character, end - start);
        return found ? found - data : -1;
    }
    /* The C library has wider blocks, and can rule out a stretch that lacks the low byte. */
    enum { NEAR = 64 };
    for (const uint8_t *byte;;) {
        ssize_t limit = start + NEAR < end ? start + NEAR : end;
        start = scan_until(2, text->data, start, limit, is_character, character);
        if (start < limit)
            return start;
        if (!(byte = memchr(text->data + 2 * start, (uint8_t)character, 2 * (end - start))))
            return -1;
        start = (byte - text->data) / 2;
    }
}

ssize_t text_search(const Text *text, const Text *part, ssize_t start, ssize_t end)
{
    if (part->length == 1)
        return text_search_character(text, text_at(part, 0), start, end);
    if (part->length > end - start || part->width > text->width)
        return -1;
    return part->length ? BY_EACH_WIDTH(text->width, search, text, part, start, end, FORWARD, NULL)
                        : start;
}

ssize_t text_search_backward(const Text *text, const Text *part, ssize_t start, ssize_t end)
{
    if (part->length > end - start || part->width > text->width)
        return -1;
    if (part->length == 1 && text->width == 1) {
        const uint8_t *found = memrchr(text->data + start, part->data[0], end - start);
        return found ? found - text->data : -1;
    }
    return part->length ? BY_EACH_WIDTH(text->width, search, text, part, start, end, BACKWARD, NULL)
                        : end;
}

ssize_t str_search(Object *text, Object *part, ssize_t start, ssize_t end)
{
    Text whole = text_of_str(text), wanted = text_of_str(part);
    return text_search(&whole, &wanted, start, end);
}

/* The arguments of find() and its relatives: what to look for, and between which indexes. */
typedef struct {
    Text text, part;
    Object *wanted;
    ssize_t start, end; /* `start` may lie past the end */
    uint8_t byte;       /* the part, when it is given as an int */
} Query;

ALWAYS_INLINE bool query_parse(Object *self, Args args, const char *name, Query *query)
{
    Object *wanted = NULL;
    Bound start = {0}, end = {LONGEST_TEXT};
    if (!PARSE_AS(name, args, REQUIRED(wanted), OPTIONAL(start), OPTIONAL(end)))
        return false;
    query->wanted = wanted;
    query->start = start.value;
    query->end = end.value;
    return true;
}

/* The last step, after all that can run Python code. */
ALWAYS_INLINE void query_clip(Object *self, Query *query)
{
    query->text = text_of(self);
    ssize_t length = query->text.length;
    if (query->end > length)
        query->end = length;
    else if (query->end < 0)
        query->end = query->end < -length ? 0 : query->end + length;
    if (query->start < 0)
        query->start = query->start < -length ? 0 : query->start + length;
}

/* In bytes, one may look for an int. */
static bool query_read_bytes(Query *query)
{
    if (query->wanted->type->view || !query->wanted->type->to_index)
        return text_of_buffer(query->wanted, &query->part);
    query->part = text_of_bytes(&query->byte, 1, FAMILY_BYTES);
    return byte_from_object(query->wanted, &query->byte);
}

static bool query_prepare(Object *self, Args args, const char *name, Query *query)
{
    if (!query_parse(self, args, name, query))
        return false;
    Object *wanted = query->wanted;
    if (is_str(self)) {
        if (!is_str(wanted))
            return argument_has_wrong_type(wanted, "str", (ArgumentPlace){name, 1});
        query->part = text_of_str(wanted);
    } else if (!wanted->type->view && !wanted->type->to_index) {
        return raise_error(&TypeError, "argument should be integer or bytes-like object, not '%T'",
                           wanted);
    } else if (!query_read_bytes(query)) {
        return false;
    }
    query_clip(self, query);
    return true;
}

ALWAYS_INLINE Object *find(Object *self, Args args, const char *name, int step, bool must_find)
{
    Query query;
    if (!query_prepare(self, args, name, &query))
        return NULL;
    ssize_t index = (step == FORWARD ? text_search : text_search_backward)(&query.text, &query.part,
                                                                           query.start, query.end);
    if (index < 0 && must_find)
        return raise_error(&ValueError, "%s not found", is_str(self) ? "substring" : "subsection");
    return int_new(index);
}

Object *text_find(Object *self, Args args)
{
    return find(self, args, "find", FORWARD, false);
}

Object *text_rfind(Object *self, Args args)
{
    return find(self, args, "rfind", BACKWARD, false);
}

Object *text_index(Object *self, Args args)
{
    return find(self, args, "index", FORWARD, true);
}

Object *text_rindex(Object *self, Args args)
{
    return find(self, args, "rindex", BACKWARD, true);
}

Object *text_count(Object *self, Args args)
{
    Query query;
    if (!query_prepare(self, args, "count", &query))
        return NULL;
    const Text *text = &query.text, *part = &query.part;
    ssize_t at = query.start, count = 0;
    if (part->length > query.end - at || part->width > text->width)
        return int_new(0);
    if (part->length == 0)
        return int_new(query.end - at + 1);
    if (part->length == 1)
        return int_new(BY_EACH_WIDTH(text->width, count_passing, text->data, at, query.end,
                                     is_character, text_at(part, 0)));
    for (; (at = BY_WIDTH(text->width, search, text, part, at, query.end, FORWARD, &count)) >= 0;
         at += part->length)
        count++;
    return int_new(count);
}

Truth text_contains(Object *self, Object *item)
{
    if (is_narrow_str(self) && is_narrow_str(item) &&
        str_length(item) == 1) /* as in `c in "aeiou"` */
        return memchr(AS_STR(self)->data, *AS_STR(item)->data, str_length(self)) != NULL;
    Query query;
    query.wanted = item;
    if (is_str(self) ? !text_argument(self, item, &query.part,
                                      "'in <string>' requires string as left operand, not %T")
                     : !query_read_bytes(&query))
        return FAILED;
    Text text = text_of(self);
    return text_search(&text, &query.part, 0, text.length) >= 0;
}

ALWAYS_INLINE Object *has_affix(Object *self, Args args, const char *name, bool at_end)
{
    Query query;
    if (!query_parse(self, args, name, &query))
        return NULL;
    query_clip(self, &query);
    Object *wanted = query.wanted, **affixes = &wanted;
    ssize_t count = 1;
    if (is_tuple(wanted)) {
        affixes = tuple_items(wanted);
        count = tuple_length(wanted);
    } else if (is_str(self) ? !is_str(wanted) : !wanted->type->view) {
        const char *expected = is_str(self) ? "str" : "bytes";
        return raise_error(&TypeError, "%s first arg must be %s or a tuple of %s, not %T", name,
                           expected, expected, wanted);
    }
    for (ssize_t i = 0; i < count; i++) {
        Text affix;
        if (!text_argument(self, affixes[i], &affix,
                           at_end ? "tuple for endswith must only contain str, not %T"
                                  : "tuple for startswith must only contain str, not %T"))
            return NULL;
        if (affix.length <= query.end - query.start &&
            text_matches_at(&query.text, &affix, at_end ? query.end - affix.length : query.start))
            return incref(True);
    }
    return incref(False);
}

Object *text_startswith(Object *self, Args args)
{
    return has_affix(self, args, "startswith", false);
}

Object *text_endswith(Object *self, Args args)
{
    return has_affix(self, args, "endswith", true);
}
