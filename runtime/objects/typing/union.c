/* union.c: `int | str`, which is also typing.Union[int, str].
 *
 * Invariant: a union has at least two members, all different, and none of them is a union.
 *
 * Seen from Python: the order of the members shows in the repr, but not in ==. */
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/typing/hints.h"

typedef struct {
    Object object;
    Object *members;
    Object *parameters; /* NULL until they are needed */
} Union;

#define AS_UNION(pointer) ((Union *)(pointer))

Object *union_members_peek(Object *self)
{
    return AS_UNION(self)->members;
}

static Object *union_new_steal(Object *members)
{
    OWNED Object *held = members;
    Object *self = held ? object_new(&union_type) : NULL;
    if (self)
        AS_UNION(self)->members = GIVE(held);
    return self;
}

static bool add_members(Object *members, Object *const *hints, ssize_t count)
{
    for (ssize_t index = 0; index < count; index++) {
        Object *hint = hints[index];
        if (hint->type == &union_type) {
            Object *inner = AS_UNION(hint)->members;
            if (!add_members(members, tuple_items(inner), tuple_length(inner)))
                return false;
            continue;
        }
        OWNED Object *member = is_str(hint) ? call_typing("forward_reference", ARGS(hint))
                                            : incref(hint == None ? AS_OBJECT(None->type) : hint);
        Truth is_known = member ? object_contains(members, member) : FAILED;
        if (is_known == FAILED || (is_known == NO && !list_add(members, member)))
            return false;
    }
    return true;
}

static Object *union_of(Object *const *hints, ssize_t count)
{
    OWNED Object *members = list_new();
    if (!members || !add_members(members, hints, count))
        return NULL;
    if (list_length(members) < 2)
        return list_length(members) ? incref(list_items(members)[0])
                                    : raise_error(&TypeError, "Cannot take a Union of no types.");
    return union_new_steal(tuple_from_iterable(members));
}

static bool is_hint(Object *object)
{
    return object == None || is_type(object) || object->type->binary[OPERATOR_OR] == union_operator;
}

Object *union_operator(Object *left, Object *right)
{
    /* Two plain classes are different unless they are the same one, which needs no search. */
    Object *second = right == None ? AS_OBJECT(None->type) : right;
    if (left->kind == KIND_TYPE && second->kind == KIND_TYPE && left != second)
        return union_new_steal(TUPLE(left, second));
    bool extends_union = left->type == &union_type || right->type == &union_type;
    return extends_union || (is_hint(left) && is_hint(right))
               ? union_of((Object *[]){left, right}, 2)
               : incref(NotImplemented);
}

static Object *union_of_key(Object *key)
{
    return key->kind == KIND_TUPLE ? union_of(tuple_items(key), tuple_length(key))
                                   : union_of(&key, 1);
}

static Object *union___class_getitem__(Object *type, Args args)
{
    Object *key;
    return PARSE(args, REQUIRED(key)) ? union_of_key(key) : NULL;
}

static Object *union_get_item(Object *self, Object *key)
{
    OWNED Object *members = call_typing("substitute", ARGS(self, key));
    return members ? union_of_key(members) : NULL;
}

static Object *union_repr(Object *self)
{
    BUILDER(text);
    Object *members = AS_UNION(self)->members;
    for (ssize_t index = 0; !text.failed && index < tuple_length(members); index++) {
        builder_add_text(&text, index ? " | " : "");
        builder_add_hint(&text, tuple_items(members)[index]);
    }
    return builder_finish(&text);
}

static Hash union_hash(Object *self)
{
    Object *members = AS_UNION(self)->members;
    uint64_t total = 0;
    for (ssize_t index = 0; index < tuple_length(members); index++) {
        Hash hash = object_hash(tuple_items(members)[index]);
        if (hash == -1)
            return -1;
        total += hash_spread(hash);
    }
    return (Hash)(total >> 1);
}

static Object *union_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_equality(comparison) || other->type != &union_type)
        return incref(NotImplemented);
    Object *left = AS_UNION(self)->members, *right = AS_UNION(other)->members;
    Truth equal = tuple_length(left) == tuple_length(right);
    for (ssize_t index = 0; equal == YES && index < tuple_length(left); index++)
        equal = object_contains(right, tuple_items(left)[index]);
    return equality_result(equal, comparison);
}

static Object *union___mro_entries__(Object *self, Args args)
{
    return raise_error(&TypeError, "Cannot subclass %R", self);
}

static Object *union___reduce__(Object *self, Args args)
{
    OWNED Object *subscript =
        PARSE_NOTHING(args) ? object_get_attribute(AS_OBJECT(&union_type), NAME(__class_getitem__))
                            : NULL;
    return subscript ? TUPLE_STEAL(incref(subscript), TUPLE(AS_UNION(self)->members)) : NULL;
}

static Object *get_parameters(Object *self)
{
    return hints_parameters(AS_UNION(self)->members, &AS_UNION(self)->parameters);
}

static Object *get_origin(Object *self)
{
    return incref(AS_OBJECT(&union_type));
}

static Object *get_name(Object *self)
{
    return incref(NAME(Union));
}

static Object *get_module(Object *self)
{
    return incref(NAME(typing));
}

static const Method union_methods[] = {
    CLASS_METHOD(union, __class_getitem__, "The union of the hints in the brackets."),
    METHOD(union, __mro_entries__, "Refuse to be a base."),
    METHOD(union, __reduce__, "Say how to make a copy."),
    {0},
};

static const Attribute union_attributes[] = {
    FIELD("__args__", Union, members),
    {"__parameters__", .get = get_parameters},
    {"__origin__", .get = get_origin},
    {"__name__", .get = get_name},
    {"__qualname__", .get = get_name},
    {"__module__", .get = get_module},
    {0},
};

Type union_type = {
    BUILTIN_TYPE("typing.Union", Union),
    REFERENCES(Union, members, parameters),
    .flags = TYPE_WEAKLY_HOLDABLE,
    .repr = union_repr,
    .hash = union_hash,
    .compare = union_compare,
    .get_item = union_get_item,
    .binary = {[OPERATOR_OR] = union_operator},
    .doc = "A type hint that any of several types satisfies, such as int | str.",
    .methods = union_methods,
    .attributes = union_attributes,
};
