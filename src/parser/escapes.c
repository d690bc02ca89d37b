/* escapes.c: backslashes in string literals.
 *
 * Invariant: an escape is never shorter than what it stands for, so the result fits in as many
 * bytes as were written. */
#include "src/parser/escapes.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "runtime/objects/text/character_names.h"

typedef struct {
    Workspace *work;
    Quoting quoting;
    Location where;
    const char *start, *end;
    const char *escape, *cursor; /* the latest backslash, and the next byte to read */
    bool has_warned;
} Reader;

enum { NOTHING = -1 };

static int32_t reject_escape(Reader *reader, const char *reason)
{
    int first = (int)(reader->escape - reader->start);
    if (reader->quoting.is_bytes)
        fail_at(reader->work, reader->where, "(value error) invalid \\x escape at position %d",
                first);
    else
        fail_at(reader->work, reader->where,
                "(unicode error) 'unicodeescape' codec can't decode bytes in position %d-%d: %s",
                first, (int)(reader->cursor - reader->start) - 1, reason);
    return NOTHING;
}

/* Only the first doubtful escape in a literal is reported. */
static void warn_of_escape(Reader *reader, const char *sort)
{
    if (reader->has_warned)
        return;
    reader->has_warned = true;
    Location where = reader->where;
    for (const char *at = reader->start; at < reader->escape; at++)
        where.line += *at == '\n';
    int length = (int)(reader->cursor - reader->escape);
    warn_at(reader->work, where,
            "\"%.*s\" is an invalid %sescape sequence. Such sequences will not work in the future. "
            "Did you mean \"\\%.*s\"? A raw string is also an option.",
            length, reader->escape, sort, length, reader->escape);
}

static int32_t read_hexadecimal(Reader *reader, int digits, const char *if_short)
{
    uint32_t value = 0;
    for (; digits; digits--, reader->cursor++) {
        int digit = reader->cursor < reader->end ? (uint8_t)*reader->cursor : 0;
        if (!isxdigit(digit))
            return reject_escape(reader, if_short);
        value = value * 16 + (isdigit(digit) ? digit - '0' : tolower(digit) - 'a' + 10);
    }
    return value <= 0x10ffff ? (int32_t)value : reject_escape(reader, "illegal Unicode character");
}

static int32_t read_octal(Reader *reader)
{
    int32_t value = reader->cursor[-1] - '0';
    while (reader->cursor < reader->end && reader->cursor < reader->escape + 4 &&
           *reader->cursor >= '0' && *reader->cursor <= '7')
        value = value * 8 + *reader->cursor++ - '0';
    if (value > 0xff)
        warn_of_escape(reader, "octal ");
    return value;
}

/* \N{NAME} */
static int32_t read_named(Reader *reader)
{
    const char *name = reader->cursor + 1;
    const char *closer = memchr(reader->cursor, '}', reader->end - reader->cursor);
    bool is_opened = reader->cursor < reader->end && *reader->cursor == '{';
    if (is_opened)
        reader->cursor = closer ? closer : reader->end;
    if (!is_opened || !closer || closer == name)
        return reject_escape(reader, "malformed \\N character escape");
    reader->cursor = closer + 1;
    int32_t character = character_named(name, closer - name);
    return character >= 0 ? character : reject_escape(reader, "unknown Unicode character name");
}

/* The character that the escape at the cursor stands for, or NOTHING. */
static int32_t read_escape(Reader *reader)
{
    static const char letters[] = "\\'\"abfnrtv", meanings[] = "\\'\"\a\b\f\n\r\t\v";
    reader->escape = reader->cursor++;
    /* An f-string's text may end in a backslash, before the brace of a field. */
    if (*reader->cursor & 0x80)
        return '\\';
    char letter = *reader->cursor++;
    const char *simple = strchr(letters, letter);
    if (simple)
        return meanings[simple - letters];
    if (letter == '\n')
        return NOTHING;
    if (letter >= '0' && letter <= '7')
        return read_octal(reader);
    if (letter == 'x')
        return read_hexadecimal(reader, 2, "truncated \\xXX escape");
    if (letter == 'u' && !reader->quoting.is_bytes)
        return read_hexadecimal(reader, 4, "truncated \\uXXXX escape");
    if (letter == 'U' && !reader->quoting.is_bytes)
        return read_hexadecimal(reader, 8, "truncated \\UXXXXXXXX escape");
    if (letter == 'N' && !reader->quoting.is_bytes)
        return read_named(reader);
    warn_of_escape(reader, "");
    reader->cursor--;
    return '\\';
}

Literal read_escapes(Workspace *work, Literal written, Quoting quoting, Location where)
{
    for (size_t i = 0; quoting.is_bytes && i < written.length; i++)
        if (written.text[i] & 0x80)
            fail_at(work, where, "bytes can only contain ASCII literal characters");
    if (!quoting.doubles_braces && (quoting.is_raw || !memchr(written.text, '\\', written.length)))
        return written;
    uint8_t *text = workspace_allocate(work, written.length);
    if (!text)
        return written;

    Reader reader = {
        work, quoting, where, written.text, written.text + written.length, .cursor = written.text};
    size_t length = 0;
    while (reader.cursor < reader.end) {
        char next = *reader.cursor;
        if (next != '\\' || quoting.is_raw) {
            text[length++] = next;
            reader.cursor += quoting.doubles_braces && (next == '{' || next == '}') ? 2 : 1;
            continue;
        }
        int32_t character = read_escape(&reader);
        if (character != NOTHING && quoting.is_bytes)
            text[length++] = character;
        else if (character != NOTHING)
            length += utf8proc_encode_char(character, text + length);
    }
    return (Literal){(char *)text, length};
}
