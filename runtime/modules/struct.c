/* struct.c: the struct module, which packs values into bytes by a format such as '<2hf'.
 *
 * Reading a format costs about as much as looking it up would, so nothing is compiled or cached:
 * one walk measures it, and another packs or unpacks. Each function is also a method of Struct,
 * which only remembers the measurements. */
#include <endian.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/packed.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

static Type struct_error = {
    EXCEPTION_TYPE(struct.error, &Exception, ExceptionObject,
                   "The values, the bytes and the format do not fit together."),
};

/* A format that has been checked. */
typedef struct {
    Object *text; /* an ASCII str or a bytes */
    ssize_t size, value_count;
} Format;

/* A place in a format, and the field that was read last. */
typedef struct {
    const char *at;
    bool is_native, is_swapped;
    char code;
    Packing packing;
    ssize_t offset, repeat, end;
} Walk;

ALWAYS_INLINE View format_view(Object *text)
{
    return is_str(text) ? (View){.data = AS_STR(text)->data, .length = str_length(text)}
                        : (View){.data = AS_BYTES(text)->data, .length = AS_BYTES(text)->length};
}

ALWAYS_INLINE Walk walk_start(Object *text)
{
    const char *at = (const char *)format_view(text).data;
    bool is_big = *at == '>' || *at == '!', is_standard = is_big || *at == '<' || *at == '=';
    return (Walk){.at = at + (is_standard || *at == '@'),
                  .is_native = !is_standard,
                  .is_swapped = BYTE_ORDER == LITTLE_ENDIAN ? is_big : *at == '<'};
}

/* For these codes the repeat count is a length, and the field is one value. */
ALWAYS_INLINE bool is_string_code(char code)
{
    return code == 's' || code == 'p';
}

ALWAYS_INLINE bool walk_read_code(Walk *walk)
{
    char code = *walk->at++;
    if (code == 'Z' && (*walk->at == 'f' || *walk->at == 'd'))
        code = *walk->at++ == 'f' ? 'F' : 'D';
    Packing packing = native_packings[code & 0x80 ? 0 : (int)code];
    if (!walk->is_native && (code == 'l' || code == 'L'))
        packing.size = 4;
    if (!packing.sort && (is_string_code(code) || code == 'x' || code == 'c'))
        packing.size = 1;
    packing.is_swapped = walk->is_swapped;
    walk->code = code;
    walk->packing = packing;
    return (packing.size && (walk->is_native || (code != 'n' && code != 'N' && code != 'P'))) ||
           raise_error(&struct_error, code ? "bad char in struct format"
                                           : "repeat count given without format specifier");
}

/* False at the end, and for a bad format, which raises. */
ALWAYS_INLINE bool walk_next(Walk *walk)
{
    while (*walk->at == ' ' || (*walk->at >= '\t' && *walk->at <= '\r'))
        walk->at++;
    if (!*walk->at)
        return false;
    bool overflows = false;
    walk->repeat = *walk->at < '0' || *walk->at > '9';
    for (; *walk->at >= '0' && *walk->at <= '9'; walk->at++) {
        overflows |= __builtin_mul_overflow(walk->repeat, 10, &walk->repeat);
        overflows |= __builtin_add_overflow(walk->repeat, *walk->at - '0', &walk->repeat);
    }
    if (!walk_read_code(walk))
        return false;
    ssize_t size = walk->packing.size, bytes;
    ssize_t alignment = !walk->is_native                       ? 1
                        : walk->packing.sort == PACKED_COMPLEX ? size / 2
                                                               : size;
    overflows |= __builtin_add_overflow(walk->end, -walk->end & (alignment - 1), &walk->offset);
    overflows |= __builtin_mul_overflow(walk->repeat, size, &bytes);
    overflows |= __builtin_add_overflow(walk->offset, bytes, &walk->end);
    return !overflows || raise_error(&struct_error, "total struct size too long");
}

ALWAYS_INLINE ssize_t walk_value_count(const Walk *walk)
{
    return is_string_code(walk->code) ? 1 : walk->code == 'x' ? 0 : walk->repeat;
}

