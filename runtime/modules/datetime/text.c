/* text.c: moments as text: repr(), ISO 8601 and strftime(). */
#include <time.h>

#include "runtime/identity/intern.h"
#include "runtime/modules/datetime/datetime.h"

void builder_add_digits(Builder *text, int value, int width)
{
    char room[20], *end = room + sizeof room, *start = write_decimal_backwards(end, value);
    while (end - start < width)
        *--start = '0';
    while (start < end)
        builder_add_character(text, *start++);
}

/* A NUL for `mark` adds none. */
static void add_marked(Builder *text, char mark, int64_t value, int width)
{
    if (mark)
        builder_add_character(text, mark);
    builder_add_digits(text, (int)value, width);
}

Object *moment_repr(Object *self)
{
    Fields fields = moment_fields(self);
    bool dated = has_day(self->type);
    int first = dated ? YEAR : HOURS, last = has_clock(self->type) ? MICROSECONDS : DAY_OF_MONTH;
    while (last > MINUTES && !fields.at[last])
        last--;
    BUILDER(text);
    builder_add_text(&text, self->type->name);
    for (int field = first; field <= last; field++) {
        builder_add_text(&text, field == first ? "(" : ", ");
        builder_add_digits(&text, fields.at[field], 1);
    }
    const char *fold = fields.at[FOLD] ? ", fold=1" : "";
    builder_add_text(&text, dated ? fold : "");
    if (fields.zone)
        builder_add_format(&text, ", tzinfo=%R", fields.zone);
    builder_add_format(&text, "%s)", dated ? "" : fold);
    return builder_finish(&text);
}

/* How much of a clock to write. The last two are also numbers of decimals. */
typedef enum {
    AS_NEEDED = -3,
    TO_HOURS,
    TO_MINUTES,
    TO_SECONDS,
    TO_MILLI = 3,
    TO_MICRO = 6
} Detail;

static void add_clock(Builder *text, int64_t clock, char colon, Detail detail)
{
    if (detail == AS_NEEDED)
        detail = clock % SECOND ? TO_MICRO : TO_SECONDS;
    add_marked(text, 0, clock / HOUR, 2);
    if (detail >= TO_MINUTES)
        add_marked(text, colon, clock / MINUTE % 60, 2);
    if (detail >= TO_SECONDS)
        add_marked(text, colon, clock / SECOND % 60, 2);
    if (detail > TO_SECONDS)
        add_marked(text, '.', clock % SECOND / (detail == TO_MILLI ? 1000 : 1), detail);
}

void builder_add_offset(Builder *text, int64_t offset, char colon)
{
    builder_add_character(text, offset < 0 ? '-' : '+');
    add_clock(text, offset < 0 ? -offset : offset, colon, offset % MINUTE ? AS_NEEDED : TO_MINUTES);
}

static bool add_offset(Builder *text, Object *moment, char colon)
{
    int64_t offset;
    Truth has_offset = moment_offset(moment, &offset);
    if (has_offset == YES)
        builder_add_offset(text, offset, colon);
    return has_offset != FAILED;
}

static void add_day(Builder *text, Day day)
{
    add_marked(text, 0, day.year, 4);
    add_marked(text, '-', day.month, 2);
    add_marked(text, '-', day.day, 2);
}

static Object *iso_text(Object *self, uint32_t separator, Detail detail)
{
    BUILDER(text);
    if (has_day(self->type))
        add_day(&text, AS_MOMENT(self)->day);
    if (has_day(self->type) && has_clock(self->type))
        builder_add_character(&text, separator);
    if (has_clock(self->type))
        add_clock(&text, AS_MOMENT(self)->clock, ':', detail);
    return add_offset(&text, self, ':') ? builder_finish(&text) : NULL;
}

