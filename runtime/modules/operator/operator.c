/* operator.c: each of Python's operators as a function. */
#include "runtime/modules/operator/operator.h"

#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/iterator.h"

ALWAYS_INLINE Object *binary(Object *a, Object *b, Operator operation)
{
    int64_t result;
    if (a->kind == KIND_INT && b->kind == KIND_INT &&
        int_arithmetic(operation, int_value(a), int_value(b), &result))
        return int_new(result);
    return object_binary(a, b, operation);
}

static Object *concatenate(Object *a, Object *b, bool in_place)
{
    if (!a->type->get_item || is_dict(a))
        return raise_error(&TypeError, "'%T' object can't be concatenated", a);
    return (in_place ? object_in_place : object_binary)(a, b, OPERATOR_ADD);
}

/* The number of items that equal the value, or the index of the first. */
static Object *search(Object *iterable, Object *value, bool counting)
{
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return NULL;
    ssize_t index = 0, count = 0;
    FOR_EACH(item, iterator) {
        Truth equal = quick_equals(item, value);
        if (equal == FAILED || (equal && !counting))
            return equal == FAILED ? NULL : int_new(index);
        count += equal;
        index++;
    }
    if (!counting && !error_pending())
        raise_error(&ValueError, "sequence.index(x): x not in sequence");
    return error_pending() ? NULL : int_new(count);
}

