/* exceptions.c: the instructions behind `raise`, `except` and `with`. */
#include "runtime/identity/intern.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"
#include "vm/instructions/instruction.h"
#include "vm/interpreter.h"

Object *exception_from_class(Object *class, Args args)
{
    OWNED Object *exception = object_call(class, args);
    if (exception && !is_exception(exception))
        return raise_error(&TypeError,
                           "calling %R should have returned an instance of BaseException, not %T",
                           class, exception);
    return GIVE(exception);
}

/* `raise` accepts a class in place of an instance. */
static Object *as_exception(Object *value, const char *plural)
{
    if (is_exception(value))
        return incref(value);
    if (is_exception_class(value))
        return exception_from_class(value, NO_ARGS);
    return raise_error(&TypeError, "%s must derive from BaseException", plural);
}

static Object *raise_again(Object *exception)
{
    error_restore_steal(incref(exception));
    unwind_without_traceback();
    return NULL;
}

INSTRUCTION(RAISE_VARARGS)
{
    if (n == 0) {
        Object *handled = handled_exception_peek();
        return handled ? raise_again(handled)
                       : raise_error(&RuntimeError, "No active exception to reraise");
    }
    OWNED Object *exception = as_exception(in[0], "exceptions");
    if (!exception)
        return NULL;
    if (n == 2) {
        Object *cause = in[1] == None ? NULL : as_exception(in[1], "exception causes");
        if (error_pending())
            return NULL;
        replace_steal(&AS_EXCEPTION(exception)->cause, cause);
        AS_EXCEPTION(exception)->suppress_context = true;
    }
    return raise_steal(GIVE(exception));
}

INSTRUCTION(RERAISE)
{
    return raise_again(in[0]);
}

INSTRUCTION(LOAD_ASSERTION_ERROR)
{
    return incref(AS_OBJECT(&AssertionError));
}

INSTRUCTION(PUSH_EXC_INFO)
{
    Object *exception = in[0];
    in[0] = handling->exception ? handling->exception : incref(None);
    handling->exception = incref(exception);
    return exception;
}

INSTRUCTION(POP_EXCEPT)
{
    replace_steal(&handling->exception, in[0] == None ? NULL : incref(in[0]));
    return DONE;
}

/* Whether `class` derives from what an `except` clause names: a class, or a tuple of them. */
static Truth clause_matches(Object *classes, Type *class)
{
    Object **items = is_tuple(classes) ? tuple_items(classes) : &classes;
    bool matches = false;
    for (ssize_t index = 0; index < (is_tuple(classes) ? tuple_length(classes) : 1); index++) {
        if (!is_exception_class(items[index])) {
            raise_error(&TypeError,
                        "catching classes that do not inherit from BaseException is not allowed");
            return FAILED;
        }
        matches = matches || is_subtype(class, AS_TYPE(items[index]));
    }
    return matches;
}

INSTRUCTION(CHECK_EXC_MATCH)
{
    return bool_from_truth(clause_matches(in[0], in[-1]->type));
}

INSTRUCTION(CHECK_EG_MATCH)
{
    Object *match, *rest;
    if (!exception_group_match(in[0], in[1], &match, &rest))
        return NULL;
    replace_steal(&in[0], rest);
    if (match != None)
        replace_steal(&handling->exception, incref(match));
    return match;
}

INSTRUCTION(PREP_RERAISE_STAR)
{
    return exception_group_merge(in[0], in[1]);
}

COLD static Object *raise_not_a_manager(Object *object, bool is_async, Object *missing)
{
    Type *type = object->type;
    bool is_other_sort =
        is_async ? type_find(type, NAME(__enter__)) && type_find(type, NAME(__exit__))
                 : type_find(type, NAME(__aenter__)) && type_find(type, NAME(__aexit__));
    const char *hint =
        !is_other_sort ? ""
        : is_async ? " but it supports the context manager protocol. Did you mean to use 'with'?"
                   : " but it supports the asynchronous context manager protocol. Did you mean to "
                     "use 'async with'?";
    return raise_error(
        &TypeError,
        "'%T' object does not support the %scontext manager protocol (missed %S method)%s", object,
        is_async ? "asynchronous " : "", missing, hint);
}

INSTRUCTION(LOAD_MANAGER_METHOD)
{
    bool is_async = n >= MANAGER_ASYNC_ENTER;
    Object *manager = in[0], *name = n == MANAGER_ENTER         ? NAME(__enter__)
                                     : n == MANAGER_EXIT        ? NAME(__exit__)
                                     : n == MANAGER_ASYNC_ENTER ? NAME(__aenter__)
                                                                : NAME(__aexit__);
    Object *method = type_lookup_peek(manager->type, name);
    if (method && method->kind == KIND_FUNCTION) {
        in[0] = incref(method);
        return manager;
    }
    Object *bound = object_get_special(manager, name);
    if (!bound)
        return error_pending() ? NULL : raise_not_a_manager(manager, is_async, name);
    CLEAR(in[0]);
    return bound;
}

INSTRUCTION(WITH_EXCEPT_START)
{
    Object *exception = in[-1];
    OWNED Object *class = incref(AS_OBJECT(exception->type));
    OWNED Object *traceback = incref_optional(AS_EXCEPTION(exception)->traceback);
    Args args = ARGS(class, exception, traceback ? traceback : None);
    if (in[-4])
        return object_call_with(in[-4], in[-3], args);
    in[-4] = incref(None); /* POP_TOP may come to it */
    return object_call(in[-3], args);
}

INSTRUCTION(END_ASYNC_FOR)
{
    return has_type(in[1], &StopAsyncIteration) ? DONE : raise_again(in[1]);
}
