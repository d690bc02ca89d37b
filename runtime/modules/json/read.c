/* read.c: JSON text to objects, by recursive descent over the characters of a str.
 *
 * Seen from Python: a key that comes again is usually the same string object. */
#include <math.h>

#include "runtime/core/module.h"
#include "runtime/modules/json/json.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/text/unicode.h"
#include "runtime/objects/tuple.h"

enum { OBJECT_HOOK, PAIRS_HOOK, ARRAY_HOOK, PARSE_FLOAT, PARSE_INT, PARSE_CONSTANT, HOOK_COUNT };
enum { RECENT_KEYS = 64, EXACT_DIGITS = 18 };

/* The zero after a string's last character ends every loop, so none tests the index. */
typedef struct {
    Object *document;
    Text text;
    ssize_t at;
    bool strict;
    Object *hooks[HOOK_COUNT];        /* owned; NULL where the default will do */
    Object *recent_keys[RECENT_KEYS]; /* owned; finding one here saves making and hashing it */
} Parser;

static void parser_release(Parser *parser)
{
    for (int i = 0; i < HOOK_COUNT; i++)
        decref_optional(parser->hooks[i]);
    for (int i = 0; i < RECENT_KEYS; i++)
        decref_optional(parser->recent_keys[i]);
}

COLD static void *complain(Parser *parser, const char *message, ssize_t position)
{
    OWNED Object *class = import_attribute("json.decoder", "JSONDecodeError");
    OWNED Object *arguments =
        class ? TUPLE_STEAL(str_new(message), incref(parser->document), int_new(position)) : NULL;
    Object *error = arguments ? object_call_unpacked(class, arguments, NULL) : NULL;
    return error ? raise_steal(error) : NULL;
}

ALWAYS_INLINE uint32_t peek(const Parser *parser, ssize_t ahead)
{
    return text_at(&parser->text, parser->at + ahead);
}

/* Gives the character after the spaces. */
ALWAYS_INLINE uint32_t skip_spaces(Parser *parser)
{
    uint32_t next;
    while ((next = peek(parser, 0)) <= ' ' &&
           (next == ' ' || next == '\n' || next == '\t' || next == '\r'))
        parser->at++;
    return next;
}

ALWAYS_INLINE ssize_t skip_plain(const Text *text, ssize_t at)
{
    return BY_EACH_WIDTH(text->width, json_skip_plain, text, at, false);
}

/* The value of the \uXXXX there, or -1. */
ALWAYS_INLINE int32_t code_unit_at(int width, const uint8_t *data, ssize_t at)
{
    if (character_get(width, data, at) != '\\' || character_get(width, data, at + 1) != 'u')
        return -1;
    int32_t unit = 0;
#pragma GCC unroll 4
    for (int i = 2; i < 6; i++) {
        int digit = hex_digit_value(character_get(width, data, at + i));
        if (digit < 0)
            return -1;
        unit = unit << 4 | digit;
    }
    return unit;
}

ALWAYS_INLINE int32_t peek_code_unit(const Parser *parser, ssize_t ahead)
{
    return BY_WIDTH(parser->text.width, code_unit_at, parser->text.data, parser->at + ahead);
}

ALWAYS_INLINE bool read_escape(Parser *parser, Builder *result)
{
    static const char meanings[LAST_ASCII + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
        ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t',
    };
    uint32_t letter = peek(parser, 1);
    if (letter != 'u') {
        if (letter > LAST_ASCII || !meanings[letter])
            return complain(parser, "Invalid \\escape", parser->at);
        builder_add_character(result, meanings[letter]);
        parser->at += 2;
        return true;
    }
    int32_t unit = peek_code_unit(parser, 0);
    if (unit < 0)
        return complain(parser, "Invalid \\uXXXX escape", parser->at + 1);
    uint32_t low =
        (uint32_t)unit - HIGH_SURROGATES < SURROGATE_SPAN ? peek_code_unit(parser, 6) : 0;
    bool is_pair = low - LOW_SURROGATES < SURROGATE_SPAN;
    builder_add_character(result, is_pair ? surrogates_joined(unit, low) : (uint32_t)unit);
    parser->at += is_pair ? 12 : 6;
    return true;
}

static Object *read_string_with_escapes(Parser *parser, ssize_t opening)
{
    BUILDER(result);
    builder_add_part(&result, &parser->text, opening + 1, parser->at);
    for (uint32_t next; (next = peek(parser, 0)) != '"' && !result.failed;) {
        if (parser->at + (next == '\\') >= parser->text.length)
            return complain(parser, "Unterminated string starting at", opening);
        if (next == '\\') {
            if (!read_escape(parser, &result))
                return NULL;
        } else if (next < ' ' && parser->strict) {
            return complain(parser, "Invalid control character at", parser->at);
        } else {
            ssize_t start = parser->at;
            parser->at = skip_plain(&parser->text, start + 1);
            builder_add_part(&result, &parser->text, start, parser->at);
        }
    }
    parser->at++;
    return builder_finish(&result);
}

