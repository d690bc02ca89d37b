/* module.c: the `_datetime` module: what date, time and datetime show of their shared struct. */
#include "runtime/core/module.h"

#include "runtime/classes/class.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/record.h"

#define DEFINE_FIELD(name, field)               \
    static Object *get_##name(Object *self)     \
    {                                           \
        const Moment *moment = AS_MOMENT(self); \
        return int_new(moment->field);          \
    }

DEFINE_FIELD(year, day.year)
DEFINE_FIELD(month, day.month)
DEFINE_FIELD(day, day.day)
DEFINE_FIELD(hour, clock / HOUR)
DEFINE_FIELD(minute, clock / MINUTE % 60)
DEFINE_FIELD(second, clock / SECOND % 60)
DEFINE_FIELD(microsecond, clock % SECOND)
DEFINE_FIELD(fold, fold)

static Object *date_toordinal(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new(AS_MOMENT(self)->ordinal) : NULL;
}

static Object *date_weekday(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new(weekday_of(AS_MOMENT(self)->ordinal)) : NULL;
}

static Object *date_isoweekday(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new(weekday_of(AS_MOMENT(self)->ordinal) + 1) : NULL;
}

static Object *on_day(Object *type, int ordinal)
{
    if (ordinal < 1)
        return raise_error(&ValueError, "ordinal must be >= 1");
    if (ordinal > LAST_ORDINAL)
        return raise_error(&ValueError, "year must be in 1..%d, not %d", LAST_YEAR,
                           (int)(LAST_YEAR + 1 + (ordinal - LAST_ORDINAL) / 365.2425));
    return moment_at(AS_TYPE(type), (Span)ordinal * DAY, NULL, false);
}

static Object *date_fromordinal(Object *type, Args args)
{
    int ordinal;
    return PARSE(args, REQUIRED(ordinal)) ? on_day(type, ordinal) : NULL;
}

static Object *date_fromisocalendar(Object *type, Args args)
{
    int year, week, day, ordinal;
    if (!PARSE(args, NAMED(year), NAMED(week), NAMED(day)))
        return NULL;
    return iso_ordinal(year, week, day, &ordinal) ? on_day(type, ordinal) : NULL;
}

static const Attribute iso_items[] = {
    RECORD_ITEM("year", 0), RECORD_ITEM("week", 1), RECORD_ITEM("weekday", 2), {0}};

static Type iso_calendar_type = {
    RECORD_TYPE("datetime.IsoCalendarDate", iso_items, "A day as ISO 8601 numbers it."),
    .create = record_refuse,
};

/* A week belongs to the year that has its Thursday. */
static Object *date_isocalendar(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    int ordinal = AS_MOMENT(self)->ordinal, weekday = weekday_of(ordinal);
    int year = day_at(ordinal - weekday + 3).year;
    return RECORD_STEAL(&iso_calendar_type, 3, int_new(year),
                        int_new((ordinal - first_iso_monday(year)) / 7 + 1), int_new(weekday + 1));
}

static Object *datetime_date(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? moment_at(&date_type, moment_ticks(self), NULL, false) : NULL;
}

static Object *datetime_timetz(Object *self, Args args)
{
    Fields fields = moment_fields(self);
    return PARSE_NOTHING(args) ? moment_from_fields(&time_type, &fields) : NULL;
}

static Object *datetime_time(Object *self, Args args)
{
    Fields fields = moment_fields(self);
    fields.zone = NULL;
    return PARSE_NOTHING(args) ? moment_from_fields(&time_type, &fields) : NULL;
}

static Object *datetime_combine(Object *type, Args args)
{
    Object *date, *time, *tzinfo = NULL;
    if (!PARSE(args, NAMED(date), NAMED(time), NAMED_OPTIONAL(tzinfo)))
        return NULL;
    if (!has_type(date, &date_type))
        return raise_error(&TypeError, "combine() argument 'date' must be datetime.date, not %T",
                           date);
    if (!has_type(time, &time_type))
        return raise_error(&TypeError, "combine() argument 'time' must be datetime.time, not %T",
                           time);
    Object *zone = tzinfo ? tzinfo : AS_MOMENT(time)->zone;
    int64_t ticks = AS_MOMENT(date)->ordinal * DAY + AS_MOMENT(time)->clock;
    return check_zone(&zone) ? moment_at(AS_TYPE(type), ticks, zone, AS_MOMENT(time)->fold) : NULL;
}

