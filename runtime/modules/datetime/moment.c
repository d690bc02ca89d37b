/* moment.c: making, comparing and moving dates, times and datetimes.
 *
 * Seen from Python: two moments with the same tzinfo object compare and subtract as they read on
 * the wall. Only between different zones are the offsets asked for. */
#include "runtime/identity/intern.h"
#include "runtime/memory/heap.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/tuple.h"

enum { EITHER_WAY = BY_POSITION | BY_KEYWORD };

static const Parameter field_parameters[FIELD_COUNT] = {
    {"year", EITHER_WAY},        {"month", EITHER_WAY},  {"day", EITHER_WAY},
    {"hour", EITHER_WAY},        {"minute", EITHER_WAY}, {"second", EITHER_WAY},
    {"microsecond", EITHER_WAY}, {"tzinfo", EITHER_WAY}, {"fold", BY_KEYWORD},
};

Fields moment_fields(Object *moment)
{
    const Moment *self = AS_MOMENT(moment);
    int seconds = (int)(self->clock / SECOND);
    return (Fields){{self->day.year, self->day.month, self->day.day, seconds / 3600,
                     seconds / 60 % 60, seconds % 60,
                     (int)(self->clock % SECOND), [FOLD] = self->fold},
                    self->zone};
}

static bool check_ranges(const int *at, int first, int last)
{
    static const int most[] = {LAST_YEAR, 12, 31, 23, 59, 59, SECOND - 1};
    for (int field = first; field <= last; field++) {
        int least = field < HOURS;
        if (field == DAY_OF_MONTH) {
            int days = days_in_month(at[YEAR], at[MONTH]);
            if (at[field] < 1 || at[field] > days)
                return raise_error(&ValueError,
                                   "day %d must be in range 1..%d for month %d in year %d",
                                   at[field], days, at[MONTH], at[YEAR]);
        } else if (at[field] < least || at[field] > most[field]) {
            return raise_error(&ValueError, "%s must be in %d..%d, not %d",
                               field_parameters[field].name, least, most[field], at[field]);
        }
    }
    return at[FOLD] == 0 || at[FOLD] == 1 ||
           raise_error(&ValueError, "fold must be either 0 or 1, not %d", at[FOLD]);
}

static Object *allocate(Type *type, int ordinal, Day day, int64_t clock, Object *zone, bool fold)
{
    Object *self = object_new(type);
    if (!self)
        return NULL;
    AS_MOMENT(self)->ordinal = ordinal;
    AS_MOMENT(self)->day = day;
    if (has_clock(type)) {
        AS_MOMENT(self)->clock = clock;
        AS_MOMENT(self)->zone = incref_optional(zone);
        AS_MOMENT(self)->fold = fold;
    }
    return self;
}

static Object *build(Type *type, const Fields *fields)
{
    const int *at = fields->at;
    Object *zone = fields->zone;
    bool dated = has_day(type);
    if (!check_ranges(at, dated ? YEAR : HOURS, MICROSECONDS) || !check_zone(&zone))
        return NULL;
    Day day = dated ? day_of(at[YEAR], at[MONTH], at[DAY_OF_MONTH]) : (Day){0};
    int64_t clock = at[HOURS] * HOUR + at[MINUTES] * MINUTE + at[SECONDS] * SECOND;
    return allocate(type, dated ? ordinal_of(day) : 0, day, clock + at[MICROSECONDS], zone,
                    at[FOLD]);
}

/* Overwrites the fields that the arguments give. */
static bool read_fields(Type *type, Args args, const char *function, Fields *fields, int required)
{
    int first = has_day(type) ? YEAR : HOURS,
        count = (has_clock(type) ? FIELD_COUNT : HOURS) - first;
    Object *bound[FIELD_COUNT];
    if (args.keyword_count || args.count < required || args.count > count - (count > HOURS)) {
        if (!arguments_bind(args, field_parameters + first, count, function, bound))
            return false;
        args = (Args){bound, count, 0};
    }
    for (int i = 0; i < args.count; i++) {
        Object *value = args.items[i];
        if (!value && i < required)
            return raise_error(&TypeError, "%s() missing required argument '%s' (pos %d)", function,
                               field_parameters[i].name, i + 1);
        if (!value)
            continue;
        if (first + i == ZONE)
            fields->zone = value;
        else if (value->kind == KIND_INT && int_value(value) == (int)int_value(value))
            fields->at[first + i] = (int)int_value(value);
        else if (!argument_to_int(value, &fields->at[first + i], (ArgumentPlace){function, i + 1}))
            return false;
    }
    return true;
}

Object *moment_create(Type *type, Args args)
{
    Fields fields = {0};
    const char *name = !has_day(type) ? "time" : has_clock(type) ? "datetime" : "date";
    return read_fields(type, args, name, &fields, has_day(type) ? HOURS : 0) ? build(type, &fields)
                                                                             : NULL;
}

Object *moment_from_fields(Type *type, const Fields *fields)
{
    if (!(type->flags & TYPE_IN_PYTHON))
        return build(type, fields);
    OWNED Object *values = tuple_new(FIELD_COUNT + 1);
    for (int i = 0; values && i <= FIELD_COUNT; i++) {
        Object *value = i == FIELD_COUNT ? TUPLE(NAME(fold))
                        : i == ZONE      ? incref(fields->zone ? fields->zone : None)
                                         : int_new(fields->at[i]);
        if (!(tuple_items(values)[i] = value))
            return NULL;
    }
    int first = has_day(type) ? YEAR : HOURS, end = has_clock(type) ? FOLD : HOURS;
    return values ? object_call(AS_OBJECT(type), (Args){tuple_items(values) + first, end - first,
                                                        end == FOLD && fields->at[FOLD]})
                  : NULL;
}

