/* writer.c: joins a row's fields into a line, quoting or escaping those that need it. */
#include "runtime/identity/intern.h"
#include "runtime/modules/csv/csv.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/number.h"

ALWAYS_INLINE bool is_special(const Csv *csv, uint32_t character)
{
    bool is_in_terminator = false;
    for (ssize_t i = 0; i < str_length(csv->terminator); i++)
        is_in_terminator |= character == str_at(csv->terminator, i);
    return is_in_terminator || character == csv->delimiter || character == csv->quote ||
           character == csv->escape || is_line_break(character);
}

/* For a special character: whether quotes around the field would not be enough. */
static bool needs_escape(const Csv *csv, uint32_t character)
{
    return csv->quoting == QUOTE_NONE || character == csv->escape ||
           (character == csv->quote && !csv->doubles_quotes);
}

static bool is_always_quoted(const Csv *csv, Object *value)
{
    Type *type = value->type;
    switch (csv->quoting) {
    case QUOTE_NONNUMERIC:
        return !type->to_index && !type->to_int && !type->to_float &&
               !has_type(value, &complex_type);
    case QUOTE_STRINGS:
        return is_str(value);
    case QUOTE_NOTNULL:
        return value != None;
    default:
        return csv->quoting == QUOTE_ALL;
    }
}

/* `complaint` is given where an empty field would be lost without quotes. */
static bool add_field(const Csv *csv, Builder *line, Object *value, const char *complaint)
{
    OWNED Object *text = value == None   ? incref(EMPTY_STR)
                         : is_str(value) ? incref(value)
                                         : object_str(value);
    if (!text)
        return false;
    bool is_quoted = is_always_quoted(csv, value), has_special = false;
    if (complaint && !str_length(text)) {
        if (csv->quoting == QUOTE_NONE || (value == None && csv_has_nulls(csv)))
            return raise_error(&csv_error, "%s", complaint);
        is_quoted = true;
    }
    for (ssize_t i = 0; i < str_length(text); i++)
        if (UNLIKELY(is_special(csv, str_at(text, i)))) {
            has_special = true;
            is_quoted |= !needs_escape(csv, str_at(text, i));
        }

    if (is_quoted)
        builder_add_character(line, csv->quote);
    if (!has_special)
        builder_add(line, text);
    for (ssize_t i = 0; has_special && i < str_length(text); i++) {
        uint32_t character = str_at(text, i);
        bool is_escaped = is_special(csv, character) && needs_escape(csv, character);
        if (is_escaped && csv->escape == NO_MARK)
            return raise_error(&csv_error, "need to escape, but no escapechar set");
        if (is_escaped || character == csv->quote)
            builder_add_character(line, is_escaped ? csv->escape : csv->quote);
        builder_add_character(line, character);
    }
    if (is_quoted)
        builder_add_character(line, csv->quote);
    return !line->failed;
}

static Object *write_row(const Csv *csv, Object *row)
{
    if (!row->type->iter && !row->type->get_item)
        return raise_error(&csv_error, "iterable expected, not %T", row);
    OWNED Object *values = sequence_from_iterable(row);
    if (!values)
        return NULL;
    const char *complaint =
        csv->delimiter == ' ' && csv->skips_spaces
            ? "empty field must be quoted if delimiter is a space and skipinitialspace is true"
        : sequence_length(values) == 1 ? "single empty field record must be quoted"
                                       : NULL;
    BUILDER(line);
    for (ssize_t i = 0; i < sequence_length(values); i++) {
        OWNED Object *value = incref(sequence_items(values)[i]);
        if (i)
            builder_add_character(&line, csv->delimiter);
        if (!add_field(csv, &line, value, complaint))
            return NULL;
    }
    builder_add(&line, csv->terminator);
    OWNED Object *text = builder_finish(&line);
    return text ? object_call(csv->end, ARGS(text)) : NULL;
}

static Object *writer_writerow(Object *self, Args args)
{
    Object *row;
    return PARSE(args, REQUIRED(row)) ? write_row(AS_CSV(self), row) : NULL;
}

static Object *writer_writerows(Object *self, Args args)
{
    Object *rows;
    OWNED Object *source = PARSE(args, REQUIRED(rows)) ? object_iter(rows) : NULL;
    if (!source)
        return NULL;
    FOR_EACH(row, source) {
        OWNED Object *result = write_row(AS_CSV(self), row);
        if (!result)
            break;
    }
    return none_if(!error_pending());
}

Type csv_writer_type = {
    BUILTIN_TYPE("_csv.writer", Csv),
    REFERENCES(Csv, end, terminator),
    .doc = "Writes rows to a file.",
    .methods = (const Method[]){METHOD(writer, writerow, "Write one row."),
                                METHOD(writer, writerows, "Write each row of an iterable."),
                                {0}},
    .attributes = (const Attribute[]){FIELD("dialect", Csv, dialect), {0}},
};
