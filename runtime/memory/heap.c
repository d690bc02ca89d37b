/* heap.c: the slow halves of allocation: new pages, large objects and large buffers. */
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/core/error.h"
#include "runtime/core/runtime.h"
#include "runtime/memory/checks.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/pages.h"
#include "runtime/memory/supply.h"

enum {
    USUAL_PAGE = 4088,
    FIRST_PAGE = USUAL_PAGE / 7, /* holds the largest slot, and divides a slab */
    SLAB = 16 * USUAL_PAGE,
    FIRST_COLLECTION = 1 << 20,
    RELEASING_STACK = 1 << 19,
    LARGEST_REUSED_BUFFER = 1 << 24
};

/* No request this large can succeed, and refusing it keeps sums of sizes from overflowing. */
#define LARGEST_REQUEST ((size_t)1 << 46)

FreeSlot *free_slots[SIZE_CLASSES][2];
Heap heap = {.collect_at = FIRST_COLLECTION};

void heap_start(void)
{
    extern void *__libc_stack_end; // NOLINT(bugprone-reserved-identifier)
    uintptr_t top = (uintptr_t)__libc_stack_end, half = (top - runtime.stack_limit) / 2;
    deepest_release = top - (half < RELEASING_STACK ? half : RELEASING_STACK);

    /* By default glibc gives a freed buffer of 128 KB back to the system, so a loop that makes one
     * each time spends most of its time in page faults. */
    mallopt(M_MMAP_THRESHOLD, LARGEST_REUSED_BUFFER);
    mallopt(M_TRIM_THRESHOLD, 4 * LARGEST_REUSED_BUFFER);
}

static void count_bytes(ssize_t change)
{
    heap.bytes += change;
    if (heap.bytes > heap.collect_at && collector.enabled) {
        collector.is_due = true;
        runtime.attention = true;
    }
}

void *heap_take_page(void)
{
    void *page = supply_pages(PAGE_BYTES);
    if (!page)
        return raise_no_memory();
    count_bytes(PAGE_BYTES);
    return memset(page, 0, PAGE_BYTES);
}

/* Pages that one size has emptied can serve another. A sweep is slow, and failures come in runs, so
 * it is tried once between collections. */
static bool sweep_as_last_resort(void)
{
    static int64_t tried_after = -1;
    if (tried_after != collector.collections)
        heap_sweep_containers();
    tried_after = collector.collections;
    return heap.spare_pages != NULL;
}

static ssize_t page_size(Page *page)
{
    return (ssize_t)sizeof(Page) + (ssize_t)page->capacity * WORD_SIZE;
}

/* A short script needs a few objects of many sizes, and pays for each 4 KB that it touches. So the
 * first slab is cut into smaller pages. */
static Page *take_page(void)
{
    static char *untouched, *slab_end;
    static size_t size;
    Page *page = heap.spare_pages;
    if (page) {
        heap.spare_pages = page->next;
        return page;
    }
    if (untouched == slab_end) {
        char *slab = supply_pages(SLAB);
        if (!slab)
            return sweep_as_last_resort() ? take_page() : raise_no_memory();
        size = slab_end ? USUAL_PAGE : FIRST_PAGE;
        untouched = slab;
        slab_end = slab + SLAB;
    }
    page = (Page *)untouched;
    untouched += size;
    page->capacity = (size - sizeof(Page)) / WORD_SIZE;
    return page;
}

static void push_slot(FreeSlot **list, void *slot, size_t words)
{
    unpoison(slot, sizeof(FreeSlot));
    *(FreeSlot *)slot = (FreeSlot){0, *list};
    *list = slot;
    poison(slot, words * WORD_SIZE);
}

/* Last slot first, so that they come off the list in address order. */
ALWAYS_INLINE void push_free_slots(FreeSlot **list, Page *page, bool all)
{
    size_t words = page->words;
    for (size_t index = page->capacity / words; index-- > 0;)
        if (all || !slot_is_live(&page->slots[index * words]))
            push_slot(list, &page->slots[index * words], words);
}

static void *take_slot(size_t words, bool is_container)
{
    FreeSlot **list = &free_slots[words][is_container];
    if (!*list) {
        Page *page = take_page();
        if (!page)
            return NULL;
        page->words = words;
        page->next = heap.pages[is_container];
        heap.pages[is_container] = page;
        count_bytes(page_size(page));
        push_free_slots(list, page, true);
    }
    FreeSlot *slot = *list;
    unpoison(slot, words * WORD_SIZE);
    *list = slot->next;
    return slot;
}

static bool page_is_empty(Page *page)
{
    FOR_EACH_SLOT(slot, page)
        if (slot_is_live(slot))
            return false;
    return true;
}

void heap_sweep_containers(void)
{
    for (size_t words = 0; words < SIZE_CLASSES; words++)
        free_slots[words][true] = NULL;
    for (Page **link = &heap.pages[true], *page; (page = *link);) {
        if (page_is_empty(page)) {
            *link = page->next;
            page->next = heap.spare_pages;
            heap.spare_pages = page;
            heap.bytes -= page_size(page);
        } else {
            push_free_slots(&free_slots[page->words][true], page, false);
            link = &page->next;
        }
    }
}

