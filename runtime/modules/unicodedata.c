/* unicodedata.c: categories, normal forms and names from the Unicode database. */
#include <utf8proc.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/character_names.h"
#include "runtime/objects/text/unicode.h"

static bool read_character(Object *value, const char *function, int32_t *character)
{
    if (!is_str(value) || str_length(value) != 1)
        return raise_error(&TypeError, "%s() argument must be a unicode character, not %T",
                           function, value);
    *character = (int32_t)str_at(value, 0);
    return true;
}

static Object *unicodedata_category(Object *module, Args args)
{
    Object *value = NULL;
    int32_t character;
    if (!PARSE(args, REQUIRED(value)) || !read_character(value, "category", &character))
        return NULL;
    return str_from_ascii(utf8proc_category_string(character), 2);
}

static Object *unicodedata_combining(Object *module, Args args)
{
    Object *value = NULL;
    int32_t character;
    if (!PARSE(args, REQUIRED(value)) || !read_character(value, "combining", &character))
        return NULL;
    return int_new(utf8proc_get_property(character)->combining_class);
}

static Object *unicodedata_decimal(Object *module, Args args)
{
    Object *value = NULL, *default_ = NULL;
    int32_t character;
    if (!PARSE(args, REQUIRED(value), OPTIONAL(default_)) ||
        !read_character(value, "decimal", &character))
        return NULL;
    if (has_trait(character, TRAIT_DECIMAL))
        return int_new(character_decimal_value(character));
    return default_ ? incref(default_) : raise_error(&ValueError, "not a decimal");
}

static Object *unicodedata_name(Object *module, Args args)
{
    Object *value = NULL, *default_ = NULL;
    int32_t character;
    char name[LONGEST_NAME + 1];
    if (!PARSE(args, REQUIRED(value), OPTIONAL(default_)) ||
        !read_character(value, "name", &character))
        return NULL;
    if (character_name(character, name))
        return str_new(name);
    return default_ ? incref(default_) : raise_error(&ValueError, "no such name");
}

static Object *unicodedata_lookup(Object *module, Args args)
{
    const char *name = NULL;
    if (!PARSE(args, REQUIRED(name)))
        return NULL;
    int32_t character = character_named(name, strlen(name));
    return character >= 0 ? str_from_character(character)
                          : raise_error(&KeyError, "undefined character name '%s'", name);
}

/* Whether every form keeps the character, and nothing before it can join it. utf8proc refuses
 * surrogates, so they must count too. */
ALWAYS_INLINE bool is_stable(uint32_t character)
{
    if (character <= LAST_ASCII || is_surrogate(character))
        return true;
    bool is_hangul = character - 0x1100 <= 0xFF || character - 0xAC00 <= 0xD7A3 - 0xAC00;
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
    return character <= LAST_BASIC && !is_hangul && property->decomp_seqindex == UINT16_MAX &&
           property->category != UTF8PROC_CATEGORY_MN && property->category != UTF8PROC_CATEGORY_MC;
}

static bool add_normalized(Builder *result, Object *text, ssize_t start, ssize_t end, int options)
{
    BUILDER(utf8);
    if (!builder_reserve(&utf8, 4 * (end - start), 1))
        return false;
    uint8_t *utf8_end = utf8.data, *normal;
    for (ssize_t i = start; i < end; i++)
        utf8_end = utf8_write(utf8_end, str_at(text, i));
    ssize_t size = utf8proc_map(utf8.data, utf8_end - utf8.data, &normal, options);
    if (size < 0)
        return raise_no_memory();
    builder_add_utf8(result, (const char *)normal, size);
    free(normal);
    return true;
}

static Object *normalize(const char *form, Object *text)
{
    static const char *const forms[] = {"NFC", "NFD", "NFKC", "NFKD"};
    size_t chosen = 0;
    while (strcmp(form, forms[chosen]) != 0)
        if (++chosen == COUNT_OF(forms))
            return raise_error(&ValueError, "invalid normalization form");
    if (str_is_ascii(text) || (chosen == 0 && str_width(text) == 1))
        return str_exact(text);
    int options = UTF8PROC_STABLE | (chosen % 2 ? UTF8PROC_DECOMPOSE : UTF8PROC_COMPOSE) |
                  (chosen >= 2 ? UTF8PROC_COMPAT : 0);
    /* utf8proc is slow, so it gets only each run that may change, with the character before. */
    BUILDER(result);
    for (ssize_t done = 0, length = str_length(text); done < length;) {
        ssize_t start = done, end;
        while (start < length && is_stable(str_at(text, start)))
            start++;
        for (end = start; end < length && !is_stable(str_at(text, end));)
            end++;
        start -= start > done && start < end && !is_surrogate(str_at(text, start - 1));
        builder_add_slice(&result, text, done, start);
        if (start < end && !add_normalized(&result, text, start, end, options))
            return NULL;
        done = end;
    }
    return builder_finish(&result);
}

static Object *unicodedata_normalize(Object *module, Args args)
{
    const char *form = NULL;
    Str *text = NULL;
    return PARSE(args, REQUIRED(form), REQUIRED(text)) ? normalize(form, AS_OBJECT(text)) : NULL;
}

static Object *unicodedata_is_normalized(Object *module, Args args)
{
    OWNED Object *normal = unicodedata_normalize(module, args);
    return normal ? bool_new(str_equals(normal, args.items[1])) : NULL;
}

static const Method functions[] = {
    METHOD(unicodedata, category, "The general category of a character, such as 'Lu'."),
    METHOD(unicodedata, combining, "The combining class of a character, or 0."),
    METHOD(unicodedata, decimal, "The value of a decimal digit of any script."),
    METHOD(unicodedata, is_normalized, "Whether normalize() would change nothing."),
    METHOD(unicodedata, lookup, "The character with this name."),
    METHOD(unicodedata, name, "The name of a character."),
    METHOD(unicodedata, normalize, "The text in the form 'NFC', 'NFD', 'NFKC' or 'NFKD'."),
    {0},
};

NATIVE_MODULE(unicodedata)
{
    return module_add_functions(module, functions) &&
           module_add_steal(module, "unidata_version", str_new(utf8proc_unicode_version()));
}
