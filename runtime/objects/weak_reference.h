/* weak_reference.h: references that do not keep an object alive. */
#pragma once

#include "runtime/core/type.h"

/* A weakref.ref, or a proxy. */
typedef struct WeakReference {
    Object object;
    Object *callback;
    Object *referent; /* borrowed; NULL once it has died */
    Hash hash;        /* the referent's, kept so that it outlives it; -1 until it is needed */
    struct WeakReference *next, **link;
} WeakReference;

extern Type weak_reference_type, weak_proxy_type, weak_callable_proxy_type;
#define AS_WEAK(pointer) ((WeakReference *)(pointer))

/* Without a callback, which may be NULL or None, one of a built-in type is shared. */
Object *weak_reference_new(Type *type, Object *referent, Object *callback);

/* For walking the weak references to an object: start with NULL. NULL at the end. */
Object *weak_reference_next_peek(Object *referent, Object *previous);

/* The `destroy` slot of each type of weak reference. */
void weak_reference_destroy(Object *self);
