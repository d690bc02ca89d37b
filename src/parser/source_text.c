/* source_text.c: encodings, line ends, and the quoting of source lines in errors.
 *
 * Seen from Python: a file is UTF-8 unless a comment in its first two lines says `coding: NAME`. */
#include "src/parser/source_text.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>
#include <utf8proc.h>

#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

static const char *text_of(Object *bytes)
{
    return (const char *)AS_BYTES(bytes)->data;
}

static const char *end_of(Object *bytes)
{
    return text_of(bytes) + AS_BYTES(bytes)->length;
}

/* The start of the line that is `count` lines further on. */
static const char *skip_lines(const char *at, const char *end, int count)
{
    for (; count > 0 && at < end; count--) {
        const char *newline = memchr(at, '\n', end - at);
        at = newline ? newline + 1 : end;
    }
    return at;
}

/* SyntaxError counts characters, from 1. */
static Object *offset_of(Object *text, int line, int column)
{
    const char *start = skip_lines(text_of(text), end_of(text), line - 1);
    int offset = 1;
    for (int i = 0; i < column; i++)
        offset += start + i >= end_of(text) || (start[i] & 0xc0) != 0x80;
    return int_new(offset);
}

void *source_text_raise(Object *text, Object *filename, Complaint mistake)
{
    Location where = mistake.where;
    const char *line = skip_lines(text_of(text), end_of(text), where.line - 1);
    size_t length = skip_lines(line, end_of(text), 1) - line;
    OWNED Object *quoted = str_decode(line, length, NULL, "replace");
    if (!quoted)
        return NULL;
    OWNED Object *details = TUPLE_STEAL(
        incref(filename), int_new(where.line), offset_of(text, where.line, where.column),
        incref(quoted), int_new(where.end_line), offset_of(text, where.end_line, where.end_column));
    OWNED Object *message = details ? str_new(mistake.message) : NULL;
    Object *error = message ? object_call(AS_OBJECT(mistake.type), ARGS(message, details)) : NULL;
    return error ? raise_steal(error) : NULL;
}

/* A filter may turn the warning into an error, which is then a SyntaxError. */
static bool warn_through(Object *module, Object *text, Object *filename, Complaint warning)
{
    OWNED Object *arguments = TUPLE_STEAL(str_new(warning.message), incref(AS_OBJECT(warning.type)),
                                          incref(filename), int_new(warning.where.line));
    OWNED Object *result = arguments ? object_call_method(module, NAME(warn_explicit),
                                                          (Args){tuple_items(arguments), 4, 0})
                                     : NULL;
    if (!result && error_catch(warning.type))
        source_text_raise(text, filename,
                          (Complaint){&SyntaxError, warning.message, warning.where});
    return result;
}

bool source_text_warn(Object *text, const Source *source, const Vector *warnings)
{
    /* Until a program imports `warnings` it can have set no filter, so that need not be loaded. */
    OWNED Object *module =
        warnings->count ? incref_optional(dict_peek_name(runtime.modules, NAME(warnings))) : NULL;
    const char *line = text_of(text);
    int line_number = 1;
    for (int i = 0; i < warnings->count; i++) {
        const Complaint *warning = warnings->items[i];
        if (module) {
            if (!warn_through(module, text, source->filename, *warning))
                return false;
            continue;
        }
        if (warning->where.line < line_number)
            line = text_of(text), line_number = 1;
        line = skip_lines(line, end_of(text), warning->where.line - line_number);
        line_number = warning->where.line;
        const char *code = line + strspn(line, " \t\f");
        /* As in CPython, the line is quoted only if it came from a file. */
        bool is_file = !source->is_decoded && str_at(source->filename, 0) != '<';
        OWNED Object *report = str_format(
            is_file ? "%S:%d: SyntaxWarning: %s\n  %.*s\n" : "%S:%d: SyntaxWarning: %s\n",
            source->filename, line_number, warning->message, (int)strcspn(code, "\n"), code);
        if (!report || !sys_write("stderr", report))
            return false;
    }
    return true;
}

static void *reject_byte(Object *text, Object *filename, const char *at, const char *message)
{
    const char *line = text_of(text);
    int number = 1;
    for (const char *newline; (newline = memchr(line, '\n', at - line)); number++)
        line = newline + 1;
    uint16_t column = at - line < UINT16_MAX ? at - line : UINT16_MAX;
    return source_text_raise(text, filename,
                             (Complaint){&SyntaxError, message, {number, number, column, column}});
}

