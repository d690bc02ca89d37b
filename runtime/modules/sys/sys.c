/* sys.c: the functions of the sys module, and the standard streams.
 *
 * Start-up makes only the part of its dict that the runtime reads: the streams, argv and path. The
 * first `import sys` adopts that dict and adds the rest.
 *
 * Seen from Python: sys.getrefcount() and sys.intern() follow the chosen model. */
#include "runtime/modules/sys/sys.h"

#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/import/finder.h"
#include "runtime/io/text_file.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "runtime/report/report.h"

static Object *sys_dict;

Object *sys_peek(const char *name)
{
    /* Compared as text, so that looking allocates nothing and cannot fail. */
    Object *key, *value;
    for (ssize_t position = 0; sys_dict && dict_next(sys_dict, &position, &key, &value);)
        if (is_str(key) && str_equals_text(key, name))
            return value;
    return NULL;
}

Object *sys_required(Object *name)
{
    Object *stream = sys_dict ? dict_peek_name(sys_dict, name) : NULL;
    return stream ? incref(stream) : raise_error(&RuntimeError, "lost sys.%S", name);
}

bool sys_write(const char *stream, Object *text)
{
    OWNED Object *file = sys_required(strcmp(stream, "stdout") ? NAME(stderr) : NAME(stdout));
    return file && (file == None || file_write(file, text));
}

static bool flush_if_open(Object *name)
{
    OWNED Object *file = sys_dict ? incref_optional(dict_peek_name(sys_dict, name)) : NULL;
    if (!file || file == None || file_flush(file))
        return true;
    return !error_matches(&OSError) && (error_catch(&ValueError) || error_catch(&AttributeError));
}

bool sys_flush(void)
{
    return flush_if_open(NAME(stderr)) && flush_if_open(NAME(stdout));
}

static Object *sys_displayhook(Object *module, Args args)
{
    Object *value;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    if (value == None)
        return incref(None);
    OWNED Object *text = dict_set(runtime.builtins, NAME(_), None) ? object_repr(value) : NULL;
    return none_if(text && sys_write("stdout", text) &&
                   sys_write("stdout", cached_character_peek('\n')) &&
                   dict_set(runtime.builtins, NAME(_), value));
}

Object *sys_display(Object *value)
{
    OWNED Object *sys = import_module("sys");
    OWNED Object *hook = sys ? sys_required(NAME(displayhook)) : NULL;
    return hook ? object_call(hook, ARGS(value)) : NULL;
}

static Object *sys_excepthook(Object *module, Args args)
{
    Object *type, *value, *traceback;
    if (!PARSE(args, REQUIRED(type), REQUIRED(value), REQUIRED(traceback)))
        return NULL;
    if (!is_exception(value))
        return raise_error(&TypeError, "Exception expected for value, %T found", value);
    error_restore_steal(incref(value));
    error_print();
    return incref(None);
}

static Object *sys_exception(Object *module, Args args)
{
    Object *exception = handled_exception_peek();
    return PARSE_NOTHING(args) ? incref(exception ? exception : None) : NULL;
}

static Object *sys_exc_info(Object *module, Args args)
{
    Object *exception = handled_exception_peek();
    if (!PARSE_NOTHING(args))
        return NULL;
    if (!exception)
        return TUPLE(None, None, None);
    Object *traceback = AS_EXCEPTION(exception)->traceback;
    return TUPLE(AS_OBJECT(exception->type), exception, traceback ? traceback : None);
}

static Object *sys_exit(Object *module, Args args)
{
    Object *status = None;
    if (!PARSE(args, OPTIONAL(status)))
        return NULL;
    return raise_with_value(&SystemExit, status == None ? NULL : status);
}

static Object *sys_getrefcount(Object *module, Args args)
{
    Object *object;
    return PARSE(args, REQUIRED(object)) ? int_new(vm_reported_count(object)) : NULL;
}

