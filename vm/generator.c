/* generator.c: the life of a generator, and send(), throw() and close(), which coroutines share.
 *
 * Seen from Python: a suspended generator keeps its locals alive, and dropping the last reference
 * to it runs its `finally` blocks at once. */
#include "vm/generator.h"
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/memory/references.h"
#include "runtime/objects/int.h"
#include "runtime/objects/traceback.h"
#include "vm/instructions/instruction.h"
#include "vm/interpreter.h"

Object *generator_new(Frame *frame)
{
    Program *program = frame->program;
    uint32_t flags = program->code->flags;
    Type *type = flags & CODE_GENERATOR   ? &generator_type
                 : flags & CODE_COROUTINE ? &coroutine_type
                                          : &async_generator_type;
    Generator *self = AS_GENERATOR(heap_allocate(
        type_ready(type), type->kind, offsetof(Generator, frame) + program->frame_size, true));
    if (!self)
        return NULL;
    self->name = incref(AS_FUNCTION(frame->function)->name);
    self->qualified_name = incref(AS_FUNCTION(frame->function)->qualified_name);
    self->code = incref(AS_OBJECT(program->code));
    self->handling = (Handling){0};
    self->resume_at = frame->step + 1;
    self->state = GENERATOR_CREATED;
    self->is_awaited = false;
    self->absorb = NULL;
    self->frame = (Frame){.function = incref(frame->function),
                          .program = program,
                          .step = frame->step,
                          .flags = FRAME_IN_GENERATOR};
    self->frame.top = frame_stack_start(&self->frame);
    incref(AS_OBJECT(program));
    for (int index = 0; index < program->local_count; index++)
        self->frame.locals[index] = GIVE(frame->locals[index]);
    return AS_OBJECT(self);
}

/* For a generator that has just been marked as finished. */
static void release_frame(Generator *self)
{
    Frame *frame = &self->frame;
    frame_cut_stack(frame, frame_stack_start(frame));
    if (frame->flags & FRAME_HAS_OBJECT)
        frame_detach_object(frame);
    frame_release_locals(frame, frame->program->local_count);
    self->object.flags |= FLAG_FINALIZED; /* there is nothing left to close */
    CLEAR(self->handling.exception);
    CLEAR(frame->function);
    decref(AS_OBJECT(frame->program));
}

Frame *generator_finish(Generator *self)
{
    Frame *caller = current_frame = generator_leave(self, GENERATOR_FINISHED);
    release_frame(self);
    return caller;
}

Frame *generator_frame(Object *object)
{
    bool has_frame = object->type->traverse == generator_traverse &&
                     AS_GENERATOR(object)->state != GENERATOR_FINISHED;
    return has_frame ? &AS_GENERATOR(object)->frame : NULL;
}

/* A running frame's references count as coming from outside, like any other running frame's. */
void generator_traverse(Object *object, Visitor visit)
{
    Generator *self = AS_GENERATOR(object);
    Frame *frame = &self->frame;
    if (self->state > GENERATOR_SUSPENDED)
        return;
    visit_range(frame->locals, frame->locals + frame->program->local_count, visit);
    visit_range(frame_stack_start(frame), frame->top, visit);
    visit(&self->handling.exception);
    visit(&frame->function);
    if (frame->flags & FRAME_HAS_OBJECT)
        visit(&frame->object);
}

void generator_destroy(Object *object)
{
    Generator *self = AS_GENERATOR(object);
    if (self->state != GENERATOR_FINISHED) {
        self->state = GENERATOR_FINISHED;
        release_frame(self);
    }
}

static const char *noun(Generator *self)
{
    return self->object.type == &async_generator_type ? "async generator" : self->object.type->name;
}

static bool check_resumable(Generator *self)
{
    if (self->state == GENERATOR_RUNNING)
        return raise_error(&ValueError, "%s already executing", noun(self));
    if (self->state == GENERATOR_FINISHED && self->object.type == &coroutine_type)
        return raise_error(&RuntimeError, "cannot reuse already awaited coroutine");
    if (runtime.depth_left <= 0)
        return raise_error(&RecursionError, "maximum recursion depth exceeded");
    return check_stack("");
}

/* Runs the frame from `resume_at` with a value, or raises the pending exception in it if that is
 * NULL. */
ALWAYS_INLINE Resumption run(Generator *self, Object *sent, Object **result)
{
    if (sent)
        self->frame.step = generator_receive(self, &self->frame.top, sent);
    generator_enter(self);
    *result = interpret(&self->frame, !sent);
    return !*result ? RAISED : self->state == GENERATOR_FINISHED ? RETURNED : YIELDED;
}

Resumption generator_send_value(Generator *self, Object *value, Object **result)
{
    *result = NULL;
    if (!check_resumable(self))
        return RAISED;
    if (self->state == GENERATOR_FINISHED) {
        *result = incref(None);
        return RETURNED;
    }
    if (self->state == GENERATOR_CREATED && value != None) {
        raise_error(&TypeError, "can't send non-None value to a just-started %s", noun(self));
        return RAISED;
    }
    return run(self, value, result);
}

