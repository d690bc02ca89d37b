/* reader.c: cuts lines into fields. A field that is quoted or escaped may go on to the next line.
 */
#include "runtime/modules/csv/csv.h"
#include "runtime/objects/iterator.h"

enum { LINE_END = NO_MARK + 1 };

typedef struct {
    Csv *csv;
    Object *line;
    ssize_t at;
} Cursor;

ALWAYS_INLINE uint32_t peek(const Cursor *cursor)
{
    return cursor->at < str_length(cursor->line) ? str_at(cursor->line, cursor->at) : LINE_END;
}

ALWAYS_INLINE bool ends_field(const Csv *csv, uint32_t character)
{
    return character == csv->delimiter || character == LINE_END || is_line_break(character);
}

/* False at the end of the input too. */
static bool next_line(Cursor *cursor)
{
    OWNED Object *line = source_next(cursor->csv->end);
    if (!line || !is_str(line))
        return line && raise_error(&csv_error,
                                   "iterator should return strings, not %T (the file should be "
                                   "opened in text mode)",
                                   line);
    cursor->csv->line_number++;
    cursor->at = 0;
    replace_steal(&cursor->line, GIVE(line));
    return true;
}

static bool check_length(ssize_t length)
{
    return LIKELY(length <= csv_field_limit) || !length ||
           raise_error(&csv_error, "field larger than field limit (%zd)", csv_field_limit);
}

/* The same in the middle of a field. */
static bool continue_field(Cursor *cursor, Builder *text)
{
    if (check_length(text->length) && next_line(cursor))
        return true;
    return !error_pending() && cursor->csv->is_strict &&
           raise_error(&csv_error, "unexpected end of data");
}

/* Adds what follows an escape mark, and gives it. */
static uint32_t add_escaped(Cursor *cursor, Builder *text)
{
    cursor->at++;
    uint32_t character = peek(cursor);
    builder_add_character(text, character == LINE_END ? '\n' : character);
    cursor->at += character != LINE_END;
    return character;
}

/* From the opening quote to just past the closing one. False if the input ends first. */
static bool add_quoted(Cursor *cursor, Builder *text)
{
    const Csv *csv = cursor->csv;
    for (cursor->at++;;) {
        uint32_t character = peek(cursor);
        if (character == LINE_END) {
            if (!continue_field(cursor, text))
                return false;
        } else if (character == csv->escape) {
            add_escaped(cursor, text);
        } else if (cursor->at++, character != csv->quote) {
            builder_add_character(text, character);
        } else if (!csv->doubles_quotes || ends_field(csv, character = peek(cursor))) {
            return true;
        } else if (character != csv->quote && csv->is_strict) {
            return raise_error(&csv_error, "'%c' expected after '%c'", csv->delimiter, csv->quote);
        } else {
            builder_add_character(text, character);
            cursor->at++;
            if (character != csv->quote)
                return true;
        }
    }
}

static void add_unquoted(Cursor *cursor, Builder *text)
{
    for (uint32_t escaped = NO_MARK;;) {
        uint32_t character = peek(cursor);
        if (character == LINE_END && (escaped == LINE_END || is_line_break(escaped))) {
            escaped = escaped == LINE_END ? NO_MARK : escaped;
            if (!continue_field(cursor, text))
                return;
        } else if (ends_field(cursor->csv, character)) {
            return;
        } else if (character == cursor->csv->escape) {
            escaped = add_escaped(cursor, text);
        } else {
            builder_add_character(text, character);
            cursor->at++;
        }
    }
}

static Object *read_text(Cursor *cursor, bool is_quoted)
{
    if (!is_quoted && cursor->csv->escape == NO_MARK) {
        Cursor end = *cursor;
        while (!ends_field(end.csv, peek(&end)))
            end.at++;
        ssize_t start = cursor->at;
        return str_substring(end.line, start, cursor->at = end.at);
    }
    BUILDER(text);
    if (!is_quoted || add_quoted(cursor, &text))
        add_unquoted(cursor, &text);
    return error_pending() ? NULL : builder_finish(&text);
}

static Object *read_field(Cursor *cursor)
{
    const Csv *csv = cursor->csv;
    while (csv->skips_spaces && peek(cursor) == ' ')
        cursor->at++;
    bool is_quoted = peek(cursor) == csv->quote && csv->quoting != QUOTE_NONE;
    OWNED Object *text = read_text(cursor, is_quoted);
    if (!text || !check_length(str_length(text)))
        return NULL;
    if (!is_quoted && !str_length(text))
        return csv_has_nulls(csv) ? incref(None) : GIVE(text);
    bool is_number =
        !is_quoted && (csv->quoting == QUOTE_NONNUMERIC || csv->quoting == QUOTE_STRINGS);
    return is_number ? object_call(AS_OBJECT(&float_type), ARGS(text)) : GIVE(text);
}

static Object *read_row(Cursor *cursor)
{
    OWNED Object *row = list_new();
    if (!row)
        return NULL;
    bool has_more = peek(cursor) != LINE_END && !is_line_break(peek(cursor));
    for (; has_more; cursor->at += has_more = peek(cursor) == cursor->csv->delimiter)
        if (!list_add_steal(row, read_field(cursor)))
            return NULL;
    while (is_line_break(peek(cursor)))
        cursor->at++;
    if (peek(cursor) != LINE_END)
        return raise_error(&csv_error, "new-line character seen in unquoted field - do you need "
                                       "to open the file with newline=''?");
    return GIVE(row);
}

static Object *reader_next(Object *self)
{
    Cursor cursor = {AS_CSV(self), NULL, 0};
    Object *row = next_line(&cursor) ? read_row(&cursor) : NULL;
    decref_optional(cursor.line);
    return row;
}

static Object *get_line_number(Object *self)
{
    return int_new(AS_CSV(self)->line_number);
}

Type csv_reader_type = {
    BUILTIN_TYPE("_csv.reader", Csv),
    REFERENCES(Csv, end, terminator),
    .iter = iter_self,
    .next = reader_next,
    .doc = "An iterator over rows, each a list of fields.",
    .attributes = (const Attribute[]){FIELD("dialect", Csv, dialect),
                                      {"line_num", .get = get_line_number},
                                      {0}},
};
