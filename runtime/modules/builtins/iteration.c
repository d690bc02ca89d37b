/* iteration.c: len(), iter(), next() and the built-in functions that consume an iterable. */
#include "runtime/modules/builtins/iteration.h"

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/iterator.h"

Object *builtin_len(Object *module, Args args)
{
    Object *object;
    if (!PARSE(args, REQUIRED(object)))
        return NULL;
    ssize_t length = is_exact_sequence(object) ? sequence_length(object) : object_length(object);
    return length < 0 ? NULL : int_new(length);
}

static inline bool absorb_indecisive(void *decisive, Object *item)
{
    return (item->kind == KIND_BOOL || item->kind == KIND_INT) &&
           (int_value(item) != 0) != *(Truth *)decisive;
}

/* Stops at the first item whose truth is `decisive`, which is then the answer. */
static Object *look_for_truth(Object *iterable, Truth decisive)
{
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return NULL;
    Truth truth;
    do
        truth = truth_of_steal(next_unabsorbed(iterator, absorb_indecisive, &decisive));
    while (truth == !decisive);
    return truth == decisive ? bool_new(decisive) : error_pending() ? NULL : bool_new(!decisive);
}

Object *builtin_all(Object *module, Args args)
{
    Object *iterable;
    return PARSE(args, REQUIRED(iterable)) ? look_for_truth(iterable, NO) : NULL;
}

Object *builtin_any(Object *module, Args args)
{
    Object *iterable;
    return PARSE(args, REQUIRED(iterable)) ? look_for_truth(iterable, YES) : NULL;
}

Object *builtin_sorted(Object *module, Args args)
{
    Object *key = None;
    bool reverse = false;
    if (args.count != 1)
        return raise_error(&TypeError, "sorted expected 1 argument, got %d", args.count);
    if (!PARSE_AS("sort", args_keywords(args), KEYWORD(key), KEYWORD(reverse)))
        return NULL;
    OWNED Object *list = list_from_iterable(args.items[0]);
    return list && list_sort_by(list, key == None ? NULL : key, reverse) ? GIVE(list) : NULL;
}

static inline bool absorb_no_less(void *best, Object *item)
{
    return best && (unsigned)atom_order(item, best) <= 1;
}

static inline bool absorb_no_greater(void *best, Object *item)
{
    return best && (unsigned)atom_order(best, item) <= 1;
}

/* The first item that no other beats; NULL with no exception if there is none. */
ALWAYS_INLINE Object *best_of(Object *iterator, Object *key, Comparison beats)
{
    OWNED Object *best = NULL, *best_score = NULL;
    for (;;) {
        OWNED Object *item =
            key ? source_next(iterator)
                : next_unabsorbed(iterator, beats == LESS ? absorb_no_less : absorb_no_greater,
                                  best);
        OWNED Object *score = item && key ? object_call(key, ARGS(item)) : NULL;
        if (!item || (key && !score))
            return error_pending() ? NULL : GIVE(best);
        Truth wins =
            !best ? YES : quick_compare(key ? score : item, key ? best_score : best, beats);
        if (wins == FAILED)
            return NULL;
        if (wins) {
            replace_steal(&best, GIVE(item));
            replace_steal(&best_score, GIVE(score));
        }
    }
}

static Object *extreme_of_iterable(Args args, Comparison beats)
{
    const char *name = beats == LESS ? "min" : "max";
    Object *key = None, *default_ = NULL;
    if (args.count == 0)
        return raise_error(&TypeError, "%s expected at least 1 argument, got 0", name);
    if (!PARSE_AS(name, args_keywords(args), KEYWORD(key), KEYWORD(default_)))
        return NULL;
    if (args.count > 1 && default_)
        return raise_error(&TypeError,
                           "Cannot specify a default for %s() with multiple positional arguments",
                           name);
    OWNED Object *iterable =
        args.count > 1 ? tuple_from_array(args.items, args.count) : incref(args.items[0]);
    OWNED Object *iterator = iterable ? object_iter(iterable) : NULL;
    if (!iterator)
        return NULL;
    Object *best = key == None ? best_of(iterator, NULL, beats) : best_of(iterator, key, beats);
    if (best || error_pending())
        return best;
    return default_ ? incref(default_)
                    : raise_error(&ValueError, "%s() iterable argument is empty", name);
}

ALWAYS_INLINE Object *extreme(Args args, Comparison beats)
{
    if (args.count < 2 || args.keyword_count)
        return extreme_of_iterable(args, beats);
    Object *best = args.items[0];
    for (int i = 1; i < args.count; i++) {
        Truth wins = quick_compare(args.items[i], best, beats);
        if (UNLIKELY(wins == FAILED))
            return NULL;
        best = wins ? args.items[i] : best;
    }
    return incref(best);
}

Object *builtin_max(Object *module, Args args)
{
    return extreme(args, GREATER);
}

Object *builtin_min(Object *module, Args args)
{
    return extreme(args, LESS);
}

/* iter(callable, sentinel). Both are let go at the end. */
typedef struct {
    Object object;
    Object *callable, *sentinel;
} CallableIterator;

static Object *callable_iterator_next(Object *object)
{
    CallableIterator *self = (CallableIterator *)object;
    OWNED Object *callable = incref_optional(self->callable);
    OWNED Object *item = callable && check_stack("") ? object_call(callable, NO_ARGS) : NULL;
    Truth ended = item ? (self->sentinel ? quick_equals(self->sentinel, item) : YES)
                  : error_catch(&StopIteration) ? YES
                                                : FAILED;
    if (ended == YES) {
        CLEAR(self->callable);
        CLEAR(self->sentinel);
    }
    return ended == NO ? GIVE(item) : NULL;
}