/* string: '"' (character | escape)* '"' */
ALWAYS_INLINE Object *read_string(Parser *parser, bool is_key)
{
    const Text *text = &parser->text;
    ssize_t start = parser->at + 1, end = skip_plain(text, start);
    parser->at = end;
    if (peek(parser, 0) != '"')
        return read_string_with_escapes(parser, start - 1);
    parser->at++;
    if (!is_key)
        return text_slice(parser->document, text, start, end);
    size_t mark = (end - start) * 11 + text_at(text, start) * 5 + text_at(text, end - 1);
    Object **recent = &parser->recent_keys[mark % RECENT_KEYS];
    Text known = *recent ? text_of_str(*recent) : (Text){.length = -1};
    if (known.length != end - start || !text_matches_at(text, &known, start))
        replace_steal(recent, text_slice(parser->document, text, start, end));
    return incref_optional(*recent);
}

static Object *call_hook(Parser *parser, int hook, ssize_t start)
{
    OWNED Object *word = str_substring(parser->document, start, parser->at);
    return word ? object_call(parser->hooks[hook], ARGS(word)) : NULL;
}

ALWAYS_INLINE bool is_digit_ahead(const Parser *parser, ssize_t ahead)
{
    return peek(parser, ahead) - '0' < 10;
}

static void skip_digits(Parser *parser, ssize_t after)
{
    for (parser->at += after; is_digit_ahead(parser, 0);)
        parser->at++;
}

/* number: ["-"] ("0" | digits) ["." digits] [("e" | "E") ["+" | "-"] digits] */
static Object *read_number(Parser *parser)
{
    ssize_t start = parser->at;
    bool is_negative = peek(parser, 0) == '-';
    parser->at += is_negative;
    uint64_t value = 0;
    do
        value = value * 10 + text_at(&parser->text, parser->at++) - '0';
    while (text_at(&parser->text, start + is_negative) != '0' && is_digit_ahead(parser, 0));
    ssize_t whole_end = parser->at;
    if (peek(parser, 0) == '.' && is_digit_ahead(parser, 1))
        skip_digits(parser, 1);
    if ((peek(parser, 0) | 0x20) == 'e') {
        ssize_t first_digit = peek(parser, 1) == '+' || peek(parser, 1) == '-' ? 2 : 1;
        if (is_digit_ahead(parser, first_digit))
            skip_digits(parser, first_digit);
    }
    bool is_whole = parser->at == whole_end;
    if (parser->hooks[is_whole ? PARSE_INT : PARSE_FLOAT])
        return call_hook(parser, is_whole ? PARSE_INT : PARSE_FLOAT, start);
    if (is_whole && whole_end - start <= EXACT_DIGITS)
        return int_new(is_negative ? -(int64_t)value : (int64_t)value);

    OWNED Object *narrow = NULL;
    const char *digits = (const char *)parser->text.data + start;
    if (parser->text.width > 1) {
        if (!(narrow = str_substring(parser->document, start, parser->at)))
            return NULL;
        digits = (const char *)AS_STR(narrow)->data;
    }
    if (is_whole)
        return int_parse(digits, parser->at - start, 10);
    double number;
    return float_parse(digits, parser->at - start, &number) ? float_new(number) : NULL;
}

static bool accept_word(Parser *parser, const char *word)
{
    ssize_t length = 0;
    for (; word[length]; length++)
        if (peek(parser, length) != (uint32_t)word[length])
            return false;
    parser->at += length;
    return true;
}

static Object *read_word(Parser *parser)
{
    ssize_t start = parser->at;
    Object *constant = accept_word(parser, "true")    ? True
                       : accept_word(parser, "false") ? False
                       : accept_word(parser, "null")  ? None
                                                      : NULL;
    if (constant)
        return incref(constant);
    double value = accept_word(parser, "NaN")         ? NAN
                   : accept_word(parser, "Infinity")  ? INFINITY
                   : accept_word(parser, "-Infinity") ? -INFINITY
                                                      : 0;
    if (parser->at == start)
        return complain(parser, "Expecting value", start);
    return parser->hooks[PARSE_CONSTANT] ? call_hook(parser, PARSE_CONSTANT, start)
                                         : float_new(value);
}

static Object *read_value(Parser *parser);