/* Reads the outcome of calling an iterator's method, where StopIteration means a return. */
static Resumption resumption_of_call_steal(Object *outcome, Object **result)
{
    if ((*result = outcome))
        return YIELDED;
    if (error_pending() && !error_matches(&StopIteration))
        return RAISED;
    OWNED Object *stop = error_take();
    *result = incref(stop ? stop_iteration_value_peek(stop) : None);
    return RETURNED;
}

Resumption iterator_send(Object *iterator, Object *value, Object **result)
{
    if (is_generator_or_coroutine(iterator))
        return generator_send_value(AS_GENERATOR(iterator), value, result);
    if (value == None && iterator->type->next)
        return resumption_of_call_steal(iterator->type->next(iterator), result);
    return resumption_of_call_steal(object_call_method(iterator, NAME(send), ARGS(value)), result);
}

Object *generator_delegate_peek(Generator *self)
{
    bool is_delegating =
        self->state == GENERATOR_SUSPENDED && self->frame.step->opcode == YIELD_FROM;
    return is_delegating ? self->frame.top[-1] : NULL;
}

/* Passes an exception on to what a generator delegates to. GeneratorExit closes it instead, and
 * then, as when it has no throw(), the exception comes straight back. */
static Resumption throw_into_delegate(Object *delegate, Object *exception, bool closes,
                                      Object **result)
{
    if (!closes && is_generator_or_coroutine(delegate))
        return generator_throw_exception(AS_GENERATOR(delegate), exception, result);
    OWNED Object *method = object_find_attribute(delegate, closes ? NAME(close) : NAME(throw));
    if (closes && error_pending())
        error_print_ignored("while closing generator", delegate);
    if (method && !closes)
        return resumption_of_call_steal(object_call(method, ARGS(exception)), result);
    OWNED Object *closed = method ? object_call(method, NO_ARGS) : NULL;
    if (!error_pending())
        error_restore_steal(incref(exception));
    return RAISED;
}

/* The exception being handled inside the generator, not outside it, becomes the context. */
static void chain_within(Generator *self)
{
    Handling *outer = handling;
    self->handling.outer = NULL;
    handling = &self->handling;
    raise_steal(error_take());
    handling = outer;
}

Resumption generator_throw_exception(Generator *self, Object *exception, Object **result)
{
    *result = NULL;
    if (!check_resumable(self))
        return RAISED;
    Object *delegate = generator_delegate_peek(self);
    if (delegate) {
        /* An async generator's aclose() must let its awaits run, so it only throws. */
        bool closes =
            has_type(exception, &GeneratorExit) && self->object.type != &async_generator_type;
        self->state = GENERATOR_RUNNING;
        Resumption resumption = throw_into_delegate(delegate, exception, closes, result);
        if (resumption == RETURNED)
            frame_cut_stack(&self->frame, self->frame.top - 1);
        self->state = GENERATOR_SUSPENDED;
        if (resumption == YIELDED)
            return YIELDED;
        if (resumption == RETURNED) {
            OWNED Object *value = *result;
            self->resume_at++;
            return run(self, value, result);
        }
    } else {
        error_restore_steal(incref(exception));
    }
    if (self->state == GENERATOR_FINISHED)
        return RAISED;
    chain_within(self);
    return run(self, NULL, result);
}

Object *resumption_result_steal(Resumption resumption, Object *result)
{
    if (resumption != RETURNED)
        return result;
    OWNED Object *value = result;
    return raise_with_value(&StopIteration, value == None ? NULL : value);
}

static Object *generator_next(Object *self)
{
    Object *result;
    Generator *generator = AS_GENERATOR(self);
    Resumption resumption = LIKELY(generator_can_enter(generator) &&
                                   (uintptr_t)__builtin_frame_address(0) > runtime.stack_limit)
                                ? run(generator, None, &result)
                                : generator_send_value(generator, None, &result);
    if (LIKELY(resumption == YIELDED))
        return result;
    if (resumption != RETURNED || result != None)
        return resumption_result_steal(resumption, result);
    decref(result);
    return NULL;
}

Object *vm_generator_next(Object *object, Absorber absorb, void *state)
{
    Generator *self = AS_GENERATOR(object);
    if (self->state == GENERATOR_RUNNING)
        return iterator_next(object);
    self->absorb = absorb;
    self->absorber_state = state;
    Object *item = iterator_next(object);
    self->absorb = NULL;
    return item;
}

Object *generator_send(Object *self, Args args)
{
    Object *value, *result;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    Resumption resumption = generator_send_value(AS_GENERATOR(self), value, &result);
    return resumption_result_steal(resumption, result);
}