#define MOMENT_METHODS                                                                    \
    METHOD(moment, replace, "A copy with some fields changed."),                          \
        {"__replace__", moment_replace, "The same, for copy.replace().", BINDS_INSTANCE}, \
        METHOD(moment, isoformat, "As ISO 8601 text."),                                   \
        CLASS_METHOD(moment, fromisoformat, "Read ISO 8601 text."),                       \
        METHOD(moment, strftime, "As text, laid out by a format."),                       \
        METHOD(moment, __format__, "As strftime(), or str() for an empty format.")

#define ZONE_METHODS                                                      \
    METHOD(moment, utcoffset, "How far it is ahead of UTC, or None."),    \
        METHOD(moment, dst, "How much of that is summer time, or None."), \
        METHOD(moment, tzname, "The name of its zone, or None.")

static const Method date_methods[] = {
    MOMENT_METHODS,
    CLASS_METHOD(moment, today, "The present, in local time."),
    CLASS_METHOD(moment, fromtimestamp, "From seconds since 1970 began."),
    CLASS_METHOD(date, fromordinal, "From the number of a day."),
    CLASS_METHOD(date, fromisocalendar, "From an ISO year, week and weekday."),
    METHOD(date, toordinal, "The number of the day, where 1 January of the year 1 is 1."),
    METHOD(date, weekday, "From 0 for Monday to 6 for Sunday."),
    METHOD(date, isoweekday, "From 1 for Monday to 7 for Sunday."),
    METHOD(date, isocalendar, "The ISO year, week and weekday."),
    {0},
};

static const Method time_methods[] = {MOMENT_METHODS, ZONE_METHODS, {0}};

static const Method datetime_methods[] = {
    ZONE_METHODS,
    CLASS_METHOD(moment, now, "The present, in local time or in a zone."),
    CLASS_METHOD(datetime, combine, "From a date and a time."),
    METHOD(moment, astimezone, "The same instant in another zone, or in the local one."),
    METHOD(moment, timestamp, "The seconds since 1970 began."),
    METHOD(datetime, date, "The date alone."),
    METHOD(datetime, time, "The time alone, without the zone."),
    METHOD(datetime, timetz, "The time alone, with the zone."),
    {0},
};

static const Attribute day_attributes[] = {
    {"year", .get = get_year}, {"month", .get = get_month}, {"day", .get = get_day}, {0}};

static const Attribute clock_attributes[] = {
    {"hour", .get = get_hour},
    {"minute", .get = get_minute},
    {"second", .get = get_second},
    {"microsecond", .get = get_microsecond},
    {"fold", .get = get_fold},
    FIELD("tzinfo", Moment, zone),
    {0},
};

#define MOMENT_TYPE(name, text)                                                                  \
    BUILTIN_TYPE(name, Moment), .doc = (text), .flags = TYPE_SUBCLASSABLE,                       \
                                .create = moment_create, .repr = moment_repr, .str = moment_str, \
                                .hash = moment_hash, .compare = moment_compare

Type date_type = {
    MOMENT_TYPE("datetime.date", "A day of the Gregorian calendar."),
    .binary = {[OPERATOR_ADD] = date_add, [OPERATOR_SUBTRACT] = date_subtract},
    .methods = date_methods,
    .attributes = day_attributes,
};

Type time_type = {
    MOMENT_TYPE("datetime.time", "A time of day, perhaps in a zone."),
    REFERENCES(Moment, zone, zone),
    .methods = time_methods,
    .attributes = clock_attributes,
};

Type datetime_type = {
    MOMENT_TYPE("datetime.datetime", "A date with a time of day, perhaps in a zone."),
    REFERENCES(Moment, zone, zone),
    .base = &date_type,
    .methods = datetime_methods,
    .attributes = clock_attributes,
};

static Object *datetime_extend(Object *module, Args args)
{
    Type *type;
    Dict *members;
    if (!PARSE(args, REQUIRED(type), REQUIRED(members)))
        return NULL;
    if (type->create != moment_create && type != &timedelta_type && type != &tzinfo_type &&
        type != &timezone_type)
        return raise_error(&TypeError, "%s is not one of this module's types", type->name);
    return none_if(type_extend(type, AS_OBJECT(members)));
}

NATIVE_MODULE(_datetime)
{
    static const Method functions[] = {
        METHOD(datetime, extend, "Add members to one of the types."),
        {0},
    };
    return module_add_functions(module, functions) && module_add_type(module, &timedelta_type) &&
           module_add_type(module, &date_type) && module_add_type(module, &time_type) &&
           module_add_type(module, &datetime_type) && module_add_type(module, &tzinfo_type) &&
           module_add_type(module, &timezone_type);
}