static Object *iterator___reduce__(Object *object, Args args)
{
    CallableIterator *self = (CallableIterator *)object;
    OWNED Object *iter = PARSE_NOTHING(args) ? import_attribute("builtins", "iter") : NULL;
    if (!iter)
        return NULL;
    return TUPLE_STEAL(GIVE(iter), self->callable && self->sentinel
                                       ? TUPLE(self->callable, self->sentinel)
                                       : TUPLE(EMPTY_TUPLE));
}

static Type callable_iterator_type = {
    BUILTIN_TYPE("callable_iterator", CallableIterator),
    REFERENCES(CallableIterator, callable, sentinel),
    .iter = iter_self,
    .next = callable_iterator_next,
    .methods = (const Method[]){METHOD(iterator, __reduce__, "Say how to make a copy."), {0}},
};

Object *builtin_iter(Object *module, Args args)
{
    Object *object, *sentinel = NULL;
    if (!PARSE(args, REQUIRED(object), OPTIONAL(sentinel)))
        return NULL;
    if (!sentinel)
        return object_iter(object);
    if (!object->type->call)
        return raise_error(&TypeError, "iter(v, w): v must be callable");
    Object *iterator = object_new(&callable_iterator_type);
    if (iterator)
        *(CallableIterator *)iterator =
            (CallableIterator){*iterator, incref(object), incref(sentinel)};
    return iterator;
}

Object *builtin_next(Object *module, Args args)
{
    Object *iterator, *fallback = NULL;
    if (!PARSE(args, REQUIRED(iterator), OPTIONAL(fallback)))
        return NULL;
    if (!iterator->type->next)
        return raise_error(&TypeError, "'%T' object is not an iterator", iterator);
    Object *item = iterator->type->next(iterator);
    if (item)
        return item;
    if (fallback && (!error_pending() || error_catch(&StopIteration)))
        return incref(fallback);
    return error_pending() ? NULL : raise_with_value(&StopIteration, NULL);
}

Object *builtin_aiter(Object *module, Args args)
{
    Object *iterable;
    if (!PARSE(args, REQUIRED(iterable)))
        return NULL;
    if (!iterable->type->async_iter)
        return raise_error(&TypeError, "'%T' object is not an async iterable", iterable);
    OWNED Object *iterator = iterable->type->async_iter(iterable);
    if (iterator && !iterator->type->async_next)
        return raise_error(&TypeError, "aiter() returned not an async iterator of type '%T'",
                           iterator);
    return GIVE(iterator);
}

/* anext(iterator, default): passes everything on, and turns StopAsyncIteration into the default. */
typedef struct {
    Object object;
    Object *awaitable, *fallback;
    Object *steps; /* the awaitable's iterator, from the first use on */
} NextAwaitable;

/* Calls a method of the steps, or for NULL takes the next of them. */
static Object *resume(Object *object, Object *method, Args args)
{
    NextAwaitable *self = (NextAwaitable *)object;
    if (!self->steps) {
        Object *awaitable = self->awaitable;
        if (!awaitable->type->await && awaitable->kind != KIND_GENERATOR)
            return raise_error(&TypeError, "'%T' object can't be awaited", awaitable);
        replace_steal(&self->steps, awaitable->type->await ? awaitable->type->await(awaitable)
                                                           : incref(awaitable));
    }
    OWNED Object *steps = incref_optional(self->steps);
    if (!steps || !check_stack(""))
        return NULL;
    if (!steps->type->next)
        return raise_error(&TypeError, "__await__() returned non-iterator of type '%T'", steps);
    Object *result = method ? object_call_method(steps, method, args) : steps->type->next(steps);
    return !result && error_catch(&StopAsyncIteration)
               ? raise_with_value(&StopIteration, self->fallback)
               : result;
}

static Object *awaitable_next(Object *self)
{
    return resume(self, NULL, NO_ARGS);
}

static Object *awaitable_send(Object *self, Args args)
{
    return resume(self, NAME(send), args);
}

static Object *awaitable_throw(Object *self, Args args)
{
    return resume(self, NAME(throw), args);
}

static Object *awaitable_close(Object *self, Args args)
{
    return resume(self, NAME(close), args);
}

static const Method awaitable_methods[] = {
    METHOD(awaitable, close, "Close what is being awaited."),
    METHOD(awaitable, send, "Send a value into what is being awaited."),
    METHOD(awaitable, throw, "Raise an exception in what is being awaited."),
    {0},
};

static Type next_awaitable_type = {
    BUILTIN_TYPE("anext_awaitable", NextAwaitable),
    REFERENCES(NextAwaitable, awaitable, steps),
    .iter = iter_self,
    .next = awaitable_next,
    .await = iter_self,
    .methods = awaitable_methods,
};

Object *builtin_anext(Object *module, Args args)
{
    Object *iterator, *fallback = NULL;
    if (!PARSE(args, REQUIRED(iterator), OPTIONAL(fallback)))
        return NULL;
    if (!iterator->type->async_next)
        return raise_error(&TypeError, "'%T' object is not an async iterator", iterator);
    OWNED Object *awaitable = iterator->type->async_next(iterator);
    if (!awaitable || !fallback)
        return GIVE(awaitable);
    Object *wrapper = object_new(&next_awaitable_type);
    if (wrapper)
        *(NextAwaitable *)wrapper =
            (NextAwaitable){*wrapper, GIVE(awaitable), incref(fallback), NULL};
    return wrapper;
}