Object *moment_at(Type *type, Span ticks, Object *zone, bool fold)
{
    if (ticks < DAY || ticks >= (LAST_ORDINAL + 1) * DAY)
        return raise_error(&OverflowError, "date value out of range");
    int ordinal = (int)((int64_t)ticks / DAY);
    int64_t clock = (int64_t)ticks % DAY;
    if (!(type->flags & TYPE_IN_PYTHON))
        return allocate(type, ordinal, day_at(ordinal), clock, zone, fold);
    Moment moment = {.zone = zone, .clock = clock, .day = day_at(ordinal), .fold = fold};
    Fields fields = moment_fields(AS_OBJECT(&moment));
    return moment_from_fields(type, &fields);
}

Object *moment_replace(Object *self, Args args)
{
    Fields fields = moment_fields(self);
    return read_fields(self->type, args, "replace", &fields, 0)
               ? moment_from_fields(self->type, &fields)
               : NULL;
}

/* ---- Operators */

static bool are_alike(Object *self, Object *other)
{
    if (LIKELY(self->type == other->type))
        return true;
    return has_type(other, has_day(self->type) ? &date_type : &time_type) &&
           has_clock(self->type) == has_clock(other->type);
}

/* left - right. NO if only one of them has an offset. */
ALWAYS_INLINE Truth find_gap(Object *left, Object *right, int64_t *gap)
{
    *gap = moment_ticks(left) - moment_ticks(right);
    if (LIKELY(AS_MOMENT(left)->zone == AS_MOMENT(right)->zone))
        return YES;
    int64_t left_offset, right_offset;
    Truth left_has = moment_offset(left, &left_offset);
    Truth right_has = left_has == FAILED ? FAILED : moment_offset(right, &right_offset);
    if (right_has == FAILED)
        return FAILED;
    *gap -= left_offset - right_offset;
    return left_has == right_has;
}

/* Whether the clocks of its zone skip this reading, or show it twice. */
COLD static Truth depends_on_fold(Object *self)
{
    const Moment *moment = AS_MOMENT(self);
    OWNED Object *twin = allocate(self->type, moment->ordinal, moment->day, moment->clock,
                                  moment->zone, !moment->fold);
    int64_t offset, twin_offset;
    if (!twin || moment_offset(self, &offset) == FAILED ||
        moment_offset(twin, &twin_offset) == FAILED)
        return FAILED;
    return offset != twin_offset;
}

Object *moment_compare(Object *self, Object *other, Comparison comparison)
{
    if (!are_alike(self, other))
        return incref(NotImplemented);
    int64_t gap;
    Truth has_gap = find_gap(self, other, &gap);
    bool is_equality = comparison == EQUAL || comparison == NOT_EQUAL;
    if (is_equality && has_gap == YES && !gap && AS_MOMENT(self)->zone != AS_MOMENT(other)->zone) {
        /* Such a reading equals nothing in another zone, or == would not be transitive. */
        Truth is_odd = depends_on_fold(self);
        is_odd = is_odd == NO ? depends_on_fold(other) : is_odd;
        has_gap = is_odd == FAILED ? FAILED : !is_odd;
    }
    if (has_gap != NO)
        return has_gap == YES ? bool_new(comparison_holds(comparison, gap, 0)) : NULL;
    if (is_equality)
        return bool_new(comparison == NOT_EQUAL);
    return raise_error(&TypeError, "can't compare offset-naive and offset-aware %s",
                       has_day(self->type) ? "datetimes" : "times");
}

Hash moment_hash(Object *self)
{
    const Moment *moment = AS_MOMENT(self);
    int64_t offset = 0;
    if (moment->zone) {
        /* The fold does not count in ==, so the offset must not depend on it here. */
        OWNED Object *first = moment->fold ? allocate(self->type, moment->ordinal, moment->day,
                                                      moment->clock, moment->zone, false)
                                           : incref(self);
        if (!first || moment_offset(first, &offset) == FAILED)
            return -1;
    }
    uint64_t mixed = (uint64_t)(moment_ticks(self) - offset) * 0x9e3779b97f4a7c15;
    return (Hash)((mixed ^ mixed >> 32) >> 1);
}

/* A date ignores the part of a span that is less than a day. */
static Object *shift(Object *self, Object *delta, int direction)
{
    Span span = has_clock(self->type) ? delta_span(delta) : (Span)AS_DELTA(delta)->days * DAY;
    return moment_at(self->type, moment_ticks(self) + direction * span, AS_MOMENT(self)->zone,
                     false);
}

Object *date_add(Object *left, Object *right)
{
    if (has_type(right, &timedelta_type) && has_type(left, &date_type))
        return shift(left, right, 1);
    return has_type(left, &timedelta_type) ? shift(right, left, 1) : incref(NotImplemented);
}

Object *date_subtract(Object *left, Object *right)
{
    if (!has_type(left, &date_type))
        return incref(NotImplemented);
    if (!are_alike(left, right))
        return has_type(right, &timedelta_type) ? shift(left, right, -1) : incref(NotImplemented);
    int64_t gap;
    Truth has_gap = find_gap(left, right, &gap);
    if (has_gap == NO)
        return raise_error(&TypeError, "can't subtract offset-naive and offset-aware datetimes");
    return has_gap == YES ? delta_new(gap) : NULL;
}
