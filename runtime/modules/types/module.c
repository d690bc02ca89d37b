/* module.c: the `types` module: names for the classes that builtins does not name.
 *
 * Many modules import it for one name, so it is made in C. The rarer names are in _types.py, which
 * is loaded when one of them is first asked for. */
#include "runtime/core/module.h"
#include "runtime/classes/slots.h"
#include "runtime/modules/types/namespace.h"
#include "runtime/objects/code.h"
#include "runtime/objects/traceback.h"
#include "runtime/objects/typing.h"

static Object *types___getattr__(Object *module, Args args)
{
    Str *name;
    if (!PARSE(args, REQUIRED(name)))
        return NULL;
    Object *key = AS_OBJECT(name);
    bool may_exist = !is_special_name(key) || str_equals(key, NAME(__all__));
    OWNED Object *rest = may_exist ? import_module("_types") : NULL;
    Object *value = rest ? dict_peek(module_dict_peek(rest), key) : NULL;
    if (value)
        return dict_set(module_dict_peek(module), key, value) ? incref(value) : NULL;
    return error_pending()
               ? NULL
               : raise_error(&AttributeError, "module 'types' has no attribute %R", key);
}

static Object *types__make_awaitable(Object *module, Args args)
{
    Object *function;
    if (!PARSE(args, REQUIRED(function)))
        return NULL;
    if (function->kind == KIND_FUNCTION)
        AS_CODE(AS_FUNCTION(function)->code)->flags |= CODE_ITERABLE_COROUTINE;
    return incref(function);
}

static const Method functions[] = {
    METHOD(types, __getattr__, "Load one of the rarer names."),
    METHOD(types, _make_awaitable, "Let `await` take the generators that a function makes."),
    {0},
};

NATIVE_MODULE(types)
{
    OWNED Object *proxy = mapping_proxy_new(module_dict_peek(module));
    if (!proxy)
        return false;
    const struct {
        const char *name;
        Type *type;
    } classes[] = {
        {"BuiltinFunctionType", &native_type},
        {"BuiltinMethodType", &native_type},
        {"CellType", &cell_type},
        {"ClassMethodDescriptorType", &native_class_method_type},
        {"CodeType", &code_type},
        {"EllipsisType", Ellipsis->type},
        {"FunctionType", &function_type},
        {"GenericAlias", &generic_alias_type},
        {"GetSetDescriptorType", &attribute_descriptor_type},
        {"LambdaType", &function_type},
        {"MappingProxyType", proxy->type},
        {"MemberDescriptorType", &slot_member_type},
        {"MethodDescriptorType", &native_method_type},
        {"MethodType", &bound_method_type},
        {"MethodWrapperType", &bound_wrapper_type},
        {"ModuleType", &module_type},
        {"NoneType", None->type},
        {"NotImplementedType", NotImplemented->type},
        {"SimpleNamespace", &namespace_type},
        {"TracebackType", &traceback_type},
        {"UnionType", &union_type},
        {"WrapperDescriptorType", &slot_wrapper_type},
    };
    for (size_t index = 0; index < COUNT_OF(classes); index++)
        if (!module_add_steal(module, classes[index].name, incref(AS_OBJECT(classes[index].type))))
            return false;
    return module_add_functions(module, functions);
}
