/* coroutine.c: what `async def` makes, and what `await` accepts.
 *
 * A coroutine is a generator that only `await` may iterate. An async generator is one too, driven
 * through a small awaitable for each step: a value from its own `yield` ends the await, and a value
 * from an `await` inside it passes through. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/str.h"
#include "vm/generator.h"

/* The iterator that coroutine.__await__() gives. */
typedef struct {
    Object object;
    Object *coroutine;
} Wrapper;

static Object *wrapper_send(Object *self, Args args)
{
    return generator_send(((Wrapper *)self)->coroutine, args);
}

static Object *wrapper_throw(Object *self, Args args)
{
    return generator_throw(((Wrapper *)self)->coroutine, args);
}

static Object *wrapper_close(Object *self, Args args)
{
    return generator_close(((Wrapper *)self)->coroutine, args);
}

static Object *wrapper_next(Object *self)
{
    return wrapper_send(self, ARGS(None));
}

static const Method wrapper_methods[] = {
    METHOD(wrapper, send, "Resume the coroutine with a value."),
    METHOD(wrapper, throw, "Raise an exception in the coroutine."),
    METHOD(wrapper, close, "Close the coroutine."),
    {0},
};

static Type wrapper_type = {
    BUILTIN_TYPE("coroutine_wrapper", Wrapper),
    REFERENCES(Wrapper, coroutine, coroutine),
    .iter = iter_self,
    .next = wrapper_next,
    .methods = wrapper_methods,
};

static Object *coroutine_await(Object *self)
{
    Object *wrapper = object_new(&wrapper_type);
    if (wrapper)
        ((Wrapper *)wrapper)->coroutine = incref(self);
    return wrapper;
}

static const Attribute coroutine_attributes[] = {GENERATOR_ATTRIBUTES("cr", "_await"), {0}};

Type coroutine_type = {
    GENERATOR_SLOTS("coroutine"),
    .await = coroutine_await,
    .methods = generator_methods,
    .attributes = coroutine_attributes,
};

Object *awaitable_iterator(Object *object)
{
    bool is_marked = object->kind == KIND_GENERATOR &&
                     AS_CODE(AS_GENERATOR(object)->code)->flags & CODE_ITERABLE_COROUTINE;
    if (object->type == &coroutine_type || is_marked)
        return incref(object);
    if (!object->type->await)
        return raise_error(&TypeError, "'%T' object can't be awaited", object);
    OWNED Object *iterator = object->type->await(object);
    if (iterator && iterator->type == &coroutine_type)
        return raise_error(&TypeError, "%T.__await__() must return an iterator, not coroutine",
                           object);
    if (iterator && !iterator->type->next)
        return raise_error(&TypeError, "%T.__await__() must return an iterator, not %T", object,
                           iterator);
    return GIVE(iterator);
}

/* The awaitable for one asend(), athrow() or aclose(). */
typedef struct {
    Object object;
    Object *generator, *value; /* what to send or to throw first */
    enum { SENDS, THROWS, CLOSES } action;
    enum { NOT_STARTED, UNDER_WAY, OVER } progress;
} Request;

static Type request_type;

static Object *request_new_steal(Object *generator, Object *value, int action)
{
    OWNED Object *held = value;
    Request *self = held ? (Request *)object_new(&request_type) : NULL;
    if (!self)
        return NULL;
    self->generator = incref(generator);
    self->value = GIVE(held);
    self->action = action;
    return AS_OBJECT(self);
}

