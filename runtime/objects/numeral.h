/* numeral.h: the first step in reading any number from text.
 *
 * int(), float() and complex() all accept the digits of any script, spaces around the number, and
 * single underscores between digits. */
#pragma once

#include "runtime/objects/text/unicode.h"

/* ASCII text, read from the front. */
typedef struct {
    const char *at, *end;
} Reader;

/* The next character in lower case, or zero at the end. */
ALWAYS_INLINE char reader_peek(const Reader *reader)
{
    char character = reader->at < reader->end ? *reader->at : 0;
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

ALWAYS_INLINE bool reader_take(Reader *reader, char character)
{
    return reader_peek(reader) == character && reader->at++;
}

/* Takes a sign if there is one, and says whether it was a minus. */
ALWAYS_INLINE bool reader_take_sign(Reader *reader)
{
    return !reader_take(reader, '+') && reader_take(reader, '-');
}

/* Takes a lower-case word, written in either case. */
bool reader_take_word(Reader *reader, const char *word);

/* Takes a digit, and an underscore after it if another digit follows. Gives its value, or -1. */
ALWAYS_INLINE int reader_take_digit(Reader *reader, int base)
{
    int digit = reader->at < reader->end ? digit_value(*reader->at) : base;
    if (digit >= base)
        return -1;
    reader->at++;
    if (reader->end - reader->at > 1 && *reader->at == '_' && digit_value(reader->at[1]) < base)
        reader->at++;
    return digit;
}

/* Drops the spaces from both ends. */
void reader_trim(Reader *reader);

/* Points a reader at a str or a bytes-like object, trimmed. Returns what keeps the text alive. */
Object *reader_open(Reader *reader, Object *text);

/* Takes the longest float at the front, with its sign. False if there is none. */
bool reader_take_float(Reader *reader, double *result);
/* Parts of one. The second takes a letter and a signed power, and gives 0 if they are not there. */
bool reader_take_infinity_or_nan(Reader *reader, double *result);
int64_t reader_take_exponent(Reader *reader, char letter);
