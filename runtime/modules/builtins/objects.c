/* objects.c: the built-in functions that ask about any object. */
#include "runtime/modules/builtins/objects.h"

#include "runtime/classes/class.h"
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"

Object *builtin_callable(Object *module, Args args)
{
    Object *object;
    return PARSE(args, REQUIRED(object)) ? bool_new(object->type->call) : NULL;
}

Object *builtin_hash(Object *module, Args args)
{
    Object *object;
    Hash hash = PARSE(args, REQUIRED(object)) ? quick_hash(object) : -1;
    return hash == -1 ? NULL : int_new(hash);
}

Object *builtin_id(Object *module, Args args)
{
    Object *object;
    if (!PARSE(args, REQUIRED(object)))
        return NULL;
    vm_reveal_address(object);
    return int_new((intptr_t)object);
}

Object *builtin_isinstance(Object *module, Args args)
{
    Object *object, *classes;
    return PARSE(args, REQUIRED(object), REQUIRED(classes))
               ? bool_from_truth(object_is_instance(object, classes))
               : NULL;
}

Object *builtin_issubclass(Object *module, Args args)
{
    Object *derived, *classes;
    return PARSE(args, REQUIRED(derived), REQUIRED(classes))
               ? bool_from_truth(object_is_subclass(derived, classes))
               : NULL;
}

Object *builtin_getattr(Object *module, Args args)
{
    Object *object, *text, *fallback = NULL;
    OWNED Object *name = PARSE(args, REQUIRED(object), REQUIRED(text), OPTIONAL(fallback))
                             ? attribute_name(text, false)
                             : NULL;
    if (!name || !fallback)
        return name ? object_get_attribute(object, name) : NULL;
    Object *value = object_find_attribute(object, name);
    return value || error_pending() ? value : incref(fallback);
}

Object *builtin_hasattr(Object *module, Args args)
{
    Object *object, *text;
    OWNED Object *name =
        PARSE(args, REQUIRED(object), REQUIRED(text)) ? attribute_name(text, false) : NULL;
    OWNED Object *value = name ? object_find_attribute(object, name) : NULL;
    return error_pending() ? NULL : bool_new(value);
}

Object *builtin_setattr(Object *module, Args args)
{
    Object *object, *text, *value;
    OWNED Object *name = PARSE(args, REQUIRED(object), REQUIRED(text), REQUIRED(value))
                             ? attribute_name(text, true)
                             : NULL;
    return none_if(name && object_set_attribute(object, name, value));
}

Object *builtin_delattr(Object *module, Args args)
{
    Object *object, *text;
    OWNED Object *name =
        PARSE(args, REQUIRED(object), REQUIRED(text)) ? attribute_name(text, false) : NULL;
    return none_if(name && object_set_attribute(object, name, NULL));
}

static Object *local_variables(void)
{
    Object *variables = vm_locals();
    return variables || error_pending() ? variables
                                        : raise_error(&SystemError, "frame does not exist");
}

Object *builtin_vars(Object *module, Args args)
{
    Object *object = NULL;
    if (!PARSE(args, OPTIONAL(object)))
        return NULL;
    Object *dict = object ? object_find_attribute(object, NAME(__dict__)) : local_variables();
    return dict || error_pending()
               ? dict
               : raise_error(&TypeError, "vars() argument must have __dict__ attribute");
}

Object *builtin_dir(Object *module, Args args)
{
    Object *object = NULL;
    if (!PARSE(args, OPTIONAL(object)))
        return NULL;
    if (object)
        return object_dir(object);
    OWNED Object *variables = local_variables();
    OWNED Object *keys = variables ? object_call_method(variables, NAME(keys), NO_ARGS) : NULL;
    OWNED Object *names = keys ? list_from_iterable(keys) : NULL;
    return names && list_sort_by(names, NULL, false) ? GIVE(names) : NULL;
}
