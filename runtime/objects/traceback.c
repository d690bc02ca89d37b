/* traceback.c: one step of the trail that an exception leaves.
 *
 * Invariant: following `next` always comes to an end.
 *
 * Seen from Python: tb_frame, tb_lineno and tb_next, of which only the last can be changed. */
#include "runtime/objects/traceback.h"

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/int.h"

Object *traceback_new(Object *next, Object *frame, Object *code, Object *globals, int instruction)
{
    Traceback *self = (Traceback *)heap_allocate(type_ready(&traceback_type), KIND_OTHER,
                                                 sizeof(Traceback), true);
    if (!self)
        return NULL;
    self->next = incref_optional(next);
    self->frame = incref_optional(frame);
    self->code = incref(code);
    self->globals = incref_optional(globals);
    self->instruction = instruction;
    return AS_OBJECT(self);
}

static Object *get_next(Object *self)
{
    return incref(AS_TRACEBACK(self)->next ? AS_TRACEBACK(self)->next : None);
}

static bool set_next(Object *self, Object *value)
{
    if (!value)
        return raise_error(&TypeError, "can't delete tb_next attribute");
    if (value != None && value->type != &traceback_type)
        return raise_error(&TypeError, "expected traceback object, got '%T'", value);
    Object *next = value == None ? NULL : value;
    for (Object *step = next; step; step = AS_TRACEBACK(step)->next)
        if (step == self)
            return raise_error(&ValueError, "traceback loop detected");
    replace_steal(&AS_TRACEBACK(self)->next, incref_optional(next));
    return true;
}

/* The line follows from the instruction, so it cannot be chosen. */
static Object *traceback_create(Type *type, Args args)
{
    Object *tb_next, *tb_frame;
    int tb_lasti, tb_lineno;
    if (!PARSE(args, NAMED(tb_next), NAMED(tb_frame), NAMED(tb_lasti), NAMED(tb_lineno)))
        return NULL;
    if (tb_frame->kind == KIND_INSTANCE || strcmp(tb_frame->type->name, "frame") != 0)
        return raise_error(&TypeError, "traceback() argument 'tb_frame' must be frame, not %T",
                           tb_frame);
    OWNED Object *code = object_get_attribute(tb_frame, NAME(f_code));
    OWNED Object *globals = code ? object_get_attribute(tb_frame, NAME(f_globals)) : NULL;
    if (!globals)
        return NULL;
    if (tb_lasti < 0 || tb_lasti >= AS_CODE(code)->instruction_count ||
        AS_CODE(code)->locations[tb_lasti].line != tb_lineno)
        return raise_error(&ValueError, "tb_lasti must be an instruction on line tb_lineno");
    OWNED Object *self = traceback_new(NULL, tb_frame, code, globals, tb_lasti);
    return self && set_next(self, tb_next) ? GIVE(self) : NULL;
}

static Object *get_line(Object *self)
{
    return int_new(traceback_location(AS_TRACEBACK(self)).line);
}

static Object *get_instruction(Object *self)
{
    return int_new(AS_TRACEBACK(self)->instruction);
}

static const Attribute traceback_attributes[] = {
    {"tb_next", .get = get_next, .set = set_next},
    {"tb_lineno", .get = get_line},
    {"tb_lasti", .get = get_instruction},
    FIELD("tb_frame", Traceback, frame),
    {0},
};

Type traceback_type = {
    BUILTIN_TYPE("traceback", Traceback), REFERENCES(Traceback, next, globals),
    .create = traceback_create,           .doc = "One call that an exception passed through.",
    .attributes = traceback_attributes,
};
