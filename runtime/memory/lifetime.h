/* lifetime.h: what an object owns, how it dies, and how dead cycles are found. */
#pragma once

#include "runtime/core/type.h"

/* An object with none of these dies without ceremony. */
enum { UNUSUAL_FLAGS = FLAG_IMMORTAL | FLAG_WEAKLY_HELD | FLAG_NOTED };

/* Whether releasing it would free it without ceremony. The count is read by itself, because a wider
 * load would have to wait for the last change to the count to reach the cache. */
ALWAYS_INLINE bool is_last_reference(Object *object)
{
    return *(volatile uint32_t *)&object->refcount == 1 && !(object->flags & UNUSUAL_FLAGS);
}

/* Visits every reference that the object owns, except the one to its class. */
void object_traverse(Object *object, Visitor visit);

/* Takes a reference that is never released. */
void object_make_immortal(Object *object);

/* The address on the C stack below which releasing stops recursing. */
extern uintptr_t deepest_release;

/* Called as a FLAG_NOTED object is freed. */
extern void (*death_watcher)(Object *object);

/* Calls `visit` with each live container. It must not run Python code or free anything. */
void each_container(void (*visit)(Object *container));

typedef struct {
    bool enabled;
    bool is_due; /* the heap has grown enough; the VM collects at its next safe point */
    int64_t collections, collected;
} Collector;

extern Collector collector;

/* Frees the dead cycles and returns how many objects they held. */
ssize_t collect_cycles(void);

/* Defined with the weakref module. The first clears the weak references to a FLAG_WEAKLY_HELD
 * object and queues their callbacks; it runs no Python code. The second runs the queue. */
void weak_references_clear(Object *object);
void weak_references_call_back(void);
