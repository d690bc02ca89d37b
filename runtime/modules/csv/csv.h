/* csv.h: what the reader and the writer of comma-separated values share. */
#pragma once

#include "runtime/core/args.h"

typedef enum {
    QUOTE_MINIMAL,
    QUOTE_ALL,
    QUOTE_NONNUMERIC,
    QUOTE_NONE,
    QUOTE_STRINGS,
    QUOTE_NOTNULL
} Quoting;

/* No character has this value. */
enum { NO_MARK = 1 << 21 };

/* A reader or a writer, with the settings of its dialect unpacked. */
typedef struct {
    Object object;
    Object *end; /* the iterator that gives lines, or the function that takes them */
    Object *dialect, *terminator;
    uint32_t delimiter, quote, escape;
    Quoting quoting;
    bool doubles_quotes, skips_spaces, is_strict;
    ssize_t line_number;
} Csv;

#define AS_CSV(pointer) ((Csv *)(pointer))

extern Type csv_error, csv_reader_type, csv_writer_type;
extern ssize_t csv_field_limit;

/* Whether an empty field with no quotes stands for None. */
ALWAYS_INLINE bool csv_has_nulls(const Csv *csv)
{
    return csv->quoting == QUOTE_STRINGS || csv->quoting == QUOTE_NOTNULL;
}

ALWAYS_INLINE bool is_line_break(uint32_t character)
{
    return character == '\n' || character == '\r';
}