Object *sys_intern(Object *module, Args args)
{
    Str *string;
    if (!PARSE(args, REQUIRED(string)))
        return NULL;
    if (string->object.kind != KIND_STR)
        return raise_error(&TypeError, "can't intern %T", string);
    return intern(AS_OBJECT(string));
}

static Object *sys__is_interned(Object *module, Args args)
{
    Str *string;
    if (!PARSE(args, REQUIRED(string)))
        return NULL;
    return bool_new(string->object.kind == KIND_STR && str_intern_state(AS_OBJECT(string)));
}

static Object *sys_getsizeof(Object *module, Args args)
{
    Object *object, *default_ = NULL;
    if (!PARSE(args, NAMED(object), NAMED_OPTIONAL(default_)))
        return NULL;
    OWNED Object *size = object_call_special(object, NAME(__sizeof__), NO_ARGS);
    if (size && !is_int(size))
        replace_steal(&size, raise_error(&TypeError, "an integer is required"));
    if (!size && !error_pending())
        raise_error(&TypeError, "Type %T doesn't define __sizeof__", object);
    return !size && default_ && error_catch(&TypeError) ? incref(default_) : GIVE(size);
}

static Object *sys__getframe(Object *module, Args args)
{
    ssize_t depth = 0;
    if (!PARSE(args, OPTIONAL(depth)))
        return NULL;
    Object *frame = vm_frame_object(depth < 0 ? 0 : depth);
    return frame || error_pending() ? frame
                                    : raise_error(&ValueError, "call stack is not deep enough");
}

static Object *sys_getrecursionlimit(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? int_new(runtime.recursion_limit) : NULL;
}

static Object *sys_setrecursionlimit(Object *module, Args args)
{
    int limit;
    if (!PARSE(args, REQUIRED(limit)))
        return NULL;
    int depth = runtime.recursion_limit - runtime.depth_left;
    if (limit < 1)
        return raise_error(&ValueError, "recursion limit must be greater or equal than 1");
    if (limit <= depth)
        return raise_error(&RecursionError,
                           "cannot set the recursion limit to %d at the recursion depth %d: the "
                           "limit is too low",
                           limit, depth);
    if (limit > runtime.recursion_limit)
        runtime_deepen_stack();
    runtime.recursion_limit = limit;
    runtime.depth_left = limit - depth;
    return incref(None);
}

static Object *sys_get_int_max_str_digits(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? int_new(int_max_str_digits) : NULL;
}

static Object *sys_set_int_max_str_digits(Object *module, Args args)
{
    int maxdigits;
    if (!PARSE(args, NAMED(maxdigits)))
        return NULL;
    if (maxdigits && maxdigits < LEAST_DIGIT_LIMIT)
        return raise_error(&ValueError, "maxdigits must be >= %d or 0", LEAST_DIGIT_LIMIT);
    int_max_str_digits = maxdigits;
    return incref(None);
}

static Object *sys_getdefaultencoding(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? str_new("utf-8") : NULL;
}

static Object *sys_getfilesystemencodeerrors(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? incref(NAME(surrogateescape)) : NULL;
}

bool is_shutting_down;

static Object *sys_is_finalizing(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? bool_new(is_shutting_down) : NULL;
}

static Object *sys_settrace(Object *module, Args args)
{
    Object *function;
    return none_if(PARSE(args, REQUIRED(function)) &&
                   (function == None ||
                    raise_error(&NotImplementedError,
                                "ispy has no trace functions; --trace steps through a run")));
}

static Object *sys_gettrace(Object *module, Args args)
{
    return none_if(PARSE_NOTHING(args));
}

/* Makes the two lists of names when they are wanted, so that start-up need not. */
static Object *sys___getattr__(Object *module, Args args)
{
    Str *name;
    if (!PARSE(args, REQUIRED(name)))
        return NULL;
    bool is_standard = str_equals_text(AS_OBJECT(name), "stdlib_module_names");
    if (!is_standard && !str_equals_text(AS_OBJECT(name), "builtin_module_names"))
        return raise_with_value(&AttributeError, AS_OBJECT(name));
    OWNED Object *names = is_standard ? standard_module_names() : built_in_module_names();
    if (!names)
        return NULL;
    return is_standard ? set_from_iterable(&frozenset_type, names) : tuple_from_iterable(names);
}

