/* frame.c: the space that frames live in, and what the runtime may ask about the running ones. */
#include <stdlib.h>

#include "runtime/core/error.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/tuple.h"
#include "vm/frames/frame.h"

enum { CHUNK_BYTES = 1 << 18 };

typedef struct Chunk {
    struct Chunk *older;
    FrameSpace older_space;
    size_t size;
    char frames[];
} Chunk;

FrameSpace frame_space;
Frame *current_frame;

/* Keeping a spare stops a loop that calls across the end of a chunk from allocating each time. */
static Chunk *newest_chunk, *spare_chunk;

static bool frame_space_grow(size_t needed)
{
    Chunk *chunk = spare_chunk;
    if (chunk && chunk->size >= needed) {
        spare_chunk = NULL;
    } else {
        if (!(chunk =
                  malloc(sizeof(Chunk) + CHUNK_BYTES + needed + SPARE_WORDS * sizeof(Object *))))
            return raise_no_memory();
        chunk->size = CHUNK_BYTES + needed;
    }
    chunk->older = newest_chunk;
    chunk->older_space = frame_space;
    newest_chunk = chunk;
    frame_space = (FrameSpace){chunk->frames, chunk->frames + chunk->size};
    return true;
}

static void frame_space_shrink(void)
{
    free(spare_chunk);
    spare_chunk = newest_chunk;
    frame_space = spare_chunk->older_space;
    newest_chunk = spare_chunk->older;
}

void frame_pop(Frame *frame)
{
    if (frame->flags & FRAME_HAS_OBJECT)
        frame_detach_object(frame);
    frame_pop_plain(frame, frame->program->local_count);
    if (frame->flags & FRAME_STARTS_CHUNK)
        frame_space_shrink();
}

Frame *frame_open_slowly(Object *function, Object *first, Args args)
{
    Program *program = AS_PROGRAM(AS_FUNCTION(function)->program);
    if (UNLIKELY(!program) && !(program = program_attach(function, false)))
        return NULL;
    uint32_t flags = 0;
    if (UNLIKELY(!frame_fits(program))) {
        if (runtime.depth_left <= 0)
            return raise_error(&RecursionError, "maximum recursion depth exceeded");
        if (!frame_space_grow(program->frame_size))
            return NULL;
        flags = FRAME_STARTS_CHUNK;
    }
    Frame *frame = frame_push_steal(incref(function), program, flags);
    frame->step = program->steps;
    frame->top = frame_stack_start(frame);
    frame_clear_locals(frame, program, 0);
    if (frame_bind(frame, first, args))
        return frame;
    frame_pop(frame);
    return NULL;
}

static Frame *skip_native_callers(Frame *frame)
{
    while (frame && !frame->function)
        frame = frame->caller;
    return frame;
}

Frame *frame_caller(Frame *frame)
{
    return skip_native_callers(frame->caller);
}

Frame *vm_current_frame(void)
{
    return skip_native_callers(current_frame);
}

FrameView frame_view(Frame *frame)
{
    Program *program = frame->program;
    return (FrameView){
        .caller = frame_caller(frame),
        .function = frame->function,
        .globals = frame_globals(frame),
        .namespace = frame_namespace(frame),
        .code = program->code,
        .instruction = frame->step->origin,
        .locals = frame->locals,
        .kept_count = program->local_count - program->code->local_count,
        .stack = frame_stack_start(frame),
        .depth = (int)(frame->top - frame_stack_start(frame)),
    };
}

Object *vm_globals_peek(void)
{
    Frame *frame = vm_current_frame();
    return frame ? frame_globals(frame) : NULL;
}

bool vm_position(Object **code, int *line)
{
    Frame *frame = vm_current_frame();
    if (!frame)
        return false;
    *code = AS_OBJECT(frame->program->code);
    *line = frame->program->code->locations[frame->step->origin].line;
    return true;
}

/* A variable's value, from inside its cell if it has one yet. */
static Object *variable_peek(const Code *code, Object *const *locals, int index)
{
    Object *value = locals[index];
    bool has_cell = AS_BYTES(code->local_sorts)->data[index] & (LOCAL_CELL | LOCAL_FREE);
    return value && has_cell && value->type == &cell_type ? AS_CELL(value)->value : value;
}

Object *locals_snapshot(const Code *code, Object *const *locals, Object *namespace)
{
    OWNED Object *snapshot = namespace ? NULL : dict_new();
    if (!namespace && !snapshot)
        return NULL;
    for (int index = 0; index < code->local_count; index++) {
        /* A module or class body shows its namespace, and a running comprehension's variables. */
        bool is_shown = !namespace || AS_BYTES(code->local_sorts)->data[index] & LOCAL_HIDDEN;
        if (!is_shown || !variable_peek(code, locals, index))
            continue;
        OWNED Object *value = incref(variable_peek(code, locals, index));
        if (!snapshot && (!(snapshot = dict_new()) || !dict_add_all(snapshot, namespace)))
            return NULL;
        if (!dict_set(snapshot, tuple_items(code->local_names)[index], value))
            return NULL;
    }
    return snapshot ? GIVE(snapshot) : incref(namespace);
}

Object *vm_locals(void)
{
    Frame *frame = vm_current_frame();
    return frame ? locals_snapshot(frame->program->code, frame->locals, frame_namespace(frame))
                 : NULL;
}

bool vm_super_arguments(Type **class, Object **self)
{
    Frame *frame = vm_current_frame();
    const Code *code = frame ? frame->program->code : NULL;
    if (!code || !code->positional_count)
        return raise_error(&RuntimeError, "super(): no arguments");
    if (!(*self = variable_peek(code, frame->locals, 0)))
        return raise_error(&RuntimeError, "super(): arg[0] deleted");
    for (int index = code->local_count - code->free_count; index < code->local_count; index++) {
        if (!str_equals(tuple_items(code->local_names)[index], NAME(__class__)))
            continue;
        Object *value = variable_peek(code, frame->locals, index);
        if (!value)
            return raise_error(&RuntimeError, "super(): empty __class__ cell");
        *class = AS_TYPE(value);
        return is_type(value) ||
               raise_error(&RuntimeError, "super(): __class__ is not a type (%T)", value);
    }
    return raise_error(&RuntimeError, "super(): __class__ cell not found");
}