static bool format_measure(Object *text, Format *format)
{
    if (!is_str(text) && !is_bytes(text))
        return raise_error(&TypeError, "Struct() argument 1 must be a str or bytes object, not %T",
                           text);
    if (is_str(text) && !str_is_ascii(text))
        return raise_error(&ValueError, "non-ASCII character in struct format");
    Walk walk = walk_start(text);
    ssize_t value_count = 0;
    while (walk_next(&walk)) {
        if (__builtin_add_overflow(value_count, walk_value_count(&walk), &value_count))
            return raise_error(&struct_error, "total struct size too long");
    }
    View view = format_view(text);
    bool is_whole = !error_pending() && walk.at == (char *)view.data + view.length;
    if (!is_whole && memchr(view.data, 0, view.length)) {
        error_clear();
        raise_error(&struct_error, "embedded null character");
    }
    *format = (Format){text, walk.end, value_count};
    return is_whole;
}

COLD static bool raise_out_of_range(char code, PackedSort sort, int size)
{
    size_t highest = SIZE_MAX >> (64 - 8 * size + (sort == PACKED_SIGNED));
    if (sort == PACKED_FLOAT || sort == PACKED_COMPLEX)
        return raise_error(&OverflowError, "float too large to pack with %c format", code | 0x20);
    return raise_error(&struct_error, "'%c' format requires %zd <= number <= %zu", code,
                       sort == PACKED_SIGNED ? -(ssize_t)highest - 1 : 0, highest);
}

ALWAYS_INLINE bool pack_number(char code, Packing packing, uint8_t *out, Object *value)
{
    Truth fits = packed_write(packing, out, value);
    if (LIKELY(fits != FAILED))
        return fits || raise_out_of_range(code, packing.sort, packing.size);
    if (packing.sort == PACKED_FLOAT || packing.sort == PACKED_COMPLEX) {
        error_clear();
        return raise_error(&struct_error, "required argument is not a %s",
                           packing.sort == PACKED_FLOAT ? "float" : "complex");
    }
    if (packing.sort != PACKED_BOOL && !value->type->to_index && error_catch(&TypeError))
        raise_error(&struct_error, "required argument is not an integer");
    return false;
}

static bool pack_string(char code, ssize_t room, uint8_t *out, Object *value)
{
    View text;
    if (code == 'c' && !(is_bytes(value) && AS_BYTES(value)->length == 1))
        return raise_error(&struct_error, "char format requires a bytes object of length 1");
    if (!is_bytes(value) && !has_type(value, &bytearray_type))
        return raise_error(&struct_error, "argument for '%c' must be a bytes object", code);
    if (!object_view(value, &text))
        return false;
    bool has_length = code == 'p' && room;
    ssize_t length = text.length < room - has_length ? text.length : room - has_length;
    if (has_length)
        *out++ = length < UINT8_MAX ? length : UINT8_MAX;
    if (length)
        memcpy(out, text.data, length);
    return true;
}

static Object *pack_values(const Format *format, Args values, const char *function)
{
    if (values.count != format->value_count)
        return raise_error(&struct_error, "%s expected %zd items for packing (got %d)", function,
                           format->value_count, values.count);
    OWNED Object *bytes = bytes_allocate(format->size);
    if (!bytes)
        return NULL;
    uint8_t *data = memset(AS_BYTES(bytes)->data, 0, format->size);
    Object *const *value = values.items;
    for (Walk walk = walk_start(format->text); walk_next(&walk);) {
        for (ssize_t i = 0, count = walk_value_count(&walk); i < count; i++, value++) {
            uint8_t *out = data + walk.offset + i * walk.packing.size;
            if (!(walk.packing.sort ? pack_number(walk.code, walk.packing, out, *value)
                                    : pack_string(walk.code, walk.repeat, out, *value)))
                return NULL;
        }
    }
    return format->size <= 1 ? bytes_new(data, format->size) : GIVE(bytes); /* the shared ones */
}

static Object *unpack_string(char code, ssize_t room, const uint8_t *in)
{
    if (code == 'p' && room)
        return bytes_new(in + 1, *in < room ? *in : room - 1);
    return bytes_new(in, code == 'c' ? 1 : room);
}

