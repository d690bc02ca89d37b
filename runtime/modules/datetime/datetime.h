/* datetime.h: moments, and the spans between them, as counts of microseconds.
 *
 * date, time and datetime share one struct, so they share their code: a date is a moment at
 * midnight with no zone, and a time is a moment on day 0. The methods that no loop leans on are
 * written in Python, in __init__.py. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"

#define SECOND ((int64_t)1000000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

enum { LAST_YEAR = 9999, LAST_ORDINAL = 3652059, ORDINAL_OF_1970 = 719163 };

/* calendar.c. An ordinal counts days, and 1 January of the year 1 is day 1, a Monday. */

typedef struct {
    int year;
    int16_t month, day; /* so that it travels in one register */
} Day;

ALWAYS_INLINE Day day_of(int year, int month, int day)
{
    return (Day){year, (int16_t)month, (int16_t)day};
}

int days_in_month(int year, int month);
int ordinal_of(Day day);
Day day_at(int ordinal);
/* The Monday of the year's first ISO week. */
int first_iso_monday(int year);
/* The day with this ISO year, week and weekday, or ValueError. */
MUST_CHECK bool iso_ordinal(int year, int week, int weekday, int *ordinal);

ALWAYS_INLINE int weekday_of(int ordinal)
{
    return (ordinal + 6) % 7;
}

/* delta.c */

/* A billion days of microseconds need more than 64 bits. */
typedef __int128 Span;

typedef struct {
    Object object;
    int64_t days, rest; /* 0 <= rest < DAY */
} Delta;

extern Type timedelta_type;
#define AS_DELTA(pointer) ((Delta *)(pointer))

Object *delta_new(Span span);

ALWAYS_INLINE Span delta_span(Object *delta)
{
    return (Span)AS_DELTA(delta)->days * DAY + AS_DELTA(delta)->rest;
}

/* moment.c */

typedef struct {
    Object object;
    Object *zone;  /* a tzinfo, or NULL */
    int64_t clock; /* since midnight */
    int ordinal;
    Day day;
    bool fold;
} Moment;

extern Type date_type, time_type, datetime_type;
#define AS_MOMENT(pointer) ((Moment *)(pointer))

/* The arguments of datetime(). date() takes the first three, and time() the rest. */
enum { YEAR, MONTH, DAY_OF_MONTH, HOURS, MINUTES, SECONDS, MICROSECONDS, ZONE, FOLD, FIELD_COUNT };

typedef struct {
    int at[FIELD_COUNT]; /* all but ZONE */
    Object *zone;
} Fields;

ALWAYS_INLINE bool has_day(Type *type)
{
    return type == &date_type || type == &datetime_type || !is_subtype(type, &time_type);
}

ALWAYS_INLINE bool has_clock(Type *type)
{
    return type == &datetime_type ||
           (type != &date_type && (is_subtype(type, &datetime_type) || !has_day(type)));
}

ALWAYS_INLINE int64_t moment_ticks(Object *moment)
{
    return AS_MOMENT(moment)->ordinal * DAY + AS_MOMENT(moment)->clock;
}

Fields moment_fields(Object *moment);
/* These two check the ranges, and go through the constructor of a subclass. */
Object *moment_from_fields(Type *type, const Fields *fields);
Object *moment_at(Type *type, Span ticks, Object *zone, bool fold);

Object *moment_create(Type *type, Args args);
Object *moment_replace(Object *self, Args args);
Object *moment_compare(Object *self, Object *other, Comparison comparison);
Hash moment_hash(Object *self);
Object *date_add(Object *left, Object *right);
Object *date_subtract(Object *left, Object *right);

/* zone.c */

extern Type tzinfo_type, timezone_type;

/* From a timedelta. The name may be NULL. */
Object *timezone_new(Object *offset, Object *name);
/* None becomes NULL. */
MUST_CHECK bool check_zone(Object **zone);
/* What utcoffset() gives: NO for None. */
MUST_CHECK Truth moment_offset(Object *moment, int64_t *offset);
Object *moment_in_zone(Type *type, Span utc_ticks, Object *zone);
Object *moment_utcoffset(Object *self, Args args);
Object *moment_dst(Object *self, Args args);
Object *moment_tzname(Object *self, Args args);

/* clock.c */
Object *moment_astimezone(Object *self, Args args);
Object *moment_now(Object *type, Args args);
Object *moment_today(Object *type, Args args);
Object *moment_fromtimestamp(Object *type, Args args);
Object *moment_timestamp(Object *self, Args args);

/* text.c */
void builder_add_digits(Builder *text, int value, int width);
void builder_add_offset(Builder *text, int64_t offset, char colon);
Object *moment_repr(Object *self);
Object *moment_str(Object *self);
Object *moment_isoformat(Object *self, Args args);
Object *moment_strftime(Object *self, Args args);
Object *moment___format__(Object *self, Args args);

/* iso.c */
Object *moment_fromisoformat(Object *type, Args args);
