/* time.c: clocks, sleeping, and the C library's calendar.
 *
 * Seen from Python: a struct_time counts months and days of the year from 1, and weekdays from
 * Monday, where C's struct tm counts from 0 and from Sunday. */
#include <errno.h>
#include <math.h>
#include <time.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/record.h"

enum { NANOSECONDS = 1000000000, FIELD_COUNT = 9, FIRST_YEAR = 1900 };

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * NANOSECONDS + now.tv_nsec;
}

#define DEFINE_CLOCK(name, clock)                                                               \
    static Object *time_##name(Object *module, Args args)                                       \
    {                                                                                           \
        return PARSE_NOTHING(args) ? float_new((double)read_clock(clock) / NANOSECONDS) : NULL; \
    }                                                                                           \
    static Object *time_##name##_ns(Object *module, Args args)                                  \
    {                                                                                           \
        return PARSE_NOTHING(args) ? int_new(read_clock(clock)) : NULL;                         \
    }

DEFINE_CLOCK(time, CLOCK_REALTIME)
DEFINE_CLOCK(monotonic, CLOCK_MONOTONIC)
DEFINE_CLOCK(perf_counter, CLOCK_MONOTONIC)
DEFINE_CLOCK(process_time, CLOCK_PROCESS_CPUTIME_ID)
DEFINE_CLOCK(thread_time, CLOCK_THREAD_CPUTIME_ID)

static bool to_seconds(Object *number, double most, double *seconds)
{
    if (!object_to_double(number, seconds))
        return false;
    if (isnan(*seconds))
        return raise_error(&ValueError, "Invalid value NaN (not a number)");
    return fabs(*seconds) < most ||
           raise_error(&OverflowError, "timestamp out of range for platform time_t");
}

static Object *time_sleep(Object *module, Args args)
{
    Object *length;
    double seconds;
    if (!PARSE(args, REQUIRED(length)) || !to_seconds(length, 0x1p63 / NANOSECONDS, &seconds))
        return NULL;
    if (seconds < 0)
        return raise_error(&ValueError, "sleep length must be non-negative");
    int64_t total = (int64_t)ceil(seconds * NANOSECONDS);
    struct timespec left = {total / NANOSECONDS, total % NANOSECONDS};
    while (total && !runtime.interrupted && nanosleep(&left, &left))
        continue;
    return none_if(check_interrupt());
}

static Object *struct_time_create(Type *type, Args args)
{
    return record_from_arguments(type, FIELD_COUNT, args);
}

static const Attribute struct_time_items[] = {
    RECORD_ITEM("tm_year", 0), RECORD_ITEM("tm_mon", 1),     RECORD_ITEM("tm_mday", 2),
    RECORD_ITEM("tm_hour", 3), RECORD_ITEM("tm_min", 4),     RECORD_ITEM("tm_sec", 5),
    RECORD_ITEM("tm_wday", 6), RECORD_ITEM("tm_yday", 7),    RECORD_ITEM("tm_isdst", 8),
    RECORD_ITEM("tm_zone", 9), RECORD_ITEM("tm_gmtoff", 10), {0},
};

static Type struct_time_type = {
    RECORD_TYPE("time.struct_time", struct_time_items, "A moment, as a calendar gives it."),
    .create = struct_time_create,
};

typedef struct tm *(*Calendar)(const time_t *moment, struct tm *fields);

/* From seconds since 1970, or None for now. */
static bool fields_at(Object *moment, Calendar calendar, struct tm *fields)
{
    double seconds = (double)read_clock(CLOCK_REALTIME) / NANOSECONDS;
    if (moment != None && !to_seconds(moment, 0x1p63, &seconds))
        return false;
    return calendar(&(time_t){(time_t)floor(seconds)}, fields) || raise_from_errno(NULL);
}

static Object *struct_time_at(Object *moment, Calendar calendar)
{
    struct tm at;
    if (!fields_at(moment, calendar, &at))
        return NULL;
    return RECORD_STEAL(&struct_time_type, FIELD_COUNT, int_new((int64_t)at.tm_year + FIRST_YEAR),
                        int_new(at.tm_mon + 1), int_new(at.tm_mday), int_new(at.tm_hour),
                        int_new(at.tm_min), int_new(at.tm_sec), int_new((at.tm_wday + 6) % 7),
                        int_new(at.tm_yday + 1), int_new(at.tm_isdst), str_from_system(at.tm_zone),
                        int_new(at.tm_gmtoff));
}

