/* items.c: an array's storage, and its items as objects. */
#include "runtime/modules/array/array.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"

static bool check_character(uint32_t character)
{
    return character <= 0x10FFFF ||
           raise_error(&ValueError, "character U+%x is not in range [U+0000; U+10ffff]", character);
}

Object *array_item(const Array *array, ssize_t index)
{
    if (LIKELY(!holds_characters(array)))
        return packed_read(array->packing, array_place(array, index));
    uint32_t character = ((uint32_t *)array->data)[index];
    return check_character(character) ? str_from_character(character) : NULL;
}

COLD static bool raise_out_of_range(Packing packing, Object *value)
{
    static const char *const names[][2] = {{"signed char", "unsigned byte integer"},
                                           {"signed short integer", "unsigned short"},
                                           {"signed integer", "unsigned int"},
                                           {"signed long", "unsigned long"}};
    const char *name = names[__builtin_ctz(packing.size)][packing.sort == PACKED_UNSIGNED];
    return raise_error(&OverflowError, "%s is %s", name,
                       is_int(value) && int_sign(value) < 0 ? "less than minimum"
                                                            : "greater than maximum");
}

bool array_pack(const Array *array, uint8_t item[LARGEST_PACKING], Object *value)
{
    if (UNLIKELY(holds_characters(array))) {
        if (!is_str(value))
            return raise_error(&TypeError, "array item must be a unicode character, not %T", value);
        if (str_length(value) != 1)
            return raise_error(&TypeError,
                               "array item must be a unicode character, not a string of length %zd",
                               str_length(value));
        return memcpy(item, &(uint32_t){str_at(value, 0)}, sizeof(uint32_t));
    }
    Truth fits = packed_write(array->packing, item, value);
    if (fits == NO &&
        (array->packing.sort == PACKED_SIGNED || array->packing.sort == PACKED_UNSIGNED))
        return raise_out_of_range(array->packing, value);
    return fits != FAILED;
}

bool array_check_resizable(const Array *array)
{
    return !array->exports ||
           raise_error(&BufferError, "cannot resize an array that is exporting buffers");
}

bool array_splice(Array *array, ssize_t start, ssize_t removed, const uint8_t *items, ssize_t added)
{
    size_t size = array->packing.size, length = (size_t)(array->length - removed) + added;
    if (added != removed && !array_check_resizable(array))
        return false;
    if (length > INT64_MAX / 2 / LARGEST_PACKING)
        return raise_no_memory();
    if (length * size >= array->capacity) {
        size_t capacity = (length + 4 + array->length / 4) * size;
        uint8_t *data = buffer_resize(array->data, array->capacity, capacity);
        if (!data)
            return false;
        array->data = data;
        array->capacity = capacity;
    }
    ssize_t after = array->length - start - removed;
    if (after && added != removed)
        memmove(array_place(array, start + added), array_place(array, start + removed),
                after * size);
    if (items)
        memcpy(array_place(array, start), items, added * size);
    array->length = (ssize_t)length;
    return true;
}

Object *array_slice(const Array *array, ssize_t start, ssize_t count)
{
    OWNED Object *slice = object_new(&array_type);
    if (!slice)
        return NULL;
    AS_ARRAY(slice)->code = array->code;
    AS_ARRAY(slice)->packing = array->packing;
    return array_splice(AS_ARRAY(slice), 0, 0, array_place(array, start), count) ? GIVE(slice)
                                                                                 : NULL;
}

bool array_add(Array *array, Object *value)
{
    uint8_t item[LARGEST_PACKING];
    if (!array_pack(array, item, value))
        return false;
    if ((size_t)array->length * array->packing.size + sizeof item > array->capacity ||
        array->exports)
        return array_splice(array, array->length, 0, item, 1);
    return memcpy(array_place(array, array->length++), item,
                  sizeof item); /* a fixed size is quick */
}

bool array_add_each(Array *array, Object *iterable)
{
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return false;
    FOR_EACH(value, iterator) {
        if (!array_add(array, value))
            return false;
    }
    return !error_pending();
}

bool array_add_array(Array *array, const Array *other)
{
    if (other->code != array->code)
        return raise_error(&TypeError, "can only extend with array of same kind");
    ssize_t end = array->length, count = other->length; /* the two may be one array */
    return array_splice(array, end, 0, NULL, count) &&
           memcpy(array_place(array, end), other->data, count * array->packing.size);
}

bool array_add_bytes(Array *array, Object *source)
{
    View view;
    if (!object_view(source, &view))
        return false;
    if (view.length % array->packing.size)
        return raise_error(&ValueError, "bytes length not a multiple of item size");
    /* Anything but bytes might be a view of this very array. */
    OWNED Object *bytes = is_bytes(source) ? incref(source) : bytes_new(view.data, view.length);
    return bytes && array_splice(array, array->length, 0, AS_BYTES(bytes)->data,
                                 view.length / array->packing.size);
}

static bool check_holds_characters(const Array *array, const char *method)
{
    return holds_characters(array) ||
           raise_error(&ValueError, "%s() may only be called on unicode type arrays ('u' or 'w')",
                       method);
}

bool array_add_text(Array *array, Object *text)
{
    ssize_t end = array->length;
    if (!check_holds_characters(array, "fromunicode") ||
        !array_splice(array, end, 0, NULL, str_length(text)))
        return false;
    for (ssize_t i = 0; i < str_length(text); i++)
        ((uint32_t *)array->data)[end + i] = str_at(text, i);
    return true;
}

Object *array_to_text(const Array *array)
{
    if (!check_holds_characters(array, "tounicode"))
        return NULL;
    for (ssize_t i = 0; i < array->length; i++) {
        if (!check_character(((uint32_t *)array->data)[i]))
            return NULL;
    }
    return str_from_characters(array->data, array->length, sizeof(uint32_t));
}

Object *array_to_list(const Array *array)
{
    OWNED Object *list = list_new();
    if (!list || !list_reserve(list, array->length))
        return NULL;
    for (ssize_t i = 0; i < array->length; i++) {
        if (!list_add_steal(list, array_item(array, i)))
            return NULL;
    }
    return GIVE(list);
}

/* Equal ints have equal bytes, so the search needs no objects. */
static Truth find_integer(const Array *array, Object *value, ssize_t *index, ssize_t stop)
{
    uint8_t item[LARGEST_PACKING];
    if (packed_write(array->packing, item, value) != YES)
        return NO;
    ssize_t size = array->packing.size;
    const uint8_t *at = array_place(array, *index), *end = array_place(array, stop);
    for (; at < end && (at = memchr(at, item[0], end - at)); at++) {
        if (((at - array->data) & (size - 1)) == 0 && memcmp(at, item, size) == 0) {
            *index = (at - array->data) / size;
            return YES;
        }
    }
    return NO;
}

Truth array_find(Array *array, Object *value, ssize_t *index, ssize_t stop)
{
    PackedSort sort = array->packing.sort;
    if (value->kind == KIND_INT && sort <= PACKED_UNSIGNED && !holds_characters(array))
        return find_integer(array, value, index, stop < array->length ? stop : array->length);
    for (; *index < stop && *index < array->length; ++*index) {
        OWNED Object *item = array_item(array, *index);
        Truth found = item ? object_equals(item, value) : FAILED;
        if (found != NO)
            return found;
    }
    return NO;
}

void array_count_export(Object *array, int change)
{
    AS_ARRAY(array)->exports += change;
}

char array_item_code(Object *object)
{
    return is_array(object) ? AS_ARRAY(object)->code : 0;
}
