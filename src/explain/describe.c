/* describe.c: a few words about an object, read straight from its fields. */
#include "src/explain/describe.h"

#include <stdio.h>

#include <utf8proc.h>

#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/function.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"

/* Each takes at most 10 bytes, as \U0010ffff, and a Description has room for them all. */
enum { CHARACTERS_SHOWN = 24 };

__attribute__((format(printf, 1, 2))) static Description describe(const char *format, ...)
{
    Description description;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(description.text, sizeof description.text, format, arguments);
    va_end(arguments);
    return description;
}

static char *put_character(char *end, uint32_t character, bool in_bytes)
{
    static const char special[] = "\n\t\r\\'", escaped[] = "ntr\\'";
    const char *found = character && character < 128 ? strchr(special, character) : NULL;
    if (found)
        return end + sprintf(end, "\\%c", escaped[found - special]);
    bool is_control = utf8proc_category_string(character)[0] == 'C';
    if (!is_control && !(in_bytes && character >= 128))
        return end + utf8proc_encode_char(character, (uint8_t *)end);
    return end + sprintf(end,
                         character < 0x100     ? "\\x%02x"
                         : character < 0x10000 ? "\\u%04x"
                                               : "\\U%08x",
                         character);
}

Description describe_name(Object *text)
{
    bool in_bytes = is_bytes(text);
    ssize_t length = in_bytes ? AS_BYTES(text)->length : str_length(text);
    Description description;
    char *end = description.text;
    for (ssize_t i = 0; i < length && i < CHARACTERS_SHOWN; i++)
        end = put_character(end, in_bytes ? AS_BYTES(text)->data[i] : str_at(text, i), in_bytes);
    strcpy(end, length > CHARACTERS_SHOWN ? "..." : "");
    return description;
}

static const char *singleton_name(Object *object)
{
    const struct {
        Object *object;
        const char *name;
    } singletons[] = {{None, "None"},    {True, "True"},      {False, "False"},
                      {Ellipsis, "..."}, {EMPTY_TUPLE, "()"}, {NotImplemented, "NotImplemented"}};
    for (size_t i = 0; i < COUNT_OF(singletons); i++)
        if (singletons[i].object == object)
            return singletons[i].name;
    return NULL;
}

Description describe_value(Object *object)
{
    if (singleton_name(object))
        return describe("%s", singleton_name(object));
    if (is_int(object) && int_is_big(object))
        return describe("<%lu bits>", int_bit_length(object));
    if (is_int(object))
        return describe("%ld", int_value(object));
    if (is_float(object))
        return describe("%#.15g", float_value(object));
    if (is_str(object) || is_bytes(object))
        return describe("%s'%s'", is_bytes(object) ? "b" : "", describe_name(object).text);
    if (is_type(object))
        return describe("%s", AS_TYPE(object)->name);
    if (object->kind == KIND_FUNCTION)
        return describe("%s()", describe_name(AS_FUNCTION(object)->name).text);
    Object *name = object->kind == KIND_MODULE
                       ? dict_peek_name(module_dict_peek(object), NAME(__name__))
                       : NULL;
    return name && is_str(name) ? describe_name(name) : (Description){""};
}

const char *describe_sharing(Object *object)
{
    if (singleton_name(object))
        return "singleton";
    if (object->kind == KIND_INT)
        return object->flags & FLAG_IMMORTAL ? "small int" : NULL;
    if (object->kind == KIND_BYTES)
        return object->flags & FLAG_IMMORTAL ? "character cache" : NULL;
    if (object->kind != KIND_STR)
        return NULL;
    if (object == EMPTY_STR ||
        (str_at(object, 0) < 256 && object == cached_character_peek(str_at(object, 0))))
        return "character cache";
    return str_intern_state(object) != NOT_INTERNED ? "interned" : NULL;
}
