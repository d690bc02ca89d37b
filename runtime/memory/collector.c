/* collector.c: finds the cycles that counting alone would keep for ever.
 *
 * It works by trial deletion. Take away every reference that one container holds to another:
 * whatever still has a count is held from outside, by a frame or by C code, and is alive. So is all
 * that it reaches. The rest is garbage. The references are put back along the way, so the counts
 * are their own scratch space and an object needs no list links.
 *
 * Seen from Python: gc.collect() finds every dead cycle, and leaves every count exact. */
#include "runtime/core/error.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/pages.h"
#include "runtime/memory/pile.h"
#include "runtime/memory/references.h"

enum { LEAST_GROWTH = 1 << 20 };

Collector collector = {.enabled = true};

static Pile reached; /* marked, with their references still to be put back */
static bool reached_overflowed;
static Pile garbage; /* owns one reference to each */
static bool garbage_overflowed;
static size_t references_seen;

static bool is_tracked(Object *object)
{
    return object && object->flags & FLAG_TRACKED;
}

/* An instance keeps its class alive too. */
ALWAYS_INLINE void visit_edges(Object *object, Visitor visit)
{
    visit_references(object, visit);
    if (object->type->flags & TYPE_IN_PYTHON)
        visit((Object **)&object->type);
}

static inline void take_away(Object **reference)
{
    if (is_tracked(*reference))
        (*reference)->refcount--;
}

static inline void put_back(Object **reference)
{
    if (is_tracked(*reference))
        (*reference)->refcount++;
}

static inline void reach(Object **reference)
{
    Object *object = *reference;
    if (!is_tracked(object))
        return;
    object->refcount++;
    if (object->flags & FLAG_MARKED)
        return;
    if (pile_push(&reached, object))
        object->flags |= FLAG_MARKED;
    else
        reached_overflowed = true; /* it has a count now, so another pass will start from it */
}

static inline void take_away_references(Object *object)
{
    if (is_tracked(object))
        visit_edges(object, take_away);
}

static inline void mark_if_held(Object *object)
{
    if (!is_tracked(object) || object->flags & FLAG_MARKED || object->refcount == 0)
        return;
    object->flags |= FLAG_MARKED;
    for (;; object = pile_pop(&reached)) {
        visit_edges(object, reach);
        if (!reached.count)
            break;
    }
}

static inline void gather_if_unmarked(Object *object)
{
    if (object->flags & FLAG_MARKED) {
        object->flags &= ~FLAG_MARKED;
    } else if (is_tracked(object)) {
        visit_edges(object, put_back);
        /* With memory full, asking again for each object would take minutes. */
        if (!garbage_overflowed && !(garbage_overflowed = !pile_push(&garbage, object)))
            incref(object);
    }
}

static void find_garbage(void)
{
    heap_each_object(true, take_away_references);
    do {
        reached_overflowed = false;
        heap_each_object(true, mark_if_held);
    } while (reached_overflowed);
    pile_free(&reached);
    garbage_overflowed = false;
    heap_each_object(true, gather_if_unmarked);
}

static void count_if_marked(Object **reference)
{
    references_seen += *reference && (*reference)->flags & FLAG_MARKED;
}

/* Whether something outside the garbage now refers to it. */
static bool garbage_was_revived(void)
{
    Object **objects = (Object **)garbage.items;
    size_t counted = 0;
    for (size_t index = 0; index < garbage.count; index++) {
        objects[index]->flags |= FLAG_MARKED;
        counted += objects[index]->refcount - 1;
    }
    references_seen = 0;
    for (size_t index = 0; index < garbage.count; index++)
        visit_edges(objects[index], count_if_marked);
    for (size_t index = 0; index < garbage.count; index++)
        objects[index]->flags &= ~FLAG_MARKED;
    return references_seen != counted;
}

/* The marks say which weak references are garbage themselves, and so have no callback run. */
static void clear_weak_references(void)
{
    Object **objects = (Object **)garbage.items;
    for (size_t index = 0; index < garbage.count; index++)
        objects[index]->flags |= FLAG_MARKED;
    for (size_t index = 0; index < garbage.count; index++)
        if (objects[index]->flags & FLAG_WEAKLY_HELD)
            weak_references_clear(objects[index]);
    for (size_t index = 0; index < garbage.count; index++)
        objects[index]->flags &= ~FLAG_MARKED;
}

/* Runs weak references' callbacks and finalizers while the garbage is whole. False if it is not all
 * dead afterwards. */
static bool finalize_garbage(void)
{
    Object **objects = (Object **)garbage.items;
    bool runs_code = false;
    for (size_t index = 0; index < garbage.count; index++) {
        Object *object = objects[index];
        runs_code |= object->flags & FLAG_WEAKLY_HELD ||
                     (object->type->finalize && !(object->flags & FLAG_FINALIZED));
    }
    if (!runs_code)
        return true;
    clear_weak_references();
    weak_references_call_back();
    for (size_t index = 0; index < garbage.count; index++)
        object_finalize(objects[index]);
    /* A finalizer may have made new weak references, through which the broken objects could be
     * seen. */
    clear_weak_references();
    weak_references_call_back();
    return !garbage_was_revived();
}

/* One round. It returns the number freed, or -1 if a finalizer revived some and none were. */
static ssize_t collect_once(void)
{
    find_garbage();
    bool is_dead = finalize_garbage();
    ssize_t count = (ssize_t)garbage.count;
    for (ssize_t index = 0; is_dead && index < count; index++)
        object_traverse(garbage.items[index], clear_reference);
    for (ssize_t index = 0; index < count; index++)
        decref(garbage.items[index]);
    pile_free(&garbage);
    return is_dead ? count : -1;
}

ssize_t collect_cycles(void)
{
    static bool is_running;
    collector.is_due = false;
    if (is_running)
        return 0;
    is_running = true;
    Object *interrupted = error_take();
    ssize_t count = collect_once();
    if (count < 0)
        count = collect_once();
    count = count < 0 ? 0 : count;
    error_restore_steal(interrupted);
    if (count)
        heap_sweep_containers();

    /* The work is in proportion to the live heap, so the heap must grow in proportion before the
     * next run; and by more where the program has made no cycles. */
    ssize_t growth = count ? heap.bytes / 2 : heap.bytes * 2;
    heap.collect_at = heap.bytes + (growth > LEAST_GROWTH ? growth : LEAST_GROWTH);
    collector.is_due = is_running = false;
    collector.collections++;
    collector.collected += count;
    return count;
}

static void (*container_visitor)(Object *container);

static void visit_if_alive(Object *object)
{
    if (object->refcount)
        container_visitor(object);
}

void each_container(void (*visit)(Object *container))
{
    void (*outer)(Object *) = container_visitor;
    container_visitor = visit;
    heap_each_object(true, visit_if_alive);
    container_visitor = outer;
}
