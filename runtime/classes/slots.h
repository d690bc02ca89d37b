/* slots.h: the one table that pairs each special method with a slot.
 *
 * A row works in both directions. Its `wrapper` presents a built-in type's slot to Python as the
 * method, and its `caller` fills the slot of a class that defines the method. Several rows may
 * share a slot (the six comparisons), and two may share a name (__add__, for numbers and for
 * sequences). */
#pragma once

#include "runtime/classes/class.h"

typedef void (*Slot)(void);
typedef struct Special Special;
typedef Object *(*Wrapper)(const Special *special, Slot slot, Object *self, Args args);

struct Special {
    const char *name;
    uint16_t offset; /* of the slot in a Type */
    uint8_t variant; /* tells the wrapper which of the slot's methods this is */
    Wrapper wrapper; /* NULL if the slot has no method in a built-in type */
    Slot caller;     /* NULL if no method in Python can fill the slot */
};

ALWAYS_INLINE Slot *slot_at(Type *type, size_t offset)
{
    return (Slot *)((char *)type + offset);
}

/* Rows that share a slot are neighbours. The table ends with {0}. */
enum { MOST_SPECIALS = 90 };
extern const Special specials[MOST_SPECIALS];

/* Adds to a built-in type's dict a method for each slot that it does not inherit. */
MUST_CHECK bool slots_add_methods(Type *type, Object *dict);
/* Refills the slots that depend on a name; or, with NULL, all of them. */
void slots_update(Type *type, Object *name);
bool is_special_name(Object *name);

/* A special method of a built-in type. */
typedef struct {
    Object object;
    const Special *special;
    Type *owner;
} SlotWrapper;

extern Type slot_wrapper_type, bound_wrapper_type;

/* The function behind a built-in type's special method. */
ALWAYS_INLINE Slot wrapped_slot(const SlotWrapper *wrapper)
{
    size_t offset = wrapper->special->offset;
    Slot slot = *slot_at(wrapper->owner, offset);
    if (LIKELY(slot))
        return slot;
    return offset == offsetof(Type, get_attribute) ? (Slot)ordinary_get_attribute
                                                   : (Slot)ordinary_set_attribute;
}

/* `self` must be an instance of the wrapper's owner. */
Object *slot_wrapper_call_on(Object *wrapper, Object *self, Args args);

/* The __new__ of every built-in type, which is its `self`. */
extern const Method new_method;

enum { PLAIN, REFLECTED, DELETES = REFLECTED };

// clang-format off
#define EACH_WRAPPER(X) \
    X(unary) X(binary) X(power) X(compare) X(call) X(init) X(finalize) X(hash) X(truth) X(length) \
    X(contains) X(repeat) X(store) X(next) X(get) X(get_attribute) X(set_attribute) X(view)
// clang-format on

#define DECLARE_WRAPPER(name) \
    Object *wrap_##name(const Special *special, Slot slot, Object *self, Args args);
EACH_WRAPPER(DECLARE_WRAPPER)
