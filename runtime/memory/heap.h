/* heap.h: where objects and their buffers live.
 *
 * Anything up to 512 bytes takes a slot in a page from bdwgc. Each size, in 8-byte steps, has a
 * last-in-first-out free list, and containers have pages of their own so that the cycle collector
 * can walk them. Anything larger comes from malloc. A failed request raises MemoryError and returns
 * NULL.
 *
 * Seen from Python: a new object often has the id() of the one of its size that just died. */
#pragma once

#include "runtime/core/type.h"

enum { WORD_SIZE = 8, LARGEST_SLOT = 512, SIZE_CLASSES = LARGEST_SLOT / WORD_SIZE + 1 };

/* The link lies over `type`, so a free slot's flags still tell the collector that it is free. */
typedef struct FreeSlot {
    uint64_t header;
    struct FreeSlot *next;
} FreeSlot;

extern FreeSlot *free_slots[SIZE_CLASSES][2]; /* by [words][is container] */

/* The checking build takes the slow path every time. There it counts live objects, fails the
 * request that ISPY_FAIL_ALLOCATION numbers, and poisons free slots for AddressSanitizer. */
#ifdef ISPY_DEBUG
enum { HEAP_CHECKS = true };
#else
enum { HEAP_CHECKS = false };
#endif

void heap_start(void);
Object *heap_allocate_slowly(size_t size, bool is_container);
void heap_free_slowly(Object *object);

/* One store for the count and the four bytes beside it. */
ALWAYS_INLINE void header_set(Object *object, Type *type, Kind kind, unsigned flags, size_t words)
{
    *object = (Object){.refcount = 1, .kind = kind, .flags = flags, .words = words, .type = type};
}

/* For hot constructors of exact built-in types that are ready. Only the header is filled, and a
 * container's references must be valid before any Python code runs. */
ALWAYS_INLINE Object *heap_allocate(Type *type, Kind kind, size_t size, bool is_container)
{
    size_t words = size <= LARGEST_SLOT ? (size + WORD_SIZE - 1) / WORD_SIZE : 0;
    Object *object = (Object *)free_slots[words][is_container];
    if (LIKELY(object && !HEAP_CHECKS))
        free_slots[words][is_container] = ((FreeSlot *)object)->next;
    else if (!(object = heap_allocate_slowly(size, is_container)))
        return NULL;
    header_set(object, type, kind, is_container ? FLAG_CONTAINER | FLAG_TRACKED : 0, words);
    return object;
}

/* Gives back the memory alone; object_destroy() is what ends an object's life. */
ALWAYS_INLINE void heap_free(Object *object)
{
    if (UNLIKELY(!object->words || HEAP_CHECKS)) {
        heap_free_slowly(object);
        return;
    }
    FreeSlot **list = &free_slots[object->words][object->flags & FLAG_CONTAINER];
    *(FreeSlot *)object = (FreeSlot){0, *list};
    *list = (FreeSlot *)object;
}

/* Sets references to NULL. For the usual handful, a loop beats the call to memset that the compiler
 * would make of it. */
ALWAYS_INLINE void clear_words(Object **word, Object **end)
{
    for (; word < end; word++)
        *(Object *volatile *)word = NULL;
}

/* A zeroed instance of any type, with room for what a Python subclass adds. */
Object *object_new(Type *type);
/* The same for a TYPE_VARIABLE_SIZE type; `size` covers the struct and its variable part. */
Object *object_new_sized(Type *type, size_t size);

/* Resizes an object that is no container and has one owner. It may move; on failure it is
 * unchanged. Growing leaves room to spare, so repeated appends take linear time. */
Object *heap_resize(Object *object, size_t size);

/* The bytes that the heap has set aside for it, or 0 if it lives elsewhere. */
size_t heap_size_of(Object *object);

/* Buffers carry no header, so the caller gives the size back. NULL goes with size 0. */
void *buffer_allocate_slowly(size_t size);
void buffer_free_slowly(void *buffer, size_t size);

ALWAYS_INLINE size_t buffer_words(size_t size)
{
    return size < sizeof(FreeSlot) ? sizeof(FreeSlot) / WORD_SIZE
                                   : (size + WORD_SIZE - 1) / WORD_SIZE;
}

MUST_CHECK ALWAYS_INLINE void *buffer_allocate(size_t size)
{
    FreeSlot *slot = size <= LARGEST_SLOT ? free_slots[buffer_words(size)][false] : NULL;
    if (UNLIKELY(!slot || HEAP_CHECKS))
        return buffer_allocate_slowly(size);
    free_slots[buffer_words(size)][false] = slot->next;
    return slot;
}

ALWAYS_INLINE void buffer_free(void *buffer, size_t size)
{
    if (UNLIKELY(size > LARGEST_SLOT || HEAP_CHECKS)) {
        buffer_free_slowly(buffer, size);
    } else if (buffer) {
        ((FreeSlot *)buffer)->next = free_slots[buffer_words(size)][false];
        free_slots[buffer_words(size)][false] = buffer;
    }
}

/* On failure the old buffer is unchanged. */
MUST_CHECK void *buffer_resize(void *buffer, size_t old_size, size_t new_size);

/* A zeroed page that is never freed, for the int blocks. */
enum { PAGE_BYTES = 16368 };
MUST_CHECK void *heap_take_page(void);

/* The checking build's hooks, for memory that is managed elsewhere. The first says whether this is
 * the request to fail, and raises MemoryError if so. */
bool heap_should_fail(void);
void heap_count_live(Object *object, int change);
/* Writes what is still alive to stderr, and says whether anything was. */
bool heap_report_leaks(void);
