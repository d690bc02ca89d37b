/* type.c: the array type as a sequence: making, indexing, slicing, comparing and iterating. */
#include "runtime/core/module.h"
#include "runtime/modules/array/array.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

static const char codes[] = "bBuwhHiIlLqQefdFD";

/* The complex codes are spelled with two letters. */
static const char *spelling(char code, char room[2])
{
    room[0] = code;
    room[1] = 0;
    return code == 'F' ? "Zf" : code == 'D' ? "Zd" : room;
}

Object *array_typecode(Object *self)
{
    return str_new(spelling(AS_ARRAY(self)->code, (char[2]){0}));
}

static bool fill(Array *array, const char *typecode, Object *source)
{
    bool is_text = is_str(source) || (is_array(source) && holds_characters(AS_ARRAY(source)));
    if (is_text && !holds_characters(array))
        return raise_error(&TypeError, "cannot use a %s to initialize an array with typecode '%s'",
                           is_str(source) ? "str" : "unicode array", typecode);
    if (is_str(source))
        return array_add_text(array, source);
    if (is_bytes(source) || has_type(source, &bytearray_type))
        return array_add_bytes(array, source);
    if (array_item_code(source) == array->code)
        return array_add_array(array, AS_ARRAY(source));
    return array_add_each(array, source);
}

static Object *array_create(Type *type, Args args)
{
    const char *typecode, *code = codes;
    Object *initializer = NULL;
    if (type->init != array_type.init)
        args.keyword_count = 0; /* they are for a subclass's own __init__ */
    if (!PARSE(args, REQUIRED(typecode), OPTIONAL(initializer)))
        return NULL;
    while (*code && strcmp(typecode, spelling(*code, (char[2]){0})) != 0)
        code++;
    if (!*code)
        return raise_error(&ValueError, "bad typecode (must be b, B, u, w, h, H, i, I, l, L, q, Q, "
                                        "e, f, d, Zf or Zd)");
    OWNED Object *self = object_new(type);
    if (!self)
        return NULL;
    Array *array = AS_ARRAY(self);
    array->code = *code;
    array->packing = native_packings[holds_characters(array) ? 'I' : (int)*code];
    if (!array_splice(array, 0, 0, NULL, 0) || (initializer && !fill(array, typecode, initializer)))
        return NULL;
    return GIVE(self);
}

static void array_destroy(Object *self)
{
    buffer_free(AS_ARRAY(self)->data, AS_ARRAY(self)->capacity);
}

static size_t array_buffer_size(Object *self)
{
    return AS_ARRAY(self)->capacity;
}

static ssize_t array_length(Object *self)
{
    return AS_ARRAY(self)->length;
}

static bool array_view(Object *self, View *view)
{
    Array *array = AS_ARRAY(self);
    *view = (View){
        .data = array->data, .length = array->length * array->packing.size, .writable = true};
    return true;
}

static Object *array_repr(Object *self)
{
    Array *array = AS_ARRAY(self);
    const char *name = self->type == &array_type ? "array" : self->type->name;
    const char *typecode = spelling(array->code, (char[2]){0});
    if (!array->length)
        return str_format("%s('%s')", name, typecode);
    OWNED Object *items = holds_characters(array) ? array_to_text(array) : array_to_list(array);
    return items ? str_format("%s('%s', %R)", name, typecode, items) : NULL;
}

static Object *array_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_array(other))
        return incref(NotImplemented);
    Array *left = AS_ARRAY(self), *right = AS_ARRAY(other);
    ssize_t common = left->length < right->length ? left->length : right->length;
    /* Equal bytes mean equal items, except for floats, where a NaN equals nothing. */
    if (left->code == right->code && left->packing.sort < PACKED_FLOAT &&
        memcmp(left->data, right->data, common * left->packing.size) == 0)
        common = 0;
    for (ssize_t i = 0; i < common; i++) {
        OWNED Object *one = array_item(left, i);
        OWNED Object *another = one ? array_item(right, i) : NULL;
        Truth is_equal = another ? object_equals(one, another) : FAILED;
        if (is_equal != YES)
            return is_equal == NO ? object_compare(one, another, comparison) : NULL;
    }
    return bool_new(comparison_holds(comparison, left->length, right->length));
}

