/* module.c: the `_decimal_core` module: the two types, and the tools that __init__.py builds with.
 */
#include "runtime/core/module.h"

#include "runtime/classes/class.h"
#include "runtime/modules/decimal/decimal.h"

static Object *core_getcontext(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? incref(current_context) : NULL;
}

static Object *core_setcontext(Object *module, Args args)
{
    Object *context;
    if (!PARSE(args, REQUIRED(context)))
        return NULL;
    if (!has_type(context, &context_type))
        return raise_error(&TypeError, "argument must be a context");
    replace_steal(&current_context, incref(context));
    return incref(None);
}

static Object *core_new(Object *module, Args args)
{
    bool sign;
    Object *coefficient;
    ssize_t exponent, trim_to = INT64_MIN;
    if (!PARSE(args, REQUIRED(sign), REQUIRED(coefficient), REQUIRED(exponent), KEYWORD(trim_to)))
        return NULL;
    if (!is_int(coefficient) || int_sign(coefficient) < 0 ||
        magnitude_of(exponent) > 2 * DECIMAL_LIMIT || trim_to > DECIMAL_LIMIT)
        return decimal_invalid(CONTEXT, INVALID_OPERATION);
    Object *number = decimal_new_steal(sign, int_exact(coefficient), exponent);
    return trim_to > exponent ? decimal_trim_steal(number, trim_to) : number;
}

static Object *core_invalid(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? decimal_invalid(CONTEXT, INVALID_OPERATION) : NULL;
}

static Object *core_extend(Object *module, Args args)
{
    Dict *members;
    return none_if(PARSE(args, REQUIRED(members)) &&
                   type_extend(&decimal_type, AS_OBJECT(members)));
}

static const Method functions[] = {
    METHOD(core, extend, "Add members to Decimal."),
    METHOD(core, getcontext, "The context that arithmetic follows."),
    METHOD(core, invalid, "Signal an invalid operation, and give a NaN."),
    METHOD(core, new, "A number from its parts, perhaps with its trailing zeros trimmed."),
    METHOD(core, setcontext, "Choose the context that arithmetic follows."),
    {0},
};

NATIVE_MODULE(_decimal_core)
{
    if (!current_context) {
        runtime_keep(&current_context);
        current_context = object_call(AS_OBJECT(&context_type), NO_ARGS);
    }
    return current_context && module_add_functions(module, functions) &&
           module_add_type(module, type_ready(&decimal_type)) &&
           module_add_type(module, &context_type);
}