/* Steps past the opening bracket or a comma, and says whether an item follows. */
ALWAYS_INLINE Truth next_item(Parser *parser, uint32_t closer, bool is_first)
{
    parser->at += is_first;
    uint32_t next = skip_spaces(parser);
    if (next == closer) {
        parser->at++;
        return NO;
    }
    if (is_first)
        return YES;
    ssize_t comma = parser->at++;
    if (next == ',' && skip_spaces(parser) != closer)
        return YES;
    complain(parser,
             next != ','     ? "Expecting ',' delimiter"
             : closer == ']' ? "Illegal trailing comma before end of array"
                             : "Illegal trailing comma before end of object",
             comma);
    return FAILED;
}

/* array: "[" [value ("," value)*] "]" */
static Object *read_array(Parser *parser)
{
    if (!check_stack(" while decoding a JSON array from a unicode string") || !check_interrupt())
        return NULL;
    OWNED Object *list = list_new();
    Truth more = list ? next_item(parser, ']', true) : FAILED;
    while (more == YES)
        more = list_add_steal(list, read_value(parser)) ? next_item(parser, ']', false) : FAILED;
    if (more == FAILED)
        return NULL;
    return parser->hooks[ARRAY_HOOK] ? object_call(parser->hooks[ARRAY_HOOK], ARGS(list))
                                     : GIVE(list);
}

/* member: string ":" value */
ALWAYS_INLINE bool read_member(Parser *parser, Object *members)
{
    if (peek(parser, 0) != '"')
        return complain(parser, "Expecting property name enclosed in double quotes", parser->at);
    OWNED Object *key = read_string(parser, true);
    if (!key)
        return false;
    if (skip_spaces(parser) != ':')
        return complain(parser, "Expecting ':' delimiter", parser->at);
    parser->at++;
    skip_spaces(parser);
    Object *value = read_value(parser);
    return parser->hooks[PAIRS_HOOK] ? list_add_steal(members, TUPLE_STEAL(incref(key), value))
                                     : dict_set_steal(members, key, value);
}

/* object: "{" [member ("," member)*] "}" */
static Object *read_object(Parser *parser)
{
    if (!check_stack(" while decoding a JSON object from a unicode string") || !check_interrupt())
        return NULL;
    OWNED Object *members = parser->hooks[PAIRS_HOOK] ? list_new() : dict_new();
    Truth more = members ? next_item(parser, '}', true) : FAILED;
    while (more == YES)
        more = read_member(parser, members) ? next_item(parser, '}', false) : FAILED;
    if (more == FAILED)
        return NULL;
    Object *hook = parser->hooks[parser->hooks[PAIRS_HOOK] ? PAIRS_HOOK : OBJECT_HOOK];
    return hook ? object_call(hook, ARGS(members)) : GIVE(members);
}

/* value: string | object | array | number | word */
static Object *read_value(Parser *parser)
{
    uint32_t first = peek(parser, 0);
    if (first == '"')
        return read_string(parser, false);
    if (first == '{')
        return read_object(parser);
    if (first == '[')
        return read_array(parser);
    return is_digit_ahead(parser, first == '-') ? read_number(parser) : read_word(parser);
}

static bool read_options(Parser *parser, Object *decoder)
{
    Object *names[HOOK_COUNT] = {NAME(object_hook), NAME(object_pairs_hook), NAME(array_hook),
                                 NAME(parse_float), NAME(parse_int),         NAME(parse_constant)};
    for (int i = 0; i < HOOK_COUNT; i++) {
        if (!(parser->hooks[i] = object_get_attribute(decoder, names[i])))
            return false;
        if (parser->hooks[i] == None)
            CLEAR(parser->hooks[i]);
    }
    return json_read_flag(decoder, NAME(strict), &parser->strict);
}

Object *json_decode(Object *module, Args args)
{
    Object *decoder = NULL;
    Str *text = NULL;
    ssize_t start = 0;
    bool is_whole = false;
    if (!PARSE(args, REQUIRED(decoder), REQUIRED(text), REQUIRED(start), REQUIRED(is_whole)))
        return NULL;
    if (start < 0)
        return raise_error(&ValueError, "idx cannot be negative");
    __attribute__((cleanup(parser_release))) Parser parser = {
        .document = AS_OBJECT(text), .text = text_of_str(AS_OBJECT(text)), .at = start};
    if (start > text->length)
        return complain(&parser, "Expecting value", start);
    if (!read_options(&parser, decoder))
        return NULL;
    if (is_whole)
        skip_spaces(&parser);
    OWNED Object *value = read_value(&parser);
    if (!value || !is_whole)
        return value ? TUPLE_STEAL(GIVE(value), int_new(parser.at)) : NULL;
    skip_spaces(&parser);
    return parser.at == text->length ? GIVE(value) : complain(&parser, "Extra data", parser.at);
}
