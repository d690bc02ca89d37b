/* type.c: set and frozenset as Python code sees them.
 *
 * Seen from Python: frozenset(f) and f.copy() are f itself, and under some models the empty
 * frozenset exists once. */
#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set/table.h"

typedef struct {
    Object object;
    Object *set; /* NULL once exhausted */
    ssize_t position, expected_length, remaining;
} SetIterator;

static ssize_t set_length(Object *self)
{
    return AS_SET(self)->length;
}

static Object *iterator_next_item(Object *self)
{
    SetIterator *iterator = (SetIterator *)self;
    if (!iterator->set)
        return NULL;
    if (set_length(iterator->set) != iterator->expected_length) {
        iterator->expected_length = -1;
        return raise_error(&RuntimeError, "Set changed size during iteration");
    }
    Object *item = set_step_peek(AS_SET(iterator->set), &iterator->position);
    iterator->remaining--;
    if (!item)
        CLEAR(iterator->set);
    return incref_optional(item);
}

static Object *iterator___length_hint__(Object *self, Args args)
{
    SetIterator *iterator = (SetIterator *)self;
    bool is_valid = iterator->set && set_length(iterator->set) == iterator->expected_length;
    return PARSE_NOTHING(args) ? int_new(is_valid ? iterator->remaining : 0) : NULL;
}

static const Method iterator_methods[] = {
    METHOD(iterator, __length_hint__, "Say how many items are left."),
    METHOD(cloneable, __reduce__, "Say how to make a copy."),
    {0},
};

static Type set_iterator_type = {
    BUILTIN_TYPE("set_iterator", SetIterator),
    REFERENCES(SetIterator, set, set),
    .iter = iter_self,
    .next = iterator_next_item,
    .methods = iterator_methods,
};

static Object *set_iter(Object *self)
{
    Object *iterator =
        heap_allocate(type_ready(&set_iterator_type), KIND_OTHER, sizeof(SetIterator), true);
    if (iterator)
        *(SetIterator *)iterator =
            (SetIterator){*iterator, incref(self), 0, set_length(self), set_length(self)};
    return iterator;
}

static Object *set_create(Type *type, Args args)
{
    return set_new(type);
}

static bool set_init(Object *self, Args args)
{
    Object *iterable = NULL;
    if (!PARSE(args, OPTIONAL(iterable)))
        return false;
    set_remove_all(self);
    return !iterable || set_insert_all(self, iterable);
}

static Object *frozenset_create(Type *type, Args args)
{
    Object *iterable = NULL;
    return PARSE(args_for_new(type, args), OPTIONAL(iterable)) ? set_from_iterable(type, iterable)
                                                               : NULL;
}

static void set_traverse(Object *self, Visitor visit)
{
    FOR_EACH_LIVE_SLOT(slot, AS_SET(self)) {
        visit(&AS_SET(self)->items[slot]);
    }
}

static Object *set_repr(Object *self)
{
    if (!set_length(self))
        return str_format("%T()", self);
    Truth showing = repr_enter(self);
    if (showing != NO)
        return showing == YES ? str_format("%T(...)", self) : NULL;
    OWNED Object *items = list_from_iterable(self);
    OWNED Object *text = items ? items_repr(items, items, "{", "}") : NULL;
    repr_leave(self);
    return text && self->kind != KIND_SET ? str_format("%T(%S)", self, text) : GIVE(text);
}

/* Exclusive or ignores the order. Each hash is scrambled first, or near ones would cancel out. */
static Hash frozenset_hash(Object *self)
{
    Set *set = AS_SET(self);
    if (set->hash)
        return set->hash;
    uint64_t state = (set->length + (uint64_t)1) * 1927868237;
    FOR_EACH_LIVE_SLOT(slot, set) {
        uint64_t hash = set_hash_at(set, slot);
        state ^= (hash ^ 89869747 ^ hash << 16) * 3644798167;
    }
    state = (state ^ state >> 11 ^ state >> 25) * 69069 + 907133923;
    return set->hash = (Hash)state == -1 ? 590923713 : (Hash)state;
}

