/* sequence.c: text as a sequence: indexing, slicing, +, *, comparison and iteration.
 *
 * Seen from Python: s[:], s + '' and s * 1 are s itself. The items of a str are strings, from the
 * character cache where they can be, and the items of bytes are ints. */
#include "runtime/objects/sequence.h"
#include "runtime/objects/int.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/tuple.h"

_Static_assert(offsetof(Str, length) == offsetof(Bytes, length) &&
                   offsetof(Str, length) == offsetof(ByteArray, length),
               "the three families keep their length in one place");

ssize_t text_length(Object *self)
{
    return AS_STR(self)->length;
}

ALWAYS_INLINE Object *item_at(Object *self, ssize_t index)
{
    if (UNLIKELY(!is_str(self)))
        return int_new(text_of(self).data[index]);
    uint32_t character = str_at(self, index);
    return LIKELY(character <= LAST_LATIN1) ? incref(cached_character_peek(character))
                                            : str_from_character(character);
}

bool text_resolve_index(Object *self, Object *key, ssize_t *index)
{
    static const struct {
        const char *wrong_type, *out_of_range;
    } complaints[] = {
        {"string indices must be integers, not '%T'", "string index out of range"},
        {"byte indices must be integers or slices, not %T", "index out of range"},
        {"bytearray indices must be integers or slices, not %T", "bytearray index out of range"},
    };
    if (LIKELY(key->kind == KIND_INT))
        *index = int_value(key);
    else if (!key->type->to_index)
        return raise_error(&TypeError, complaints[text_of(self).family].wrong_type, key);
    else if (!object_to_size(key, index, &IndexError))
        return false;
    if (*index < 0)
        *index += text_length(self);
    return (size_t)*index < (size_t)text_length(self) ||
           raise_error(&IndexError, complaints[text_of(self).family].out_of_range);
}

ALWAYS_INLINE void gather(int width, void *restrict target, const void *restrict source, Span span)
{
    ssize_t i = 0;
    for (; width == 1 && span.step == -1 && i + 8 <= span.count; i += 8) {
        uint64_t reversed =
            __builtin_bswap64(load_bytes((uint8_t *)source + span.start - i - 7, 8));
        memcpy((uint8_t *)target + i, &reversed, 8);
    }
    for (; i < span.count; i++)
        character_put(width, target, i, character_get(width, source, span.start + i * span.step));
}

static Object *slice_with_step(const Text *text, const Span *span)
{
    Text view;
    OWNED Object *result = text_allocate(text->family, span->count, text->widest, &view);
    if (!result)
        return NULL;
    BY_EACH_WIDTH(text->width, gather, view.data, text->data, *span);
    return text_narrow_steal(GIVE(result), &view);
}

Object *text_get_item(Object *self, Object *key)
{
    if (key->kind != KIND_SLICE) {
        ssize_t index;
        return text_resolve_index(self, key, &index) ? item_at(self, index) : NULL;
    }
    Span span;
    if (!slice_unpack(key, &span))
        return NULL;
    Text text = text_of(self);
    span_clip(&span, text.length);
    return span.step == 1 ? text_slice(self, &text, span.start, span.start + span.count)
                          : slice_with_step(&text, &span);
}

Object *text_concatenate(Object *self, Object *other)
{
    if (is_str(self)) {
        return is_str(other)
                   ? str_concatenate(self, other)
                   : raise_error(&TypeError, "can only concatenate str (not \"%T\") to str", other);
    }
    Text left = text_of(self), right, view;
    if (!other->type->view)
        return raise_error(&TypeError, "can't concat %T to %T", other, self);
    if (!text_of_buffer(other, &right))
        return NULL;
    if (!right.length)
        return text_unchanged(self);
    if (!left.length && left.family == FAMILY_BYTES && other->kind == KIND_BYTES)
        return incref(other);
    Object *result = text_allocate(left.family, left.length + right.length, LAST_LATIN1, &view);
    if (!result)
        return NULL;
    text_write(&view, text_write(&view, 0, &left), &right);
    return text_share_steal(result, &view, ROUTE_CACHED);
}

Object *text_repeat(Object *self, ssize_t times)
{
    Text text = text_of(self), view;
    if (times <= 1 || !text.length)
        return text_slice(self, &text, 0, times == 1 ? text.length : 0);
    ssize_t length;
    if (__builtin_mul_overflow(text.length, times, &length)) {
        if (text.family == FAMILY_BYTEARRAY)
            return raise_no_memory();
        return raise_error(&OverflowError, "repeated %s too long",
                           text.family == FAMILY_STR ? "string is" : "bytes are");
    }
    Object *result = text_allocate(text.family, length, text.widest, &view);
    if (!result)
        return NULL;
    if (text.length == 1) {
        characters_fill(view.data, view.width, text_at(&text, 0), length);
        return result;
    }
    /* Each round doubles what is there. */
    for (ssize_t done = text_write(&view, 0, &text); done < length;) {
        Text again = text_part(&view, 0, done < length - done ? done : length - done);
        done = text_write(&view, done, &again);
    }
    return result;
}

Object *text_compare(Object *self, Object *other, Comparison comparison)
{
    Text left = text_of(self), right;
    if (left.family == FAMILY_STR ? is_str(other) : is_bytes(other)) {
        right = text_of(other);
    } else if (left.family != FAMILY_BYTEARRAY || !other->type->view) {
        return incref(NotImplemented);
    } else if (!text_of_buffer(other, &right)) {
        error_clear(); /* a memoryview with gaps compares by itself */
        return incref(NotImplemented);
    }
    if ((comparison == EQUAL || comparison == NOT_EQUAL) && left.length != right.length)
        return bool_new(comparison == NOT_EQUAL);
    return bool_new(comparison_holds(comparison, text_order(&left, &right), 0));
}

Object *text___getnewargs__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE_STEAL(text_unchanged(self)) : NULL;
}

static Object *text_iterator_next(Object *self)
{
    SequenceIterator *iterator = (SequenceIterator *)self;
    if (LIKELY(iterator->sequence && iterator->index < text_length(iterator->sequence)))
        return item_at(iterator->sequence, iterator->index++);
    CLEAR(iterator->sequence);
    return NULL;
}

#define TEXT_ITERATOR_TYPE(name)                                                                 \
    {                                                                                            \
        BUILTIN_TYPE(name, SequenceIterator), REFERENCES(SequenceIterator, sequence, sequence),  \
            .iter = iter_self, .next = text_iterator_next, .methods = sequence_iterator_methods, \
    }

static Type ascii_iterator_type = TEXT_ITERATOR_TYPE("str_ascii_iterator");
static Type iterator_types[] = {
    [FAMILY_STR] = TEXT_ITERATOR_TYPE("str_iterator"),
    [FAMILY_BYTES] = TEXT_ITERATOR_TYPE("bytes_iterator"),
    [FAMILY_BYTEARRAY] = TEXT_ITERATOR_TYPE("bytearray_iterator"),
};

Object *text_iter(Object *self)
{
    Text text = text_of(self);
    Type *type = text.widest == LAST_ASCII ? &ascii_iterator_type : &iterator_types[text.family];
    Kind kind =
        text.width == 1 && text.family != FAMILY_BYTEARRAY ? KIND_BYTE_ITERATOR : KIND_OTHER;
    Object *iterator = heap_allocate(type_ready(type), kind, sizeof(SequenceIterator), true);
    if (iterator) {
        ((SequenceIterator *)iterator)->sequence = incref(self);
        ((SequenceIterator *)iterator)->index = 0;
    }
    return iterator;
}