static Truth array_contains(Object *self, Object *item)
{
    return array_find(AS_ARRAY(self), item, &(ssize_t){0}, INT64_MAX);
}

ALWAYS_INLINE bool to_position(Array *array, Object *key, ssize_t *index, const char *purpose)
{
    if (key->kind == KIND_INT)
        *index = int_value(key);
    else if (!key->type->to_index)
        return raise_error(&TypeError, "array indices must be integers");
    else if (!object_to_size(key, index, &IndexError))
        return false;
    *index += *index < 0 ? array->length : 0;
    return (size_t)*index < (size_t)array->length ||
           raise_error(&IndexError, "array %sindex out of range", purpose);
}

ALWAYS_INLINE void copy_item(const Array *array, uint8_t *to, const uint8_t *from)
{
    /* The usual sizes are spelled out so that they need no call. */
    if (array->packing.size == 1)
        *to = *from;
    else if (array->packing.size == 4)
        memmove(to, from, 4);
    else if (array->packing.size == 8)
        memmove(to, from, 8);
    else
        memmove(to, from, array->packing.size);
}

static Object *array_get_item(Object *self, Object *key)
{
    Array *array = AS_ARRAY(self);
    ssize_t index;
    if (key->kind != KIND_SLICE)
        return to_position(array, key, &index, "") ? array_item(array, index) : NULL;
    Span span;
    if (!slice_unpack(key, &span))
        return NULL;
    span_clip(&span, array->length);
    Object *slice = array_slice(array, span.step == 1 ? span.start : 0, span.count);
    for (ssize_t i = 0; slice && span.step != 1 && i < span.count; i++)
        copy_item(array, array_place(AS_ARRAY(slice), i),
                  array_place(array, span.start + i * span.step));
    return slice;
}

static bool delete_stepped(Array *array, Span span)
{
    if (!array_check_resizable(array))
        return false;
    ssize_t step = span.step < 0 ? -span.step : span.step;
    ssize_t first = span.step < 0 ? span.start - (span.count - 1) * step : span.start, kept = first;
    for (ssize_t i = first; i < array->length; i++) {
        if ((i - first) % step || (i - first) / step >= span.count)
            copy_item(array, array_place(array, kept++), array_place(array, i));
    }
    array->length = kept;
    return true;
}

static bool set_slice(Array *array, Object *slice, Object *value)
{
    Span span;
    if (!slice_unpack(slice, &span))
        return false;
    span_clip(&span, array->length);
    if (value && !is_array(value))
        return raise_error(&TypeError, "can only assign array (not \"%T\") to array slice", value);
    if (value && AS_ARRAY(value)->code != array->code)
        return raise_error(&TypeError, "bad argument type for built-in operation");
    ssize_t count = value ? array_length(value) : 0;
    OWNED Object *source =
        value == AS_OBJECT(array) ? array_slice(array, 0, count) : incref_optional(value);
    if (value && !source)
        return false;
    if (span.step == 1)
        return array_splice(array, span.start, span.count, source ? AS_ARRAY(source)->data : NULL,
                            count);
    if (count && count != span.count)
        return raise_error(&ValueError,
                           "attempt to assign array of size %zd to extended slice of size %zd",
                           count, span.count);
    for (ssize_t i = 0; i < count; i++)
        copy_item(array, array_place(array, span.start + i * span.step),
                  array_place(AS_ARRAY(source), i));
    return count || !span.count || delete_stepped(array, span);
}

static bool array_set_item(Object *self, Object *key, Object *value)
{
    Array *array = AS_ARRAY(self);
    if (key->kind == KIND_SLICE)
        return set_slice(array, key, value);
    ssize_t index;
    uint8_t item[LARGEST_PACKING];
    if (!to_position(array, key, &index, "assignment "))
        return false;
    if (!value)
        return array_splice(array, index, 1, NULL, 0);
    if (!array_pack(array, item, value))
        return false;
    if (index >= array->length)
        return raise_error(&IndexError, "array assignment index out of range");
    copy_item(array, array_place(array, index), item);
    return true;
}

