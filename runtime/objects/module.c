/* module.c: a module is a dict with a name.
 *
 * Invariant: a module keeps one dict for life, which is also the globals of its functions.
 *
 * Seen from Python: a module's own __getattr__ supplies the names that its dict lacks. */
#include "runtime/core/module.h"

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/list.h"

static Object *module_create(Type *type, Args args)
{
    OWNED Object *self = object_new(type);
    return self && (AS_MODULE(self)->dict = dict_new()) ? GIVE(self) : NULL;
}

static bool fill_basics(Object *self, Object *name, Object *doc)
{
    Object *dict = module_dict_peek(self);
    return dict_set(dict, NAME(__name__), name) && dict_set(dict, NAME(__doc__), doc) &&
           dict_set(dict, NAME(__package__), None) && dict_set(dict, NAME(__loader__), None) &&
           dict_set(dict, NAME(__spec__), None);
}

Object *module_new(Object *name)
{
    OWNED Object *self = module_create(&module_type, NO_ARGS);
    return self && fill_basics(self, name, None) ? GIVE(self) : NULL;
}

static bool module_init(Object *self, Args args)
{
    Str *name;
    Object *doc = None;
    return PARSE(args, NAMED(name), NAMED_OPTIONAL(doc)) && fill_basics(self, AS_OBJECT(name), doc);
}

bool module_add_steal(Object *module, const char *name, Object *value)
{
    OWNED Object *held = value;
    OWNED Object *key = held ? intern_text(name) : NULL;
    return key && dict_set(module_dict_peek(module), key, held);
}

bool module_add_functions(Object *module, const Method *functions)
{
    for (const Method *function = functions; function->name; function++)
        if (!module_add_steal(module, function->name, native_new(function, module)))
            return false;
    return true;
}

bool module_add_type(Object *module, Type *type)
{
    const char *dot = strrchr(type->name, '.');
    return module_add_steal(module, dot ? dot + 1 : type->name, incref(AS_OBJECT(type)));
}

/* The module's value for a name, if that is a str. */
static Object *text_entry(Object *self, Object *name)
{
    Object *value = dict_peek_name(module_dict_peek(self), name);
    return value && is_str(value) ? incref(value) : NULL;
}

Object *module_shadowing_advice(Object *module)
{
    OWNED Object *name = text_entry(module, NAME(__name__));
    OWNED Object *file = text_entry(module, NAME(__file__));
    if (!name || !file || !is_standard_module(name))
        return incref(EMPTY_STR);
    return str_format(" (consider renaming %R since it has the same name as the standard library "
                      "module named %R and prevents importing that standard library module)",
                      file, name);
}

static Object *raise_missing(Object *self, Object *attribute)
{
    OWNED Object *name = text_entry(self, NAME(__name__));
    OWNED Object *file = text_entry(self, NAME(__file__));
    OWNED Object *advice = module_shadowing_advice(self);
    if (!advice)
        return NULL;
    if (!name)
        raise_error(&AttributeError, "module has no attribute '%S'", attribute);
    else if (file && AS_MODULE(self)->is_initializing && !str_length(advice))
        raise_error(
            &AttributeError,
            "partially initialized module '%S' from '%S' has no attribute '%S' (most likely "
            "due to a circular import)",
            name, file, attribute);
    else
        raise_error(&AttributeError, "module '%S' has no attribute '%S'%S", name, attribute,
                    advice);
    return NULL;
}

static Object *module_missing_attribute(Object *self, Object *name)
{
    OWNED Object *hook = incref_optional(dict_peek_name(module_dict_peek(self), NAME(__getattr__)));
    Object *value = hook ? object_call(hook, ARGS(name)) : NULL;
    /* The library's hooks only load names late, which a traceback has no need to show. */
    if (!hook || (!value && AS_MODULE(self)->is_built_in && error_catch(&AttributeError)))
        raise_missing(self, name);
    if (!value)
        error_note_missing_attribute(self, name);
    return value;
}

static Object *module_repr(Object *self)
{
    OWNED Object *name = text_entry(self, NAME(__name__));
    OWNED Object *file = text_entry(self, NAME(__file__));
    Object *shown = name ? name : cached_character_peek('?');
    if (file)
        return str_format("<module %R from %R>", shown, file);
    return str_format("<module %R%s>", shown, AS_MODULE(self)->is_built_in ? " (built-in)" : "");
}

static Object *module___dir__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    OWNED Object *hook = incref_optional(dict_peek_name(module_dict_peek(self), NAME(__dir__)));
    return hook ? object_call(hook, NO_ARGS) : list_from_iterable(module_dict_peek(self));
}

static Object *get_annotate(Object *self)
{
    Object *annotate = dict_peek_name(module_dict_peek(self), NAME(__annotate__));
    return incref(annotate ? annotate : None);
}

static bool set_annotate(Object *self, Object *value)
{
    if (!check_annotate(value))
        return false;
    return dict_set(module_dict_peek(self), NAME(__annotate__), value) &&
           (value == None || dict_remove(module_dict_peek(self), NAME(__annotations__)) != FAILED);
}

static Object *get_annotations(Object *self)
{
    Object *known = dict_peek_name(module_dict_peek(self), NAME(__annotations__));
    if (known)
        return incref(known);
    OWNED Object *result =
        annotations_from(dict_peek_name(module_dict_peek(self), NAME(__annotate__)));
    /* More annotations may be on their way while the module is still running. */
    if (!result || AS_MODULE(self)->is_initializing)
        return GIVE(result);
    return dict_set(module_dict_peek(self), NAME(__annotations__), result) ? GIVE(result) : NULL;
}

static bool set_annotations(Object *self, Object *value)
{
    Object *dict = module_dict_peek(self);
    if (!value && !dict_peek_name(dict, NAME(__annotations__)))
        return raise_error(&AttributeError, "__annotations__");
    return (value ? dict_set(dict, NAME(__annotations__), value)
                  : dict_remove(dict, NAME(__annotations__)) != FAILED) &&
           dict_remove(dict, NAME(__annotate__)) != FAILED;
}

static const Attribute module_attributes[] = {
    FIELD("__dict__", Module, dict),
    {"__annotate__", .get = get_annotate, .set = set_annotate},
    {"__annotations__", .get = get_annotations, .set = set_annotations},
    {0},
};

Type module_type = {
    BUILTIN_TYPE("module", Module),
    REFERENCES(Module, dict, dict),
    .kind = KIND_MODULE,
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE,
    .dict_offset = offsetof(Module, dict),
    .create = module_create,
    .init = module_init,
    .repr = module_repr,
    .missing_attribute = module_missing_attribute,
    .doc = "A namespace that `import` has filled.",
    .methods = (const Method[]){METHOD(module, __dir__, "The names in the module."), {0}},
    .attributes = module_attributes,
};
