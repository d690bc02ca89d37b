/* builtins.c: the names that every program starts with. The functions are in the files beside this.
 *
 * Seen from Python: a name that is neither local nor global is looked up here. */
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/stream.h"
#include "runtime/modules/builtins/console.h"
#include "runtime/modules/builtins/evaluation.h"
#include "runtime/modules/builtins/iteration.h"
#include "runtime/modules/builtins/numbers.h"
#include "runtime/modules/builtins/objects.h"
#include "runtime/modules/builtins/text.h"
#include "runtime/modules/sys/sys.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/range.h"
#include "runtime/objects/set.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/tuple.h"

static Object *builtin_exit(Object *module, Args args)
{
    Object *code = None;
    return PARSE(args, NAMED_OPTIONAL(code)) ? raise_with_value(&SystemExit, code) : NULL;
}

static Object *builtin_help(Object *module, Args args)
{
    OWNED Object *help = import_attribute("_help", "help");
    return help ? object_call(help, args) : NULL;
}

static Object *builtin_breakpoint(Object *module, Args args)
{
    return raise_error(&NotImplementedError, "ispy has no debugger; --trace steps through a run");
}

static const Method functions[] = {
    {"__build_class__", build_class, "Run the body of a class statement.", BINDS_INSTANCE},
    METHOD(builtin, __import__, "Import a module, as the import statement does."),
    METHOD(builtin, abs, "The absolute value of a number."),
    METHOD(builtin, aiter, "An asynchronous iterator over an object."),
    METHOD(builtin, all, "Say whether every item is true."),
    METHOD(builtin, anext, "An awaitable for the next item of an asynchronous iterator."),
    METHOD(builtin, any, "Say whether some item is true."),
    METHOD(builtin, ascii, "Like repr(), with escapes for everything outside ASCII."),
    METHOD(builtin, bin, "An int in binary, after 0b."),
    METHOD(builtin, breakpoint, "Raise an error, since ispy has no debugger."),
    METHOD(builtin, callable, "Say whether an object can be called."),
    METHOD(builtin, chr, "The character with this code point."),
    METHOD(builtin, compile, "Compile source text for exec() or eval()."),
    METHOD(builtin, delattr, "Delete an attribute by name."),
    METHOD(builtin, dir, "The sorted names of an object's attributes, or of the local variables."),
    METHOD(builtin, divmod, "The pair (x // y, x % y)."),
    METHOD(builtin, eval, "The value of an expression given as text or code."),
    METHOD(builtin, exec, "Run statements given as text or code."),
    METHOD(builtin, exit, "End the program."),
    METHOD(builtin, format, "A value as text, laid out by a format spec."),
    METHOD(builtin, getattr, "An attribute by name, or a default."),
    METHOD(builtin, globals, "The dict of the current module's variables."),
    METHOD(builtin, hasattr, "Say whether an object has an attribute."),
    METHOD(builtin, hash, "The int that dicts and sets file an object under."),
    METHOD(builtin, help, "Describe an object."),
    METHOD(builtin, hex, "An int in hexadecimal, after 0x."),
    METHOD(builtin, id, "The address of an object, which no other has while it lives."),
    METHOD(builtin, input, "Show a prompt, and read a line without its newline."),
    {"intern", sys_intern, "Python 2's name for sys.intern().", BINDS_INSTANCE},
    METHOD(builtin, isinstance, "Say whether an object belongs to a class."),
    METHOD(builtin, issubclass, "Say whether a class derives from another."),
    METHOD(builtin, iter, "An iterator over an object, or over calls until a sentinel comes."),
    METHOD(builtin, len, "The number of items in a container."),
    METHOD(builtin, locals, "A mapping of the local variables."),
    METHOD(builtin, max, "The largest item, or the largest argument."),
    METHOD(builtin, min, "The smallest item, or the smallest argument."),
    METHOD(builtin, next, "The next item of an iterator, or a default."),
    METHOD(builtin, oct, "An int in octal, after 0o."),
    METHOD(builtin, open, "Open a file, and return a stream."),
    METHOD(builtin, ord, "The code point of a character."),
    METHOD(builtin, pow, "base ** exp, or that modulo a third number."),
    METHOD(builtin, print, "Write values to sys.stdout or a file, with sep between and end after."),
    {"quit", builtin_exit, "End the program.", BINDS_INSTANCE},
    METHOD(builtin, repr, "An object as text for a programmer to read."),
    METHOD(builtin, round, "A number rounded to some decimal places, with ties going to even."),
    METHOD(builtin, setattr, "Set an attribute by name."),
    METHOD(builtin, sorted, "A new list of the items in ascending order."),
    METHOD(builtin, sum, "The total of the items, added to a start."),
    METHOD(builtin, vars, "The __dict__ of an object, or the local variables."),
    {0},
};

static Type *const classes[] = {
    &bool_type,   &memoryview_type,  &bytearray_type,
    &bytes_type,  &classmethod_type, &complex_type,
    &dict_type,   &enumerate_type,   &filter_type,
    &float_type,  &frozenset_type,   &property_type,
    &int_type,    &list_type,        &map_type,
    &object_type, &range_type,       &reversed_type,
    &set_type,    &slice_type,       &staticmethod_type,
    &str_type,    &super_type,       &tuple_type,
    &type_type,   &zip_type,         NULL,
};

/* These classes are immortal, so the count that each starts with can stand for this reference.
 * Raising the counts would make the system copy every page that holds a class. */
static bool add_classes(Object *dict, Type *const *list)
{
    for (; *list; list++) {
        OWNED Object *name = intern_text((*list)->name);
        if (!name || !dict_set(dict, name, None))
            return false;
        replace_steal(dict_find_name(dict, name), AS_OBJECT(*list));
    }
    return true;
}

NATIVE_MODULE(builtins)
{
    Object *dict = module_dict_peek(module);
    if (!runtime.builtins)
        runtime.builtins = incref(dict);
    return module_add_functions(module, functions) && dict_set(dict, NAME(None), None) &&
           dict_set(dict, NAME(Ellipsis), Ellipsis) &&
           dict_set(dict, NAME(NotImplemented), NotImplemented) &&
           dict_set(dict, NAME(False), False) && dict_set(dict, NAME(True), True) &&
           dict_set(dict, NAME(__debug__), runtime.optimize ? False : True) &&
           add_classes(dict, classes) && add_classes(dict, exception_classes) &&
           dict_set(dict, NAME(EnvironmentError), AS_OBJECT(&OSError)) &&
           dict_set(dict, NAME(IOError), AS_OBJECT(&OSError));
}
