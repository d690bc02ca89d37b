/* write.c: objects to JSON text, straight into one Builder. */
#include <math.h>

#include "runtime/modules/json/json.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/format.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/text/unicode.h"
#include "runtime/objects/tuple.h"

/* A value that is being written, inside the one before. */
typedef struct Ancestor {
    Object *value;
    const struct Ancestor *outer;
    size_t depth;
} Ancestor;

typedef struct {
    Builder *out;
    Object *encoder;
    Object *indent; /* a str, or None */
    Text item_separator, key_separator;
    ssize_t level; /* of indentation */
    bool skipkeys, ensure_ascii, check_circular, allow_nan, sort_keys;
} Writer;

ALWAYS_INLINE void write_code_unit(Builder *out, uint32_t unit)
{
    enum { SIZE = sizeof "\\u0000" - 1 };
    /* All four digits at once, a byte each. Adding 6 carries for those that are letters. */
    uint32_t values = unit >> 12 | (unit & 0xF00) | (unit & 0xF0) << 12 | (unit & 0xF) << 24;
    uint32_t digits =
        values + 0x30303030 + ((values + 0x06060606) >> 4 & 0x01010101) * ('a' - '9' - 1);
    uint64_t escape = '\\' | 'u' << 8 | (uint64_t)digits << 16;
    if (UNLIKELY(out->width > 1 || out->capacity - out->length < (ssize_t)sizeof escape)) {
        builder_add_ascii(out, (const char *)&(uint64_t){escape}, SIZE);
        return;
    }
    out->length += SIZE;
    memcpy(out->data + out->length - SIZE, &escape, sizeof escape);
}

ALWAYS_INLINE void write_escape(Builder *out, uint32_t character)
{
    static const char letters[LAST_ASCII + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['\b'] = 'b', ['\f'] = 'f',
        ['\n'] = 'n', ['\r'] = 'r',  ['\t'] = 't',
    };
    if (character <= LAST_ASCII && letters[character]) {
        builder_add_ascii(out, (char[]){'\\', letters[character]}, 2);
        return;
    }
    if (character > LAST_BASIC) {
        write_code_unit(out, high_surrogate(character));
        character = low_surrogate(character);
    }
    write_code_unit(out, character);
}

ALWAYS_INLINE void write_characters(int width, Builder *out, const Text text, bool only_ascii)
{
    for (ssize_t at = 0; at < text.length; at++) {
        uint32_t character = character_get(width, text.data, at);
        if (width > 1 && only_ascii) {
            /* One at a time, so that the output stays narrow. */
            if (character - ' ' <= '~' - ' ' && character != '"' && character != '\\')
                builder_add_character(out, character);
            else
                write_escape(out, character);
            continue;
        }
        ssize_t start = at;
        at = json_skip_plain(width, &text, start, only_ascii);
        builder_add_part(out, &text, start, at);
        if (at < text.length)
            write_escape(out, character_get(width, text.data, at));
    }
}

static void write_string_with_escapes(Writer *writer, Object *string)
{
    builder_add_character(writer->out, '"');
    BY_EACH_WIDTH(str_width(string), write_characters, writer->out, text_of_str(string),
                  writer->ensure_ascii);
    builder_add_character(writer->out, '"');
}

ALWAYS_INLINE void write_string(Writer *writer, Object *string)
{
    Builder *out = writer->out;
    const Text text = text_of_str(string);
    if (LIKELY(text.width == 1 && out->width == 1 &&
               out->capacity - out->length >= text.length + 2 &&
               json_skip_plain(1, &text, 0, writer->ensure_ascii) == text.length)) {
        uint8_t *target = out->data + out->length;
        out->length += text.length + 2;
        target[0] = target[text.length + 1] = '"';
        copy_bytes(target + 1, text.data, text.length);
    } else {
        write_string_with_escapes(writer, string);
    }
}

static bool is_scalar(Object *value)
{
    return is_int(value) || is_float(value) || value == None;
}

