/* bytes.c: the type `bytes`, and the conversions that make one.
 *
 * Seen from Python: bytes(b) is b. */
#include "runtime/objects/bytes/shared.h"
#include "runtime/objects/iterator.h"

static void bytes_set_length(Object *bytes, ssize_t length)
{
    AS_BYTES(bytes)->length = length;
    AS_BYTES(bytes)->hash = -1;
    AS_BYTES(bytes)->data[length] = 0;
}

Object *bytes_allocate(ssize_t length)
{
    if (length > LONGEST_TEXT)
        return raise_no_memory();
    Object *bytes =
        heap_allocate(type_ready(&bytes_type), KIND_BYTES, sizeof(Bytes) + length + 1, false);
    if (bytes)
        bytes_set_length(bytes, length);
    return bytes;
}

Object *bytes_new(const void *data, ssize_t length)
{
    if (length <= 1)
        return incref(cached_bytes_peek(data, length));
    Object *bytes = bytes_allocate(length);
    if (bytes)
        copy_bytes(AS_BYTES(bytes)->data, data, length);
    return bytes;
}

static bool read_byte(Object *value, uint8_t *byte, const char *subject)
{
    ssize_t number;
    if (LIKELY(value->kind == KIND_INT))
        number = int_value(value);
    else if (!object_to_size(value, &number, NULL))
        return false;
    *byte = number;
    return *byte == number || raise_error(&ValueError, "%s must be in range(0, 256)", subject);
}

bool byte_from_object(Object *value, uint8_t *byte)
{
    return read_byte(value, byte, "byte");
}

Object *bytes_from_iterable(Object *iterable, Family family)
{
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return NULL;
    BUILDER(result);
    for (OWNED Object *item = NULL; CLEAR(item), (item = source_next(iterator));) {
        uint8_t byte;
        if (!read_byte(item, &byte, family == FAMILY_BYTES ? "bytes" : "byte"))
            return NULL;
        builder_add_character(&result, byte);
        if (result.failed)
            break;
    }
    return error_pending() ? NULL : bytes_new(result.data, result.length);
}

static const char *family_name(Family family)
{
    return family == FAMILY_BYTES ? "bytes" : "bytearray";
}

static Object *bytes_from_contents(Object *object, Family family)
{
    if (object->kind == KIND_BYTES)
        return incref(object);
    if (object->type == &memoryview_type)
        return memoryview_to_bytes(object);
    View view;
    if (object->type->view)
        return object_view(object, &view) ? bytes_new(view.data, view.length) : NULL;
    if (is_str(object) || (!object->type->iter && !object->type->get_item))
        return raise_error(&TypeError, "cannot convert '%T' object to %s", object,
                           family_name(family));
    return bytes_from_iterable(object, family);
}

Object *bytes_from_object(Object *object)
{
    return bytes_from_contents(object, FAMILY_BYTES);
}

/* NULL with no exception if the object has no __bytes__. */
static Object *call_bytes_method(Object *object)
{
    if (object->kind == KIND_BYTES)
        return incref(object);
    OWNED Object *result = object_call_special(object, NAME(__bytes__), NO_ARGS);
    if (result && !is_bytes(result))
        return raise_error(&TypeError, "%T.__bytes__() must return a bytes, not %T", object,
                           result);
    return GIVE(result);
}

Object *bytes_convert(Object *object)
{
    Object *result = call_bytes_method(object);
    return result || error_pending() ? result : bytes_from_object(object);
}

static Object *zero_bytes(ssize_t count)
{
    if (count < 0)
        return raise_error(&ValueError, "negative count");
    if (count <= 1)
        return bytes_new("", count);
    Object *bytes = bytes_allocate(count);
    if (bytes)
        memset(AS_BYTES(bytes)->data, 0, count);
    return bytes;
}

Object *bytes_from_arguments(Args args, Family family)
{
    Object *source = NULL;
    const char *encoding = NULL, *errors = NULL;
    if (!PARSE_AS(family_name(family), args, NAMED_OPTIONAL(source), NAMED_OPTIONAL(encoding),
                  NAMED_OPTIONAL(errors)))
        return NULL;
    bool is_text = source && is_str(source);
    if (is_text && encoding)
        return str_encode(source, encoding, errors);
    if (!is_text && (encoding || errors))
        return raise_error(&TypeError, "%s without a string argument",
                           encoding ? "encoding" : "errors");
    if (!source)
        return zero_bytes(0);
    Object *result = family == FAMILY_BYTES && !errors ? call_bytes_method(source) : NULL;
    if (result || error_pending())
        return result;
    if (is_text)
        return raise_error(&TypeError, "string argument without an encoding");
    ssize_t count;
    if (source->type->to_index && object_to_size(source, &count, &OverflowError))
        return zero_bytes(count);
    return error_pending() && !error_catch(&TypeError) ? NULL : bytes_from_contents(source, family);
}

static Object *bytes_create(Type *type, Args args)
{
    OWNED Object *value = bytes_from_arguments(args, FAMILY_BYTES);
    if (!value || type == &bytes_type)
        return GIVE(value);
    ssize_t length = AS_BYTES(value)->length;
    Object *self = object_new_sized(type, sizeof(Bytes) + length + 1);
    if (self) {
        bytes_set_length(self, length);
        memcpy(AS_BYTES(self)->data, AS_BYTES(value)->data, length);
    }
    return self;
}

static Hash bytes_hash(Object *self)
{
    Bytes *bytes = AS_BYTES(self);
    if (bytes->hash == -1)
        bytes->hash = hash_of_bytes(bytes->data, bytes->length);
    return bytes->hash;
}

static bool bytes_view(Object *self, View *view)
{
    *view = (View){AS_BYTES(self)->data, AS_BYTES(self)->length, false};
    return true;
}

static Object *bytes___bytes__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? text_unchanged(self) : NULL;
}

static const Method bytes_methods[] = {
    BYTES_METHODS,
    METHOD(bytes, __bytes__, "The same bytes, of the exact type."),
    METHOD(text, __getnewargs__, "The arguments that would make a copy."),
    {0},
};

Type bytes_type = {
    BUILTIN_TYPE("bytes", Bytes),
    .kind = KIND_BYTES,
    .flags = TYPE_IS_BYTES | TYPE_VARIABLE_SIZE | TYPE_SUBCLASSABLE | TYPE_MATCHES_SELF,
    .doc = "bytes(ints or buffer), bytes(count) or bytes(text, encoding, errors='strict')\n\n"
           "An immutable sequence of ints from 0 to 255.",
    .create = bytes_create,
    .hash = bytes_hash,
    .view = bytes_view,
    TEXT_SLOTS,
    .methods = bytes_methods,
};
