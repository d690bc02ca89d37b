/* frame_object.c: a frame as Python code sees it, through sys._getframe() or a traceback.
 *
 * Most frames never get one. While the frame runs, it owns the object and the object only points
 * back. When the frame ends, an object that somebody still holds takes over its locals. */
#include "runtime/core/args.h"
#include "runtime/core/error.h"
#include "runtime/core/seam.h"
#include "runtime/memory/references.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "vm/frames/frame.h"

typedef struct {
    Object object;
    Object *code, *globals, *namespace;
    Frame *live; /* NULL once the frame has ended; the rest is valid only then */
    int32_t instruction, local_count;
    Object *locals[];
} FrameObject;

#define AS_FRAME_OBJECT(pointer) ((FrameObject *)(pointer))

static Type frame_type;

Object *frame_object_peek(Frame *frame)
{
    if (frame->flags & FRAME_HAS_OBJECT)
        return frame->object;
    Code *code = frame->program->code;
    size_t size = sizeof(FrameObject) + code->local_count * sizeof(Object *);
    FrameObject *self =
        AS_FRAME_OBJECT(heap_allocate(type_ready(&frame_type), KIND_OTHER, size, true));
    if (!self)
        return NULL;
    self->code = incref(AS_OBJECT(code));
    self->globals = incref(frame_globals(frame));
    self->namespace = incref_optional(frame_namespace(frame));
    self->live = frame;
    self->local_count = 0;
    frame->flags |= FRAME_HAS_OBJECT;
    return frame->object = AS_OBJECT(self);
}

void frame_detach_object(Frame *frame)
{
    OWNED Object *object = frame->object;
    FrameObject *self = AS_FRAME_OBJECT(object);
    frame->flags &= ~FRAME_HAS_OBJECT;
    if (!self) /* the collector has cleared it */
        return;
    self->live = NULL;
    self->instruction = frame->step->origin;
    if (object->refcount == 1 || !self->code)
        return;
    for (; self->local_count < AS_CODE(self->code)->local_count; self->local_count++)
        self->locals[self->local_count] = GIVE(frame->locals[self->local_count]);
}

Object *vm_frame_object(ssize_t depth)
{
    Frame *frame = vm_current_frame();
    for (; frame && depth > 0; depth--)
        frame = frame_caller(frame);
    if (!frame)
        return raise_error(&ValueError, "call stack is not deep enough");
    return incref_optional(frame_object_peek(frame));
}

static void frame_traverse(Object *object, Visitor visit)
{
    FrameObject *self = AS_FRAME_OBJECT(object);
    visit_range(self->locals, self->locals + self->local_count, visit);
}

static int current_instruction(Object *object)
{
    FrameObject *self = AS_FRAME_OBJECT(object);
    return self->live ? self->live->step->origin : self->instruction;
}

static int current_line(Object *self)
{
    return AS_CODE(AS_FRAME_OBJECT(self)->code)->locations[current_instruction(self)].line;
}

static Object *get_instruction(Object *self)
{
    return int_new(current_instruction(self));
}

static Object *get_line(Object *self)
{
    return int_new(current_line(self));
}

static Object *get_caller(Object *self)
{
    Frame *live = AS_FRAME_OBJECT(self)->live, *caller = live ? frame_caller(live) : NULL;
    return incref_optional(caller ? frame_object_peek(caller) : None);
}

/* Storing into a function's snapshot would change no variable, so that is refused. */
static Object *get_locals(Object *object)
{
    FrameObject *self = AS_FRAME_OBJECT(object);
    OWNED Object *locals = locals_snapshot(
        AS_CODE(self->code), self->live ? self->live->locals : self->locals, self->namespace);
    return !locals || self->namespace ? GIVE(locals) : mapping_proxy_new(locals);
}

static Object *get_builtins(Object *self)
{
    return incref(runtime.builtins);
}

static Object *frame_clear(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    if (AS_FRAME_OBJECT(self)->live)
        return raise_error(&RuntimeError, "cannot clear an executing frame");
    frame_traverse(self, clear_reference);
    return incref(None);
}

static Object *frame_repr(Object *self)
{
    Code *code = AS_CODE(AS_FRAME_OBJECT(self)->code);
    return str_format("<frame at %p, file %R, line %d, code %S>", self, code->filename,
                      current_line(self), code->name);
}

static const Method frame_methods[] = {
    METHOD(frame, clear, "Release the locals of a frame that has ended."),
    {0},
};

static const Attribute frame_attributes[] = {
    FIELD("f_code", FrameObject, code),  FIELD("f_globals", FrameObject, globals),
    {"f_back", .get = get_caller},       {"f_builtins", .get = get_builtins},
    {"f_lasti", .get = get_instruction}, {"f_lineno", .get = get_line},
    {"f_locals", .get = get_locals},     {0},
};

static Type frame_type = {
    BUILTIN_TYPE("frame", FrameObject), REFERENCES(FrameObject, code, namespace),
    .traverse = frame_traverse,         .repr = frame_repr,
    .doc = "The state of one call.",    .methods = frame_methods,
    .attributes = frame_attributes,
};
