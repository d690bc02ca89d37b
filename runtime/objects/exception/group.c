/* group.c: exception groups, and how `except*` takes them apart and puts them together again.
 *
 * Invariant: a part split from a group shares the group's traceback, cause and context. That is how
 * a part that a clause raises again is told from a new exception.
 *
 * Seen from Python: split() keeps the nesting, and leaves out the branches that become empty. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

#define AS_GROUP(pointer) ((GroupObject *)(pointer))

static bool is_sequence(Object *object)
{
    return object->type->get_item && !is_dict(object);
}

static Object *group_create(Type *type, Args args)
{
    if (args.count != 2)
        return raise_error(&TypeError,
                           "BaseExceptionGroup.__new__() takes exactly 2 arguments (%d given)",
                           args.count);
    if (!is_str(args.items[0]))
        return raise_error(&TypeError,
                           "BaseExceptionGroup.__new__() argument 1 must be str, not %T",
                           args.items[0]);
    if (!is_sequence(args.items[1]))
        return raise_error(&TypeError, "second argument (exceptions) must be a sequence");
    OWNED Object *members = tuple_from_iterable(args.items[1]);
    if (!members)
        return NULL;
    if (tuple_length(members) == 0)
        return raise_error(&ValueError,
                           "second argument (exceptions) must be a non-empty sequence");
    bool all_ordinary = true;
    for (ssize_t i = 0; i < tuple_length(members); i++) {
        if (!is_exception(tuple_items(members)[i]))
            return raise_error(&ValueError,
                               "Item %zd of second argument (exceptions) is not an exception", i);
        all_ordinary &= has_type(tuple_items(members)[i], &Exception);
    }
    if (type == &BaseExceptionGroup && all_ordinary)
        type = &ExceptionGroup;
    if (!all_ordinary && type == &ExceptionGroup)
        return raise_error(&TypeError, "Cannot nest BaseExceptions in an ExceptionGroup");
    if (!all_ordinary && is_subtype(type, &Exception))
        return raise_error(&TypeError, "Cannot nest BaseExceptions in '%s'", type->name);

    Object *self = exception_create(type, args);
    if (self) {
        AS_GROUP(self)->message = incref(args.items[0]);
        AS_GROUP(self)->exceptions = GIVE(members);
    }
    return self;
}

static Object *group_new(Object *message, Object *members)
{
    return group_create(&BaseExceptionGroup, ARGS(message, members));
}

static Object *group_str(Object *self)
{
    ssize_t count = tuple_length(AS_GROUP(self)->exceptions);
    return str_format("%S (%zd sub-exception%s)", AS_GROUP(self)->message, count,
                      count > 1 ? "s" : "");
}

static Object *group_derive(Object *self, Args args)
{
    Object *excs;
    return PARSE(args, REQUIRED(excs)) ? group_new(AS_GROUP(self)->message, excs) : NULL;
}

/* A group like `whole` with only these members, or None if there are none. */
static Object *part_of(Object *whole, Object *members)
{
    if (list_length(members) == 0)
        return incref(None);
    OWNED Object *part = object_call_method(whole, NAME(derive), ARGS(members));
    if (!part)
        return NULL;
    if (!is_group(part))
        return raise_error(&TypeError, "derive must return an instance of BaseExceptionGroup");
    ExceptionObject *from = AS_EXCEPTION(whole), *to = AS_EXCEPTION(part);
    replace_steal(&to->traceback, incref_optional(from->traceback));
    replace_steal(&to->context, incref_optional(from->context));
    replace_steal(&to->cause, incref_optional(from->cause));
    to->suppress_context = true;

    OWNED Object *notes = object_find_attribute(whole, NAME(__notes__));
    if (notes && is_sequence(notes)) {
        OWNED Object *copy = list_from_iterable(notes);
        if (!copy || !object_set_attribute(part, NAME(__notes__), copy))
            return NULL;
    }
    return error_pending() ? NULL : GIVE(part);
}

typedef struct {
    Truth (*accepts)(Object *condition, Object *exception);
    Object *condition;
    bool wants_rest;
} Sieve;