static Object *time_gmtime(Object *module, Args args)
{
    Object *seconds = None;
    return PARSE(args, OPTIONAL(seconds)) ? struct_time_at(seconds, gmtime_r) : NULL;
}

static Object *time_localtime(Object *module, Args args)
{
    Object *seconds = None;
    return PARSE(args, OPTIONAL(seconds)) ? struct_time_at(seconds, localtime_r) : NULL;
}

/* From a tuple, which must outlive the fields; or NULL for now. */
static bool fields_from(Object *tuple, const char *function, struct tm *fields)
{
    if (!tuple)
        return fields_at(None, localtime_r, fields);
    if (!is_tuple(tuple))
        return raise_error(&TypeError, "Tuple or struct_time argument required");
    if (tuple_length(tuple) != FIELD_COUNT)
        return raise_error(&TypeError, "%s(): illegal time tuple argument", function);
    int given[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!argument_to_int(tuple_items(tuple)[i], &given[i], (ArgumentPlace){function, 1}))
            return false;
        if (given[i] < INT32_MIN + FIRST_YEAR)
            return raise_error(&OverflowError, "%s out of range", i ? "field" : "year");
    }
    *fields = (struct tm){.tm_year = given[0] - FIRST_YEAR,
                          .tm_mon = given[1] - 1,
                          .tm_mday = given[2],
                          .tm_hour = given[3],
                          .tm_min = given[4],
                          .tm_sec = given[5],
                          .tm_wday = (int)(((int64_t)given[6] + 1) % 7),
                          .tm_yday = given[7] - 1,
                          .tm_isdst = (given[8] > 0) - (given[8] < 0)};
    if (tuple->type != &struct_time_type)
        return true;
    Object *zone = tuple_items(tuple)[FIELD_COUNT], *offset = tuple_items(tuple)[FIELD_COUNT + 1];
    fields->tm_gmtoff = offset && offset->kind == KIND_INT ? int_value(offset) : 0;
    return !zone || !is_str(zone) || (fields->tm_zone = str_utf8(zone, NULL));
}

/* The C library indexes its tables with these. A month or a day of 0 stands for the first. */
static bool check_fields(struct tm *fields)
{
    const struct {
        int *field, first, last;
        bool may_be_zero;
        const char *name;
    } ranges[] = {
        {&fields->tm_mon, 0, 11, true, "month"},
        {&fields->tm_mday, 1, 31, true, "day of month"},
        {&fields->tm_hour, 0, 23, false, "hour"},
        {&fields->tm_min, 0, 59, false, "minute"},
        {&fields->tm_sec, 0, 61, false, "seconds"},
        {&fields->tm_wday, 0, 6, false, "day of week"},
        {&fields->tm_yday, 0, 365, true, "day of year"},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        int *field = ranges[i].field;
        *field += ranges[i].may_be_zero && *field == ranges[i].first - 1;
        if (*field < ranges[i].first || *field > ranges[i].last)
            return raise_error(&ValueError, "%s out of range", ranges[i].name);
    }
    return true;
}

static Object *time_mktime(Object *module, Args args)
{
    Object *tuple;
    struct tm fields;
    if (!PARSE(args, REQUIRED(tuple)) || !fields_from(tuple, "mktime", &fields))
        return NULL;
    fields.tm_wday = -1; /* success sets it, and -1 is also a moment */
    time_t moment = mktime(&fields);
    return fields.tm_wday < 0 ? raise_error(&OverflowError, "mktime argument out of range")
                              : float_new((double)moment);
}

/* strftime() says nothing of how much room it needs, and may rightly write nothing. */
static Object *format_fields(const char *format, const struct tm *fields)
{
    for (size_t room = 256;; room *= 4) {
        OWNED Object *text = bytes_allocate((ssize_t)room);
        if (!text)
            return NULL;
        size_t length = strftime((char *)AS_BYTES(text)->data, room, format, fields);
        if (length || room > 256 * strlen(format))
            return str_decode(AS_BYTES(text)->data, length, NULL, "surrogatepass");
    }
}