static Object *set_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_any_set(other))
        return incref(NotImplemented);
    Truth holds = comparison_holds(comparison == NOT_EQUAL ? EQUAL : comparison, set_length(self),
                                   set_length(other));
    if (holds)
        holds = comparison >= GREATER ? set_is_superset(self, other) : set_is_subset(self, other);
    return bool_from_truth(comparison == NOT_EQUAL ? truth_negate(holds) : holds);
}

/* Operators want sets on both sides; the methods of the same meaning take any iterables. */

static bool combine_all_in_place(Object *set, Args args, Operator operation)
{
    for (int i = 0; i < args.count; i++)
        if (!set_combine_in_place(set, args.items[i], operation))
            return false;
    return true;
}

static Object *combine_all(Object *self, Args args, Operator operation)
{
    if (!args.count)
        return set_combine(self, self, OPERATOR_OR);
    OWNED Object *result = set_combine(self, args.items[0], operation);
    return result && combine_all_in_place(result, args_after(args, 1), operation) ? GIVE(result)
                                                                                  : NULL;
}

#define DEFINE_OPERATION(operation, name, updating_name, check)                            \
    static Object *set_##name##_operator(Object *left, Object *right)                      \
    {                                                                                      \
        return is_any_set(left) && is_any_set(right) ? set_combine(left, right, operation) \
                                                     : incref(NotImplemented);             \
    }                                                                                      \
    static Object *set_##updating_name##_operator(Object *self, Object *other)             \
    {                                                                                      \
        if (!is_any_set(other))                                                            \
            return incref(NotImplemented);                                                 \
        return set_combine_in_place(self, other, operation) ? incref(self) : NULL;         \
    }                                                                                      \
    static Object *set_##name(Object *self, Args args)                                     \
    {                                                                                      \
        return check(args) ? combine_all(self, args, operation) : NULL;                    \
    }                                                                                      \
    static Object *set_##updating_name(Object *self, Args args)                            \
    {                                                                                      \
        return none_if(check(args) && combine_all_in_place(self, args, operation));        \
    }

#define REQUIRE_ONE(args)             \
    ({                                \
        Object *other;                \
        PARSE(args, REQUIRED(other)); \
    })

DEFINE_OPERATION(OPERATOR_OR, union, update, REFUSE_KEYWORDS)
DEFINE_OPERATION(OPERATOR_AND, intersection, intersection_update, REFUSE_KEYWORDS)
DEFINE_OPERATION(OPERATOR_SUBTRACT, difference, difference_update, REFUSE_KEYWORDS)
DEFINE_OPERATION(OPERATOR_XOR, symmetric_difference, symmetric_difference_update, REQUIRE_ONE)

static Object *set_isdisjoint(Object *self, Args args)
{
    return REQUIRE_ONE(args) ? bool_from_truth(set_is_disjoint(self, args.items[0])) : NULL;
}

static Object *set_issubset(Object *self, Args args)
{
    return REQUIRE_ONE(args) ? bool_from_truth(set_is_subset(self, args.items[0])) : NULL;
}

static Object *set_issuperset(Object *self, Args args)
{
    return REQUIRE_ONE(args) ? bool_from_truth(set_is_superset(self, args.items[0])) : NULL;
}

static Object *set_add(Object *self, Args args)
{
    Object *item;
    return none_if(PARSE(args, REQUIRED(item)) && set_insert(self, item));
}

static Object *set_clear(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    set_remove_all(self);
    return incref(None);
}

static Object *set_copy(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return self->kind == KIND_FROZENSET ? incref(self) : set_combine(self, self, OPERATOR_OR);
}

static Truth discard(Object *self, Object *item)
{
    OWNED Object *key = set_search_key(item);
    return key ? set_drop(AS_SET(self), key, set_item_hash(key)) : FAILED;
}

static Object *set_discard(Object *self, Args args)
{
    Object *item;
    return none_if(PARSE(args, REQUIRED(item)) && discard(self, item) != FAILED);
}

