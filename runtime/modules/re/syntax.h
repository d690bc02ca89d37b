/* syntax.h: reading Python's patterns and templates, and writing patterns for PCRE2.
 *
 * Nothing is passed through as written. Each character becomes a number, and each class, flag and
 * case variant is spelled out, so that a translation means the same whatever PCRE2's own syntax,
 * tables and version would have made of the original. */
#pragma once

#include "runtime/modules/re/re.h"
#include "runtime/objects/text/scanner.h"

typedef struct {
    Scanner scanner;
    Object *source; /* for errors */
    bool is_str;
    bool is_quiet; /* the warnings were given on an earlier reading */
} Reader;

/* Of a str or a bytes. */
Reader reader_of(Object *source);

/* Raises re.PatternError, with no position if that is negative. Returns false. */
COLD bool reader_fail(const Reader *reader, ssize_t position, const char *format, ...);
/* The same from `start` up to here, which the message has a %S for. */
COLD bool reader_fail_quoting(const Reader *reader, ssize_t start, const char *format);

/* For valid Python that has no exact translation. Returns false. */
COLD bool refuse_pattern(const char *reason);

/* The text before the terminator, which is stepped over. */
Object *reader_take_name(Reader *reader, char terminator, const char *what);

/* Checks the name of a group, just taken. If `number` is given, digits will do too and set it. */
MUST_CHECK bool reader_check_group_name(Reader *reader, Object *name, ssize_t *number);

typedef enum { IN_PATTERN, IN_SET, IN_TEMPLATE } Context;

typedef struct {
    enum {
        ESCAPE_CHARACTER,
        ESCAPE_GROUP,
        ESCAPE_LETTER, /* one with a meaning of its own, such as \d, \A or \g */
        ESCAPE_PLAIN,  /* punctuation, which in a template keeps its backslash */
    } sort;
    uint32_t value;
} Escape;

/* Reads what follows a backslash. */
MUST_CHECK bool reader_take_escape(Reader *reader, Context context, Escape *escape);

/* Where a translation goes, and the flags in force there. */
typedef struct {
    Builder *text;
    Alphabet alphabet;
    int flags;
} Writer;

/* Each writes one item of PCRE2's, which matches one character. */
void write_literal(const Writer *writer, uint32_t character);
/* The letter is one of "dDsSwW". */
void write_category(const Writer *writer, char letter);
/* Reads from just after the "[". */
MUST_CHECK bool translate_set(Reader *reader, const Writer *writer);

/* The first translation checks the syntax, and fills in the pattern's flags and groups. Its text
 * is of no use, for it was written before those were known. */
MUST_CHECK bool pattern_translate(Pattern *pattern, Alphabet alphabet, Builder *text);

/* Whether PCRE2's own \b will go by Unicode for this pattern. If not, it goes by ASCII. */
bool engine_uses_unicode(const Pattern *pattern, Alphabet alphabet);

/* PCRE2 has its own idea of letters that differ only in case. So outside ASCII, a reference that
 * ignores case asks engine.c about each character, through callouts named LETTER GROUP. */
enum { CALLOUT_START = 's', CALLOUT_CHARACTER = 'c', CALLOUT_ASCII = 'a', CALLOUT_END = 'e' };
