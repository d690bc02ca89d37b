/* pages.h: the heap's own bookkeeping, shared by the allocator, the collector and the leak check.
 */
#pragma once

#include "runtime/memory/heap.h"

/* Slots of one size. */
typedef struct Page {
    struct Page *next;
    uint32_t words;    /* of each slot */
    uint32_t capacity; /* in words too */
    uint64_t slots[];
} Page;

/* Stands just before an object that came from malloc. */
typedef struct Large {
    struct Large *next, **link; /* `*link` points here */
    size_t size;
} Large;

typedef struct {
    Page *pages[2]; /* both by [is container] */
    Large *large[2];
    Page *spare_pages;
    ssize_t bytes;      /* in pages, int blocks, large objects and large buffers */
    ssize_t collect_at; /* the collector is due when `bytes` passes this */
} Heap;

extern Heap heap;

/* A free slot's header is zero. It is poisoned in the checking build, but may be read. */
__attribute__((no_sanitize_address)) static inline bool slot_is_live(const uint64_t *slot)
{
    return *slot != 0;
}

#define FOR_EACH_SLOT(slot, page)                                                                  \
    for (uint64_t *slot = (page)->slots; slot + (page)->words <= (page)->slots + (page)->capacity; \
         slot += (page)->words)

ALWAYS_INLINE void heap_each_object(bool is_container, void (*visit)(Object *))
{
    for (Page *page = heap.pages[is_container]; page; page = page->next)
        FOR_EACH_SLOT(slot, page)
            if (slot_is_live(slot))
                visit((Object *)slot);
    for (Large *large = heap.large[is_container]; large; large = large->next)
        visit((Object *)(large + 1));
}

/* Sets empty container pages aside for any use, and puts the other free slots in address order. */
void heap_sweep_containers(void);
