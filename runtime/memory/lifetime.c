/* lifetime.c: what happens when a count reaches zero.
 *
 * The object is finalized, its weak references are cleared, what it owns is released, and its slot
 * goes back on a free list. Releasing is recursive, so past a fixed depth of C stack objects wait
 * in a pile and are freed by a loop. A chain of any length then takes no more stack than that.
 *
 * Seen from Python: __del__ runs as the last reference goes, and may bring the object back. */
#include "runtime/memory/lifetime.h"
#include "runtime/core/error.h"
#include "runtime/memory/int_blocks.h"
#include "runtime/memory/pile.h"
#include "runtime/memory/references.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"

void (*death_watcher)(Object *object);

uintptr_t deepest_release;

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
        error_print_ignored(object->kind == KIND_GENERATOR ? "while closing generator"
                                                           : "while finalizing",
                            object);
    error_restore_steal(interrupted);
}

/* Everything that may run Python code. False if the object lives on. */
static bool say_farewell(Object *object)
{
    object->refcount = 1;
    /* A built-in class gets here if `builtins` lets go of it, and any immortal object if 2**32
     * references made its count wrap. */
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

ALWAYS_INLINE void free_instance(Object *object, Type *type)
{
    heap_free(object);
    if (type->flags & TYPE_IN_PYTHON)
        decref(AS_OBJECT(type));
}

ALWAYS_INLINE void dismantle(Object *object)
{
    bool has_last_words = object->type->finalize && !(object->flags & FLAG_FINALIZED);
    if (UNLIKELY(object->flags & UNUSUAL_FLAGS || has_last_words) && !say_farewell(object))
        return;
    Type *type = object->type;
    object->flags &= ~FLAG_TRACKED;
    /* `destroy` comes first, because it may still need the fields. */
    if (type->destroy)
        type->destroy(object);
    else if (type->traverse)
        type->traverse(object, clear_reference);
    visit_fields(object, release_owned);
    if (UNLIKELY(object->kind == KIND_INT))
        int_slot_free(object);
    else
        free_instance(object, type);
}

static __attribute__((noinline)) void dismantle_in_turn(Object *object)
{
    static Pile waiting; /* owns one reference to each */
    static bool is_running;
    if (is_running && pile_push(&waiting, object)) {
        object->refcount = 1;
        return;
    }
    bool was_running = is_running;
    is_running = true;
    dismantle(object);
    while (waiting.count && !was_running)
        if (--(object = pile_pop(&waiting))->refcount == 0)
            dismantle(object);
    is_running = was_running;
}

ALWAYS_INLINE bool is_too_deep(void)
{
    return UNLIKELY((uintptr_t)__builtin_frame_address(0) < deepest_release);
}

static __attribute__((noinline)) void destroy_any(Object *object)
{
    if (is_too_deep())
        dismantle_in_turn(object);
    else
        dismantle(object);
}

/* The commonest containers are nothing but a row of references. */
static __attribute__((noinline)) void destroy_row(Object *object, Object **reference, Object **end)
{
    if (is_too_deep()) {
        dismantle_in_turn(object);
        return;
    }
    object->flags &= ~FLAG_TRACKED;
    visit_range(reference, end, release_owned);
    free_instance(object, object->type);
}

static __attribute__((noinline)) void destroy_list(Object *list)
{
    if (is_too_deep()) {
        dismantle_in_turn(list);
        return;
    }
    list->flags &= ~FLAG_TRACKED;
    items_release(list_items(list), list_length(list));
    buffer_free(list_items(list), AS_LIST(list)->capacity * sizeof(Object *));
    heap_free(list);
}

static __attribute__((noinline)) void destroy_dict(Object *dict)
{
    if (is_too_deep()) {
        dismantle_in_turn(dict);
        return;
    }
    dict->flags &= ~FLAG_TRACKED;
    if (AS_DICT(dict)->entries || dict->flags & FLAG_WATCHED)
        dict_remove_all(dict);
    heap_free(dict);
}

/* It is not interned, and has no UTF-8 copy. */
ALWAYS_INLINE bool is_bare_str(Object *object)
{
    return object->kind == KIND_STR && !(object->detail >> STR_INTERN_SHIFT);
}

ALWAYS_INLINE bool owns_nothing(Object *object)
{
    if (is_sequence_iterator(object))
        return !((SequenceIterator *)object)->sequence;
    return object->kind == KIND_BYTES || object->kind == KIND_BIG_INT ||
           (object->type->flags & TYPE_IS_ONLY_FIELDS && !object->type->references_end);
}

ALWAYS_INLINE bool is_plain_instance(Object *object)
{
    return object->kind == KIND_INSTANCE && object->type->size == sizeof(Object) && object->words &&
           !object->type->finalize;
}

void object_destroy(Object *object)
{
    if (UNLIKELY(object->flags & UNUSUAL_FLAGS))
        destroy_any(object);
    else if (object->kind == KIND_INT)
        int_slot_free(object);
    else if (object->kind == KIND_FLOAT || is_bare_str(object))
        heap_free(object);
    else if (object->kind == KIND_TUPLE)
        destroy_row(object, tuple_items(object), tuple_items(object) + tuple_length(object));
    else if (object->kind == KIND_LIST)
        destroy_list(object);
    else if (is_plain_instance(object))
        destroy_row(object, (Object **)(object + 1), instance_word(object, object->words));
    else if (owns_nothing(object))
        heap_free(object);
    else if (object->kind == KIND_DICT)
        destroy_dict(object);
    else if (object->type->flags & TYPE_IS_ONLY_FIELDS)
        destroy_row(object, instance_word(object, object->type->references_start),
                    instance_word(object, object->type->references_end));
    else
        destroy_any(object);
}
