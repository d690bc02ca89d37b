/* context.c: the settings that say how to round and which events to raise. _context.py derives
 * Context from them. */
#include "runtime/identity/intern.h"
#include "runtime/modules/decimal/decimal.h"
#include "runtime/objects/exception.h"

Object *current_context;

Object *rounding_name_peek(Rounding rounding)
{
#define ROUNDING_CASE(name) rounding == ROUND_##name ? NAME(ROUND_##name):
    return EACH_ROUNDING(ROUNDING_CASE) None;
}

bool rounding_from(Object *name, Rounding *rounding)
{
    for (Rounding each = 0; is_str(name) && each < ROUNDING_COUNT; each++) {
        if (str_equals(name, rounding_name_peek(each))) {
            *rounding = each;
            return true;
        }
    }
    return raise_error(&TypeError, "%R is not one of the ROUND_ constants", name);
}

bool context_signal(Context *context, int events)
{
    context->flags |= events & ALL_SIGNALS;
    if (LIKELY(!(events & context->traps)))
        return true;
    OWNED Object *bits = int_new(events & (context->traps | ~ALL_SIGNALS));
    Object *error = bits ? decimal_call_library("_error_for", ARGS(bits)) : NULL;
    if (error && !is_exception(error))
        replace_steal(&error, raise_error(&TypeError, "exceptions must derive from BaseException"));
    return error && raise_steal(error);
}

static Object *context_create(Type *type, Args args)
{
    Object *self = object_new(type);
    if (self)
        *(Context *)self = (Context){.object = *self, .precision = 1};
    return self;
}

static bool store_number(int64_t *field, Object *value, int64_t least, int64_t most,
                         const char *range)
{
    if (!value || !is_int(value))
        return raise_error(&TypeError, "an integer is required");
    if (int_is_big(value) || int_value(value) < least || int_value(value) > most)
        return raise_error(&ValueError, "valid range for %s", range);
    *field = int_value(value);
    return true;
}

#define DEFINE_NUMBER(field, least, most, range)                                   \
    static Object *get_##field(Object *self)                                       \
    {                                                                              \
        return int_new(((Context *)self)->field);                                  \
    }                                                                              \
    static bool set_##field(Object *self, Object *value)                           \
    {                                                                              \
        return store_number(&((Context *)self)->field, value, least, most, range); \
    }

DEFINE_NUMBER(precision, 1, DECIMAL_LIMIT, "prec is [1, MAX_PREC]")
DEFINE_NUMBER(least_exponent, -DECIMAL_LIMIT, 0, "Emin is [MIN_EMIN, 0]")
DEFINE_NUMBER(greatest_exponent, 0, DECIMAL_LIMIT, "Emax is [0, MAX_EMAX]")
DEFINE_NUMBER(flags, 0, ALL_SIGNALS, "flags is [0, 31]")
DEFINE_NUMBER(traps, 0, ALL_SIGNALS, "traps is [0, 31]")

static Object *get_rounding(Object *self)
{
    return incref(rounding_name_peek(((Context *)self)->rounding));
}

static bool set_rounding(Object *self, Object *value)
{
    return rounding_from(value ? value : None, &((Context *)self)->rounding);
}

#define SETTING(name, field)                         \
    {                                                \
        name, .get = get_##field, .set = set_##field \
    }

Type context_type = {
    BUILTIN_TYPE("decimal._Settings", Context),
    .flags = TYPE_SUBCLASSABLE,
    .create = context_create,
    .attributes =
        (const Attribute[]){
            SETTING("prec", precision),
            SETTING("Emin", least_exponent),
            SETTING("Emax", greatest_exponent),
            SETTING("rounding", rounding),
            SETTING("_flags", flags),
            SETTING("_traps", traps),
            {0},
        },
};
