/* import.c: loading a module once, and the forms of the import statement.
 *
 * Invariant: a module is in sys.modules before its code starts, so a circular import gets the
 * half-filled module; and it is taken out again if its code raises.
 *
 * Seen from Python: each module is a unit of its own, with its own constants. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/import/finder.h"
#include "runtime/io/raw_file.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/code.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"

/* The index of the last dot before `end`, or -1. */
static ssize_t last_dot(Object *name, ssize_t end)
{
    while (--end >= 0 && str_at(name, end) != '.')
        continue;
    return end;
}

static Object *package_of(Object *name)
{
    ssize_t dot = last_dot(name, str_length(name));
    return str_substring(name, 0, dot < 0 ? 0 : dot);
}

static Object *read_file(Object *path)
{
    OWNED Object *file = raw_file_new(path, "r", true, None);
    return file ? descriptor_read_all(AS_RAW_FILE(file)->descriptor) : NULL;
}

static Object *compile_origin(const Origin *origin, Object *name)
{
    if (origin->bundled) {
        OWNED Object *filename = str_format("<bundled %S>", name);
        const char *text = origin->bundled->source;
        return filename ? source_compile(&(Source){text, strlen(text), .is_decoded = true,
                                                   .is_bundled = true, .filename = filename})
                        : NULL;
    }
    OWNED Object *text = read_file(origin->file);
    return text ? source_compile(&(Source){(char *)AS_BYTES(text)->data, AS_BYTES(text)->length,
                                           .filename = origin->file})
                : NULL;
}

/* Sets the attributes that say where a module came from. */
static bool describe(Object *globals, const Origin *origin, Object *name)
{
    bool is_package = origin->folders || (origin->bundled && origin->bundled->is_package);
    return dict_set_steal(globals, NAME(__package__),
                          is_package ? incref(name) : package_of(name)) &&
           (!is_package ||
            dict_set_steal(globals, NAME(__path__),
                           origin->folders ? incref(origin->folders) : list_new())) &&
           (!origin->file || (dict_set(globals, NAME(__file__), origin->file) &&
                              dict_set(globals, NAME(__builtins__), runtime.builtins)));
}

static bool run_origin(Object *module, const Origin *origin, Object *name)
{
    if (!describe(module_dict_peek(module), origin, name) ||
        (origin->native && !origin->native->fill(module)))
        return false;
    if (!origin->bundled && !origin->file)
        return true;
    Object *globals = module_dict_peek(module);
    OWNED Object *code = compile_origin(origin, name);
    OWNED Object *result = code ? vm_run(code, globals, globals) : NULL;
    return result != NULL;
}

static Object *load(const Origin *origin, Object *name)
{
    OWNED Object *module = module_new(name);
    if (!module || !dict_set(runtime.modules, name, module))
        return NULL;
    AS_MODULE(module)->is_built_in = origin_is_built_in(origin);
    AS_MODULE(module)->is_initializing = true;
    bool succeeded = run_origin(module, origin, name);
    AS_MODULE(module)->is_initializing = false;
    if (succeeded) {
        /* A module may put another object in its own place. */
        Object *listed = dict_peek_name(runtime.modules, name);
        return listed ? incref(listed) : GIVE(module);
    }
    OWNED Object *error = error_take();
    if (dict_remove(runtime.modules, name) != FAILED)
        error_restore_steal(GIVE(error));
    return NULL;
}

static Object *import_absolute(Object *name, bool is_internal);

/* NULL with no exception for a top-level module. */
static Object *import_parent(Object *name, bool is_internal)
{
    OWNED Object *package = package_of(name);
    return package && str_length(package) ? import_absolute(package, is_internal) : NULL;
}

