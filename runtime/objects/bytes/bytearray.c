/* bytearray.c: bytes that can change.
 *
 * Every change of length goes through splice(). Arguments are converted before the length is read,
 * because converting one may run code that changes this very bytearray. */
#include "runtime/objects/bytes/shared.h"
#include "runtime/objects/int.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/text/blocks.h"
#include "runtime/objects/tuple.h"

static uint8_t no_bytes[1];

static Object *bytearray_create(Type *type, Args args)
{
    Object *self = object_new(type);
    if (self)
        AS_BYTEARRAY(self)->data = no_bytes;
    return self;
}

static void bytearray_destroy(Object *self)
{
    buffer_free(AS_BYTEARRAY(self)->buffer, AS_BYTEARRAY(self)->capacity);
}

static size_t bytearray_buffer_size(Object *self)
{
    return AS_BYTEARRAY(self)->capacity;
}

/* Moves the bytes to the start of a buffer of this size, which must hold them. */
static bool set_capacity(ByteArray *array, ssize_t capacity)
{
    if (array->buffer && array->data != array->buffer + BLOCK_SIZE)
        array->data = memmove(array->buffer + BLOCK_SIZE, array->data, array->length);
    capacity += BLOCK_SIZE; /* blocks.h may read that far before the bytes */
    uint8_t *buffer = array->buffer ? buffer_resize(array->buffer, array->capacity, capacity)
                                    : buffer_allocate(capacity);
    if (!buffer)
        return false;
    array->buffer = buffer;
    array->data = buffer + BLOCK_SIZE;
    array->capacity = capacity;
    return true;
}

/* Replaces the bytes from `start` to `end` by `count` others, which the caller fills in. */
static bool splice(Object *self, ssize_t start, ssize_t end, ssize_t count)
{
    ByteArray *array = AS_BYTEARRAY(self);
    ssize_t growth = count - (end - start);
    if (!growth)
        return true;
    if (array->exports)
        return raise_error(&BufferError, "Existing exports of data: object cannot be re-sized");
    if (growth > LONGEST_TEXT - array->length)
        return raise_no_memory();
    ssize_t length = array->length + growth;
    ssize_t room = array->buffer ? array->buffer + array->capacity - array->data : 0;
    if (length > room && !set_capacity(array, length + array->length / 2 + 8))
        return false;
    if (start == 0 && growth < 0)
        array->data -= growth;
    else if (end < array->length)
        memmove(array->data + start + count, array->data + end, array->length - end);
    array->length = length;
    /* A buffer that is mostly empty is given back; if that fails, it is simply kept. */
    if (growth < 0 && length < array->capacity / 4 - 64 && !set_capacity(array, 2 * length + 8))
        error_clear();
    return true;
}

/* `bytes` must not lie inside the bytearray itself. */
static bool splice_in(Object *self, ssize_t start, ssize_t end, const void *bytes, ssize_t count)
{
    if (!splice(self, start, end, count))
        return false;
    copy_bytes(AS_BYTEARRAY(self)->data + start, bytes, count);
    return true;
}

Object *bytearray_allocate(ssize_t length)
{
    OWNED Object *self = bytearray_create(&bytearray_type, NO_ARGS);
    return self && splice(self, 0, 0, length) ? GIVE(self) : NULL;
}

Object *bytearray_new(const void *data, ssize_t length)
{
    Object *self = bytearray_allocate(length);
    if (self)
        copy_bytes(AS_BYTEARRAY(self)->data, data, length);
    return self;
}

static bool replace_range(Object *self, ssize_t start, ssize_t end, Object *bytes)
{
    return splice_in(self, start, end, AS_BYTES(bytes)->data, AS_BYTES(bytes)->length);
}

static Object *bytearray_resize(Object *self, Args args)
{
    ssize_t size = 0;
    if (!PARSE(args, REQUIRED(size)))
        return NULL;
    if (size < 0)
        return raise_error(&ValueError, "Can only resize to positive sizes, got %zd", size);
    ssize_t length = text_length(self), kept = size < length ? size : length;
    if (!splice(self, kept, length, size - kept))
        return NULL;
    memset(AS_BYTEARRAY(self)->data + kept, 0, size - kept);
    return incref(None);
}

static bool bytearray_init(Object *self, Args args)
{
    if (!splice(self, 0, text_length(self), 0))
        return false;
    /* bytearray(n) is often large, so its zeros are not made twice. */
    if (args.count == 1 && !args.keyword_count && args.items[0]->kind == KIND_INT &&
        int_value(args.items[0]) >= 0) {
        OWNED Object *result = bytearray_resize(self, args);
        return result;
    }
    OWNED Object *bytes = bytes_from_arguments(args, FAMILY_BYTEARRAY);
    return bytes && replace_range(self, 0, text_length(self), bytes);
}