static Truth is_of_classes(Object *classes, Object *exception)
{
    if (!is_tuple(classes))
        return has_type(exception, AS_TYPE(classes));
    for (ssize_t i = 0; i < tuple_length(classes); i++)
        if (has_type(exception, AS_TYPE(tuple_items(classes)[i])))
            return YES;
    return NO;
}

static Truth satisfies(Object *predicate, Object *exception)
{
    OWNED Object *answer = object_call(predicate, ARGS(exception));
    return answer ? object_is_true(answer) : FAILED;
}

/* The pair (match, rest). */
static Object *split(Object *exception, const Sieve *sieve)
{
    Truth accepted = sieve->accepts(sieve->condition, exception);
    if (accepted == FAILED || !check_stack(" in exceptiongroup_split_recursive"))
        return NULL;
    if (accepted || !is_group(exception))
        return accepted ? TUPLE(exception, None) : TUPLE(None, exception);

    OWNED Object *matched = list_new();
    OWNED Object *others = matched ? list_new() : NULL;
    if (!others)
        return NULL;
    Object *members = AS_GROUP(exception)->exceptions;
    for (ssize_t i = 0; i < tuple_length(members); i++) {
        OWNED Object *pair = split(tuple_items(members)[i], sieve);
        if (!pair)
            return NULL;
        Object *match = tuple_items(pair)[0], *rest = tuple_items(pair)[1];
        if ((match != None && !list_add(matched, match)) ||
            (rest != None && sieve->wants_rest && !list_add(others, rest)))
            return NULL;
    }
    Object *match = part_of(exception, matched);
    return match ? TUPLE_STEAL(match, part_of(exception, others)) : NULL;
}

static bool are_exception_classes(Object *classes)
{
    if (classes->kind != KIND_TUPLE)
        return is_exception_class(classes);
    for (ssize_t i = 0; i < tuple_length(classes); i++)
        if (!is_exception_class(tuple_items(classes)[i]))
            return false;
    return true;
}

static Object *split_by(Object *self, Object *condition, bool wants_rest)
{
    if (are_exception_classes(condition))
        return split(self, &(Sieve){is_of_classes, condition, wants_rest});
    if (condition->type->call && !is_type(condition))
        return split(self, &(Sieve){satisfies, condition, wants_rest});
    return raise_error(&TypeError, "expected an exception type, a tuple of exception types, or a "
                                   "callable (other than a class)");
}

static Object *group_split(Object *self, Args args)
{
    Object *condition;
    return PARSE(args, REQUIRED(condition)) ? split_by(self, condition, true) : NULL;
}

static Object *group_subgroup(Object *self, Args args)
{
    Object *condition;
    OWNED Object *pair = PARSE(args, REQUIRED(condition)) ? split_by(self, condition, false) : NULL;
    return pair ? incref(tuple_items(pair)[0]) : NULL;
}

static bool check_star_classes(Object *classes)
{
    Object **each = is_tuple(classes) ? tuple_items(classes) : &classes;
    for (ssize_t i = 0; i < (is_tuple(classes) ? tuple_length(classes) : 1); i++) {
        if (!is_exception_class(each[i]))
            return raise_error(&TypeError, "catching classes that do not inherit from "
                                           "BaseException is not allowed");
        if (is_subtype(AS_TYPE(each[i]), &BaseExceptionGroup))
            return raise_error(
                &TypeError,
                "catching ExceptionGroup with except* is not allowed. Use except instead.");
    }
    return true;
}

static Object *match_and_rest(Object *exception, Object *classes)
{
    if (exception == None)
        return TUPLE(None, None);
    if (is_of_classes(classes, exception)) {
        if (is_group(exception))
            return TUPLE(exception, None);
        OWNED Object *members = TUPLE(exception);
        return members ? TUPLE_STEAL(group_new(EMPTY_STR, members), incref(None)) : NULL;
    }
    if (!is_group(exception))
        return TUPLE(None, exception);
    OWNED Object *pair = object_call_method(exception, NAME(split), ARGS(classes));
    if (pair && pair->kind != KIND_TUPLE)
        return raise_error(&TypeError, "%T.split must return a tuple, not %T", exception, pair);
    if (pair && tuple_length(pair) < 2)
        return raise_error(&TypeError, "%T.split must return a 2-tuple, got tuple of size %zd",
                           exception, tuple_length(pair));
    for (int i = 0; pair && i < 2; i++)
        if (tuple_items(pair)[i] != None && !is_exception(tuple_items(pair)[i]))
            return raise_error(&TypeError, "%T.split must return exceptions or None", exception);
    return GIVE(pair);
}

