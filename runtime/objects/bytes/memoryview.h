/* memoryview.h: a window, of one dimension, on another object's bytes.
 *
 * It keeps an offset rather than an address, and checks it against the owner's bytes at each use,
 * so no change to the owner can leave it dangling.
 *
 * Seen from Python: a bytearray refuses to change length while a view of it lives. */
#pragma once

#include "runtime/objects/bytes/item.h"
#include "runtime/objects/bytes/shared.h"

typedef struct {
    ssize_t offset, stride; /* in bytes */
    ssize_t count;
    char format;
    bool readonly;
} Window;

typedef struct {
    Object object;
    Object *owner; /* NULL once released */
    Window window;
    Hash hash; /* 0 until it is needed */
} MemoryView;

#define AS_MEMORYVIEW(pointer) ((MemoryView *)(pointer))
#define WINDOW(pointer) (&AS_MEMORYVIEW(pointer)->window)

ALWAYS_INLINE bool is_contiguous(const Window *window)
{
    return window->count == 1 || window->stride == item_size(window->format);
}

ALWAYS_INLINE ssize_t byte_count(const Window *window)
{
    return window->count * item_size(window->format);
}

ALWAYS_INLINE bool holds_bytes(const Window *window)
{
    return window->format == 'B' || window->format == 'b' || window->format == 'c';
}

MUST_CHECK bool view_check_alive(Object *self);
void view_release(Object *self);
/* memoryview(object). */
Object *view_of(Object *object);
/* Another window on the same owner. */
Object *view_derive(Object *self, Window window);
Object *view_load(Object *self, ssize_t index);

extern const Method memoryview_methods[];
extern const Attribute memoryview_attributes[];