static bool write_scalar(Writer *writer, Object *value)
{
    const char *word = value == None    ? "null"
                       : value == True  ? "true"
                       : value == False ? "false"
                                        : NULL;
    if (is_float(value) && !isfinite(float_value(value))) {
        if (!writer->allow_nan)
            return raise_error(&ValueError, "Out of range float values are not JSON compliant: %R",
                               value);
        word = isnan(float_value(value)) ? "NaN"
               : float_value(value) > 0  ? "Infinity"
                                         : "-Infinity";
    }
    if (!word)
        return (is_int(value) ? int_format : float_format)(writer->out, value,
                                                           &DEFAULT_FORMAT_SPEC);
    builder_add_ascii(writer->out, word, strlen(word));
    return true;
}

static void start_line(Writer *writer)
{
    const Text indent = text_of_str(writer->indent);
    builder_add_character(writer->out, '\n');
    for (ssize_t i = 0; i < writer->level; i++)
        builder_add_part(writer->out, &indent, 0, indent.length);
}

/* Writes what comes before an item, and says whether to go on. */
ALWAYS_INLINE bool start_item(Writer *writer, bool is_first)
{
    if (!is_first)
        builder_add_part(writer->out, &writer->item_separator, 0, writer->item_separator.length);
    if (writer->indent != None)
        start_line(writer);
    return !writer->out->failed;
}

static bool close_bracket(Writer *writer, char bracket, bool is_empty)
{
    writer->level--;
    if (writer->indent != None && !is_empty)
        start_line(writer);
    builder_add_character(writer->out, bracket);
    return true;
}

/* Adds to the pending exception where in the data it arose, and returns false. */
COLD static bool note_place(const char *format, ...)
{
    if (!error_matches(&TypeError) && !error_matches(&ValueError))
        return false;
    Object *error = error_take();
    va_list arguments;
    va_start(arguments, format);
    OWNED Object *note = str_format_list(format, arguments);
    va_end(arguments);
    OWNED Object *result = note ? object_call_method(error, NAME(add_note), ARGS(note)) : NULL;
    error_restore_steal(error);
    return false;
}

static bool write_value(Writer *writer, Object *value, const Ancestor *outer);

static bool write_array(Writer *writer, const Ancestor *self)
{
    Object *value = self->value;
    OWNED Object *items = value->kind == KIND_INSTANCE ? list_from_iterable(value) : incref(value);
    if (!items)
        return false;
    builder_add_character(writer->out, '[');
    writer->level++;
    ssize_t i = 0;
    for (; i < (is_list(items) ? list_length(items) : tuple_length(items)); i++) {
        OWNED Object *item = incref((is_list(items) ? list_items(items) : tuple_items(items))[i]);
        if (!start_item(writer, i == 0) || !write_value(writer, item, self))
            return note_place("when serializing %T item %zd", value, i);
    }
    return close_bracket(writer, ']', i == 0);
}

static bool write_member(Writer *writer, Object *key, Object *value, const Ancestor *self,
                         bool *is_first)
{
    if (!is_str(key) && !is_scalar(key))
        return writer->skipkeys ||
               raise_error(&TypeError, "keys must be str, int, float, bool or None, not %T", key);
    OWNED Object *held_key = incref(key);
    OWNED Object *held_value = incref(value);
    if (!start_item(writer, *is_first))
        return false;
    *is_first = false;
    if (is_str(key)) {
        write_string(writer, key);
    } else {
        builder_add_character(writer->out, '"');
        if (!write_scalar(writer, key))
            return false;
        builder_add_character(writer->out, '"');
    }
    builder_add_part(writer->out, &writer->key_separator, 0, writer->key_separator.length);
    return write_value(writer, value, self) ||
           note_place("when serializing %T item %R", self->value, key);
}