static Object *request_resume(Request *self, Object *value, bool throws)
{
    Generator *generator = AS_GENERATOR(self->generator);
    if (self->progress == OVER)
        return raise_error(&RuntimeError, "cannot reuse already awaited %s",
                           self->action == SENDS ? "__anext__()/asend()" : "aclose()/athrow()");
    if (self->progress == NOT_STARTED) {
        self->progress = OVER;
        if (generator->is_awaited)
            return raise_error(&RuntimeError, "%sasynchronous generator is already running",
                               self->action == SENDS    ? "anext(): "
                               : self->action == THROWS ? "athrow(): "
                                                        : "aclose(): ");
        if (generator->state == GENERATOR_FINISHED && self->action != SENDS && !throws)
            return raise_with_value(&StopIteration, NULL);
        if (!throws && value == None) {
            value = self->value;
            throws = self->action != SENDS;
        }
    }
    self->progress = UNDER_WAY;
    generator->is_awaited = true;
    OWNED Object *result = NULL;
    Resumption resumption =
        (throws ? generator_throw_exception : generator_send_value)(generator, value, &result);
    if (resumption == YIELDED && generator_delegate_peek(generator))
        return GIVE(result);

    self->progress = OVER;
    generator->is_awaited = false;
    if (self->action != CLOSES)
        return resumption == YIELDED    ? resumption_result_steal(RETURNED, GIVE(result))
               : resumption == RETURNED ? raise_with_value(&StopAsyncIteration, NULL)
                                        : NULL;
    if (resumption == YIELDED)
        return raise_error(&RuntimeError, "async generator ignored GeneratorExit");
    return resumption == RETURNED || error_catch(&GeneratorExit)
               ? raise_with_value(&StopIteration, NULL)
               : NULL;
}

static Object *request_next(Object *self)
{
    return request_resume((Request *)self, None, false);
}

static Object *request_send(Object *self, Args args)
{
    Object *value;
    return PARSE(args, REQUIRED(value)) ? request_resume((Request *)self, value, false) : NULL;
}

static Object *request_throw(Object *self, Args args)
{
    OWNED Object *exception = exception_to_throw(args);
    return exception ? request_resume((Request *)self, exception, true) : NULL;
}

static Object *request_close(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    if (((Request *)self)->progress == OVER)
        return incref(None);
    OWNED Object *yielded = request_throw(self, ARGS(AS_OBJECT(&GeneratorExit)));
    if (yielded)
        return raise_error(&RuntimeError, "coroutine ignored GeneratorExit");
    return none_if(error_catch(&GeneratorExit) || error_catch(&StopIteration) ||
                   error_catch(&StopAsyncIteration));
}

static const Method request_methods[] = {
    METHOD(request, send, "Resume the async generator with a value."),
    METHOD(request, throw, "Raise an exception in the async generator."),
    METHOD(request, close, "Abandon this step."),
    {0},
};

static Type request_type = {
    BUILTIN_TYPE("async_generator_asend", Request),
    REFERENCES(Request, generator, value),
    .await = iter_self,
    .iter = iter_self,
    .next = request_next,
    .methods = request_methods,
};

static Object *async_next(Object *self)
{
    return request_new_steal(self, incref(None), SENDS);
}

static Object *async_asend(Object *self, Args args)
{
    Object *value;
    return PARSE(args, REQUIRED(value)) ? request_new_steal(self, incref(value), SENDS) : NULL;
}

static Object *async_athrow(Object *self, Args args)
{
    return request_new_steal(self, exception_to_throw(args), THROWS);
}

static Object *async_aclose(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return request_new_steal(self, object_call(AS_OBJECT(&GeneratorExit), NO_ARGS), CLOSES);
}

static const Method async_methods[] = {
    METHOD(async, asend, "Await this to resume it with a value."),
    METHOD(async, athrow, "Await this to raise an exception where it is paused."),
    METHOD(async, aclose, "Await this to close it."),
    CLASS_GETITEM_METHOD,
    {0},
};

static const Attribute async_attributes[] = {GENERATOR_ATTRIBUTES("ag", "_await"), {0}};

Type async_generator_type = {
    GENERATOR_SLOTS("async_generator"), .async_iter = iter_self,        .async_next = async_next,
    .methods = async_methods,           .attributes = async_attributes,
};