static Object *set_remove(Object *self, Args args)
{
    Object *item;
    Truth removed = PARSE(args, REQUIRED(item)) ? discard(self, item) : FAILED;
    return removed == NO ? raise_with_value(&KeyError, item) : none_if(removed == YES);
}

static Object *set_pop(Object *self, Args args)
{
    Set *set = AS_SET(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    if (!set->length)
        return raise_error(&KeyError, "pop from an empty set");
    ssize_t position = set->finger & (set->size - 1);
    while (!set_step_peek(set, &position))
        position = 0;
    set->finger = position;
    return set_take(set, position - 1);
}

static Object *set___reduce__(Object *self, Args args)
{
    OWNED Object *arguments = PARSE_NOTHING(args) ? TUPLE_STEAL(list_from_iterable(self)) : NULL;
    OWNED Object *state = arguments ? object_call_method(self, NAME(__getstate__), NO_ARGS) : NULL;
    return state ? TUPLE(AS_OBJECT(self->type), arguments, state) : NULL;
}

enum { CHANGING_METHODS = 9 };

/* A frozenset has the ones after the first CHANGING_METHODS. */
static const Method set_methods[] = {
    METHOD(set, add, "Add an item, unless an equal one is there."),
    METHOD(set, clear, "Remove every item."),
    METHOD(set, difference_update, "Remove the items of the iterables."),
    METHOD(set, discard, "Remove an item if it is there."),
    METHOD(set, intersection_update, "Keep only the items that are in all the iterables."),
    METHOD(set, pop, "Remove and return some item."),
    METHOD(set, remove, "Remove an item, or raise KeyError."),
    METHOD(set, symmetric_difference_update, "Keep the items that are on one side alone."),
    METHOD(set, update, "Add the items of the iterables."),

    METHOD(set, copy, "Give a set of the same items."),
    METHOD(set, difference, "Give the items that are in none of the iterables."),
    METHOD(set, intersection, "Give the items that are in all the iterables too."),
    METHOD(set, isdisjoint, "Say whether no item of an iterable is in the set."),
    METHOD(set, issubset, "Say whether an iterable has every item of the set."),
    METHOD(set, issuperset, "Say whether the set has every item of an iterable."),
    METHOD(set, symmetric_difference, "Give the items that are on one side alone."),
    METHOD(set, union, "Give the items of the set and of the iterables."),
    METHOD(set, __reduce__, "Say how to make a copy."),
    CLASS_GETITEM_METHOD,
    {0},
};

#define ANY_SET_TYPE(name)                                                                        \
    BUILTIN_TYPE(name, Set),                                                                      \
        .flags = TYPE_IS_ANY_SET | TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE | TYPE_MATCHES_SELF,  \
        .traverse = set_traverse, .destroy = set_remove_all, .buffer_size = set_buffer_size,      \
        .repr = set_repr, .compare = set_compare, .length = set_length, .contains = set_contains, \
        .iter = set_iter,                                                                         \
        .binary = {[OPERATOR_OR] = set_union_operator,                                            \
                   [OPERATOR_AND] = set_intersection_operator,                                    \
                   [OPERATOR_SUBTRACT] = set_difference_operator,                                 \
                   [OPERATOR_XOR] = set_symmetric_difference_operator}

Type set_type = {
    ANY_SET_TYPE("set"),
    .kind = KIND_SET,
    .create = set_create,
    .init = set_init,
    .hash = hash_unhashable,
    .in_place = {[OPERATOR_OR] = set_update_operator,
                 [OPERATOR_AND] = set_intersection_update_operator,
                 [OPERATOR_SUBTRACT] = set_difference_update_operator,
                 [OPERATOR_XOR] = set_symmetric_difference_update_operator},
    .doc = "A collection of distinct hashable items.",
    .methods = set_methods,
};

Type frozenset_type = {
    ANY_SET_TYPE("frozenset"),
    .kind = KIND_FROZENSET,
    .create = frozenset_create,
    .hash = frozenset_hash,
    .doc = "A set that cannot be changed, and so can be hashed.",
    .methods = set_methods + CHANGING_METHODS,
};
