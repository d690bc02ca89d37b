/* function.c: functions written in Python, and the attributes through which a program changes them.
 *
 * Annotations are not evaluated by `def`. It attaches a second function, __annotate__, which is
 * called when __annotations__ is first read. */
#include "runtime/objects/function.h"
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/code.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"

/* Every lambda and generator expression asks, and in a module it is the first entry. */
ALWAYS_INLINE Object *module_name_peek(Dict *globals)
{
    Object *key = NAME(__name__);
    return LIKELY(globals->end && globals->entries->key == key)
               ? globals->entries->value
               : dict_peek_name(AS_OBJECT(globals), key);
}

Object *function_new(Object *code, Object *globals)
{
    Object *self = heap_allocate(type_ready(&function_type), KIND_FUNCTION, sizeof(Function), true);
    if (!self)
        return NULL;
    Function *function = AS_FUNCTION(self);
    /* One at a time, or gcc would clear them with a string instruction, which is slow to start. */
    function->program = function->defaults = function->keyword_defaults = function->closure = NULL;
    function->annotate = function->type_parameters = NULL;
    function->dict = function->annotations = function->retired = NULL;
    function->code = incref(code);
    function->globals = incref(globals);
    function->name = incref(AS_CODE(code)->name);
    function->qualified_name = incref(AS_CODE(code)->qualified_name);
    function->doc = incref_optional(AS_CODE(code)->doc);
    function->module = incref_optional(module_name_peek(AS_DICT(globals)));
    return self;
}

bool function_retire_program(Object *self)
{
    Function *function = AS_FUNCTION(self);
    if (!function->program)
        return true;
    Object *retired =
        TUPLE(function->code, function->program, function->retired ? function->retired : None);
    if (!retired)
        return false;
    replace_steal(&function->retired, retired);
    CLEAR(function->program);
    return true;
}

/* Stores a value that has passed its test. None and `del` leave the field empty. */
static bool store_if(bool is_valid, Object **field, Object *value, const char *name,
                     const char *sort)
{
    if (!is_valid)
        return raise_error(&TypeError, "%s must be set to a %s object", name, sort);
    replace_steal(field, value && value != None ? incref(value) : NULL);
    return true;
}

#define IS_NOTHING(value) (!(value) || (value) == None)

static bool set_name(Object *self, Object *value)
{
    return store_if(value && is_str(value), &AS_FUNCTION(self)->name, value, "__name__", "string");
}

static bool set_qualified_name(Object *self, Object *value)
{
    return store_if(value && is_str(value), &AS_FUNCTION(self)->qualified_name, value,
                    "__qualname__", "string");
}

static bool set_defaults(Object *self, Object *value)
{
    return store_if(IS_NOTHING(value) || is_tuple(value), &AS_FUNCTION(self)->defaults, value,
                    "__defaults__", "tuple");
}

static bool set_keyword_defaults(Object *self, Object *value)
{
    return store_if(IS_NOTHING(value) || is_dict(value), &AS_FUNCTION(self)->keyword_defaults,
                    value, "__kwdefaults__", "dict");
}

static bool set_type_parameters(Object *self, Object *value)
{
    if (!value || !is_tuple(value))
        return raise_error(&TypeError, "__type_params__ must be set to a tuple");
    replace_steal(&AS_FUNCTION(self)->type_parameters, incref(value));
    return true;
}

static Object *get_type_parameters(Object *self)
{
    return incref(AS_FUNCTION(self)->type_parameters ? AS_FUNCTION(self)->type_parameters
                                                     : EMPTY_TUPLE);
}

static bool set_code(Object *self, Object *value)
{
    Function *function = AS_FUNCTION(self);
    bool is_code = value && value->type == &code_type;
    int cells = AS_CODE(function->code)->free_count;
    if (is_code && AS_CODE(value)->free_count != cells)
        return raise_error(&ValueError, "%S() requires a code object with %d free vars, not %d",
                           function->name, cells, AS_CODE(value)->free_count);
    return function_retire_program(self) &&
           store_if(is_code, &function->code, value, "__code__", "code");
}

Object *annotations_from(Object *annotate)
{
    OWNED Object *held = incref_optional(annotate);
    if (!held || !held->type->call)
        return dict_new();
    OWNED Object *format = int_new(1);
    OWNED Object *result = format ? object_call(held, ARGS(format)) : NULL;
    if (result && !is_dict(result))
        return raise_error(&TypeError, "__annotate__() must return a dict, not %T", result);
    return GIVE(result);
}