static bool bytearray_view(Object *self, View *view)
{
    *view = (View){AS_BYTEARRAY(self)->data, AS_BYTEARRAY(self)->length, true};
    return true;
}

static bool delete_with_step(Object *self, Span span)
{
    ByteArray *array = AS_BYTEARRAY(self);
    if (span.step < 0) {
        span.start += (span.count - 1) * span.step;
        span.step = -span.step;
    }
    /* With exports nothing may move, and splice() refuses. */
    for (ssize_t from = span.start, to = from, left = span.count;
         from < array->length && !array->exports; from++) {
        if (left && from == span.start + (span.count - left) * span.step)
            left--;
        else
            array->data[to++] = array->data[from];
    }
    return splice(self, array->length - span.count, array->length, 0);
}

static bool set_slice(Object *self, Object *slice, Object *value)
{
    Span span;
    if (!slice_unpack(slice, &span))
        return false;
    if (value && (is_str(value) || value->type->to_index || value->type->to_float))
        return raise_error(&TypeError,
                           "can assign only bytes, buffers, or iterables of ints in range(0, 256)");
    OWNED Object *bytes =
        value ? bytes_from_arguments(ARGS(value), FAMILY_BYTEARRAY) : bytes_new("", 0);
    if (!bytes)
        return false;
    span_clip(&span, text_length(self));
    ssize_t count = AS_BYTES(bytes)->length;
    if (span.step == 1)
        return replace_range(self, span.start, span.start + span.count, bytes);
    if (!count)
        return !span.count || delete_with_step(self, span);
    if (count != span.count)
        return raise_error(&ValueError,
                           "attempt to assign bytes of size %zd to extended slice of size %zd",
                           count, span.count);
    uint8_t *target = AS_BYTEARRAY(self)->data + span.start;
    for (ssize_t i = 0, step = span.step; i < count; i++)
        target[i * step] = AS_BYTES(bytes)->data[i];
    return true;
}

static bool bytearray_set_item(Object *self, Object *key, Object *value)
{
    if (key->kind == KIND_SLICE)
        return set_slice(self, key, value);
    uint8_t byte = 0;
    ssize_t index;
    if ((value && !byte_from_object(value, &byte)) || !text_resolve_index(self, key, &index))
        return false;
    if (!value)
        return splice(self, index, index + 1, 0);
    AS_BYTEARRAY(self)->data[index] = byte;
    return true;
}

static Object *bytearray_concatenate_in_place(Object *self, Object *other)
{
    if (!other->type->view)
        return raise_error(&TypeError, "can't concat %T to %T", other, self);
    OWNED Object *bytes = bytes_from_object(other);
    ssize_t end = text_length(self);
    return bytes && replace_range(self, end, end, bytes) ? incref(self) : NULL;
}

static Object *bytearray_repeat_in_place(Object *self, ssize_t times)
{
    OWNED Object *repeated = text_repeat(self, times);
    return repeated && splice_in(self, 0, text_length(self), AS_BYTEARRAY(repeated)->data,
                                 text_length(repeated))
               ? incref(self)
               : NULL;
}

static Object *bytearray_append(Object *self, Args args)
{
    Object *item = NULL;
    uint8_t byte;
    if (!PARSE(args, REQUIRED(item)) || !byte_from_object(item, &byte))
        return NULL;
    return none_if(splice_in(self, text_length(self), text_length(self), &byte, 1));
}

static Object *bytearray_clear(Object *self, Args args)
{
    return none_if(PARSE_NOTHING(args) && splice(self, 0, text_length(self), 0));
}

static Object *bytearray_copy(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? text_unchanged(self) : NULL;
}

static Object *bytearray_extend(Object *self, Args args)
{
    Object *iterable = NULL;
    if (!PARSE(args, REQUIRED(iterable)))
        return NULL;
    Type *type = iterable->type;
    if (is_str(iterable) && str_length(iterable))
        return raise_error(&TypeError, "expected iterable of integers; got: 'str'");
    if (!type->view && !type->iter && !type->get_item)
        return raise_error(&TypeError, "can't extend bytearray with %T", iterable);
    OWNED Object *bytes =
        type->view ? bytes_from_object(iterable) : bytes_from_iterable(iterable, FAMILY_BYTEARRAY);
    return none_if(bytes && replace_range(self, text_length(self), text_length(self), bytes));
}

static Object *bytearray_insert(Object *self, Args args)
{
    ssize_t index = 0;
    Object *item = NULL;
    uint8_t byte;
    if (!PARSE(args, REQUIRED(index), REQUIRED(item)) || !byte_from_object(item, &byte))
        return NULL;
    ssize_t length = text_length(self);
    index = index < -length ? 0 : index < 0 ? index + length : index > length ? length : index;
    return none_if(splice_in(self, index, index, &byte, 1));
}

