/* methods.c: the named methods of an array. */
#include "runtime/identity/intern.h"
#include "runtime/modules/array/array.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/bytes/shared.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

static Object *array_append(Object *self, Args args)
{
    Object *value;
    return none_if(PARSE(args, REQUIRED(value)) && array_add(AS_ARRAY(self), value));
}

static Object *array_extend(Object *self, Args args)
{
    Object *items;
    if (!PARSE(args, REQUIRED(items)))
        return NULL;
    return none_if(is_array(items) ? array_add_array(AS_ARRAY(self), AS_ARRAY(items))
                                   : array_add_each(AS_ARRAY(self), items));
}

/* A position counted from either end, and kept within the array. */
static ssize_t clip(const Array *array, ssize_t index)
{
    index += index < 0 ? array->length : 0;
    return index < 0 ? 0 : index > array->length ? array->length : index;
}

static Object *array_insert(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    ssize_t index;
    Object *value;
    uint8_t item[LARGEST_PACKING];
    return none_if(PARSE(args, REQUIRED(index), REQUIRED(value)) &&
                   array_pack(array, item, value) &&
                   array_splice(array, clip(array, index), 0, item, 1));
}

static Object *array_pop(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    ssize_t index = -1;
    if (!PARSE(args, OPTIONAL(index)))
        return NULL;
    index += index < 0 ? array->length : 0;
    if ((size_t)index >= (size_t)array->length)
        return raise_error(&IndexError,
                           array->length ? "pop index out of range" : "pop from empty array");
    OWNED Object *item = array_item(array, index);
    return item && array_splice(array, index, 1, NULL, 0) ? GIVE(item) : NULL;
}

static Object *array_clear(Object *self, Args args)
{
    return none_if(PARSE_NOTHING(args) &&
                   array_splice(AS_ARRAY(self), 0, AS_ARRAY(self)->length, NULL, 0));
}

static bool must_find(Array *array, Object *value, ssize_t *index, ssize_t stop, const char *method)
{
    Truth found = array_find(array, value, index, stop);
    return found == NO ? raise_error(&ValueError, "array.%s(x): x not in array", method) != NULL
                       : found == YES;
}

static Object *array_index(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    Object *value;
    Bound start = {0}, stop = {INT64_MAX};
    if (!PARSE(args, REQUIRED(value), OPTIONAL(start), OPTIONAL(stop)))
        return NULL;
    ssize_t index = clip(array, start.value);
    return must_find(array, value, &index, clip(array, stop.value), "index") ? int_new(index)
                                                                             : NULL;
}

static Object *array_remove(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    Object *value;
    ssize_t index = 0;
    return none_if(PARSE(args, REQUIRED(value)) &&
                   must_find(array, value, &index, INT64_MAX, "remove") &&
                   (index >= array->length || array_splice(array, index, 1, NULL, 0)));
}

static Object *array_count(Object *self, Args args)
{
    Object *value;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    ssize_t count = 0;
    for (ssize_t index = 0; array_find(AS_ARRAY(self), value, &index, INT64_MAX) == YES; index++)
        count++;
    return error_pending() ? NULL : int_new(count);
}

static Object *array_byteswap(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    for (ssize_t i = 0; i < array->length; i++)
        packed_swap(array->packing, array_place(array, i));
    return incref(None);
}

static Object *array_reverse(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    int size = array->packing.size;
    for (uint8_t *low = array->data, *high = array_place(array, array->length); high - low > size;
         low += size) {
        high -= size;
        for (int i = 0; i < size; i++) {
            uint8_t byte = low[i];
            low[i] = high[i];
            high[i] = byte;
        }
    }
    return incref(None);
}

static Object *array_buffer_info(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    return TUPLE_STEAL(int_new(array->length ? (intptr_t)array->data : 0), int_new(array->length));
}

static Object *array_frombytes(Object *self, Args args)
{
    Object *buffer;
    return none_if(PARSE(args, REQUIRED(buffer)) && array_add_bytes(AS_ARRAY(self), buffer));
}

static Object *array_tobytes(Object *self, Args args)
{
    Array *array = AS_ARRAY(self);
    return PARSE_NOTHING(args) ? bytes_new(array->data, array->length * array->packing.size) : NULL;
}