static Object *unpack_values(const Format *format, View buffer, ssize_t offset)
{
    const uint8_t *data = buffer.length ? buffer.data + offset : (const uint8_t *)"";
    OWNED Object *values = tuple_new(format->value_count);
    if (!values)
        return NULL;
    Object **value = tuple_items(values);
    for (Walk walk = walk_start(format->text); walk_next(&walk);) {
        for (ssize_t i = 0, count = walk_value_count(&walk); i < count; i++) {
            const uint8_t *in = data + walk.offset + i * walk.packing.size;
            if (!(*value++ = walk.packing.sort ? packed_read(walk.packing, in)
                                               : unpack_string(walk.code, walk.repeat, in)))
                return NULL;
        }
    }
    return GIVE(values);
}

/* Makes a negative offset count from the end, and checks that the record lies in the buffer. */
static bool place_record(ssize_t size, View buffer, ssize_t *offset, bool is_packing)
{
    const char *verb = is_packing ? "pack" : "unpack";
    if (*offset < 0 && *offset + size > 0)
        return raise_error(&struct_error, "%s to %s %zd bytes at offset %zd",
                           is_packing ? "no space" : "not enough data", verb, size, *offset);
    if (*offset < -buffer.length)
        return raise_error(&struct_error, "offset %zd out of range for %zd-byte buffer", *offset,
                           buffer.length);
    *offset += *offset < 0 ? buffer.length : 0;
    return buffer.length - *offset >= size ||
           raise_error(
               &struct_error,
               "%s requires a buffer of at least %zu bytes for %sing %zd bytes at offset %zd "
               "(actual buffer size is %zd)",
               is_packing ? "pack_into" : "unpack_from", (size_t)size + *offset, verb, size,
               *offset, buffer.length);
}

static Object *format_pack(const Format *format, Args args)
{
    return REFUSE_KEYWORDS(args) ? pack_values(format, args, "pack") : NULL;
}

static Object *format_pack_into(const Format *format, Args args)
{
    ssize_t offset;
    if (!REFUSE_KEYWORDS(args))
        return NULL;
    if (args.count < 2)
        return raise_error(&TypeError, "pack_into expected %s argument",
                           args.count ? "offset" : "buffer");
    if (!object_to_size(args.items[1], &offset, &IndexError))
        return NULL;
    /* Packing may run Python code, so the buffer is looked at afterwards. */
    OWNED Object *bytes = pack_values(format, args_after(args, 2), "pack_into");
    View buffer = {0};
    if (!bytes || (args.items[0]->type->view && !object_view(args.items[0], &buffer)))
        return NULL;
    if (!buffer.writable)
        return raise_error(&TypeError,
                           "pack_into() argument 2 must be read-write bytes-like object, not %T",
                           args.items[0]);
    if (!place_record(format->size, buffer, &offset, true))
        return NULL;
    if (format->size)
        memcpy(buffer.data + offset, AS_BYTES(bytes)->data, format->size);
    return incref(None);
}

static Object *format_unpack(const Format *format, Args args)
{
    View buffer;
    if (!PARSE(args, REQUIRED(buffer)))
        return NULL;
    if (buffer.length != format->size)
        return raise_error(&struct_error, "unpack requires a buffer of %zd bytes", format->size);
    return unpack_values(format, buffer, 0);
}

static Object *format_unpack_from(const Format *format, Args args)
{
    Object *buffer;
    ssize_t offset = 0;
    View view;
    if (!PARSE(args, NAMED(buffer), NAMED_OPTIONAL(offset)) || !object_view(buffer, &view) ||
        !place_record(format->size, view, &offset, false))
        return NULL;
    return unpack_values(format, view, offset);
}

typedef struct {
    Object object;
    Object *buffer;
    Format format;
    ssize_t offset;
} UnpackIterator;

static Object *unpack_iterator_next(Object *self)
{
    UnpackIterator *iterator = (UnpackIterator *)self;
    View buffer;
    if (!iterator->buffer || !object_view(iterator->buffer, &buffer) ||
        buffer.length - iterator->offset < iterator->format.size)
        return NULL;
    iterator->offset += iterator->format.size;
    return unpack_values(&iterator->format, buffer, iterator->offset - iterator->format.size);
}

static Type unpack_iterator_type = {
    BUILTIN_TYPE("_struct.unpack_iterator", UnpackIterator),
    REFERENCES(UnpackIterator, buffer, format.text),
    .iter = iter_self,
    .next = unpack_iterator_next,
};

