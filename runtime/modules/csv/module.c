/* module.c: the `_csv` module, which makes readers and writers for a dialect that csv.py has
 * checked. */
#include "runtime/core/module.h"

#include "runtime/modules/csv/csv.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/quick.h"

Type csv_error = {
    EXCEPTION_TYPE(_csv.Error, &Exception, ExceptionObject,
                   "The text or the row does not fit the dialect."),
};

ssize_t csv_field_limit = 128 << 10;

static uint32_t mark_of(Object *text)
{
    return is_str(text) ? str_at(text, 0) : NO_MARK;
}

/* The dialect is a named tuple of these settings. */
static bool unpack_dialect(Csv *csv)
{
    Object *delimiter, *quote, *escape;
    Str *terminator;
    int quoting;
    Args settings = {tuple_items(csv->dialect), (int32_t)tuple_length(csv->dialect), 0};
    if (!PARSE(settings, REQUIRED(delimiter), REQUIRED(quote), REQUIRED(escape),
               REQUIRED(terminator), REQUIRED(quoting), REQUIRED(csv->doubles_quotes),
               REQUIRED(csv->skips_spaces), REQUIRED(csv->is_strict)))
        return false;
    csv->delimiter = mark_of(delimiter);
    csv->quote = mark_of(quote);
    csv->escape = mark_of(escape);
    csv->terminator = incref(AS_OBJECT(terminator));
    csv->quoting = csv->quote == NO_MARK ? QUOTE_NONE : quoting;
    return true;
}

static Object *csv_new(Type *type, Args args)
{
    Object *end;
    Tuple *dialect;
    OWNED Object *self = PARSE(args, REQUIRED(end), REQUIRED(dialect)) ? object_new(type) : NULL;
    if (!self)
        return NULL;
    AS_CSV(self)->dialect = incref(AS_OBJECT(dialect));
    AS_CSV(self)->end = type == &csv_reader_type ? object_iter(end) : incref(end);
    return AS_CSV(self)->end && unpack_dialect(AS_CSV(self)) ? GIVE(self) : NULL;
}

static Object *csv_reader(Object *module, Args args)
{
    return csv_new(&csv_reader_type, args);
}

static Object *csv_writer(Object *module, Args args)
{
    return csv_new(&csv_writer_type, args);
}

static Object *csv_field_size_limit(Object *module, Args args)
{
    ssize_t old = csv_field_limit, new_limit = old;
    if (!PARSE(args, NAMED_OPTIONAL(new_limit)))
        return NULL;
    csv_field_limit = new_limit;
    return int_new(old);
}

static const Method functions[] = {
    METHOD(csv, field_size_limit, "The longest field that may be read; or set it."),
    METHOD(csv, reader, "Read rows from lines."),
    METHOD(csv, writer, "Write rows by calling a function."),
    {0},
};

NATIVE_MODULE(_csv)
{
    return module_add_functions(module, functions) && module_add_type(module, &csv_error);
}
