/* callers.c: the slots of classes written in Python, each of which calls a special method; and the
 * table that says which slot goes with which method.
 *
 * Seen from Python: a special method is looked up on the class, never on the instance. */
#include "runtime/classes/slots.h"
#include "runtime/objects/quick.h"

Object *call_descriptor(Object *found, Object *self, Args args)
{
    bool is_native = found->kind == KIND_NATIVE_METHOD;
    if ((is_native || found->type == &slot_wrapper_type) &&
        has_type(self, ((RowDescriptor *)found)->owner)) {
        if (!check_stack(""))
            return NULL;
        return is_native ? ((NativeMethod *)found)->method->function(self, args)
                         : slot_wrapper_call_on(found, self, args);
    }
    OWNED Object *method = descriptor_bind(found, self, self->type);
    return method ? object_call(method, args) : NULL;
}

ALWAYS_INLINE Object *special_peek(Object *self, Object *name)
{
    return lookup_value_peek(type_lookup(self->type, name));
}

/* The method may be absent when it is the other half of a slot that was defined. */
ALWAYS_INLINE Object *call_special(Object *self, Object *name, Args args)
{
    Object *found = special_peek(self, name);
    return LIKELY(found) ? call_found(found, self, args) : raise_with_value(&AttributeError, name);
}

static Object *call_operator(Object *self, Object *name, Object *other)
{
    Object *found = special_peek(self, name);
    return found ? call_found(found, self, ARGS(other)) : incref(NotImplemented);
}

/* Setting a method to None says that the class does not support it. */
static Object *call_unless_none(Object *self, Object *name, Args args, const char *refusal)
{
    Object *found = special_peek(self, name);
    if (UNLIKELY(!found || found == None))
        return raise_error(&TypeError, refusal, self);
    return call_found(found, self, args);
}

static bool succeeded_steal(Object *result)
{
    decref_optional(result);
    return result;
}

static Object *call_new(Type *type, Args args)
{
    OWNED Object *function = object_get_attribute(AS_OBJECT(type), NAME(__new__));
    return function ? object_call_with(function, AS_OBJECT(type), args) : NULL;
}

static bool call_init(Object *self, Args args)
{
    OWNED Object *result = call_special(self, NAME(__init__), args);
    if (result && result != None)
        return raise_error(&TypeError, "__init__() should return None, not '%T'", result);
    return result;
}

static bool call_del(Object *self)
{
    OWNED Object *method = incref_optional(special_peek(self, NAME(__del__)));
    if (method && !succeeded_steal(call_found(method, self, NO_ARGS)))
        error_print_ignored("while calling deallocator", method);
    return true;
}

static Object *call_call(Object *self, Args args)
{
    return call_special(self, NAME(__call__), args);
}

