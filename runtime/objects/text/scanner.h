/* scanner.h: a cursor over characters, for the little languages of templates, specs and JSON. */
#pragma once

#include "runtime/objects/text/unicode.h"

typedef struct {
    const uint8_t *data;
    int width;
    ssize_t at, end;
} Scanner;

/* No character has this value. */
enum { END_OF_TEXT = LAST_CHARACTER + 1 };

ALWAYS_INLINE uint32_t scanner_peek(const Scanner *scanner)
{
    return scanner->at < scanner->end ? character_get(scanner->width, scanner->data, scanner->at)
                                      : END_OF_TEXT;
}

ALWAYS_INLINE uint32_t scanner_next(Scanner *scanner)
{
    return scanner->at < scanner->end ? character_get(scanner->width, scanner->data, scanner->at++)
                                      : END_OF_TEXT;
}

/* Steps over the character if it comes next. */
ALWAYS_INLINE bool scanner_accept(Scanner *scanner, uint32_t character)
{
    if (scanner_peek(scanner) != character)
        return false;
    scanner->at++;
    return true;
}

/* Reads decimal digits into `count`, which is left alone if there are none. False, with no
 * exception, if they are too many. */
ALWAYS_INLINE bool scanner_read_count(Scanner *scanner, ssize_t *count)
{
    for (ssize_t value = 0; scanner_peek(scanner) - '0' < 10; *count = value)
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, (ssize_t)scanner_next(scanner) - '0', &value))
            return false;
    return true;
}

/* Appends up to `most` digits to the value, and says how many there were. */
static inline int scanner_read_digits(Scanner *scanner, int base, int most, uint32_t *value)
{
    int count = 0;
    for (; count < most && (unsigned)hex_digit_value(scanner_peek(scanner)) < (unsigned)base;
         count++)
        *value = *value * base + hex_digit_value(scanner_next(scanner));
    return count;
}