bool check_annotate(Object *value)
{
    if (!value)
        return raise_error(&TypeError, "__annotate__ cannot be deleted");
    return value == None || value->type->call ||
           raise_error(&TypeError, "__annotate__ must be callable or None");
}

static Object *get_annotations(Object *self)
{
    Function *function = AS_FUNCTION(self);
    Object *annotations = function->annotations ? incref(function->annotations)
                                                : annotations_from(function->annotate);
    if (annotations)
        replace_steal(&function->annotations, incref(annotations));
    return annotations;
}

static bool set_annotations(Object *self, Object *value)
{
    if (!store_if(IS_NOTHING(value) || is_dict(value), &AS_FUNCTION(self)->annotations, value,
                  "__annotations__", "dict"))
        return false;
    CLEAR(AS_FUNCTION(self)->annotate);
    return true;
}

static bool set_annotate(Object *self, Object *value)
{
    if (!check_annotate(value))
        return false;
    replace_steal(&AS_FUNCTION(self)->annotate, incref(value));
    if (value != None)
        CLEAR(AS_FUNCTION(self)->annotations);
    return true;
}

static Object *get_builtins(Object *self)
{
    return incref(runtime.builtins);
}

#define CHECKED_FIELD(name, field)                                    \
    {                                                                 \
        name, .offset = offsetof(Function, field), .set = set_##field \
    }

static const Attribute function_attributes[] = {
    CHECKED_FIELD("__name__", name),
    CHECKED_FIELD("__qualname__", qualified_name),
    CHECKED_FIELD("__code__", code),
    CHECKED_FIELD("__defaults__", defaults),
    CHECKED_FIELD("__kwdefaults__", keyword_defaults),
    CHECKED_FIELD("__annotate__", annotate),
    WRITABLE_FIELD("__doc__", Function, doc),
    WRITABLE_FIELD("__module__", Function, module),
    FIELD("__globals__", Function, globals),
    FIELD("__closure__", Function, closure),
    {"__annotations__", .get = get_annotations, .set = set_annotations},
    {"__type_params__", .get = get_type_parameters, .set = set_type_parameters},
    {"__builtins__", .get = get_builtins},
    {0},
};

static bool set_closure(Object *self, Object *closure)
{
    Code *code = AS_CODE(AS_FUNCTION(self)->code);
    if (closure != None && !is_tuple(closure))
        return raise_error(&TypeError, "arg 5 (closure) must be None or tuple");
    ssize_t count = closure == None ? 0 : tuple_length(closure);
    if (count != code->free_count)
        return raise_error(&ValueError, "%S requires closure of length %d, not %zd", code->name,
                           code->free_count, count);
    for (ssize_t index = 0; index < count; index++)
        if (tuple_items(closure)[index]->type != &cell_type)
            return raise_error(&TypeError, "arg 5 (closure) expected cell, found %T",
                               tuple_items(closure)[index]);
    AS_FUNCTION(self)->closure = count ? incref(closure) : NULL;
    return true;
}

static Object *function_create(Type *type, Args args)
{
    Object *code, *name = None, *argdefs = None, *closure = None, *kwdefaults = None;
    Dict *globals;
    if (!PARSE(args, NAMED(code), NAMED(globals), NAMED_OPTIONAL(name), NAMED_OPTIONAL(argdefs),
               NAMED_OPTIONAL(closure), NAMED_OPTIONAL(kwdefaults)))
        return NULL;
    if (code->type != &code_type)
        return raise_error(&TypeError, "function() argument 'code' must be code, not %T", code);
    OWNED Object *self = function_new(code, AS_OBJECT(globals));
    bool succeeded = self && (name == None || set_name(self, name)) &&
                     set_defaults(self, argdefs) && set_closure(self, closure) &&
                     set_keyword_defaults(self, kwdefaults);
    return succeeded ? GIVE(self) : NULL;
}

static Object *function_call(Object *self, Args args)
{
    return vm_call(self, NULL, args);
}

static Object *function_get(Object *self, Object *instance, Type *owner)
{
    return instance ? bound_method_new(self, instance) : incref(self);
}

static Object *function_repr(Object *self)
{
    return str_format("<function %S at %p>", AS_FUNCTION(self)->qualified_name, self);
}

Type function_type = {
    BUILTIN_TYPE("function", Function),
    REFERENCES(Function, code, retired),
    .kind = KIND_FUNCTION,
    .flags = TYPE_WEAKLY_HOLDABLE,
    .dict_offset = offsetof(Function, dict),
    .create = function_create,
    .call = function_call,
    .get = function_get,
    .repr = function_repr,
    .attributes = function_attributes,
};