#define DEFINE_UNARY_CALLER(method)                               \
    static Object *call_##method(Object *self)                    \
    {                                                             \
        return call_special(self, NAME(__##method##__), NO_ARGS); \
    }

#define EACH_PLAIN_CALLER(X) \
    X(repr)                  \
    X(str)                   \
    X(neg) X(pos) X(invert) X(abs) X(index) X(int) X(float) X(next) X(await) X(aiter) X(anext)
EACH_PLAIN_CALLER(DEFINE_UNARY_CALLER)

static Object *call_iter(Object *self)
{
    return call_unless_none(self, NAME(__iter__), NO_ARGS, "'%T' object is not iterable");
}

static Hash call_hash(Object *self)
{
    OWNED Object *result = call_unless_none(self, NAME(__hash__), NO_ARGS, "unhashable type: '%T'");
    if (result && !is_int(result))
        raise_error(&TypeError, "__hash__ method should return an integer");
    if (!result || !is_int(result))
        return -1;
    /* A value that fits is kept as it is, so that `return hash(x)` gives x's very hash. */
    return int_is_big(result)        ? int_type.hash(result)
           : int_value(result) == -1 ? -2
                                     : int_value(result);
}

static Object *comparison_names[GREATER_EQUAL + 1], *operator_names[OPERATOR_COUNT];

COLD static void fill_names(void)
{
#define OPERATOR_METHOD(operation, symbol, method) NAME(__##method##__),
    memcpy(operator_names, (Object *[]){EACH_OPERATOR(OPERATOR_METHOD)}, sizeof operator_names);
    memcpy(comparison_names,
           (Object *[]){NAME(__lt__), NAME(__le__), NAME(__eq__), NAME(__ne__), NAME(__gt__),
                        NAME(__ge__)},
           sizeof comparison_names);
}

ALWAYS_INLINE Object *name_peek(Object *const *names, int index)
{
    if (UNLIKELY(!names[index]))
        fill_names();
    return names[index];
}

Object *call_compare(Object *self, Object *other, Comparison comparison)
{
    return call_operator(self, name_peek(comparison_names, comparison), other);
}

static Truth call_bool(Object *self)
{
    OWNED Object *result =
        call_unless_none(self, NAME(__bool__), NO_ARGS, "'%T' cannot be interpreted as a boolean");
    if (result && result->kind == KIND_BOOL)
        return result == True;
    if (result)
        raise_error(&TypeError, "%T.__bool__() must return a bool, not %T", self, result);
    return FAILED;
}

static ssize_t call_len(Object *self)
{
    OWNED Object *result = call_special(self, NAME(__len__), NO_ARGS);
    if (LIKELY(result && result->kind == KIND_INT && int_value(result) >= 0))
        return int_value(result);
    OWNED Object *number = result ? object_to_index(result) : NULL;
    ssize_t length;
    if (number && int_sign(number) < 0)
        raise_error(&ValueError, "__len__() should return >= 0");
    return !error_pending() && object_to_size(number, &length, &OverflowError) ? length : -1;
}

Object *call_getitem(Object *self, Object *key)
{
    return call_special(self, NAME(__getitem__), ARGS(key));
}

/* One slot serves a pair of methods, and a NULL value chooses the one that deletes. */
#define DEFINE_STORE_CALLER(setter, deleter)                                               \
    static bool call_##setter(Object *self, Object *key, Object *value)                    \
    {                                                                                      \
        Object *name = value ? NAME(__##setter##__) : NAME(__##deleter##__);               \
        return succeeded_steal(                                                            \
            call_special(self, name, (Args){(Object *[]){key, value}, value ? 2 : 1, 0})); \
    }

DEFINE_STORE_CALLER(setitem, delitem)
DEFINE_STORE_CALLER(setattr, delattr)
DEFINE_STORE_CALLER(set, delete)

static Truth call_contains(Object *self, Object *item)
{
    return truth_of_steal(
        call_unless_none(self, NAME(__contains__), ARGS(item), "'%T' object is not a container"));
}

static Object *call_getattribute(Object *self, Object *name)
{
    return call_special(self, NAME(__getattribute__), ARGS(name));
}

static Object *call_getattr(Object *self, Object *name)
{
    return call_special(self, NAME(__getattr__), ARGS(name));
}

/* __get__ is called as it is found. Binding it would take a __get__. */
static Object *call_get(Object *self, Object *instance, Type *owner)
{
    OWNED Object *method = incref_optional(special_peek(self, NAME(__get__)));
    return method ? object_call(method, ARGS(self, instance ? instance : None,
                                             owner ? AS_OBJECT(owner) : None))
                  : incref(self);
}

/* When both operands are of Python classes their slots are the same function, which is called once.
 * So it is here that the right operand gets its turn: first, if its class is a subclass with a
 * reflected method of its own. */
static Object *call_binary(Object *left, Object *right, Operator operation, BinaryFunction slot,
                           Object *name, Object *reflected)
{
    bool asks_right = left->type != right->type && right->type->binary[operation] == slot;
    if (left->type->binary[operation] == slot) {
        if (asks_right && is_subtype(right->type, left->type) &&
            special_peek(right, reflected) != special_peek(left, reflected)) {
            OWNED Object *result = call_operator(right, reflected, left);
            if (result != NotImplemented)
                return GIVE(result);
            asks_right = false;
        }
        OWNED Object *result = call_operator(left, name, right);
        if (result != NotImplemented)
            return GIVE(result);
    }
    return asks_right ? call_operator(right, reflected, left) : incref(NotImplemented);
}

#define DEFINE_OPERATOR_CALLERS(operation, symbol, method)                                         \
    static Object *call_##method(Object *left, Object *right)                                      \
    {                                                                                              \
        return call_binary(left, right, OPERATOR_##operation, call_##method, NAME(__##method##__), \
                           NAME(__r##method##__));                                                 \
    }                                                                                              \
    static Object *call_i##method(Object *left, Object *right)                                     \
    {                                                                                              \
        return call_operator(left, NAME(__i##method##__), right);                                  \
    }

EACH_OPERATOR(DEFINE_OPERATOR_CALLERS)

ALWAYS_INLINE Object *function_peek(Object *self, Object *name)
{
    Object *found = special_peek(self, name);
    return found && found->kind == KIND_FUNCTION ? found : NULL;
}

/* An instance of another class may have the first word. */
ALWAYS_INLINE bool may_interpose(Object *left, Object *right)
{
    return right->kind == KIND_INSTANCE && right->type != left->type;
}

Object *item_function_peek(Object *container)
{
    return function_peek(container, NAME(__getitem__));
}

Object *comparison_function_peek(Object *left, Object *right, Comparison comparison)
{
    return left->type->compare != call_compare || may_interpose(left, right)
               ? NULL
               : function_peek(left, name_peek(comparison_names, comparison));
}

Object *operator_function_peek(Object *left, Object *right, Operator operation, bool in_place)
{
    return (in_place && left->type->in_place[operation]) || may_interpose(left, right)
               ? NULL
               : function_peek(left, name_peek(operator_names, operation));
}

#define ROW(method, slot, variant, wrapper, caller)                               \
    {                                                                             \
        "__" #method "__", offsetof(Type, slot), variant, wrapper, (Slot)(caller) \
    }
#define SIMPLE_ROW(method, slot, sort) ROW(method, slot, PLAIN, wrap_##sort, call_##method)
#define COMPARISON_ROW(method, comparison) \
    ROW(method, compare, comparison, wrap_compare, call_compare)
#define OPERATOR_WRAPPER(operation) \
    (OPERATOR_##operation == OPERATOR_POWER ? wrap_power : wrap_binary)
#define OPERATOR_ROWS(operation, symbol, method)                                                  \
    ROW(method, binary[OPERATOR_##operation], PLAIN, OPERATOR_WRAPPER(operation), call_##method), \
        ROW(r##method, binary[OPERATOR_##operation], REFLECTED, OPERATOR_WRAPPER(operation),      \
            call_##method),                                                                       \
        ROW(i##method, in_place[OPERATOR_##operation], PLAIN, wrap_binary, call_i##method),

const Special specials[MOST_SPECIALS] = {
    ROW(new, create, PLAIN, NULL, call_new),
    SIMPLE_ROW(repr, repr, unary),
    SIMPLE_ROW(hash, hash, hash),
    SIMPLE_ROW(call, call, call),
    SIMPLE_ROW(str, str, unary),
    SIMPLE_ROW(getattribute, get_attribute, get_attribute),
    ROW(getattr, missing_attribute, PLAIN, NULL, call_getattr),
    SIMPLE_ROW(setattr, set_attribute, set_attribute),
    ROW(delattr, set_attribute, DELETES, wrap_set_attribute, call_setattr),
    COMPARISON_ROW(lt, LESS),
    COMPARISON_ROW(le, LESS_EQUAL),
    COMPARISON_ROW(eq, EQUAL),
    COMPARISON_ROW(ne, NOT_EQUAL),
    COMPARISON_ROW(gt, GREATER),
    COMPARISON_ROW(ge, GREATER_EQUAL),
    SIMPLE_ROW(iter, iter, unary),
    SIMPLE_ROW(next, next, next),
    SIMPLE_ROW(get, get, get),
    SIMPLE_ROW(set, set, store),
    ROW(delete, set, DELETES, wrap_store, call_set),
    SIMPLE_ROW(init, init, init),
    SIMPLE_ROW(del, finalize, finalize),
    ROW(buffer, view, PLAIN, wrap_view, NULL),
    SIMPLE_ROW(await, await, unary),
    SIMPLE_ROW(aiter, async_iter, unary),
    SIMPLE_ROW(anext, async_next, unary),
    EACH_OPERATOR(OPERATOR_ROWS) SIMPLE_ROW(neg, unary[UNARY_MINUS], unary),
    SIMPLE_ROW(pos, unary[UNARY_PLUS], unary),
    SIMPLE_ROW(abs, unary[UNARY_ABSOLUTE], unary),
    SIMPLE_ROW(invert, unary[UNARY_TILDE], unary),
    ROW(bool, is_true, PLAIN, wrap_truth, call_bool),
    SIMPLE_ROW(int, to_int, unary),
    SIMPLE_ROW(float, to_float, unary),
    SIMPLE_ROW(index, to_index, unary),
    SIMPLE_ROW(len, length, length),
    SIMPLE_ROW(getitem, get_item, binary),
    SIMPLE_ROW(setitem, set_item, store),
    ROW(delitem, set_item, DELETES, wrap_store, call_setitem),
    ROW(add, concatenate, PLAIN, wrap_binary, NULL),
    ROW(mul, repeat, PLAIN, wrap_repeat, NULL),
    ROW(rmul, repeat, PLAIN, wrap_repeat, NULL),
    ROW(iadd, concatenate_in_place, PLAIN, wrap_binary, NULL),
    ROW(imul, repeat_in_place, PLAIN, wrap_repeat, NULL),
    SIMPLE_ROW(contains, contains, contains),
    {0},
};
