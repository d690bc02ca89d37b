/* reader.c: the escapes, names and errors that patterns and replacement templates share. */
#include "runtime/core/module.h"
#include "runtime/modules/re/syntax.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/character_names.h"
#include "runtime/objects/text/unicode.h"

static const char unfinished_escape[] = "bad escape (end of pattern)";

Reader reader_of(Object *source)
{
    Text text = text_of(source);
    return (Reader){{text.data, text.width, 0, text.length}, source, .is_str = is_str(source)};
}

bool reader_fail(const Reader *reader, ssize_t position, const char *format, ...)
{
    /* Python reads one token ahead, and so meets a last lone backslash first. */
    if (reader->scanner.at == reader->scanner.end - 1 && scanner_peek(&reader->scanner) == '\\') {
        position = reader->scanner.at;
        format = unfinished_escape;
    }
    va_list arguments;
    va_start(arguments, format);
    OWNED Object *message = str_format_list(format, arguments);
    va_end(arguments);
    if (message && !reader->is_str)
        replace_steal(&message, str_escape_non_ascii(message));
    OWNED Object *place = message ? int_new(position) : NULL;
    OWNED Object *class = place ? import_attribute("re", "PatternError") : NULL;
    if (!class)
        return false;
    return raise_steal(
        object_call(class, position < 0 ? ARGS(message) : ARGS(message, reader->source, place)));
}

static Object *reader_text(const Reader *reader, ssize_t start, ssize_t end)
{
    const Scanner *scanner = &reader->scanner;
    return str_from_characters(scanner->data + start * scanner->width, end - start, scanner->width);
}

bool reader_fail_quoting(const Reader *reader, ssize_t start, const char *format)
{
    OWNED Object *text = reader_text(reader, start, reader->scanner.at);
    return text && reader_fail(reader, start, format, text);
}

bool refuse_pattern(const char *reason)
{
    return raise_error(&NotImplementedError, "ispy cannot run this pattern: %s", reason);
}

Object *reader_take_name(Reader *reader, char terminator, const char *what)
{
    Scanner *scanner = &reader->scanner;
    ssize_t start = scanner->at;
    while (scanner->at < scanner->end && scanner_peek(scanner) != (uint32_t)terminator)
        if (scanner_next(scanner) == '\\')
            scanner_next(scanner);
    if (scanner->at == start)
        reader_fail(reader, start, "missing %s", what);
    else if (!scanner_accept(scanner, terminator))
        reader_fail(reader, start, "missing %c, unterminated name", terminator);
    else
        return reader_text(reader, start, scanner->at - 1);
    return NULL;
}

bool reader_check_group_name(Reader *reader, Object *name, ssize_t *number)
{
    const ssize_t most_groups = INT32_MAX / 2;
    ssize_t length = str_length(name), start = reader->scanner.at - length - 1;
    const char *digits = (const char *)AS_STR(name)->data;
    if (number && str_is_ascii(name) && strspn(digits, "0123456789") == (size_t)length) {
        Scanner scanner = {AS_STR(name)->data, 1, 0, length};
        return (scanner_read_count(&scanner, number) && *number < most_groups) ||
               reader_fail(reader, start, "invalid group reference %s",
                           digits + strspn(digits, "0"));
    }
    return (str_is_identifier(name) && (reader->is_str || str_is_ascii(name))) ||
           reader_fail(reader, start, "bad character in group name %R", name);
}

/* Three octal digits, or fewer after a zero or in a set, are a character. Others are a group. */
static bool take_numbered(Reader *reader, Context context, ssize_t start, Escape *escape)
{
    Scanner *scanner = &reader->scanner;
    uint32_t first = character_get(scanner->width, scanner->data, --scanner->at);
    int count = scanner_read_digits(scanner, 8, 3, &escape->value);
    if (count == 3 || first == '0' || (context == IN_SET && count))
        return escape->value <= LAST_LATIN1 ||
               reader_fail_quoting(reader, start, "octal escape value %S outside of range 0-0o377");
    if (context == IN_SET)
        return reader_fail(reader, start, "bad escape \\%c", first);
    scanner->at -= count;
    *escape = (Escape){ESCAPE_GROUP, 0};
    return scanner_read_digits(scanner, 10, 2, &escape->value);
}

static bool take_named(Reader *reader, ssize_t start, Escape *escape)
{
    if (!scanner_accept(&reader->scanner, '{'))
        return reader_fail(reader, reader->scanner.at, "missing {");
    OWNED Object *name = reader_take_name(reader, '}', "character name");
    if (!name)
        return false;
    int32_t character =
        str_is_ascii(name) ? character_named((char *)AS_STR(name)->data, str_length(name)) : -1;
    escape->value = character;
    return character >= 0 || reader_fail(reader, start, "undefined character name %R", name);
}

bool reader_take_escape(Reader *reader, Context context, Escape *escape)
{
    static const char *const special_letters[] = {
        [IN_PATTERN] = "dDsSwWAbBZz", [IN_SET] = "dDsSwW", [IN_TEMPLATE] = "g"};
    static const char controls[] = "abfnrtv\\";
    ssize_t start = reader->scanner.at - 1;
    uint32_t letter = scanner_next(&reader->scanner);
    *escape = (Escape){ESCAPE_CHARACTER, 0};
    if (letter == END_OF_TEXT)
        return reader_fail(reader, start, unfinished_escape);
    if (letter - '0' < 10)
        return take_numbered(reader, context, start, escape);
    if ((letter | 0x20) - 'a' >= 26 && letter != '\\') {
        *escape = (Escape){ESCAPE_PLAIN, letter};
        return true;
    }
    if (strchr(special_letters[context], (int)letter)) {
        *escape = (Escape){ESCAPE_LETTER, letter};
        return true;
    }
    const char *control = strchr(controls, (int)letter);
    if (control) {
        escape->value = (uint8_t) "\a\b\f\n\r\t\v\\"[control - controls];
        return true;
    }
    if (context != IN_TEMPLATE && (reader->is_str || letter == 'x')) {
        if (letter == 'N')
            return take_named(reader, start, escape);
        int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (scanner_read_digits(&reader->scanner, 16, digits, &escape->value) < digits)
            return reader_fail_quoting(reader, start, "incomplete escape %S");
        if (digits && escape->value <= LAST_CHARACTER)
            return true;
    }
    return reader_fail_quoting(reader, start, "bad escape %S");
}