static Object *bytearray_pop(Object *self, Args args)
{
    ssize_t index = -1;
    if (!PARSE(args, OPTIONAL(index)))
        return NULL;
    ssize_t length = text_length(self);
    if (index < -length || index >= length)
        return raise_error(&IndexError,
                           length ? "pop index out of range" : "pop from empty bytearray");
    index += index < 0 ? length : 0;
    uint8_t byte = AS_BYTEARRAY(self)->data[index];
    return splice(self, index, index + 1, 0) ? int_new(byte) : NULL;
}

static Object *bytearray_remove(Object *self, Args args)
{
    Object *value = NULL;
    uint8_t byte;
    if (!PARSE(args, REQUIRED(value)) || !byte_from_object(value, &byte))
        return NULL;
    Text text = text_of(self);
    ssize_t index = text_search_character(&text, byte, 0, text.length);
    if (index < 0)
        return raise_error(&ValueError, "value not found in bytearray");
    return none_if(splice(self, index, index + 1, 0));
}

static Object *bytearray_reverse(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    uint8_t *data = AS_BYTEARRAY(self)->data;
    for (ssize_t low = 0, high = text_length(self) - 1; low < high; low++, high--) {
        uint8_t byte = data[low];
        data[low] = data[high];
        data[high] = byte;
    }
    return incref(None);
}

static Object *bytearray_take_bytes(Object *self, Args args)
{
    Object *n = None;
    ssize_t count = text_length(self);
    if (!PARSE(args, OPTIONAL(n)))
        return NULL;
    if (n != None && !n->type->to_index)
        return raise_error(&TypeError, "n must be an integer or None");
    if (n != None && !object_to_size(n, &count, &IndexError))
        return NULL;
    ssize_t length = text_length(self);
    count += count < 0 ? length : 0;
    if (count < 0 || count > length)
        return raise_error(&IndexError, "can't take %zd bytes outside size %zd", count, length);
    OWNED Object *bytes = bytes_new(AS_BYTEARRAY(self)->data, count);
    return bytes && splice(self, 0, count, 0) ? GIVE(bytes) : NULL;
}

static Object *bytearray___alloc__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new(AS_BYTEARRAY(self)->capacity) : NULL;
}

static Object *bytearray___reduce__(Object *self, Args args)
{
    OWNED Object *state =
        PARSE_NOTHING(args) ? object_call_method(self, NAME(__getstate__), NO_ARGS) : NULL;
    if (!state)
        return NULL;
    return TUPLE_STEAL(incref(AS_OBJECT(self->type)), TUPLE_STEAL(bytes_from_object(self)),
                       GIVE(state));
}

static const Method bytearray_methods[] = {
    BYTES_METHODS,
    RELEASE_BUFFER_METHOD,
    METHOD(bytearray, append, "Add a byte at the end."),
    METHOD(bytearray, clear, "Remove every byte."),
    METHOD(bytearray, copy, "A new bytearray with the same bytes."),
    METHOD(bytearray, extend, "Add the bytes of a buffer or an iterable at the end."),
    METHOD(bytearray, insert, "Add a byte before an index."),
    METHOD(bytearray, pop, "Remove and return the byte at an index, by default the last."),
    METHOD(bytearray, remove, "Remove the first byte with this value."),
    METHOD(bytearray, resize, "Cut to a size, or extend to it with zeros."),
    METHOD(bytearray, reverse, "Reverse in place."),
    METHOD(bytearray, take_bytes, "Remove the first n bytes, or all, and return them as bytes."),
    METHOD(bytearray, __alloc__, "The size of its buffer."),
    METHOD(bytearray, __reduce__, "How to make a copy."),
    {0},
};

Type bytearray_type = {
    BUILTIN_TYPE("bytearray", ByteArray),
    .flags = TYPE_SUBCLASSABLE | TYPE_MATCHES_SELF,
    .doc = "bytearray(ints or buffer), bytearray(count) or bytearray(text, encoding)\n\n"
           "A mutable sequence of ints from 0 to 255.",
    .destroy = bytearray_destroy,
    .buffer_size = bytearray_buffer_size,
    .create = bytearray_create,
    .init = bytearray_init,
    .hash = hash_unhashable,
    .view = bytearray_view,
    .set_item = bytearray_set_item,
    .concatenate_in_place = bytearray_concatenate_in_place,
    .repeat_in_place = bytearray_repeat_in_place,
    TEXT_SLOTS,
    .methods = bytearray_methods,
};