static Object *import_absolute(Object *name, bool is_internal)
{
    Object *known = dict_peek_name(runtime.modules, name);
    if (known == None)
        return raise_import_error_steal(
            &ModuleNotFoundError, str_format("import of %S halted; None in sys.modules", name),
            name, NULL, NULL);
    if (known)
        return incref(known);

    OWNED Object *parent = check_stack(" in an import") ? import_parent(name, is_internal) : NULL;
    if (error_pending())
        return NULL;
    if (dict_peek_name(runtime.modules, name))
        return import_absolute(name, is_internal); /* the package has just imported it */
    ORIGIN(origin);
    OWNED Object *module =
        origin_find(&origin, name, parent, is_internal) ? load(&origin, name) : NULL;
    if (!module || !parent)
        return GIVE(module);
    OWNED Object *tail =
        str_substring(name, last_dot(name, str_length(name)) + 1, str_length(name));
    OWNED Object *attribute = tail ? intern(tail) : NULL;
    return attribute && object_set_attribute(parent, attribute, module) ? GIVE(module) : NULL;
}

Object *import_module(const char *name)
{
    OWNED Object *text = str_from_system(name);
    return text ? import_absolute(text, true) : NULL;
}

Object *import_attribute(const char *module, const char *name)
{
    OWNED Object *imported = import_module(module);
    OWNED Object *attribute = imported ? intern_text(name) : NULL;
    return attribute ? import_from(imported, attribute) : NULL;
}

static Object *package_of_globals(Object *globals)
{
    if (!globals || !is_dict(globals))
        return raise_error(&TypeError, "globals must be a dict");
    Object *package = dict_peek_name(globals, NAME(__package__));
    if (is_given(package))
        return is_str(package) ? incref(package)
                               : raise_error(&TypeError, "package must be a string");
    Object *name = dict_peek_name(globals, NAME(__name__));
    if (!name || !is_str(name))
        return raise_error(&KeyError, "'__name__' not in globals");
    return dict_peek_name(globals, NAME(__path__)) ? incref(name) : package_of(name);
}

/* The full name of `..name`, where `level` counts the dots. */
static Object *resolve(Object *name, Object *globals, int level)
{
    OWNED Object *package = package_of_globals(globals);
    if (!package)
        return NULL;
    ssize_t end = str_length(package);
    if (end == 0)
        return raise_error(&ImportError, "attempted relative import with no known parent package");
    while (--level > 0)
        if ((end = last_dot(package, end)) < 0)
            return raise_error(&ImportError, "attempted relative import beyond top-level package");
    OWNED Object *base = str_substring(package, 0, end);
    return base ? str_format("%S%s%S", base, str_length(name) ? "." : "", name) : NULL;
}

/* In `from package import name`, the name may be a submodule that is not loaded yet. */
static bool import_submodule(Object *package, Object *package_name, Object *item, bool is_internal)
{
    OWNED Object *attribute = intern(item);
    OWNED Object *present = attribute ? object_find_attribute(package, attribute) : NULL;
    if (present || error_pending())
        return present != NULL;
    OWNED Object *name = str_format("%S.%S", package_name, item);
    OWNED Object *module = name ? import_absolute(name, is_internal) : NULL;
    if (module || !error_matches(&ModuleNotFoundError))
        return module != NULL;
    Object *missing = ((ImportErrorObject *)pending_exception)->name;
    return missing && is_str(missing) && str_equals(missing, name) && error_catch(&ImportError);
}

static bool import_submodules(Object *package, Object *package_name, Object *names,
                              bool is_internal)
{
    OWNED Object *iterator = check_stack(" in an import") ? object_iter(names) : NULL;
    if (!iterator)
        return false;
    FOR_EACH(item, iterator) {
        if (item->kind != KIND_STR)
            return raise_error(&TypeError, "Item in ``from list'' must be str, not %T", item);
        if (!str_equals_text(item, "*")) {
            if (!import_submodule(package, package_name, item, is_internal))
                return false;
            continue;
        }
        OWNED Object *all = object_find_attribute(package, NAME(__all__));
        if (all ? !import_submodules(package, package_name, all, is_internal) : error_pending())
            return false;
    }
    return !error_pending();
}

