/* iso.c: reading ISO 8601, with or without its dashes and colons. */
#include "runtime/modules/datetime/datetime.h"

/* A fault sticks, so that the steps need no checks. */
typedef struct {
    Object *text;
    ssize_t at;
    bool is_malformed;
} Reader;

static uint32_t look_ahead(const Reader *reader, int distance)
{
    ssize_t at = reader->at + distance;
    return at < str_length(reader->text) ? str_at(reader->text, at) : 0;
}

static bool digit_follows(const Reader *reader, int distance)
{
    return look_ahead(reader, distance) - '0' <= 9;
}

static bool accept(Reader *reader, char mark)
{
    return look_ahead(reader, 0) == (uint32_t)mark && ++reader->at;
}

static int read_digits(Reader *reader, int count)
{
    int value = 0;
    for (; count && digit_follows(reader, 0); count--, reader->at++)
        value = value * 10 + (int)look_ahead(reader, 0) - '0';
    reader->is_malformed |= count != 0;
    return value;
}

/* day: YYYY-MM-DD | YYYY-Www[-D] */
static void read_day(Reader *reader, int *at)
{
    at[YEAR] = read_digits(reader, 4);
    bool has_dashes = accept(reader, '-');
    if (!accept(reader, 'W')) {
        at[MONTH] = read_digits(reader, 2);
        reader->is_malformed |= has_dashes && !accept(reader, '-');
        at[DAY_OF_MONTH] = read_digits(reader, 2);
        return;
    }
    int week = read_digits(reader, 2), ordinal = 1;
    bool has_weekday =
        has_dashes ? !digit_follows(reader, 2) && accept(reader, '-') : digit_follows(reader, 0);
    if (!iso_ordinal(at[YEAR], week, has_weekday ? read_digits(reader, 1) : 1, &ordinal))
        reader->is_malformed = error_catch(&ValueError);
    Day day = day_at(ordinal);
    at[YEAR] = day.year, at[MONTH] = day.month, at[DAY_OF_MONTH] = day.day;
}

/* clock: HH[:MM[:SS[.fraction]]] */
static void read_clock(Reader *reader, int *at)
{
    at[HOURS] = read_digits(reader, 2);
    bool has_colons = look_ahead(reader, 0) == ':';
    for (int field = MINUTES; field <= SECONDS; field++) {
        if (!(has_colons ? accept(reader, ':') : digit_follows(reader, 0)))
            return;
        at[field] = read_digits(reader, 2);
    }
    if (!accept(reader, '.') && !accept(reader, ','))
        return;
    int worth = SECOND;
    do
        at[MICROSECONDS] += read_digits(reader, 1) * (worth /= 10);
    while (digit_follows(reader, 0));
}

/* zone: [Z | +clock | -clock] */
static Object *read_zone(Reader *reader)
{
    int at[FIELD_COUNT] = {0}, sign = accept(reader, '+') ? 1 : -accept(reader, '-');
    if (sign)
        read_clock(reader, at);
    else if (!accept(reader, 'Z'))
        return incref(None);
    reader->is_malformed |= at[MINUTES] > 59 || at[SECONDS] > 59;
    int64_t span = at[HOURS] * HOUR + at[MINUTES] * MINUTE + at[SECONDS] * SECOND;
    OWNED Object *offset = delta_new((Span)sign * (span + at[MICROSECONDS]));
    return offset ? timezone_new(offset, NULL) : NULL;
}

Object *moment_fromisoformat(Object *type, Args args)
{
    Str *text;
    if (!PARSE(args, REQUIRED(text)))
        return NULL;
    Reader reader = {AS_OBJECT(text), 0, false};
    Fields fields = {0};
    OWNED Object *zone = NULL;
    bool dated = has_day(AS_TYPE(type));
    if (dated)
        read_day(&reader, fields.at);
    if (has_clock(AS_TYPE(type)) && (!dated || reader.at < text->length)) {
        reader.at += dated || look_ahead(&reader, 0) == 'T';
        read_clock(&reader, fields.at);
        if (!(fields.zone = zone = read_zone(&reader)))
            return NULL;
    }
    if (reader.is_malformed || reader.at != text->length)
        return raise_error(&ValueError, "Invalid isoformat string: %R", reader.text);
    if (fields.at[HOURS] != 24)
        return moment_from_fields(AS_TYPE(type), &fields);

    /* 24:00 is the midnight that ends the day. */
    if (fields.at[MINUTES] || fields.at[SECONDS] || fields.at[MICROSECONDS])
        return raise_error(&ValueError,
                           "minute, second, and microsecond must be 0 when hour is 24");
    fields.at[HOURS] = 0;
    OWNED Object *start = moment_from_fields(dated ? &datetime_type : AS_TYPE(type), &fields);
    return start && dated
               ? moment_at(AS_TYPE(type), moment_ticks(start) + DAY, AS_MOMENT(start)->zone, false)
               : GIVE(start);
}