static Object *time_strftime(Object *module, Args args)
{
    Str *format;
    Object *tuple = NULL;
    struct tm fields;
    if (!PARSE(args, REQUIRED(format), OPTIONAL(tuple)) ||
        !fields_from(tuple, "strftime", &fields) || !check_fields(&fields))
        return NULL;
    OWNED Object *encoded = str_encode(AS_OBJECT(format), NULL, "surrogatepass");
    if (!encoded)
        return NULL;
    BUILDER(text);
    const char *piece = (char *)AS_BYTES(encoded)->data, *end = piece + AS_BYTES(encoded)->length;
    while (builder_add_steal(&text, format_fields(piece, &fields)) &&
           (piece += strlen(piece) + 1) <= end)
        builder_add_character(&text, '\0');
    return builder_finish(&text);
}

static Object *as_words(const struct tm *fields)
{
    OWNED Object *start = format_fields("%a %b %e %H:%M:%S", fields);
    return start ? str_format("%S %ld", start, (long)fields->tm_year + FIRST_YEAR) : NULL;
}

static Object *time_asctime(Object *module, Args args)
{
    Object *tuple = NULL;
    struct tm fields;
    if (!PARSE(args, OPTIONAL(tuple)) || !fields_from(tuple, "asctime", &fields))
        return NULL;
    return check_fields(&fields) ? as_words(&fields) : NULL;
}

static Object *time_ctime(Object *module, Args args)
{
    Object *seconds = None;
    struct tm fields;
    if (!PARSE(args, OPTIONAL(seconds)) || !fields_at(seconds, localtime_r, &fields))
        return NULL;
    return as_words(&fields);
}

static Object *time_strptime(Object *module, Args args)
{
    Str *string;
    Str *format = NULL;
    if (!PARSE(args, REQUIRED(string), OPTIONAL(format)))
        return NULL;
    OWNED Object *pattern = format ? incref(AS_OBJECT(format)) : str_new("%a %b %d %H:%M:%S %Y");
    OWNED Object *class = pattern ? import_attribute("datetime", "datetime") : NULL;
    OWNED Object *moment =
        class ? object_call_method(class, NAME(strptime), ARGS(AS_OBJECT(string), pattern)) : NULL;
    return moment ? object_call_method(moment, NAME(timetuple), NO_ARGS) : NULL;
}

/* Of January and July, the one that is further behind has standard time. */
static bool describe_zone(Object *module)
{
    const time_t year = 31557600, january = time(NULL) / year * year;
    struct tm first, second;
    tzset();
    localtime_r(&january, &first);
    localtime_r(&(time_t){january + year / 2}, &second);
    bool is_southern = first.tm_gmtoff > second.tm_gmtoff;
    const struct tm *winter = is_southern ? &second : &first;
    const struct tm *summer = is_southern ? &first : &second;
    return module_add_steal(module, "timezone", int_new(-winter->tm_gmtoff)) &&
           module_add_steal(module, "altzone", int_new(-summer->tm_gmtoff)) &&
           module_add_steal(module, "daylight", int_new(winter->tm_gmtoff != summer->tm_gmtoff)) &&
           module_add_steal(
               module, "tzname",
               TUPLE_STEAL(str_from_system(winter->tm_zone), str_from_system(summer->tm_zone)));
}

static Object *time_tzset(Object *module, Args args)
{
    return none_if(PARSE_NOTHING(args) && describe_zone(module));
}

#define CLOCK_METHODS(name, what)                \
    METHOD(time, name, "The seconds " what "."), \
        METHOD(time, name##_ns, "The nanoseconds " what ".")

static const Method functions[] = {
    CLOCK_METHODS(time, "since 1970 began"),
    CLOCK_METHODS(monotonic, "on a clock that never goes back"),
    CLOCK_METHODS(perf_counter, "on the finest clock, for timing"),
    CLOCK_METHODS(process_time, "that the processor has spent on this process"),
    CLOCK_METHODS(thread_time, "that the processor has spent on this thread"),
    METHOD(time, asctime, "A struct_time as text, such as 'Thu Jan  1 00:00:00 1970'."),
    METHOD(time, ctime, "A moment as such text, in local time."),
    METHOD(time, gmtime, "A moment as a struct_time in UTC."),
    METHOD(time, localtime, "A moment as a struct_time in local time."),
    METHOD(time, mktime, "The moment that a local struct_time stands for."),
    METHOD(time, sleep, "Wait for some seconds."),
    METHOD(time, strftime, "A struct_time as text, laid out by a format."),
    METHOD(time, strptime, "Read a struct_time from text with this format."),
    METHOD(time, tzset, "Take the time zone from the variable TZ again."),
    {0},
};

NATIVE_MODULE(time)
{
    return module_add_functions(module, functions) && module_add_type(module, &struct_time_type) &&
           describe_zone(module);
}
