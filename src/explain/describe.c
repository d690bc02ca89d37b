/* describe.c: a few words about an object, read straight from its fields. */
#include "src/explain/describe.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <utf8proc.h>

#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/function.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set/table.h"
#include "runtime/objects/tuple.h"
#include "src/explain/words.h"

enum {
    CHARACTERS_SHOWN = 32,
    LONGEST_PATH = 512,
    LONGEST_ESCAPE = sizeof "\\U0010ffff",
    ITEMS_SHOWN = 4,
    BITS_SHOWN = 140,
    MOST_FLOAT_DIGITS = 17,
};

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

static const char *describe_text(Object *text, ssize_t most)
{
    bool in_bytes = is_bytes(text);
    ssize_t length = in_bytes ? AS_BYTES(text)->length : str_length(text);
    char shown[LONGEST_PATH * LONGEST_ESCAPE], *end = shown;
    for (ssize_t i = 0; i < length && i < most; i++)
        end = put_character(end, in_bytes ? AS_BYTES(text)->data[i] : str_at(text, i), in_bytes);
    return words("%.*s%s", (int)(end - shown), shown, length > most ? "..." : "");
}

const char *describe_name(Object *text)
{
    return describe_text(text, CHARACTERS_SHOWN);
}

const char *describe_path(Object *path)
{
    return describe_text(path, LONGEST_PATH);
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

static const char *describe_big_int(Object *integer)
{
    if (int_bit_length(integer) > BITS_SHOWN)
        return words("<%lu bits>", int_bit_length(integer));
    char digits[BITS_SHOWN];
    mp_limb_t room;
    mpz_t number;
    return words("%s", mpz_get_str(digits, 10, limbs_as_mpz(limbs_using(integer, &room), number)));
}

/* repr() would take its digits through a Builder, which may raise. */
static const char *describe_float(double value)
{
    if (value == trunc(value) && fabs(value) < 1e16)
        return words("%.1f", value);
    for (int digits = 1;; digits++) {
        const char *text = words("%.*g", digits, isnan(value) ? NAN : value);
        if (digits == MOST_FLOAT_DIGITS || strtod(text, NULL) == value)
            return text;
    }
}

const char *describe_value(Object *object)
{
    if (singleton_name(object))
        return singleton_name(object);
    if (is_int(object))
        return int_is_big(object) ? describe_big_int(object) : words("%ld", int_value(object));
    if (is_float(object))
        return describe_float(float_value(object));
    if (is_str(object) || is_bytes(object))
        return words("%s'%s'", is_bytes(object) ? "b" : "", describe_name(object));
    if (is_type(object))
        return words("%s", AS_TYPE(object)->name);
    if (object->kind == KIND_FUNCTION)
        return words("%s()", describe_name(AS_FUNCTION(object)->name));
    Object *name = object->kind == KIND_MODULE
                       ? dict_peek_name(module_dict_peek(object), NAME(__name__))
                       : NULL;
    return name && is_str(name) ? describe_name(name) : "";
}

static const char *describe_nested(Object *object, int depth_left)
{
    const char *text = describe_value(object);
    bool in_list = object->kind == KIND_LIST;
    if (*text || (!in_list && object->kind != KIND_TUPLE))
        return *text ? text : words("<%s>", object->type->name);
    ssize_t length = in_list ? list_length(object) : tuple_length(object), shown = 0;
    Object **items = in_list ? list_items(object) : tuple_items(object);
    for (; depth_left && shown < length && shown < ITEMS_SHOWN && items[shown]; shown++)
        text =
            words("%s%s%s", text, shown ? ", " : "", describe_nested(items[shown], depth_left - 1));
    if (shown < length)
        text = words("%s%s...", text, shown ? ", " : "");
    return in_list ? words("[%s]", text) : words("(%s%s)", text, shown == 1 ? "," : "");
}

const char *describe_object(Object *object)
{
    return describe_nested(object, 2);
}

const char *describe_body(const Code *code)
{
    if (str_equals_text(code->name, "<module>"))
        return NULL;
    if (str_equals_text(code->name, "<lambda>"))
        return "a lambda";
    if (str_equals_text(code->name, "<genexpr>"))
        return "a generator expression";
    const char *name = describe_name(code->name);
    return code->flags & CODE_FUNCTION ? words("%s()", name) : words("class %s", name);
}

const char *describe_one_of(const char *type_name)
{
    return words("%s %s", strchr("aeiouAEIO", type_name[0]) ? "an" : "a", type_name);
}

Sharing sharing_of(Object *object)
{
    if (is_cached_text(object))
        return str_length(object) ? CACHED_CHARACTER : SINGLETON;
    if (singleton_name(object) ||
        (object->kind == KIND_FROZENSET && !AS_SET(object)->length && model->one_frozenset))
        return SINGLETON;
    if (object->kind == KIND_INT && object->flags & FLAG_IMMORTAL)
        return SMALL_INT;
    return object->kind == KIND_STR && str_intern_state(object) ? INTERNED : NOT_SHARED;
}
