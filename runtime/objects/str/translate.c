/* translate.c: str.translate, and str.maketrans, which makes its tables. */
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/methods.h"

static bool map_character_steal(Object *table, uint32_t character, Object *value)
{
    OWNED Object *held = value;
    OWNED Object *key = value ? int_new(character) : NULL;
    return key && dict_set(table, key, value);
}

static bool copy_table(Object *table, Object *source)
{
    if (!is_dict(source))
        return raise_error(&TypeError,
                           "if you give only one argument to maketrans it must be a dict");
    Object *borrowed_key, *borrowed_value;
    for (ssize_t at = 0; dict_next(source, &at, &borrowed_key, &borrowed_value);) {
        OWNED Object *key = incref(borrowed_key);
        OWNED Object *value = incref(borrowed_value);
        if (!is_str(key) && !is_int(key))
            return raise_error(&TypeError, "keys in translate table must be strings or integers");
        if (is_str(key) && str_length(key) != 1)
            return raise_error(&ValueError, "string keys in translate table must be of length 1");
        if (is_str(key) ? !map_character_steal(table, str_at(key, 0), incref(value))
                        : !dict_set(table, key, value))
            return false;
    }
    return true;
}

static bool pair_characters(Object *table, Object *from, Object *to, Object *removed)
{
    if (!is_str(from))
        return raise_error(&TypeError, "first maketrans argument must be a string if there is a "
                                       "second argument");
    if (str_length(from) != str_length(to))
        return raise_error(&ValueError, "the first two maketrans arguments must have equal length");
    for (ssize_t i = 0; i < str_length(from); i++)
        if (!map_character_steal(table, str_at(from, i), int_new(str_at(to, i))))
            return false;
    for (ssize_t i = 0; i < str_length(removed); i++)
        if (!map_character_steal(table, str_at(removed, i), incref(None)))
            return false;
    return true;
}

Object *str_maketrans(Object *self, Args args)
{
    Object *from = NULL;
    Str *to = NULL, *removed = AS_STR(EMPTY_STR);
    if (!PARSE(args, REQUIRED(from), OPTIONAL(to), OPTIONAL(removed)))
        return NULL;
    OWNED Object *table = dict_new();
    if (!table || !(to ? pair_characters(table, from, AS_OBJECT(to), AS_OBJECT(removed))
                       : copy_table(table, from)))
        return NULL;
    return GIVE(table);
}

static bool add_translation(Builder *result, Object *table, uint32_t character)
{
    OWNED Object *key = int_new(character);
    if (!key)
        return false;
    OWNED Object *value = table->kind == KIND_DICT ? incref_optional(dict_peek(table, key))
                                                   : object_get_item(table, key);
    if (!value) {
        if (error_pending() && !error_catch(&LookupError))
            return false;
        builder_add_character(result, character);
    } else if (is_int(value)) {
        if (int_is_big(value) || (uint64_t)int_value(value) > LAST_CHARACTER)
            return raise_error(&ValueError, "character mapping must be in range(0x110000)");
        builder_add_character(result, int_value(value));
    } else if (is_str(value)) {
        builder_add(result, value);
    } else if (value != None) {
        return raise_error(&TypeError, "character mapping must return integer, None or str");
    }
    return !result->failed;
}

Object *str_translate(Object *self, Args args)
{
    Object *table = NULL;
    if (!PARSE(args, REQUIRED(table)))
        return NULL;
    /* The table is asked once about each ASCII character that it drops or maps to another. */
    enum { UNKNOWN = 0xFF, DROPPED = 0xFE };
    uint8_t answers[LAST_LATIN1 + 1];
    memset(answers, UNKNOWN, sizeof answers);
    const Text text = text_of_str(self);
    BUILDER(result);
    for (ssize_t i = 0; i < text.length; i++) {
        if (text.width == 1 && result.width == 1 && builder_reserve(&result, text.length - i, 1)) {
            uint8_t *target = result.data + result.length, answer;
#pragma GCC unroll 4
            for (; i < text.length; i++) {
                if ((answer = answers[text.data[i]]) == UNKNOWN)
                    break;
                *target = answer;
                target += answer != DROPPED;
            }
            result.length = target - result.data;
            if (i == text.length)
                break;
        }
        uint32_t character = text_at(&text, i);
        uint8_t answer = character <= LAST_ASCII ? answers[character] : UNKNOWN;
        if (answer <= LAST_ASCII)
            builder_add_character(&result, answer);
        if (answer != UNKNOWN)
            continue;
        ssize_t before = result.length;
        if (result.failed || !add_translation(&result, table, character))
            return NULL;
        if (character <= LAST_ASCII && result.length == before)
            answers[character] = DROPPED;
        else if (character <= LAST_ASCII && result.length == before + 1 &&
                 character_get(result.width, result.data, before) <= LAST_ASCII)
            answers[character] = character_get(result.width, result.data, before);
    }
    return builder_finish(&result);
}
