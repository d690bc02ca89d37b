/* clock.c: between timestamps and the wall clock. The C library knows the local zone's offsets. */
#include <math.h>
#include <time.h>

#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/float.h"

#define TICKS_AT_1970 (ORDINAL_OF_1970 * DAY)

static struct tm local_fields(int64_t utc_ticks)
{
    struct tm fields = {.tm_zone = ""};
    localtime_r(&(time_t){utc_ticks / SECOND - TICKS_AT_1970 / SECOND}, &fields);
    return fields;
}

/* How far local time is ahead. */
static int64_t local_offset(int64_t utc_ticks)
{
    return local_fields(utc_ticks).tm_gmtoff * SECOND;
}

static Object *from_utc(Object *type, int64_t ticks, Object *zone)
{
    if (!check_zone(&zone))
        return NULL;
    if (zone)
        return moment_in_zone(AS_TYPE(type), ticks, zone);
    /* If the clocks have just gone back, this is the second time that they read so. */
    int64_t offset = local_offset(ticks), earlier = local_offset(ticks - DAY);
    bool fold = earlier > offset && local_offset(ticks + offset - earlier) == earlier;
    return moment_at(AS_TYPE(type), ticks + offset, NULL, fold);
}

static int64_t ticks_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return TICKS_AT_1970 + now.tv_sec * SECOND + now.tv_nsec / 1000;
}

Object *moment_now(Object *type, Args args)
{
    Object *tz = None;
    return PARSE(args, NAMED_OPTIONAL(tz)) ? from_utc(type, ticks_now(), tz) : NULL;
}

Object *moment_today(Object *type, Args args)
{
    return PARSE_NOTHING(args) ? from_utc(type, ticks_now(), None) : NULL;
}

Object *moment_fromtimestamp(Object *type, Args args)
{
    Object *tz = None;
    double timestamp, whole;
    if (has_clock(AS_TYPE(type)) ? !PARSE(args, NAMED(timestamp), NAMED_OPTIONAL(tz))
                                 : !PARSE(args, REQUIRED(timestamp)))
        return NULL;
    if (isnan(timestamp))
        return raise_error(&ValueError, "Invalid value NaN (not a number)");
    if (fabs(timestamp) >= 0x1p63)
        return raise_error(&OverflowError, "timestamp out of range for platform time_t");
    double days = timestamp / 86400 + ORDINAL_OF_1970;
    if (days < 1 || days >= LAST_ORDINAL + 1)
        return raise_error(&ValueError, "year must be in 1..%d, not %ld", LAST_YEAR,
                           (long)floor(1970 + timestamp / 86400 / 365.2425));
    double microseconds = modf(timestamp, &whole) * SECOND;
    microseconds = has_clock(AS_TYPE(type)) ? nearbyint(microseconds) : floor(microseconds);
    return from_utc(type, TICKS_AT_1970 + (int64_t)whole * SECOND + (int64_t)microseconds, tz);
}

/* Near a change of the clocks, a reading may have both offsets or neither. The fold then picks. */
static int64_t offset_of_reading(int64_t ticks, bool fold)
{
    int64_t before = local_offset(ticks - DAY), after = local_offset(ticks + DAY);
    if (before == after)
        return before;
    bool fits_before = local_offset(ticks - before) == before;
    bool fits_after = local_offset(ticks - after) == after;
    return (fits_before == fits_after ? fold : fits_after) ? after : before;
}

/* A moment without an offset is taken as local time. */
static bool find_utc(Object *moment, int64_t *ticks)
{
    int64_t offset;
    Truth has_offset = moment_offset(moment, &offset);
    *ticks = moment_ticks(moment);
    *ticks -= has_offset ? offset : offset_of_reading(*ticks, AS_MOMENT(moment)->fold);
    return has_offset != FAILED;
}

Object *moment_timestamp(Object *self, Args args)
{
    int64_t ticks;
    if (!PARSE_NOTHING(args) || !find_utc(self, &ticks))
        return NULL;
    return float_new((double)((long double)(ticks - TICKS_AT_1970) / SECOND));
}

static Object *local_zone(int64_t utc_ticks)
{
    struct tm fields = local_fields(utc_ticks);
    OWNED Object *name = str_from_system(fields.tm_zone);
    OWNED Object *offset = name ? delta_new((Span)fields.tm_gmtoff * SECOND) : NULL;
    return offset ? timezone_new(offset, name) : NULL;
}

Object *moment_astimezone(Object *self, Args args)
{
    Object *tz = NULL;
    int64_t ticks;
    if (!PARSE(args, NAMED_OPTIONAL(tz)) || !check_zone(&tz))
        return NULL;
    if (tz && tz == AS_MOMENT(self)->zone)
        return incref(self);
    OWNED Object *zone = !find_utc(self, &ticks) ? NULL : tz ? incref(tz) : local_zone(ticks);
    return zone ? moment_in_zone(self->type, ticks, zone) : NULL;
}
