/* wrappers.c: a built-in type's slots, dressed as special methods.
 *
 * There is one wrap_ function for each shape of slot. It checks the arguments, calls the slot, and
 * makes an object of the result.
 *
 * Seen from Python: int.__add__ is a "slot wrapper", and (1).__add__ a "method-wrapper". */
#include "runtime/classes/slots.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/quick.h"

static COLD bool raise_wrong_arguments(const Special *special, Args args, int least, int most)
{
    if (args.keyword_count)
        return raise_error(&TypeError, "wrapper %s() takes no keyword arguments", special->name);
    int limit = args.count < least ? least : most;
    const char *bound = least == most ? "" : args.count < least ? "at least " : "at most ";
    return raise_error(&TypeError, "%s%sexpected %s%d argument%s, got %d",
                       most > 1 ? special->name : "", most > 1 ? " " : "", bound, limit,
                       limit == 1 ? "" : "s", args.count);
}

#define TAKES_BETWEEN(least, most)                                                   \
    (LIKELY(!args.keyword_count && args.count >= (least) && args.count <= (most)) || \
     raise_wrong_arguments(special, args, least, most))
#define TAKES(number) TAKES_BETWEEN(number, number)

/* The slot, as the C type of one of Type's members. */
#define SLOT_LIKE(member) ((__typeof__(object_type.member))slot)

#define WRAPPER(name) \
    Object *wrap_##name(const Special *special, Slot slot, Object *self, Args args)

WRAPPER(unary)
{
    return TAKES(0) ? SLOT_LIKE(repr)(self) : NULL;
}

WRAPPER(binary)
{
    if (!TAKES(1))
        return NULL;
    return special->variant == REFLECTED ? SLOT_LIKE(get_item)(args.items[0], self)
                                         : SLOT_LIKE(get_item)(self, args.items[0]);
}

/* Only int's own __pow__ takes a modulus. */
WRAPPER(power)
{
    if (!TAKES_BETWEEN(1, 2))
        return NULL;
    if (args.count == 2 && args.items[1] != None)
        return is_float(self)
                   ? raise_error(&TypeError,
                                 "pow() 3rd argument not allowed unless all arguments are integers")
                   : raise_error(&ValueError, "complex modulo");
    return wrap_binary(special, slot, self, (Args){args.items, 1, 0});
}

WRAPPER(compare)
{
    return TAKES(1) ? SLOT_LIKE(compare)(self, args.items[0], special->variant) : NULL;
}

WRAPPER(call)
{
    return SLOT_LIKE(call)(self, args);
}

WRAPPER(init)
{
    return none_if(SLOT_LIKE(init)(self, args));
}

WRAPPER(finalize)
{
    return none_if(TAKES(0) && (SLOT_LIKE(finalize)(self) || !error_pending()));
}

WRAPPER(hash)
{
    Hash hash = TAKES(0) ? SLOT_LIKE(hash)(self) : -1;
    return hash == -1 ? NULL : int_new(hash);
}

WRAPPER(truth)
{
    return TAKES(0) ? bool_from_truth(SLOT_LIKE(is_true)(self)) : NULL;
}

WRAPPER(length)
{
    ssize_t length = TAKES(0) ? SLOT_LIKE(length)(self) : -1;
    return length < 0 ? NULL : int_new(length);
}

WRAPPER(contains)
{
    return TAKES(1) ? bool_from_truth(SLOT_LIKE(contains)(self, args.items[0])) : NULL;
}

WRAPPER(repeat)
{
    ssize_t times;
    return TAKES(1) && object_to_size(args.items[0], &times, &OverflowError)
               ? SLOT_LIKE(repeat)(self, times)
               : NULL;
}

WRAPPER(store)
{
    bool deletes = special->variant == DELETES;
    return none_if(TAKES(2 - deletes) &&
                   SLOT_LIKE(set_item)(self, args.items[0], deletes ? NULL : args.items[1]));
}

WRAPPER(next)
{
    Object *item = wrap_unary(special, slot, self, args);
    return item || error_pending() ? item : raise_with_value(&StopIteration, NULL);
}

WRAPPER(get)
{
    if (!TAKES_BETWEEN(1, 2))
        return NULL;
    Object *instance = args.items[0] == None ? NULL : args.items[0];
    Object *owner = args.count == 2 ? args.items[1] : None;
    if (!instance && owner == None)
        return raise_error(&TypeError, "__get__(None, None) is invalid");
    if (!is_type(owner) && self->type == &native_class_method_type && owner != None)
        return raise_owner_not_a_type(self, owner);
    return SLOT_LIKE(get)(self, instance,
                          is_type(owner) ? AS_TYPE(owner)
                          : instance     ? instance->type
                                         : owner->type);
}

WRAPPER(get_attribute)
{
    OWNED Object *name = TAKES(1) ? attribute_name(args.items[0], false) : NULL;
    return name ? SLOT_LIKE(get_attribute)(self, name) : NULL;
}