static Object *array_fromlist(Object *self, Args args)
{
    Object *list;
    if (!PARSE(args, REQUIRED(list)))
        return NULL;
    if (!is_list(list))
        return raise_error(&TypeError, "arg must be list");
    /* They are gathered apart, so that a bad item leaves the array as it was. */
    OWNED Object *items = array_slice(AS_ARRAY(self), 0, 0);
    return none_if(items && array_add_each(AS_ARRAY(items), list) &&
                   array_add_array(AS_ARRAY(self), AS_ARRAY(items)));
}

static Object *array_tolist(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? array_to_list(AS_ARRAY(self)) : NULL;
}

static Object *array_fromunicode(Object *self, Args args)
{
    Str *text;
    return none_if(PARSE(args, REQUIRED(text)) && array_add_text(AS_ARRAY(self), AS_OBJECT(text)));
}

static Object *array_tounicode(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? array_to_text(AS_ARRAY(self)) : NULL;
}

static Object *array_fromfile(Object *self, Args args)
{
    Object *file;
    ssize_t count, size;
    if (!PARSE(args, REQUIRED(file), REQUIRED(count)))
        return NULL;
    if (count < 0)
        return raise_error(&ValueError, "n cannot be negative");
    if (__builtin_mul_overflow(count, AS_ARRAY(self)->packing.size, &size))
        return raise_no_memory();
    OWNED Object *wanted = int_new(size);
    OWNED Object *bytes = wanted ? object_call_method(file, NAME(read), ARGS(wanted)) : NULL;
    if (bytes && !is_bytes(bytes))
        return raise_error(&TypeError, "read() didn't return bytes");
    if (!bytes || !array_add_bytes(AS_ARRAY(self), bytes))
        return NULL;
    return AS_BYTES(bytes)->length == size
               ? incref(None)
               : raise_error(&EOFError, "read() didn't return enough bytes");
}

static Object *array_tofile(Object *self, Args args)
{
    Object *file;
    OWNED Object *bytes = PARSE(args, REQUIRED(file)) ? array_tobytes(self, NO_ARGS) : NULL;
    OWNED Object *written = bytes ? object_call_method(file, NAME(write), ARGS(bytes)) : NULL;
    return none_if(written);
}

static Object *array___copy__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? array_slice(AS_ARRAY(self), 0, AS_ARRAY(self)->length) : NULL;
}

static Object *array___deepcopy__(Object *self, Args args)
{
    Object *memo;
    return PARSE(args, REQUIRED(memo)) ? array___copy__(self, NO_ARGS) : NULL;
}

const Method array_methods[] = {
    METHOD(array, append, "Add an item at the end."),
    METHOD(array, extend, "Add the items of an iterable at the end."),
    METHOD(array, insert, "Add an item before an index."),
    METHOD(array, pop, "Remove and return an item, by default the last."),
    METHOD(array, clear, "Remove every item."),
    METHOD(array, index, "Find the first item that equals a value."),
    METHOD(array, remove, "Remove the first item that equals a value."),
    METHOD(array, count, "Count the items that equal a value."),
    METHOD(array, byteswap, "Reverse the bytes of each item."),
    METHOD(array, reverse, "Reverse the order of the items."),
    METHOD(array, buffer_info, "Return the address and the number of the items."),
    METHOD(array, frombytes, "Add items from their raw bytes."),
    METHOD(array, tobytes, "Return the raw bytes."),
    METHOD(array, fromlist, "Add all the items of a list, or none."),
    METHOD(array, tolist, "Return the items as a list."),
    METHOD(array, fromunicode, "Add the characters of a string."),
    METHOD(array, tounicode, "Return the characters as a string."),
    METHOD(array, fromfile, "Add some items from a binary file."),
    METHOD(array, tofile, "Write the raw bytes to a binary file."),
    METHOD(array, __copy__, "Return a copy."),
    METHOD(array, __deepcopy__, "Return a copy."),
    RELEASE_BUFFER_METHOD,
    CLASS_GETITEM_METHOD,
    {0},
};
