/* memory_error.c: raising MemoryError when there is no memory to raise it with.
 *
 * Some address space is held back from the start. A failed request gives it up, so that the
 * exception, its traceback and the handler all have room, and it is taken again once the exception
 * has died. If even that room is gone, one exception that lies in the binary is raised.
 *
 * Seen from Python: a program can catch MemoryError, free something, and go on. */
#include <sys/mman.h>

#include "runtime/core/error.h"
#include "runtime/core/runtime.h"
#include "runtime/memory/heap.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/supply.h"
#include "runtime/objects/exception/layouts.h"

enum { LARGEST_RESERVE = 8 << 20, SMALLEST_RESERVE = 256 << 10 };

static void *reserve;
static size_t reserve_size;
static bool is_lent; /* to the handler of a MemoryError that is still alive */

static void release_reserve(void)
{
    if (reserve_size)
        munmap(reserve, reserve_size);
    reserve_size = 0;
}

void memory_reserve_take(void)
{
    for (size_t size = LARGEST_RESERVE; !is_lent && size > reserve_size && size >= SMALLEST_RESERVE;
         size /= 2) {
        void *room = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (room == MAP_FAILED)
            continue;
        release_reserve();
        reserve = room;
        reserve_size = size;
    }
}

/* What filled memory may be dead cycles by now. */
static void memory_error_destroy(Object *self)
{
    if (is_lent && collector.enabled)
        runtime.attention = collector.is_due = true;
    is_lent = false;
}

Type MemoryError = {
    EXCEPTION_TYPE(MemoryError, &Exception, ExceptionObject, "Memory has run out."),
    .destroy = memory_error_destroy,
};

void *raise_no_memory(void)
{
    static ExceptionObject last_resort = {.object = STATIC_OBJECT(&MemoryError, KIND_OTHER)};
    static bool is_raising;
    if (is_raising)
        return NULL;
    release_reserve();
    is_lent = true;
    is_raising = true;
    Object *error = object_new(&MemoryError);
    is_raising = false;
    if (!error) {
        is_lent = false;
        error = incref(AS_OBJECT(&last_resort));
        CLEAR(last_resort.traceback);
        CLEAR(last_resort.context);
    }
    return raise_steal(error);
}