Object *exception_to_throw(Args args)
{
    Object *class, *value = None, *traceback = None;
    if (!PARSE_AS("throw", args, REQUIRED(class), OPTIONAL(value), OPTIONAL(traceback)))
        return NULL;
    if (traceback != None && traceback->type != &traceback_type)
        return raise_error(&TypeError, "throw() third argument must be a traceback object");
    if (is_exception(class) && value != None)
        return raise_error(&TypeError, "instance exception may not have a separate value");
    if (!is_exception(class) && !is_exception_class(class))
        return raise_error(
            &TypeError,
            "exceptions must be classes or instances deriving from BaseException, not %T", class);

    OWNED Object *exception =
        is_exception(class) ? incref(class)
        : has_type(value, AS_TYPE(class))
            ? incref(value)
            : exception_from_class(class,
                                   value == None ? NO_ARGS
                                   : is_tuple(value)
                                       ? (Args){tuple_items(value), (int32_t)tuple_length(value), 0}
                                       : ARGS(value));
    if (exception && traceback != None)
        replace_steal(&AS_EXCEPTION(exception)->traceback, incref(traceback));
    return GIVE(exception);
}

Object *generator_throw(Object *self, Args args)
{
    OWNED Object *exception = exception_to_throw(args);
    Object *result = NULL;
    Resumption resumption =
        exception ? generator_throw_exception(AS_GENERATOR(self), exception, &result) : RAISED;
    return resumption_result_steal(resumption, result);
}

Object *generator_close(Object *object, Args args)
{
    Generator *self = AS_GENERATOR(object);
    if (!PARSE_NOTHING(args))
        return NULL;
    /* With no `try` around it and nobody to pass the news to, there is no code to run. */
    bool is_unguarded = self->state == GENERATOR_SUSPENDED && !generator_delegate_peek(self) &&
                        !code_handler_at(AS_CODE(self->code), self->frame.step->origin);
    if (self->state == GENERATOR_CREATED || self->state == GENERATOR_FINISHED || is_unguarded) {
        generator_destroy(object);
        return incref(None);
    }
    OWNED Object *exit = object_call(AS_OBJECT(&GeneratorExit), NO_ARGS);
    OWNED Object *result = NULL;
    Resumption resumption = exit ? generator_throw_exception(self, exit, &result) : RAISED;
    if (resumption == YIELDED)
        return raise_error(&RuntimeError, "%s ignored GeneratorExit", noun(self));
    return resumption == RETURNED ? GIVE(result) : none_if(error_catch(&GeneratorExit));
}

bool generator_finalize(Object *object)
{
    Generator *self = AS_GENERATOR(object);
    if (self->state == GENERATOR_CREATED && object->type == &coroutine_type)
        return warn(&RuntimeWarning, "coroutine '%S' was never awaited", self->qualified_name);
    OWNED Object *result = generator_close(object, NO_ARGS);
    return result;
}

Object *generator_repr(Object *self)
{
    return str_format("<%T object %S at %p>", self, AS_GENERATOR(self)->qualified_name, self);
}

Object *generator_get_frame(Object *self)
{
    Frame *frame = generator_frame(self);
    return incref_optional(frame ? frame_object_peek(frame) : None);
}

Object *generator_get_running(Object *self)
{
    return bool_new(AS_GENERATOR(self)->state == GENERATOR_RUNNING ||
                    AS_GENERATOR(self)->is_awaited);
}

Object *generator_get_suspended(Object *self)
{
    return bool_new(AS_GENERATOR(self)->state == GENERATOR_SUSPENDED);
}

Object *generator_get_delegate(Object *self)
{
    Object *delegate = generator_delegate_peek(AS_GENERATOR(self));
    return incref(delegate ? delegate : None);
}

Object *generator_get_name(Object *self)
{
    return incref(AS_GENERATOR(self)->name);
}

Object *generator_get_qualified_name(Object *self)
{
    return incref(AS_GENERATOR(self)->qualified_name);
}

static bool set_text(Object **field, Object *text, const char *name)
{
    if (!text || !is_str(text))
        return raise_error(&TypeError, "%s must be set to a string object", name);
    replace_steal(field, incref(text));
    return true;
}

bool generator_set_name(Object *self, Object *name)
{
    return set_text(&AS_GENERATOR(self)->name, name, "__name__");
}

bool generator_set_qualified_name(Object *self, Object *name)
{
    return set_text(&AS_GENERATOR(self)->qualified_name, name, "__qualname__");
}

const Method generator_methods[] = {
    METHOD(generator, send, "Resume it with a value, and return what it yields next."),
    METHOD(generator, throw,
           "Raise an exception where it is paused, and return what it yields next."),
    METHOD(generator, close, "Raise GeneratorExit where it is paused."),
    CLASS_GETITEM_METHOD,
    {0},
};

static const Attribute generator_attributes[] = {GENERATOR_ATTRIBUTES("gi", "_yieldfrom"), {0}};

Type generator_type = {
    GENERATOR_SLOTS("generator"), .kind = KIND_GENERATOR,       .iter = iter_self,
    .next = generator_next,       .methods = generator_methods, .attributes = generator_attributes,
};