static Object *format_iter_unpack(const Format *format, Args args)
{
    View buffer;
    if (!PARSE(args, REQUIRED(buffer)))
        return NULL;
    if (!format->size)
        return raise_error(&struct_error, "cannot iteratively unpack with a struct of length 0");
    if (buffer.length % format->size)
        return raise_error(&struct_error,
                           "iterative unpacking requires a buffer of a multiple of %zd bytes",
                           format->size);
    UnpackIterator *iterator = (UnpackIterator *)object_new(&unpack_iterator_type);
    if (iterator) {
        iterator->buffer = incref(args.items[0]);
        iterator->format = *format;
        incref(format->text);
    }
    return (Object *)iterator;
}

static Object *format_calcsize(const Format *format, Args args)
{
    return PARSE_NOTHING(args) ? int_new(format->size) : NULL;
}

typedef struct {
    Object object;
    Format format;
} Struct;

static Type struct_type;

/* `self` is a Struct, or else the module, and the format is then the first argument. */
ALWAYS_INLINE Object *with_format(Object *self, Args args, const char *name,
                                  Object *(*operation)(const Format *, Args))
{
    Format format;
    if (self->kind == KIND_MODULE) {
        if (!args.count)
            return raise_error(&TypeError, "%s expected at least 1 argument, got 0", name);
        return format_measure(args.items[0], &format) ? operation(&format, args_after(args, 1))
                                                      : NULL;
    }
    format = ((Struct *)self)->format;
    OWNED Object *text = incref_optional(format.text); /* in case __init__ is called again */
    return text ? operation(&format, args)
                : raise_error(&RuntimeError, "Struct object is not initialized");
}

#define EACH_OPERATION(X)                                                 \
    X(pack, "Return the values as bytes.")                                \
    X(pack_into, "Write the values into a buffer, at an offset.")         \
    X(unpack, "Return the values that the bytes hold.")                   \
    X(unpack_from, "Return the values that a buffer holds at an offset.") \
    X(iter_unpack, "Iterate over the records that fill a buffer.")

#define DEFINE_OPERATION(name, doc)                           \
    static Object *struct_##name(Object *self, Args args)     \
    {                                                         \
        return with_format(self, args, #name, format_##name); \
    }
#define ROW(name, doc) METHOD(struct, name, doc),

// clang-format off
EACH_OPERATION(DEFINE_OPERATION)
DEFINE_OPERATION(calcsize, )

static const Method struct_methods[] = {EACH_OPERATION(ROW) {0}};
static const Method other_functions[] = {ROW(calcsize, "Count the bytes of a record.") {0}};

static Object *struct_create(Type *type, Args args)
// clang-format on
{
    return object_new(type);
}

static bool struct_init(Object *self, Args args)
{
    Object *format;
    Format measured;
    if (!PARSE_AS("struct_Struct", args, NAMED(format)) || !format_measure(format, &measured))
        return false;
    View text = format_view(format);
    if (!(measured.text = str_from_utf8((char *)text.data, text.length)))
        return false;
    OWNED Object *old = ((Struct *)self)->format.text;
    ((Struct *)self)->format = measured;
    return true;
}

static Object *struct_repr(Object *self)
{
    Object *text = ((Struct *)self)->format.text;
    return str_format("%s(%R)", self->type == &struct_type ? "Struct" : self->type->name,
                      text ? text : None);
}

static Object *struct_size(Object *self)
{
    return int_new(((Struct *)self)->format.size);
}

static const Attribute struct_attributes[] = {
    FIELD("format", Struct, format.text),
    {"size", .get = struct_size},
    {0},
};

static Type struct_type = {
    BUILTIN_TYPE("_struct.Struct", Struct),
    REFERENCES(Struct, format.text, format.text),
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE,
    .doc = "Struct(format): a format that has been checked and measured.",
    .create = struct_create,
    .init = struct_init,
    .repr = struct_repr,
    .methods = struct_methods,
    .attributes = struct_attributes,
};

NATIVE_MODULE(struct)
{
    return module_add_functions(module, struct_methods) &&
           module_add_functions(module, other_functions) && module_add_type(module, &struct_type) &&
           module_add_type(module, &struct_error);
}