/* By way of items(), which a subclass may override and which can be sorted. */
static bool write_listed_members(Writer *writer, const Ancestor *self, bool *is_first)
{
    OWNED Object *view = object_call_method(self->value, NAME(items), NO_ARGS);
    OWNED Object *pairs = view ? list_from_iterable(view) : NULL;
    if (!pairs || (writer->sort_keys && !list_sort_by(pairs, NULL, false)))
        return false;
    for (ssize_t i = 0; i < list_length(pairs); i++) {
        Object *pair = list_items(pairs)[i];
        if (!is_tuple(pair) || tuple_length(pair) != 2)
            return raise_error(&ValueError, "items must return 2-tuples");
        if (!write_member(writer, tuple_items(pair)[0], tuple_items(pair)[1], self, is_first))
            return false;
    }
    return true;
}

static bool write_object(Writer *writer, const Ancestor *self)
{
    builder_add_character(writer->out, '{');
    writer->level++;
    bool is_first = true;
    if (self->value->kind == KIND_DICT && !writer->sort_keys) {
        Object *key, *value;
        for (ssize_t at = 0; dict_next(self->value, &at, &key, &value);)
            if (!write_member(writer, key, value, self, &is_first))
                return false;
    } else if (writer->out->failed || !write_listed_members(writer, self, &is_first)) {
        return false;
    }
    return close_bracket(writer, '}', is_first);
}

static bool write_substitute(Writer *writer, const Ancestor *self)
{
    OWNED Object *substitute =
        object_call_method(writer->encoder, NAME(default), ARGS(self->value));
    return substitute && (write_value(writer, substitute, self) ||
                          note_place("when serializing %T object", self->value));
}

/* Deep down it looks only now and then, which a cycle cannot escape and deep data can afford. */
static bool is_its_own_ancestor(const Ancestor *self)
{
    enum { SHALLOW = 64 };
    if (self->depth < SHALLOW || self->depth % SHALLOW == 0)
        for (const Ancestor *outer = self->outer; outer; outer = outer->outer)
            if (outer->value == self->value)
                return true;
    return false;
}

static bool write_value(Writer *writer, Object *value, const Ancestor *outer)
{
    if (writer->out->failed)
        return false;
    if (is_str(value)) {
        write_string(writer, value);
        return true;
    }
    if (value->kind == KIND_INT) {
        builder_add_decimal(writer->out, int_value(value));
        return true;
    }
    if (is_scalar(value))
        return write_scalar(writer, value);
    Ancestor self = {value, outer, outer ? outer->depth + 1 : 0};
    if (writer->check_circular && is_its_own_ancestor(&self))
        return raise_error(&ValueError, "Circular reference detected");
    if (!check_stack(" while encoding a JSON object") || !check_interrupt())
        return false;
    if (is_list(value) || is_tuple(value))
        return write_array(writer, &self);
    return is_dict(value) ? write_object(writer, &self) : write_substitute(writer, &self);
}

Object *json_encode(Object *module, Args args)
{
    Object *encoder = NULL, *value = NULL, *indent = NULL;
    Str *item_separator = NULL, *key_separator = NULL;
    if (!PARSE(args, REQUIRED(encoder), REQUIRED(value), REQUIRED(indent), REQUIRED(item_separator),
               REQUIRED(key_separator)))
        return NULL;
    if (indent != None && !is_str(indent))
        return raise_error(&TypeError, "indent must be a str or None, not %T", indent);
    BUILDER(out);
    Writer writer = {.out = &out,
                     .encoder = encoder,
                     .indent = indent,
                     .item_separator = text_of_str(AS_OBJECT(item_separator)),
                     .key_separator = text_of_str(AS_OBJECT(key_separator))};
    bool succeeded = json_read_flag(encoder, NAME(skipkeys), &writer.skipkeys) &&
                     json_read_flag(encoder, NAME(ensure_ascii), &writer.ensure_ascii) &&
                     json_read_flag(encoder, NAME(check_circular), &writer.check_circular) &&
                     json_read_flag(encoder, NAME(allow_nan), &writer.allow_nan) &&
                     json_read_flag(encoder, NAME(sort_keys), &writer.sort_keys) &&
                     write_value(&writer, value, NULL);
    return succeeded ? builder_finish(&out) : NULL;
}
