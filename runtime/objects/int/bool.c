/* bool.c: True and False, the two instances of a subclass of int.
 *
 * Seen from Python: True == 1, but True is not 1. Only &, | and ^ of two bools give a bool. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/int.h"

Int true_object = {STATIC_OBJECT(&bool_type, KIND_BOOL), 1};
Int false_object = {STATIC_OBJECT(&bool_type, KIND_BOOL), 0};

static Object *bool_create(Type *type, Args args)
{
    bool value = false;
    return PARSE(args, OPTIONAL(value)) ? bool_new(value) : NULL;
}

static Object *bool_repr(Object *self)
{
    return incref(self == True ? NAME(True) : NAME(False));
}

ALWAYS_INLINE Object *combine(Object *left, Operator operation, Object *right)
{
    int64_t bit;
    if (left->kind == KIND_BOOL && right->kind == KIND_BOOL &&
        int_arithmetic(operation, int_value(left), int_value(right), &bit))
        return bool_new(bit);
    return int_binary(left, operation, right);
}

static Object *bool_and(Object *left, Object *right)
{
    return combine(left, OPERATOR_AND, right);
}

static Object *bool_or(Object *left, Object *right)
{
    return combine(left, OPERATOR_OR, right);
}

static Object *bool_xor(Object *left, Object *right)
{
    return combine(left, OPERATOR_XOR, right);
}

static Object *bool_invert(Object *self)
{
    if (!warn(&DeprecationWarning, "Bitwise inversion '~' on bool is deprecated. Use 'not x' to "
                                   "negate it, or ~int(x) for the bits of the underlying int."))
        return NULL;
    return int_new(~int_value(self));
}

Type bool_type = {
    BUILTIN_TYPE("bool", Int),
    .base = &int_type,
    .kind = KIND_BOOL,
    .flags = TYPE_IS_INT,
    .doc = "bool(x=False): True or False, by the truth of x.",
    .create = bool_create,
    .repr = bool_repr,
    .binary = {[OPERATOR_AND] = bool_and, [OPERATOR_OR] = bool_or, [OPERATOR_XOR] = bool_xor},
    .unary = {[UNARY_TILDE] = bool_invert},
};
