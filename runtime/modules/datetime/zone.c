/* zone.c: asking a tzinfo about a moment, and timezone, the tzinfo with one fixed offset.
 *
 * Seen from Python: timezone(timedelta(0)) is timezone.utc. */
#include "runtime/identity/intern.h"
#include "runtime/memory/heap.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/tuple.h"

typedef struct {
    Object object;
    Object *offset, *name; /* the name may be NULL */
} Timezone;

#define AS_TIMEZONE(pointer) ((Timezone *)(pointer))

static Object *tzinfo_create(Type *type, Args args)
{
    return object_new(type);
}

Type tzinfo_type = {
    BUILTIN_TYPE("datetime.tzinfo", Object),
    .doc = "The base of time zones.",
    .flags = TYPE_SUBCLASSABLE,
    .create = tzinfo_create,
};

bool check_zone(Object **zone)
{
    if (*zone == None)
        *zone = NULL;
    return !*zone || has_type(*zone, &tzinfo_type) ||
           raise_error(&TypeError,
                       "tzinfo argument must be None or of a tzinfo subclass, not type '%T'",
                       *zone);
}

static bool check_offset(Object *offset)
{
    return (delta_span(offset) > -DAY && delta_span(offset) < DAY) ||
           raise_error(&ValueError,
                       "offset must be a timedelta strictly between -timedelta(hours=24) and "
                       "timedelta(hours=24), not %R",
                       offset);
}

static Object *ask_zone(Object *moment, Object *question)
{
    Object *zone = AS_MOMENT(moment)->zone;
    return zone ? object_call_method(zone, question, ARGS(has_day(moment->type) ? moment : None))
                : incref(None);
}

static Object *ask_offset(Object *moment, Object *question)
{
    OWNED Object *offset = ask_zone(moment, question);
    if (!offset || offset == None)
        return GIVE(offset);
    if (!has_type(offset, &timedelta_type))
        return raise_error(&TypeError, "tzinfo.%S() must return None or timedelta, not '%T'",
                           question, offset);
    return check_offset(offset) ? GIVE(offset) : NULL;
}

Truth moment_offset(Object *moment, int64_t *offset)
{
    Object *zone = AS_MOMENT(moment)->zone;
    OWNED Object *delta = zone && zone->type == &timezone_type
                              ? incref(AS_TIMEZONE(zone)->offset)
                              : ask_offset(moment, NAME(utcoffset));
    *offset = delta && delta != None ? (int64_t)delta_span(delta) : 0;
    return delta ? delta != None : FAILED;
}

Object *moment_utcoffset(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? ask_offset(self, NAME(utcoffset)) : NULL;
}

Object *moment_dst(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? ask_offset(self, NAME(dst)) : NULL;
}

Object *moment_tzname(Object *self, Args args)
{
    OWNED Object *name = PARSE_NOTHING(args) ? ask_zone(self, NAME(tzname)) : NULL;
    if (name && name != None && !is_str(name))
        return raise_error(&TypeError, "tzinfo.tzname() must return None or a string, not '%T'",
                           name);
    return GIVE(name);
}

Object *moment_in_zone(Type *type, Span utc_ticks, Object *zone)
{
    if (zone->type == &timezone_type)
        return moment_at(type, utc_ticks + delta_span(AS_TIMEZONE(zone)->offset), zone, false);
    OWNED Object *utc = moment_at(type, utc_ticks, zone, false);
    return utc ? object_call_method(zone, NAME(fromutc), ARGS(utc)) : NULL;
}

/* ---- timezone */

static Object *utc_zone;

Object *timezone_new(Object *offset, Object *name)
{
    bool is_utc = !name && !delta_span(offset);
    if (is_utc && utc_zone)
        return incref(utc_zone);
    Object *zone = check_offset(offset) ? object_new(&timezone_type) : NULL;
    if (!zone)
        return NULL;
    AS_TIMEZONE(zone)->offset = incref(offset);
    AS_TIMEZONE(zone)->name = incref_optional(name);
    if (is_utc) {
        utc_zone = incref(zone);
        runtime_keep(&utc_zone);
    }
    return zone;
}

static Object *timezone_create(Type *type, Args args)
{
    Object *offset;
    Str *name = NULL;
    if (!PARSE(args, NAMED(offset), NAMED_OPTIONAL(name)))
        return NULL;
    if (!has_type(offset, &timedelta_type))
        return raise_error(
            &TypeError, "timezone() argument 'offset' must be datetime.timedelta, not %T", offset);
    return timezone_new(offset, (Object *)name);
}

static bool takes_moment(Args args, const char *method)
{
    Object *dt;
    return PARSE_AS(method, args, REQUIRED(dt)) &&
           (dt == None || has_type(dt, &datetime_type) ||
            raise_error(&TypeError, "%s(dt) argument must be a datetime instance or None, not %T",
                        method, dt));
}

static Object *timezone_str(Object *self)
{
    if (AS_TIMEZONE(self)->name)
        return incref(AS_TIMEZONE(self)->name);
    BUILDER(text);
    builder_add_text(&text, "UTC");
    if (self != utc_zone)
        builder_add_offset(&text, (int64_t)delta_span(AS_TIMEZONE(self)->offset), ':');
    return builder_finish(&text);
}

static Object *timezone_repr(Object *self)
{
    const Timezone *zone = AS_TIMEZONE(self);
    return self == utc_zone ? str_new("datetime.timezone.utc")
           : zone->name     ? str_format("datetime.timezone(%R, %R)", zone->offset, zone->name)
                            : str_format("datetime.timezone(%R)", zone->offset);
}

static Hash timezone_hash(Object *self)
{
    return timedelta_type.hash(AS_TIMEZONE(self)->offset);
}

static Object *timezone_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->type != &timezone_type || (comparison != EQUAL && comparison != NOT_EQUAL))
        return incref(NotImplemented);
    return timedelta_type.compare(AS_TIMEZONE(self)->offset, AS_TIMEZONE(other)->offset,
                                  comparison);
}

static Object *timezone_utcoffset(Object *self, Args args)
{
    return takes_moment(args, "utcoffset") ? incref(AS_TIMEZONE(self)->offset) : NULL;
}

static Object *timezone_dst(Object *self, Args args)
{
    return none_if(takes_moment(args, "dst"));
}

static Object *timezone_tzname(Object *self, Args args)
{
    return takes_moment(args, "tzname") ? timezone_str(self) : NULL;
}

static Object *timezone___getinitargs__(Object *self, Args args)
{
    const Timezone *zone = AS_TIMEZONE(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    return zone->name ? TUPLE(zone->offset, zone->name) : TUPLE(zone->offset);
}

static const Method timezone_methods[] = {
    METHOD(timezone, utcoffset, "The fixed offset."),
    METHOD(timezone, dst, "None."),
    METHOD(timezone, tzname, "The name that it was given, or one such as 'UTC+01:00'."),
    METHOD(timezone, __getinitargs__, "The arguments that make a copy."),
    {0},
};

static void timezone_destroy(Object *self)
{
    CLEAR(AS_TIMEZONE(self)->offset);
    CLEAR(AS_TIMEZONE(self)->name);
}

/* It hides its references from the collector, which could otherwise clear the offset. */
Type timezone_type = {
    BUILTIN_TYPE("datetime.timezone", Timezone),
    .doc = "A zone with a fixed offset from UTC.",
    .base = &tzinfo_type,
    .destroy = timezone_destroy,
    .create = timezone_create,
    .repr = timezone_repr,
    .str = timezone_str,
    .hash = timezone_hash,
    .compare = timezone_compare,
    .methods = timezone_methods,
};