/* Turns \r\n and \r into \n. */
static Object *with_plain_line_ends(const char *text, size_t length)
{
    if (!memchr(text, '\r', length))
        return bytes_new(text, length);
    OWNED Object *room = bytes_allocate(length);
    if (!room)
        return NULL;
    uint8_t *start = AS_BYTES(room)->data, *end = start;
    for (size_t i = 0; i < length; i++)
        if (text[i] != '\n' || i == 0 || text[i - 1] != '\r')
            *end++ = text[i] == '\r' ? '\n' : text[i];
    return bytes_new(start, end - start);
}

/* Where a coding line names its encoding, or NULL. */
static const char *find_coding(const char *text)
{
    for (int line = 1; line <= 2; line++) {
        text += strspn(text, " \t\f");
        const char *end = strchrnul(text, '\n');
        if (*text != '#' && text != end)
            return NULL;
        for (const char *at = text; (at = memmem(at, end - at, "coding", 6));) {
            at += 6;
            if (*at == ':' || *at == '=') {
                at += 1 + strspn(at + 1, " \t");
                if (isalnum((uint8_t)*at))
                    return at;
            }
        }
        text = *end ? end + 1 : end;
    }
    return NULL;
}

/* The same text in UTF-8, if a coding line says that it is in something else. */
static Object *recode(Object *text, Object *filename, bool had_mark)
{
    const char *coding = find_coding(text_of(text));
    char encoding[32] = "utf-8", message[256];
    if (coding)
        sscanf(coding, "%31[-A-Za-z0-9_.]", encoding);
    if (!coding || !strncasecmp(encoding, "utf-8", 5) || !strcasecmp(encoding, "utf8") ||
        !strcasecmp(encoding, "utf_8"))
        return incref(text);
    if (had_mark) {
        snprintf(message, sizeof message, "encoding problem: %s with BOM", encoding);
        return reject_byte(text, filename, coding, message);
    }
    OWNED Object *decoded = str_decode(text_of(text), AS_BYTES(text)->length, encoding, NULL);
    if (decoded)
        return str_encode(decoded, NULL, NULL);
    if (!error_matches(&LookupError) && !error_matches(&ValueError))
        return NULL;
    OWNED Object *error = error_take();
    OWNED Object *reason = object_str(error);
    const char *words = reason ? str_utf8(reason, NULL) : NULL;
    return words ? reject_byte(text, filename, coding, words) : NULL;
}

/* The first byte that is not part of a UTF-8 character, or NULL. */
static const char *find_bad_byte(const char *at, const char *end)
{
    while (at < end) {
        uint64_t word;
        int32_t character;
        ssize_t size = sizeof word;
        if (end - at < size || (memcpy(&word, at, sizeof word), word & 0x8080808080808080))
            size = utf8proc_iterate((const uint8_t *)at, end - at, &character);
        if (size < 0)
            return at;
        at += size;
    }
    return NULL;
}

static bool starts_with(const Source *source, const char *mark)
{
    return source->length >= strlen(mark) && memcmp(source->text, mark, strlen(mark)) == 0;
}

Object *source_text_prepare(const Source *source)
{
    Object *filename = source->filename;
    if (source->length > INT32_MAX)
        return raise_error(&OverflowError, "source code is too long");
    size_t mark = !source->is_decoded && starts_with(source, "\xef\xbb\xbf") ? 3 : 0;
    OWNED Object *saved = with_plain_line_ends(source->text + mark, source->length - mark);
    if (!saved || source->is_bundled)
        return GIVE(saved);
    if (starts_with(source, "\xff\xfe") || starts_with(source, "\xfe\xff"))
        return reject_byte(saved, filename, text_of(saved),
                           "source code is in UTF-16, and so has null bytes; save it as UTF-8");

    OWNED Object *text = source->is_decoded ? incref(saved) : recode(saved, filename, mark);
    if (!text)
        return NULL;
    const char *bad = text_of(text) + strlen(text_of(text));
    if (bad < end_of(text))
        return reject_byte(text, filename, bad,
                           source->is_decoded ? "source code string cannot contain null bytes"
                                              : "source code cannot contain null bytes");
    bad = find_bad_byte(text_of(text), end_of(text));
    if (!bad)
        return GIVE(text);
    char message[160];
    snprintf(message, sizeof message,
             "Non-UTF-8 code starting with '\\x%02x', but no encoding declared; save the file as "
             "UTF-8, or name its encoding in a '# coding:' line",
             (uint8_t)*bad);
    return reject_byte(text, filename, bad, message);
}
