/* record.h: tuples whose items also have names, such as sys.version_info and os.stat_result. */
#pragma once

#include "runtime/objects/tuple.h"

/* A record type's attributes are its items, in order. */
#define RECORD_ITEM(name, index)                                            \
    {                                                                       \
        name, .offset = offsetof(Tuple, items) + (index) * sizeof(Object *) \
    }

#define RECORD_TYPE(name, items, text)                                                    \
    BUILTIN_TYPE(name, Tuple), .base = &tuple_type, .doc = (text), .attributes = (items), \
                               .flags = TYPE_IS_TUPLE | TYPE_VARIABLE_SIZE,               \
                               .traverse = record_traverse, .destroy = record_destroy,    \
                               .repr = record_repr

/* Takes one item for each attribute, and fails if any is NULL. Those after the first `length` can
 * be reached only by name. */
Object *record_new_steal(Type *type, ssize_t length, Object *const *items);
#define RECORD_STEAL(type, length, ...) record_new_steal(type, length, (Object *[]){__VA_ARGS__})

/* For a `create` slot: a record of `length` items from a sequence. */
Object *record_from_arguments(Type *type, ssize_t length, Args args);
/* The `create` slot of a record that only ispy makes. */
Object *record_refuse(Type *type, Args args);

void record_traverse(Object *self, Visitor visit);
void record_destroy(Object *self);
Object *record_repr(Object *self);