/* object.__setattr__ must not get round a built-in's own rules, such as type's. */
WRAPPER(set_attribute)
{
    bool deletes = special->variant == DELETES;
    OWNED Object *name = TAKES(2 - deletes) ? attribute_name(args.items[0], true) : NULL;
    if (name && is_type(self) && slot != (Slot)type_type.set_attribute)
        return raise_error(&TypeError, "can't apply this %s to %T object", special->name, self);
    return none_if(name && SLOT_LIKE(set_attribute)(self, name, deletes ? NULL : args.items[1]));
}

WRAPPER(view)
{
    return TAKES(1) ? object_call(AS_OBJECT(&memoryview_type), ARGS(self)) : NULL;
}

#define AS_WRAPPER(pointer) ((SlotWrapper *)(pointer))

typedef struct {
    SlotWrapper unbound;
    Object *self;
} BoundWrapper;

#define AS_BOUND(pointer) ((BoundWrapper *)(pointer))

Object *slot_wrapper_call_on(Object *wrapper, Object *self, Args args)
{
    const Special *special = AS_WRAPPER(wrapper)->special;
    return special->wrapper(special, wrapped_slot(AS_WRAPPER(wrapper)), self, args);
}

static Object *wrapper_call(Object *self, Args args)
{
    SlotWrapper *wrapper = AS_WRAPPER(self);
    if (!args.count)
        return raise_error(&TypeError, "descriptor '%s' of '%s' object needs an argument",
                           wrapper->special->name, wrapper->owner->name);
    if (!has_type(args.items[0], wrapper->owner))
        return raise_error(&TypeError, "descriptor '%s' requires a '%s' object but received a '%T'",
                           wrapper->special->name, wrapper->owner->name, args.items[0]);
    return slot_wrapper_call_on(self, args.items[0], args_after(args, 1));
}

static Object *wrapper_get(Object *self, Object *instance, Type *owner)
{
    SlotWrapper *wrapper = AS_WRAPPER(self);
    if (!instance)
        return incref(self);
    if (!derives_from(instance->type, wrapper->owner) &&
        !raise_wrong_instance(wrapper->special->name, wrapper->owner, instance))
        return NULL;
    Object *bound =
        heap_allocate(type_ready(&bound_wrapper_type), KIND_OTHER, sizeof(BoundWrapper), true);
    if (bound) {
        AS_WRAPPER(bound)->special = wrapper->special;
        AS_WRAPPER(bound)->owner = wrapper->owner;
        AS_BOUND(bound)->self = incref(instance);
    }
    return bound;
}

static Object *wrapper_repr(Object *self)
{
    return row_describe(self, "slot wrapper");
}

static Object *wrapper_get_doc(Object *self)
{
    return str_format("The built-in implementation of %s.", AS_WRAPPER(self)->special->name);
}

#define WRAPPER_ATTRIBUTES                               \
    ROW_ATTRIBUTES, {"__doc__", .get = wrapper_get_doc}, \
    {                                                    \
        "__text_signature__", .get = get_nothing         \
    }

Type slot_wrapper_type = {
    BUILTIN_TYPE("wrapper_descriptor", SlotWrapper),
    .call = wrapper_call,
    .get = wrapper_get,
    .repr = wrapper_repr,
    .methods = row_methods,
    .attributes = (const Attribute[]){WRAPPER_ATTRIBUTES, {0}},
};

static Object *bound_call(Object *self, Args args)
{
    return slot_wrapper_call_on(self, AS_BOUND(self)->self, args);
}

static Object *bound_repr(Object *self)
{
    Object *instance = AS_BOUND(self)->self;
    return str_format("<method-wrapper '%s' of %T object at %p>", AS_WRAPPER(self)->special->name,
                      instance, instance);
}

static Object *bound_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type || !is_equality(comparison))
        return incref(NotImplemented);
    return equality_result(AS_WRAPPER(self)->special == AS_WRAPPER(other)->special &&
                               AS_WRAPPER(self)->owner == AS_WRAPPER(other)->owner &&
                               AS_BOUND(self)->self == AS_BOUND(other)->self,
                           comparison);
}

static Hash bound_hash(Object *self)
{
    return object_type.hash(AS_BOUND(self)->self) ^ (AS_WRAPPER(self)->special - specials);
}

static Object *bound___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? reduce_to_getattr(AS_BOUND(self)->self, self) : NULL;
}

Type bound_wrapper_type = {
    BUILTIN_TYPE("method-wrapper", BoundWrapper),
    REFERENCES(BoundWrapper, self, self),
    .call = bound_call,
    .repr = bound_repr,
    .compare = bound_compare,
    .hash = bound_hash,
    .methods = (const Method[]){METHOD(bound, __reduce__, "Say how to look it up again."), {0}},
    .attributes =
        (const Attribute[]){WRAPPER_ATTRIBUTES, FIELD("__self__", BoundWrapper, self), {0}},
};
