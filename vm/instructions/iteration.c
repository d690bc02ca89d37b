/* iteration.c: the instructions that find the iterator for `for`, `yield from`, `await` and `async
 * for`. */
#include "vm/generator.h"
#include "vm/instructions/instruction.h"

INSTRUCTION(GET_ITER)
{
    return object_iter(in[0]);
}

INSTRUCTION(GET_YIELD_FROM_ITER)
{
    if (in[0]->type != &coroutine_type)
        return object_iter(in[0]);
    if (!(frame->program->code->flags & CODE_ITERABLE_COROUTINE))
        return raise_error(&TypeError,
                           "cannot 'yield from' a coroutine object in a non-coroutine generator");
    return incref(in[0]);
}

INSTRUCTION(GET_AWAITABLE)
{
    Object *object = in[0];
    if (n && !object->type->await && object->kind != KIND_GENERATOR)
        return raise_error(
            &TypeError,
            "'async with' received an object from %s that does not implement __await__: %T",
            n == 1 ? "__aenter__" : "__aexit__", object);
    if (object->type == &coroutine_type && generator_delegate_peek(AS_GENERATOR(object)))
        return raise_error(&RuntimeError, "coroutine is being awaited already");
    return awaitable_iterator(object);
}

INSTRUCTION(GET_AITER)
{
    if (!in[0]->type->async_iter)
        return raise_error(&TypeError,
                           "'async for' requires an object with __aiter__ method, got %T", in[0]);
    OWNED Object *iterator = in[0]->type->async_iter(in[0]);
    if (iterator && !iterator->type->async_next)
        return raise_error(
            &TypeError,
            "'async for' received an object from __aiter__ that does not implement __anext__: %T",
            iterator);
    return GIVE(iterator);
}

INSTRUCTION(GET_ANEXT)
{
    if (!in[-1]->type->async_next)
        return raise_error(
            &TypeError, "'async for' requires an iterator with __anext__ method, got %T", in[-1]);
    OWNED Object *awaitable = in[-1]->type->async_next(in[-1]);
    if (awaitable && !awaitable->type->await && awaitable->kind != KIND_GENERATOR)
        return raise_error(&TypeError, "'async for' received an invalid object from __anext__: %T",
                           awaitable);
    return awaitable ? awaitable_iterator(awaitable) : NULL;
}
