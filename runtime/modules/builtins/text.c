/* text.c: ascii(), chr(), format(), ord() and repr(). */
#include "runtime/modules/builtins/text.h"

#include "runtime/objects/format.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/methods.h"

Object *builtin_ascii(Object *module, Args args)
{
    Object *object = NULL;
    return PARSE(args, REQUIRED(object)) ? object_ascii(object) : NULL;
}

Object *builtin_chr(Object *module, Args args)
{
    Object *number = NULL;
    ssize_t character;
    if (!PARSE(args, REQUIRED(number)))
        return NULL;
    if (LIKELY(number->kind == KIND_INT))
        character = int_value(number);
    else if (!object_to_size(number, &character, NULL))
        return NULL;
    if ((size_t)character > LAST_CHARACTER)
        return raise_error(&ValueError, "chr() arg not in range(0x110000)");
    return str_from_character(character);
}

Object *builtin_format(Object *module, Args args)
{
    Object *value = NULL;
    Str *spec = AS_STR(EMPTY_STR);
    if (!PARSE(args, REQUIRED(value), OPTIONAL(spec)))
        return NULL;
    return has_plain_format(value) ? format_method(value, ARGS(AS_OBJECT(spec)))
                                   : object_format(value, AS_OBJECT(spec));
}

Object *builtin_ord(Object *module, Args args)
{
    Object *value = NULL;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    if (LIKELY(value->kind == KIND_STR && str_length(value) == 1))
        return int_new(str_at(value, 0));
    if (!is_str(value) && !is_bytes(value) && !has_type(value, &bytearray_type))
        return raise_error(&TypeError, "ord() expected string of length 1, but %T found", value);
    const Text text = text_of(value);
    if (text.length != 1)
        return raise_error(&TypeError, "ord() expected a character, but string of length %zd found",
                           text.length);
    return int_new(text_at(&text, 0));
}

Object *builtin_repr(Object *module, Args args)
{
    Object *object = NULL;
    return PARSE(args, REQUIRED(object)) ? object_repr(object) : NULL;
}