static Object *array_concatenate(Object *self, Object *other)
{
    if (!is_array(other))
        return raise_error(&TypeError, "can only append array (not \"%T\") to array", other);
    if (AS_ARRAY(other)->code != AS_ARRAY(self)->code)
        return raise_error(&TypeError, "bad argument type for built-in operation");
    OWNED Object *sum = array_slice(AS_ARRAY(self), 0, array_length(self));
    return sum && array_add_array(AS_ARRAY(sum), AS_ARRAY(other)) ? GIVE(sum) : NULL;
}

static Object *array_concatenate_in_place(Object *self, Object *other)
{
    if (!is_array(other))
        return raise_error(&TypeError, "can only extend array with array (not \"%T\")", other);
    return array_add_array(AS_ARRAY(self), AS_ARRAY(other)) ? incref(self) : NULL;
}

/* `array` is either empty or `source` itself. */
static Object *repeat_into(Array *array, Array *source, ssize_t times)
{
    ssize_t done = source->length, length;
    if (__builtin_mul_overflow(done, times > 0 ? times : 0, &length))
        return raise_no_memory();
    if (!array_splice(array, 0, array->length, NULL, length)) /* which leaves old items in place */
        return NULL;
    if (array != source && length)
        memcpy(array->data, source->data, done * array->packing.size);
    for (; done < length; done *= 2)
        memcpy(array_place(array, done), array->data,
               (done < length - done ? done : length - done) * array->packing.size);
    return incref(AS_OBJECT(array));
}

static Object *array_repeat_in_place(Object *self, ssize_t times)
{
    return repeat_into(AS_ARRAY(self), AS_ARRAY(self), times);
}

static Object *array_repeat(Object *self, ssize_t times)
{
    OWNED Object *result = array_slice(AS_ARRAY(self), 0, 0);
    return result ? repeat_into(AS_ARRAY(result), AS_ARRAY(self), times) : NULL;
}

static Object *array_iterator_next(Object *self)
{
    SequenceIterator *iterator = (SequenceIterator *)self;
    if (iterator->sequence && iterator->index < array_length(iterator->sequence))
        return array_item(AS_ARRAY(iterator->sequence), iterator->index++);
    CLEAR(iterator->sequence);
    return NULL;
}

static Type array_iterator_type = {
    BUILTIN_TYPE("array.arrayiterator", SequenceIterator),
    REFERENCES(SequenceIterator, sequence, sequence),
    .iter = iter_self,
    .next = array_iterator_next,
};

static Object *array_iter(Object *self)
{
    SequenceIterator *iterator = (SequenceIterator *)object_new(&array_iterator_type);
    if (iterator)
        iterator->sequence = incref(self);
    return (Object *)iterator;
}

static Object *array_itemsize(Object *self)
{
    return int_new(AS_ARRAY(self)->packing.size);
}

static const Attribute array_attributes[] = {
    {"typecode", .get = array_typecode},
    {"itemsize", .get = array_itemsize},
    {0},
};

Type array_type = {
    BUILTIN_TYPE("array.array", Array),
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE | TYPE_MATCHES_SEQUENCE,
    .doc = "array(typecode, initializer=()): a list of raw numbers of one C type.",
    .create = array_create,
    .destroy = array_destroy,
    .buffer_size = array_buffer_size,
    .repr = array_repr,
    .hash = hash_unhashable,
    .compare = array_compare,
    .concatenate = array_concatenate,
    .concatenate_in_place = array_concatenate_in_place,
    .repeat = array_repeat,
    .repeat_in_place = array_repeat_in_place,
    .length = array_length,
    .get_item = array_get_item,
    .set_item = array_set_item,
    .contains = array_contains,
    .view = array_view,
    .iter = array_iter,
    .methods = array_methods,
    .attributes = array_attributes,
};

NATIVE_MODULE(array)
{
    OWNED Object *typecodes = tuple_new(sizeof codes - 1);
    for (int i = 0; typecodes && codes[i]; i++) {
        if (!(tuple_items(typecodes)[i] = str_new(spelling(codes[i], (char[2]){0}))))
            return false;
    }
    return module_add_steal(module, "typecodes", GIVE(typecodes)) &&
           module_add_type(module, &array_type) &&
           module_add_steal(module, "ArrayType", incref(AS_OBJECT(&array_type)));
}