static const Method functions[] = {
    METHOD(sys, __getattr__, "Supply builtin_module_names and stdlib_module_names."),
    METHOD(sys, _getframe, "The frame of a running call, counting outwards from 0."),
    METHOD(sys, _is_interned, "Say whether a string is the intern table's copy."),
    METHOD(sys, displayhook, "Print the value of an expression at the prompt, and bind it to _."),
    METHOD(sys, exc_info, "The class, value and traceback of the exception being handled."),
    METHOD(sys, excepthook, "Print an uncaught exception."),
    METHOD(sys, exception, "The exception being handled, or None."),
    METHOD(sys, exit, "End the program by raising SystemExit."),
    METHOD(sys, get_int_max_str_digits, "The most decimal digits that int() and str() convert."),
    METHOD(sys, getdefaultencoding, "The encoding of str.encode(): always UTF-8."),
    {"getfilesystemencoding", sys_getdefaultencoding, "The encoding of paths.", BINDS_INSTANCE},
    METHOD(sys, getfilesystemencodeerrors, "The error handler for paths."),
    METHOD(sys, getrecursionlimit, "How deeply calls may nest."),
    METHOD(sys, getrefcount, "The number of references to an object, counting this call's own."),
    METHOD(sys, getsizeof, "The bytes that an object takes, without those that it refers to."),
    METHOD(sys, gettrace, "None, since ispy has no trace functions."),
    METHOD(sys, intern, "The intern table's copy of a string."),
    METHOD(sys, is_finalizing, "Say whether the program has ended, and ispy is shutting down."),
    METHOD(sys, set_int_max_str_digits, "Set that limit, or lift it with 0."),
    METHOD(sys, setrecursionlimit, "Set how deeply calls may nest."),
    METHOD(sys, settrace, "Accept only None, since ispy has no trace functions."),
    METHOD(sys, unraisablehook, "Print an exception that nobody can catch."),
    {0},
};

/* Keeps the original under a second name. */
static bool remember(Object *dict, Object *name, Object *second_name)
{
    return dict_set(dict, second_name, dict_peek_name(dict, name));
}

bool sys_start(void)
{
    runtime_keep(&sys_dict);
    Object *dict = sys_dict = dict_new();
    return dict && dict_set_steal(dict, NAME(stdout), standard_stream_new(STDOUT_FILENO)) &&
           dict_set_steal(dict, NAME(stderr), standard_stream_new(STDERR_FILENO)) &&
           dict_set_steal(dict, NAME(stdin), standard_stream_new(STDIN_FILENO)) &&
           remember(dict, NAME(stdout), NAME(__stdout__)) &&
           remember(dict, NAME(stderr), NAME(__stderr__)) &&
           remember(dict, NAME(stdin), NAME(__stdin__)) && sys_add_settings(dict);
}

NATIVE_MODULE(sys)
{
    static bool is_complete;
    Object *dict = sys_dict;
    if (!dict || !dict_add_all(dict, module_dict_peek(module)))
        return dict ? false : raise_error(&ImportError, "sys is gone, as ispy is shutting down");
    replace_steal(&AS_MODULE(module)->dict, incref(dict));
    return is_complete ||
           (is_complete = dict_set(dict, NAME(modules), runtime.modules) && sys_add_facts(module) &&
                          module_add_functions(module, functions) &&
                          remember(dict, NAME(displayhook), NAME(__displayhook__)) &&
                          remember(dict, NAME(excepthook), NAME(__excepthook__)) &&
                          remember(dict, NAME(unraisablehook), NAME(__unraisablehook__)));
}