bool exception_group_match(Object *exception, Object *classes, Object **match, Object **rest)
{
    OWNED Object *pair = check_star_classes(classes) ? match_and_rest(exception, classes) : NULL;
    if (!pair)
        return false;
    *match = incref(tuple_items(pair)[0]);
    *rest = incref(tuple_items(pair)[1]);
    return true;
}

static bool is_part_of(Object *exception, Object *original)
{
    ExceptionObject *part = AS_EXCEPTION(exception), *whole = AS_EXCEPTION(original);
    return part->traceback == whole->traceback && part->cause == whole->cause &&
           part->context == whole->context;
}

/* Leaves are keyed by address, since an exception may define its own equality. */
static bool gather_leaves(Object *leaves, Object *exception)
{
    if (!is_group(exception)) {
        OWNED Object *address = int_new((intptr_t)exception);
        return address && dict_set(leaves, address, None);
    }
    Object *members = AS_GROUP(exception)->exceptions;
    for (ssize_t i = 0; i < tuple_length(members); i++)
        if (!check_stack(" in except*") || !gather_leaves(leaves, tuple_items(members)[i]))
            return false;
    return true;
}

static Truth is_among_leaves(Object *leaves, Object *exception)
{
    OWNED Object *address = int_new((intptr_t)exception);
    return address ? dict_peek(leaves, address) != NULL : FAILED;
}

Object *exception_group_merge(Object *original, Object *outcomes)
{
    /* At most one clause runs for a lone exception, and its outcome comes first. */
    if (!is_group(original))
        return incref(list_length(outcomes) ? list_items(outcomes)[0] : None);

    OWNED Object *raised = list_new();
    OWNED Object *leaves = raised ? dict_new() : NULL;
    if (!leaves)
        return NULL;
    for (ssize_t i = 0; i < list_length(outcomes); i++) {
        Object *outcome = list_items(outcomes)[i];
        if (outcome != None && !(is_part_of(outcome, original) ? gather_leaves(leaves, outcome)
                                                               : list_add(raised, outcome)))
            return NULL;
    }
    OWNED Object *pair = split(original, &(Sieve){is_among_leaves, leaves, false});
    if (!pair || (tuple_items(pair)[0] != None && !list_add(raised, tuple_items(pair)[0])))
        return NULL;
    if (list_length(raised) > 1)
        return group_new(EMPTY_STR, raised);
    return incref(list_length(raised) ? list_items(raised)[0] : None);
}

static const Method group_methods[] = {
    METHOD(group, derive, "A group with the same message and these exceptions."),
    METHOD(group, split, "The part that meets a condition, and the rest."),
    METHOD(group, subgroup, "The part that meets a condition, or None."),
    CLASS_GETITEM_METHOD,
    {0},
};

static const Attribute group_attributes[] = {
    FIELD("message", GroupObject, message),
    FIELD("exceptions", GroupObject, exceptions),
    {0},
};

Type BaseExceptionGroup = {
    EXCEPTION_TYPE(BaseExceptionGroup, &BaseException, GroupObject, "Several exceptions at once."),
    .create = group_create,
    .str = group_str,
    .methods = group_methods,
    .attributes = group_attributes,
};

Type ExceptionGroup = {
    EXCEPTION_TYPE(ExceptionGroup, &BaseExceptionGroup, GroupObject,
                   "Several exceptions at once, each an Exception."),
};

bool exception_groups_start(void)
{
    Object *group = AS_OBJECT(&BaseExceptionGroup), *ordinary = AS_OBJECT(&Exception);
    runtime_keep(&ExceptionGroup.bases);
    runtime_keep(&ExceptionGroup.mro);
    return (ExceptionGroup.bases = TUPLE(group, ordinary)) &&
           (ExceptionGroup.mro = TUPLE(AS_OBJECT(&ExceptionGroup), group, ordinary,
                                       AS_OBJECT(&BaseException), AS_OBJECT(&object_type)));
}
