/* definitions.c: the instructions behind `def`, `class`, `type` and `import`, and the prompt's
 * echo. */
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/typing.h"
#include "vm/instructions/instruction.h"

INSTRUCTION(MAKE_FUNCTION)
{
    Object *function = function_new(in[0], frame_globals(frame));
    if (function)
        program_reuse(function, false);
    return function;
}

INSTRUCTION(SET_FUNCTION_PART)
{
    Function *function = AS_FUNCTION(in[1]);
    Object **parts[] = {
        [PART_DEFAULTS] = &function->defaults,
        [PART_KEYWORD_DEFAULTS] = &function->keyword_defaults,
        [PART_CLOSURE] = &function->closure,
        [PART_ANNOTATE] = &function->annotate,
        [PART_TYPE_PARAMETERS] = &function->type_parameters,
    };
    replace_steal(parts[n], incref(in[0]));
    return incref(in[1]);
}

INSTRUCTION(LOAD_BUILD_CLASS)
{
    Object *builder = dict_peek_name(runtime.builtins, NAME(__build_class__));
    return builder ? incref(builder) : raise_error(&NameError, "__build_class__ not found");
}

INSTRUCTION(MAKE_TYPE_PARAMETER)
{
    return type_parameter_new(n, in[0], in[1], in[2]);
}

INSTRUCTION(MAKE_TYPE_ALIAS)
{
    return type_alias_new(in[0], in[1], in[2]);
}

INSTRUCTION(MAKE_GENERIC_BASE)
{
    return generic_base_new(in[0]);
}

INSTRUCTION(IMPORT_NAME)
{
    return import_name(name_at(frame, n), frame_globals(frame), in[1], (int)int_value(in[0]));
}

INSTRUCTION(IMPORT_FROM)
{
    return import_from(in[-1], name_at(frame, n));
}

INSTRUCTION(IMPORT_STAR)
{
    return done_if(
        import_star(in[0], frame_namespace(frame) ? frame_namespace(frame) : frame_globals(frame)));
}

INSTRUCTION(PRINT_EXPR)
{
    OWNED Object *result = sys_display(in[0]);
    return done_if(result);
}
