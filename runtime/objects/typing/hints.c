/* hints.c: showing type hints, and the ways into the _typing module. */
#include "runtime/objects/typing/hints.h"

#include "runtime/core/module.h"
#include "runtime/objects/int.h"

Object *call_typing(const char *function, Args args)
{
    OWNED Object *callable = import_attribute("_typing", function);
    return callable ? object_call(callable, args) : NULL;
}

bool builder_add_hint(Builder *builder, Object *hint)
{
    if (hint == Ellipsis || hint == AS_OBJECT(None->type)) {
        builder_add_text(builder, hint == Ellipsis ? "..." : "None");
        return true;
    }
    if (is_type(hint))
        return builder_add_steal(builder, type_full_name(AS_TYPE(hint)));
    /* An alias lends out the names of its class, but is shown whole. */
    OWNED Object *arguments = object_find_attribute(hint, NAME(__args__));
    OWNED Object *name =
        arguments || error_pending() ? NULL : object_find_attribute(hint, NAME(__qualname__));
    OWNED Object *module = name ? object_find_attribute(hint, NAME(__module__)) : NULL;
    if (!module || module == None)
        return builder_add_steal(builder, error_pending() ? NULL : object_repr(hint));
    bool is_built_in = is_str(module) && str_equals(module, NAME(builtins));
    return builder_add_steal(builder,
                             is_built_in ? object_str(name) : str_format("%S.%S", module, name));
}

Object *hints_parameters(Object *hints, Object **cache)
{
    if (*cache)
        return incref(*cache);
    bool only_classes = true;
    for (ssize_t index = 0; index < tuple_length(hints); index++)
        only_classes &= is_type(tuple_items(hints)[index]);
    Object *parameters =
        only_classes ? incref(EMPTY_TUPLE) : call_typing("find_parameters", ARGS(hints));
    if (parameters)
        replace_steal(cache, incref(parameters));
    return parameters;
}

Object *type_parameter_new(TypeParameterSort sort, Object *name, Object *bound,
                           Object *default_value)
{
    /* Every generic definition comes here, so the function is looked up once. */
    static Object *declare;
    if (!declare && (declare = import_attribute("_typing", "declare_parameter")))
        runtime_keep(&declare);
    OWNED Object *number = declare ? int_new(sort) : NULL;
    return number ? object_call(declare, ARGS(number, name, bound, default_value)) : NULL;
}

Object *generic_base_new(Object *parameters)
{
    return call_typing("generic_base", ARGS(parameters));
}