static bool is_package(Object *module)
{
    return has_type(module, &module_type) &&
           dict_peek_name(module_dict_peek(module), NAME(__path__));
}

static Object *import_for_statement(Object *name, Object *globals, Object *from_list, int level)
{
    Object *code;
    int line;
    bool is_internal = vm_position(&code, &line) && AS_CODE(code)->is_bundled;
    OWNED Object *full_name = level ? resolve(name, globals, level) : incref(name);
    OWNED Object *module = full_name ? import_absolute(full_name, is_internal) : NULL;
    Truth has_names = !module ? FAILED : from_list ? object_is_true(from_list) : NO;
    if (has_names == FAILED)
        return NULL;
    if (has_names)
        return !is_package(module) || import_submodules(module, full_name, from_list, is_internal)
                   ? GIVE(module)
                   : NULL;

    /* `import a.b.c` binds a. */
    ssize_t first_length = 0;
    while (first_length < str_length(name) && str_at(name, first_length) != '.')
        first_length++;
    if (first_length == str_length(name))
        return GIVE(module);
    OWNED Object *first =
        str_substring(full_name, 0, str_length(full_name) - str_length(name) + first_length);
    return first ? import_absolute(first, is_internal) : NULL;
}

Object *builtin___import__(Object *module, Args args)
{
    Str *name;
    Object *globals = NULL, *locals = NULL, *fromlist = NULL;
    int level = 0;
    if (!PARSE(args, NAMED(name), NAMED_OPTIONAL(globals), NAMED_OPTIONAL(locals),
               NAMED_OPTIONAL(fromlist), NAMED_OPTIONAL(level)))
        return NULL;
    if (level < 0)
        return raise_error(&ValueError, "level must be >= 0");
    if (!level && !name->length)
        return raise_error(&ValueError, "Empty module name");
    OWNED Object *exact = str_from_characters(name->data, name->length, str_width(AS_OBJECT(name)));
    return exact ? import_for_statement(exact, globals, fromlist, level) : NULL;
}

Object *import_name(Object *name, Object *globals, Object *from_list, int level)
{
    OWNED Object *importer = incref_optional(dict_peek_name(runtime.builtins, NAME(__import__)));
    if (!importer)
        return raise_error(&ImportError, "__import__ not found");
    if (importer->kind == KIND_NATIVE &&
        ((Native *)importer)->method->function == builtin___import__)
        return import_for_statement(name, globals, from_list, level);
    OWNED Object *dots = int_new(level);
    return dots ? object_call(importer,
                              ARGS(name, globals, None, from_list ? from_list : None, dots))
                : NULL;
}

static Object *raise_cannot_import(Object *module, Object *module_name, Object *name)
{
    bool is_module = has_type(module, &module_type);
    OWNED Object *advice = is_module ? module_shadowing_advice(module) : incref(EMPTY_STR);
    OWNED Object *file = advice ? object_find_attribute(module, NAME(__file__)) : NULL;
    if (error_pending())
        return NULL;
    BUILDER(message);
    builder_add_format(&message, "cannot import name %R from ", name);
    if (str_length(advice))
        builder_add_format(&message, "%R%S", module_name, advice);
    else if (!is_given(file))
        builder_add_format(&message, "%R (unknown location)", module_name);
    else if (is_module && AS_MODULE(module)->is_initializing)
        builder_add_format(
            &message, "partially initialized module %R (most likely due to a circular import) (%S)",
            module_name, file);
    else
        builder_add_format(&message, "%R (%S)", module_name, file);
    return raise_import_error_steal(&ImportError, builder_finish(&message), module_name, file,
                                    name);
}

