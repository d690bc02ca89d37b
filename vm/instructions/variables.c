/* variables.c: the instructions that read, write and unbind names. */
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/tuple.h"
#include "vm/instructions/instruction.h"

static Object *local_name(Frame *frame, int n)
{
    return tuple_items(frame->program->code->local_names)[n];
}

COLD static Object *raise_unbound(Frame *frame, int n)
{
    if (AS_BYTES(frame->program->code->local_sorts)->data[n] & LOCAL_FREE)
        return raise_error(&NameError,
                           "cannot access free variable '%S' where it is not associated with a "
                           "value in enclosing scope",
                           local_name(frame, n));
    return raise_error(&UnboundLocalError,
                       "cannot access local variable '%S' where it is not associated with a value",
                       local_name(frame, n));
}

static Object *unbind(Frame *frame, int n, Object **variable)
{
    if (!*variable)
        return raise_unbound(frame, n);
    CLEAR(*variable);
    return DONE;
}

INSTRUCTION(LOAD_FAST)
{
    return frame->locals[n] ? incref(frame->locals[n]) : raise_unbound(frame, n);
}

INSTRUCTION(DELETE_FAST)
{
    return unbind(frame, n, &frame->locals[n]);
}

INSTRUCTION(CLEAR_FAST)
{
    CLEAR(frame->locals[n]);
    return DONE;
}

INSTRUCTION(MAKE_CELL)
{
    Object *cell = cell_new(frame->locals[n]);
    if (cell)
        replace_steal(&frame->locals[n], cell);
    return done_if(cell);
}

INSTRUCTION(LOAD_CLOSURE)
{
    return incref(frame->locals[n]);
}

INSTRUCTION(LOAD_DEREF)
{
    Object *value = AS_CELL(frame->locals[n])->value;
    return value ? incref(value) : raise_unbound(frame, n);
}

INSTRUCTION(DELETE_DEREF)
{
    return unbind(frame, n, &AS_CELL(frame->locals[n])->value);
}

INSTRUCTION(STORE_GLOBAL)
{
    return done_if(dict_set(frame_globals(frame), name_at(frame, n), in[0]));
}

INSTRUCTION(DELETE_GLOBAL)
{
    Truth removed = dict_remove(frame_globals(frame), name_at(frame, n));
    return removed == NO ? raise_name_error(name_at(frame, n)) : done_if(removed == YES);
}

/* A module's code that was made into a function and called has only its globals. */
static Object *namespace_of(Frame *frame)
{
    return frame_namespace(frame) ? frame_namespace(frame) : frame_globals(frame);
}

INSTRUCTION(LOAD_LOCALS)
{
    return incref(namespace_of(frame));
}

INSTRUCTION(LOAD_FROM_DICT_OR_DEREF)
{
    Object *value = namespace_find(in[0], local_name(frame, n));
    return value || error_pending() ? value : body_LOAD_DEREF(frame, in, n);
}

INSTRUCTION(LOAD_FROM_DICT_OR_GLOBALS)
{
    Object *value = namespace_find(in[0], name_at(frame, n));
    return value || error_pending() ? value
                                    : program_link_load(frame->program, name_at(frame, n), NULL);
}

INSTRUCTION(LOAD_NAME)
{
    return body_LOAD_FROM_DICT_OR_GLOBALS(frame, (Object *[]){namespace_of(frame)}, n);
}

INSTRUCTION(STORE_NAME)
{
    return done_if(object_set_item(namespace_of(frame), name_at(frame, n), in[0]));
}

INSTRUCTION(DELETE_NAME)
{
    if (object_set_item(namespace_of(frame), name_at(frame, n), NULL))
        return DONE;
    return error_catch(&KeyError) ? raise_name_error(name_at(frame, n)) : NULL;
}
