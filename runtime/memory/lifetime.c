/* lifetime.c: what happens when a count reaches zero.
 *
 * The object is finalized, its weak references are cleared, what it owns is released, and its slot
 * goes back on a free list. Releasing is recursive, so past a fixed depth objects wait in a pile
 * for the outermost call; a chain of any length then takes little C stack.
 *
 * Seen from Python: __del__ runs as the last reference goes, and may bring the object back. */
#include "runtime/memory/lifetime.h"
#include "runtime/core/error.h"
#include "runtime/memory/int_blocks.h"
#include "runtime/memory/pile.h"
#include "runtime/memory/references.h"
#include "runtime/objects/str.h"

enum { DEEPEST_RELEASE = 100, UNUSUAL_FLAGS = FLAG_IMMORTAL | FLAG_WEAKLY_HELD | FLAG_NOTED };

void (*death_watcher)(Object *object);

static int depth;
static Pile waiting; /* owns one reference to each */

void object_traverse(Object *object, Visitor visit)
{
    visit_references(object, visit);
}

void object_make_immortal(Object *object)
{
    if (!(object->flags & FLAG_IMMORTAL))
        incref(object)->flags |= FLAG_IMMORTAL;
}

void object_finalize(Object *object)
{
    if (!object->type->finalize || object->flags & FLAG_FINALIZED)
        return;
    object->flags |= FLAG_FINALIZED;
    Object *interrupted = error_take();
    if (!object->type->finalize(object) && error_pending())
        error_print_ignored("while finalizing", object);
    error_restore_steal(interrupted);
}

/* Everything that may run Python code. False if the object lives on. */
static bool say_farewell(Object *object)
{
    object->refcount = 1;
    /* An immortal object gets here only if 2**32 references made its count wrap. */
    if (object->flags & FLAG_IMMORTAL)
        return false;
    object_finalize(object);
    if (object->flags & FLAG_WEAKLY_HELD && object->refcount == 1) {
        weak_references_clear(object);
        Object *interrupted = error_take();
        weak_references_call_back();
        error_restore_steal(interrupted);
    }
    if (--object->refcount > 0)
        return false;
    if (object->flags & FLAG_NOTED && death_watcher)
        death_watcher(object);
    object->flags &= ~FLAG_NOTED;
    return true;
}

ALWAYS_INLINE void dismantle(Object *object)
{
    Type *type = object->type;
    if (UNLIKELY(object->flags & UNUSUAL_FLAGS || type->finalize) && !say_farewell(object))
        return;
    object->flags &= ~FLAG_TRACKED;
    if (object->kind == KIND_TUPLE) {
        visit_references(object, release_owned);
    } else {
        /* `destroy` comes first, because it may still need the fields. */
        if (type->destroy)
            type->destroy(object);
        else if (type->traverse)
            type->traverse(object, clear_reference);
        visit_fields(object, release_owned);
    }
    if (UNLIKELY(object->kind == KIND_INT))
        int_slot_free(object);
    else
        heap_free(object);
    if (type->flags & TYPE_IN_PYTHON)
        decref(AS_OBJECT(type));
}

static __attribute__((noinline)) void destroy_with_references(Object *object)
{
    if (UNLIKELY(depth >= DEEPEST_RELEASE) && pile_push(&waiting, object)) {
        object->refcount = 1;
        return;
    }
    depth++;
    dismantle(object);
    while (UNLIKELY(waiting.count) && depth == 1)
        decref(pile_pop(&waiting));
    depth--;
}

void object_destroy(Object *object)
{
    if (LIKELY(!(object->flags & UNUSUAL_FLAGS))) {
        if (object->kind == KIND_INT) {
            int_slot_free(object);
            return;
        }
        bool is_bare_str = object->kind == KIND_STR && !(object->detail >> STR_INTERN_SHIFT);
        if (is_bare_str || object->kind == KIND_FLOAT) {
            heap_free(object);
            return;
        }
    }
    destroy_with_references(object);
}