Object *import_from(Object *module, Object *name)
{
    Object *value = object_find_attribute(module, name);
    if (value || error_pending())
        return value;
    OWNED Object *module_name = object_find_attribute(module, NAME(__name__));
    if (!module_name && (error_pending() || !(module_name = str_new("<unknown module name>"))))
        return NULL;
    /* In a circular import, a submodule is listed before it is bound to its package. */
    OWNED Object *full_name = str_format("%S.%S", module_name, name);
    if (!full_name)
        return NULL;
    Object *submodule = dict_peek_name(runtime.modules, full_name);
    return submodule ? incref(submodule) : raise_cannot_import(module, module_name, name);
}

static bool raise_bad_name(Object *module, const char *source, Object *item)
{
    OWNED Object *name = object_get_attribute(module, NAME(__name__));
    return name && raise_error(&TypeError, "Item in %S.%s must be str, not %T", name, source, item);
}

bool import_star(Object *module, Object *namespace)
{
    OWNED Object *all = object_find_attribute(module, NAME(__all__));
    if (error_pending())
        return false;
    OWNED Object *listed = all ? incref(all) : object_get_attribute(module, NAME(__dict__));
    OWNED Object *names = listed ? list_from_iterable(listed) : NULL;
    for (ssize_t i = 0; names && i < list_length(names); i++) {
        Object *item = list_items(names)[i];
        if (item->kind != KIND_STR)
            return raise_bad_name(module, all ? "__all__" : "__dict__", item);
        if (!all && str_length(item) && str_at(item, 0) == '_')
            continue;
        OWNED Object *name = intern(item);
        OWNED Object *value = name ? object_get_attribute(module, name) : NULL;
        if (!value || !object_set_item(namespace, name, value))
            return false;
    }
    return names != NULL;
}

static bool run_as_main(Object *name)
{
    OWNED Object *parent = import_parent(name, false);
    ORIGIN(origin);
    if (error_pending())
        return false;
    if (!origin_find(&origin, name, parent, false)) {
        OWNED Object *reason = error_take();
        return raise_error(&SystemExit, "ispy: %S", reason);
    }
    if (origin.folders || (origin.bundled && origin.bundled->is_package)) {
        OWNED Object *inner = str_format("%S.__main__", name);
        return inner && run_as_main(inner);
    }
    Object *argv = sys_peek("argv");
    if (argv && is_list(argv) && list_length(argv))
        replace_steal(&list_items(argv)[0], incref(origin.file ? origin.file : name));
    OWNED Object *main = import_module("__main__");
    return main && has_type(main, &module_type) && run_origin(main, &origin, name);
}

bool import_as_main(const char *name)
{
    OWNED Object *text = str_from_system(name);
    return text && run_as_main(text);
}

static Object *import_module_named(Object *self, Args args)
{
    Str *name;
    Object *globals;
    int level;
    if (!PARSE(args, REQUIRED(name), REQUIRED(globals), REQUIRED(level)))
        return NULL;
    if (!level && !name->length)
        return raise_error(&ValueError, "Empty module name");
    OWNED Object *full_name =
        level ? resolve(AS_OBJECT(name), globals, level) : str_exact(AS_OBJECT(name));
    return full_name ? import_absolute(full_name, false) : NULL;
}

/* A module in the binary cannot have changed. */
static Object *import_run_again(Object *self, Args args)
{
    Object *module;
    Str *name;
    if (!PARSE(args, REQUIRED(module), REQUIRED(name)))
        return NULL;
    if (!has_type(module, &module_type))
        return raise_error(&TypeError, "reload() argument must be a module");
    if (AS_MODULE(module)->is_built_in)
        return incref(None);
    OWNED Object *parent = import_parent(AS_OBJECT(name), false);
    ORIGIN(origin);
    return none_if(!error_pending() && origin_find(&origin, AS_OBJECT(name), parent, false) &&
                   (origin_is_built_in(&origin) || run_origin(module, &origin, AS_OBJECT(name))));
}

NATIVE_MODULE(_import)
{
    static const Method functions[] = {
        METHOD(import, module_named, "Import a module, given the arguments of __import__()."),
        METHOD(import, run_again, "Find a module's file again, and run it."),
        {0},
    };
    return module_add_functions(module, functions);
}
