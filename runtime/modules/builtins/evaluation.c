/* evaluation.c: compile(), eval(), exec(), globals() and locals().
 *
 * Seen from Python: each string given to one of the first three is a unit of its own, so its
 * constants are never those of the code that called it. */
#include "runtime/modules/builtins/evaluation.h"

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/io/stream.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/report/report.h"

/* Points `source` at the text of a str or a bytes-like object, and returns what owns that text. */
static Object *take_text(Source *source, Object *given, const char *function, const char *kinds)
{
    if (!is_str(given) && !given->type->view)
        return raise_error(&TypeError, "%s() arg 1 must be a string, bytes or %s object", function,
                           kinds);
    source->is_decoded = is_str(given);
    Object *bytes = is_str(given) ? str_encode(given, NULL, NULL) : bytes_from_object(given);
    if (bytes) {
        source->text = (char *)AS_BYTES(bytes)->data;
        source->length = AS_BYTES(bytes)->length;
    }
    return bytes;
}

static Object *compile_source(Source *source, int optimize)
{
    bool was_optimizing = runtime.optimize;
    runtime.optimize = optimize < 0 ? was_optimizing : optimize > 0;
    Object *code = source_compile(source);
    runtime.optimize = was_optimizing;
    return code;
}

Object *builtin_compile(Object *module, Args args)
{
    static const char *const modes[] = {
        [MODE_EXEC] = "exec", [MODE_EVAL] = "eval", [MODE_SINGLE] = "single"};
    Object *source, *filename;
    const char *mode;
    int flags = 0, optimize = -1;
    bool dont_inherit = false;
    if (!PARSE(args, NAMED(source), NAMED(filename), NAMED(mode), NAMED_OPTIONAL(flags),
               NAMED_OPTIONAL(dont_inherit), NAMED_OPTIONAL(optimize)))
        return NULL;
    if (flags)
        return raise_error(&ValueError, "compile(): ispy supports no flags");
    if (optimize < -1 || optimize > 2)
        return raise_error(&ValueError, "compile(): invalid optimize value");
    Source unit = {0};
    while (strcmp(mode, modes[unit.mode]))
        if (++unit.mode == COUNT_OF(modes))
            return raise_error(&ValueError, "compile() mode must be 'exec', 'eval' or 'single'");
    OWNED Object *path = path_to_system(filename);
    OWNED Object *name = path ? str_from_system((char *)AS_BYTES(path)->data) : NULL;
    OWNED Object *text = name ? take_text(&unit, source, "compile", "AST") : NULL;
    if (!text)
        return NULL;
    unit.filename = str_equals(name, evaluated_filename_peek()) ? evaluated_filename_peek() : name;
    return compile_source(&unit, optimize);
}

static Object *evaluate(Args args, const char *function, SourceMode mode)
{
    Object *source, *globals = None, *locals = None;
    if (!PARSE_AS(function, args, REQUIRED(source), NAMED_OPTIONAL(globals),
                  NAMED_OPTIONAL(locals)))
        return NULL;
    if (globals != None && !is_dict(globals))
        return raise_error(&TypeError, "%s() globals must be a dict, not %T", function, globals);
    if (locals != None && !locals->type->get_item)
        return raise_error(&TypeError, "locals must be a mapping or None, not %T", locals);
    OWNED Object *namespace = locals != None    ? incref(locals)
                              : globals != None ? incref(globals)
                                                : vm_locals();
    globals = globals == None ? vm_globals_peek() : globals;
    if (!namespace || !globals)
        return error_pending() ? NULL
                               : raise_error(&SystemError, "globals and locals cannot be NULL");
    if (!dict_peek_name(globals, NAME(__builtins__)) &&
        !dict_set(globals, NAME(__builtins__), runtime.builtins))
        return NULL;

    if (source->type == &code_type) {
        if (AS_CODE(source)->free_count)
            return raise_error(
                &TypeError, "code object passed to %s() may not contain free variables", function);
        return vm_run(source, globals, namespace);
    }
    Source unit = {.filename = evaluated_filename_peek(), .mode = mode};
    OWNED Object *text = take_text(&unit, source, function, "code");
    if (!text)
        return NULL;
    size_t indent = mode == MODE_EVAL ? strspn(unit.text, " \t") : 0;
    unit.text += indent;
    unit.length -= indent;
    return source_run(&unit, globals, namespace);
}

Object *builtin_eval(Object *module, Args args)
{
    return evaluate(args, "eval", MODE_EVAL);
}

Object *builtin_exec(Object *module, Args args)
{
    OWNED Object *result = evaluate(args, "exec", MODE_EXEC);
    return none_if(result);
}

static Object *or_no_frame(Object *namespace)
{
    return namespace || error_pending() ? namespace
                                        : raise_error(&SystemError, "frame does not exist");
}

Object *builtin_globals(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? or_no_frame(incref_optional(vm_globals_peek())) : NULL;
}

Object *builtin_locals(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? or_no_frame(vm_locals()) : NULL;
}