Object *moment_isoformat(Object *self, Args args)
{
    static const struct {
        const char *name;
        Detail detail;
    } details[] = {{"auto", AS_NEEDED},     {"hours", TO_HOURS},        {"minutes", TO_MINUTES},
                   {"seconds", TO_SECONDS}, {"milliseconds", TO_MILLI}, {"microseconds", TO_MICRO}};
    Str *sep = NULL;
    const char *timespec = "auto";
    if (!(!has_clock(self->type) ? PARSE_NOTHING(args)
          : has_day(self->type)  ? PARSE(args, NAMED_OPTIONAL(sep), NAMED_OPTIONAL(timespec))
                                 : PARSE(args, NAMED_OPTIONAL(timespec))))
        return NULL;
    if (sep && sep->length != 1)
        return raise_error(&TypeError, "isoformat() argument 1 must be a unicode character");
    for (size_t i = 0; i < COUNT_OF(details); i++)
        if (strcmp(timespec, details[i].name) == 0)
            return iso_text(self, sep ? str_at(AS_OBJECT(sep), 0) : 'T', details[i].detail);
    return raise_error(&ValueError, "Unknown timespec value");
}

Object *moment_str(Object *self)
{
    if (!(self->type->flags & TYPE_IN_PYTHON))
        return iso_text(self, ' ', AS_NEEDED);
    bool has_both = has_type(self, &datetime_type);
    return object_call_method(self, NAME(isoformat),
                              has_both ? ARGS(cached_character_peek(' ')) : NO_ARGS);
}

/* What the C library makes of one directive, such as "%-d". */
static void add_by_library(Builder *text, const char *directive, const int *at)
{
    int ordinal = ordinal_of(day_of(at[YEAR], at[MONTH], at[DAY_OF_MONTH]));
    struct tm fields = {.tm_year = at[YEAR] - 1900,
                        .tm_mon = at[MONTH] - 1,
                        .tm_mday = at[DAY_OF_MONTH],
                        .tm_hour = at[HOURS],
                        .tm_min = at[MINUTES],
                        .tm_sec = at[SECONDS],
                        .tm_wday = ordinal % 7,
                        .tm_yday = ordinal - ordinal_of(day_of(at[YEAR], 1, 1)),
                        .tm_isdst = -1};
    char written[1024];
    builder_add_ascii(text, written, strftime(written, sizeof written, directive, &fields));
}

static bool add_directive(Builder *text, const char *directive, Object *moment, const int *at)
{
    static const char letters[] = "YmdHMSf", widths[] = {4, 2, 2, 2, 2, 2, 6};
    char letter = directive[1];
    const char *field = letter ? strchr(letters, letter) : NULL;
    if (field) {
        builder_add_digits(text, at[field - letters], widths[field - letters]);
    } else if (letter == 'z' || strcmp(directive, "%:z") == 0) {
        return add_offset(text, moment, letter == ':' ? ':' : 0);
    } else if (letter == 'Z') {
        OWNED Object *name = moment_tzname(moment, NO_ARGS);
        return name == None || builder_add_steal(text, GIVE(name));
    } else if (letter == 'F') {
        add_day(text, day_of(at[YEAR], at[MONTH], at[DAY_OF_MONTH]));
    } else { /* the library would not pad an early year */
        add_by_library(text, letter == 'G' ? "%4G" : letter == 'C' ? "%2C" : directive, at);
    }
    return true;
}

Object *moment_strftime(Object *self, Args args)
{
    Str *format;
    if (!PARSE(args, NAMED(format)))
        return NULL;
    Fields fields = moment_fields(self);
    if (!has_day(self->type))
        fields.at[YEAR] = 1900, fields.at[MONTH] = fields.at[DAY_OF_MONTH] = 1;
    BUILDER(text);
    for (ssize_t at = 0; at < format->length;) {
        uint32_t character = str_at(AS_OBJECT(format), at++);
        if (character != '%') {
            builder_add_character(&text, character);
            continue;
        }
        char directive[8] = "%";
        for (size_t length = 1; at < format->length && length < sizeof directive - 1; length++) {
            character = str_at(AS_OBJECT(format), at);
            if (!character || character > 127)
                break;
            directive[length] = (char)character, at++;
            if (!strchr("-_^#:EO0123456789", (int)character))
                break;
        }
        if (!add_directive(&text, directive, self, fields.at))
            return NULL;
    }
    return builder_finish(&text);
}

Object *moment___format__(Object *self, Args args)
{
    Str *format;
    if (!PARSE(args, REQUIRED(format)))
        return NULL;
    return format->length ? object_call_method(self, NAME(strftime), args) : object_str(self);
}