static void *resize_large(void *memory, size_t old_size, size_t new_size)
{
    /* bdwgc aborts if it cannot start, so it must start while there is still room. */
    if (heap.bytes + new_size > 2 * (size_t)FIRST_SUPPLY) {
        supply_start();
        memory_reserve_take();
    }
    void *resized = new_size < LARGEST_REQUEST ? realloc(memory, new_size) : NULL;
    if (!resized)
        return raise_no_memory();
    count_bytes((ssize_t)new_size - (ssize_t)old_size);
    return resized;
}

static Large *large_header(Object *object)
{
    return (Large *)object - 1;
}

/* Makes or resizes a large object, and mends the links to it. */
static Object *place_large(Large *old, size_t size, Large **list)
{
    if (size >= LARGEST_REQUEST)
        return raise_no_memory();
    size = (size + WORD_SIZE - 1) / WORD_SIZE * WORD_SIZE;
    bool is_new = !old;
    Large *large = resize_large(old, old ? sizeof(Large) + old->size : 0, sizeof(Large) + size);
    if (!large)
        return NULL;
    if (is_new)
        *large = (Large){.next = *list, .link = list};
    large->size = size;
    *large->link = large;
    if (large->next)
        large->next->link = &large->next;
    return (Object *)(large + 1);
}

Object *heap_allocate_slowly(size_t size, bool is_container)
{
    if (HEAP_CHECKS && heap_should_fail())
        return NULL;
    if (size > LARGEST_SLOT)
        return place_large(NULL, size, &heap.large[is_container]);
    return take_slot(buffer_words(size), is_container);
}

void heap_free_slowly(Object *object)
{
    if (object->words) {
        push_slot(&free_slots[object->words][object->flags & FLAG_CONTAINER], object,
                  object->words);
        return;
    }
    Large *large = large_header(object);
    *large->link = large->next;
    if (large->next)
        large->next->link = large->link;
    heap.bytes -= (ssize_t)(sizeof(Large) + large->size);
    free(large);
}

size_t heap_size_of(Object *object)
{
    if (object->words)
        return (size_t)object->words * WORD_SIZE;
    bool is_placed_elsewhere = object->kind == KIND_INT || object->flags & FLAG_IMMORTAL;
    return is_placed_elsewhere ? 0 : large_header(object)->size;
}

Object *heap_resize(Object *object, size_t size)
{
    size_t old_size = heap_size_of(object);
    if (size <= old_size && size > old_size / 2)
        return object;
    if (size > old_size && size < LARGEST_REQUEST)
        size += size / 4;
    if (!object->words && size > LARGEST_SLOT)
        return HEAP_CHECKS && heap_should_fail() ? NULL
                                                 : place_large(large_header(object), size, NULL);

    Object *moved = heap_allocate(object->type, object->kind, size, false);
    if (!moved)
        return NULL;
    uint8_t words = moved->words;
    memcpy(moved, object, size < old_size ? size : old_size);
    moved->words = words;
    heap_free(object);
    return moved;
}

Object *object_new_sized(Type *type, size_t size)
{
    type_ready(type);
    if (size >= LARGEST_REQUEST)
        return raise_no_memory();
    size_t words = (size + WORD_SIZE - 1) / WORD_SIZE + type->own_words;
    bool in_python = type->flags & TYPE_IN_PYTHON;
    bool is_container = in_python || type->traverse || type->references_end;
    Object *object = heap_allocate(type, type->kind, words * WORD_SIZE, is_container);
    if (!object)
        return NULL;
    clear_words((Object **)(object + 1), (Object **)object + words);
    if (in_python)
        incref(AS_OBJECT(type));
    return object;
}

Object *object_new(Type *type)
{
    return object_new_sized(type, type->size);
}

/* In the checking build every buffer comes from malloc, whose edges AddressSanitizer guards. */
static bool buffer_is_large(size_t size)
{
    return size > LARGEST_SLOT || HEAP_CHECKS;
}

void *buffer_allocate_slowly(size_t size)
{
    if (HEAP_CHECKS && heap_should_fail())
        return NULL;
    return buffer_is_large(size) ? resize_large(NULL, 0, size)
                                 : take_slot(buffer_words(size), false);
}

void buffer_free_slowly(void *buffer, size_t size)
{
    heap.bytes -= (ssize_t)size;
    free(buffer);
}

void *buffer_resize(void *buffer, size_t old_size, size_t new_size)
{
    if (old_size > LARGEST_SLOT && new_size > LARGEST_SLOT)
        return HEAP_CHECKS && heap_should_fail() ? NULL : resize_large(buffer, old_size, new_size);
    void *moved = buffer_allocate(new_size);
    if (moved && buffer) {
        memcpy(moved, buffer, old_size < new_size ? old_size : new_size);
        buffer_free(buffer, old_size);
    }
    return moved;
}