/* X(name, what it means, how it is done), for operands `a` and `b`. */
#define ARITHMETIC(X, name, in_place_name, symbol, operation)     \
    X(name, "a " symbol " b", binary(a, b, OPERATOR_##operation)) \
    X(in_place_name, "a " symbol "= b", object_in_place(a, b, OPERATOR_##operation))

#define EACH_BINARY_FUNCTION(X)                                   \
    ARITHMETIC(X, add, iadd, "+", ADD)                            \
    ARITHMETIC(X, sub, isub, "-", SUBTRACT)                       \
    ARITHMETIC(X, mul, imul, "*", MULTIPLY)                       \
    ARITHMETIC(X, truediv, itruediv, "/", TRUE_DIVIDE)            \
    ARITHMETIC(X, floordiv, ifloordiv, "//", FLOOR_DIVIDE)        \
    ARITHMETIC(X, mod, imod, "%", MODULO)                         \
    ARITHMETIC(X, lshift, ilshift, "<<", LEFT_SHIFT)              \
    ARITHMETIC(X, rshift, irshift, ">>", RIGHT_SHIFT)             \
    ARITHMETIC(X, and_, iand, "&", AND)                           \
    ARITHMETIC(X, or_, ior, "|", OR)                              \
    ARITHMETIC(X, xor, ixor, "^", XOR)                            \
    ARITHMETIC(X, pow, ipow, "**", POWER)                         \
    ARITHMETIC(X, matmul, imatmul, "@", MATRIX_MULTIPLY)          \
    X(lt, "a < b", object_compare(a, b, LESS))                    \
    X(le, "a <= b", object_compare(a, b, LESS_EQUAL))             \
    X(eq, "a == b", object_compare(a, b, EQUAL))                  \
    X(ne, "a != b", object_compare(a, b, NOT_EQUAL))              \
    X(gt, "a > b", object_compare(a, b, GREATER))                 \
    X(ge, "a >= b", object_compare(a, b, GREATER_EQUAL))          \
    X(is_, "a is b", bool_new(a == b))                            \
    X(is_not, "a is not b", bool_new(a != b))                     \
    X(concat, "a + b, for sequences", concatenate(a, b, false))   \
    X(iconcat, "a += b, for sequences", concatenate(a, b, true))  \
    X(contains, "b in a", bool_from_truth(object_contains(a, b))) \
    X(countOf, "list(a).count(b)", search(a, b, true))            \
    X(indexOf, "list(a).index(b)", search(a, b, false))           \
    X(getitem, "a[b]", object_get_item(a, b))                     \
    X(delitem, "del a[b]", none_if(object_set_item(a, b, NULL)))

#define EACH_UNARY_FUNCTION(X)                                        \
    X(abs, "abs(a)", object_unary(a, UNARY_ABSOLUTE))                 \
    X(neg, "-a", object_unary(a, UNARY_MINUS))                        \
    X(pos, "+a", object_unary(a, UNARY_PLUS))                         \
    X(inv, "~a", object_unary(a, UNARY_TILDE))                        \
    X(invert, "~a", object_unary(a, UNARY_TILDE))                     \
    X(index, "a.__index__()", exact_index(a))                         \
    X(truth, "bool(a)", bool_from_truth(quick_is_true(a)))            \
    X(not_, "not a", bool_from_truth(truth_negate(quick_is_true(a)))) \
    X(is_none, "a is None", bool_new(a == None))                      \
    X(is_not_none, "a is not None", bool_new(a != None))

static Object *exact_index(Object *number)
{
    OWNED Object *index = object_to_index(number);
    return index ? int_exact(index) : NULL;
}

#define DEFINE_BINARY(name, meaning, result)                            \
    static Object *operator_##name(Object *module, Args args)           \
    {                                                                   \
        Object *a, *b;                                                  \
        return PARSE(args, REQUIRED(a), REQUIRED(b)) ? (result) : NULL; \
    }

#define DEFINE_UNARY(name, meaning, result)                   \
    static Object *operator_##name(Object *module, Args args) \
    {                                                         \
        Object *a;                                            \
        return PARSE(args, REQUIRED(a)) ? (result) : NULL;    \
    }

EACH_BINARY_FUNCTION(DEFINE_BINARY)
EACH_UNARY_FUNCTION(DEFINE_UNARY)

static Object *operator_setitem(Object *module, Args args)
{
    Object *container, *key, *value;
    return none_if(PARSE(args, REQUIRED(container), REQUIRED(key), REQUIRED(value)) &&
                   object_set_item(container, key, value));
}

static Object *operator_call(Object *module, Args args)
{
    if (!args.count)
        return raise_error(&TypeError, "call expected at least 1 argument, got 0");
    return check_stack("") ? object_call(args.items[0], args_after(args, 1)) : NULL;
}

static Object *operator_length_hint(Object *module, Args args)
{
    Object *object;
    ssize_t length = 0;
    if (!PARSE(args, REQUIRED(object), OPTIONAL(length)) || !estimate_length(object, &length))
        return NULL;
    return int_new(length);
}

#define FUNCTION_ROW(name, meaning, result) METHOD(operator, name, "The same as " meaning "."),

static const Method functions[] = {
    EACH_BINARY_FUNCTION(FUNCTION_ROW) EACH_UNARY_FUNCTION(FUNCTION_ROW)
        METHOD(operator, setitem, "The same as a[b] = c."),
    METHOD(operator, call, "The same as function(*args, **kwargs)."),
    METHOD(operator, length_hint, "Estimate the number of items, or give a default."),
    {0},
};

static bool has_special_name(const char *name)
{
    static const char *const others[] = {"countOf", "indexOf", "length_hint", "truth"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (!strcmp(name, others[i]))
            return false;
    return strncmp(name, "is_", 3) != 0;
}

/* Most functions also go by their special method's name: __and__ is and_. */
static bool add_function(Object *module, const Method *row)
{
    char special[32];
    snprintf(special, sizeof special, "__%.*s__", (int)strcspn(row->name, "_"), row->name);
    OWNED Object *function = native_new(row, module);
    return function && module_add_steal(module, row->name, incref(function)) &&
           (!has_special_name(row->name) || module_add_steal(module, special, incref(function)));
}

static Object *public_names(Object *module)
{
    OWNED Object *names = list_new();
    Object *name;
    for (ssize_t position = 0;
         names && dict_next(module_dict_peek(module), &position, &name, NULL);)
        if (str_at(name, 0) != '_' && !list_add(names, name))
            return NULL;
    return GIVE(names);
}

NATIVE_MODULE(operator)
{
    for (const Method *row = functions; row->name; row++)
        if (!add_function(module, row))
            return false;
    return module_add_type(module, &attrgetter_type) && module_add_type(module, &itemgetter_type) &&
           module_add_type(module, &methodcaller_type) &&
           module_add_steal(module, "__all__", public_names(module));
}
