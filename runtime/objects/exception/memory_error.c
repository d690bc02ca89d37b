/* memory_error.c: raising MemoryError when there is no memory to raise it with.
 *
 * Some address space is held back from the start. A failed request gives it up, so that the
 * exception, its traceback and the handler all have room, and it is taken again as the exception
 * dies. If even that room is gone, one exception that lies in the binary is raised.
 *
 * Seen from Python: a program can catch MemoryError, free something, and go on. */
#include <sys/mman.h>

#include "runtime/core/error.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/exception/layouts.h"

enum { LARGEST_RESERVE = 8 << 20, SMALLEST_RESERVE = 256 << 10 };

static void *reserve;
static size_t reserve_size;

void memory_reserve_take(void)
{
    for (size_t size = LARGEST_RESERVE; !reserve && size >= SMALLEST_RESERVE; size /= 2) {
        void *room = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        reserve = room == MAP_FAILED ? NULL : room;
        reserve_size = size;
    }
}

static void memory_reserve_release(void)
{
    if (reserve)
        munmap(reserve, reserve_size);
    reserve = NULL;
}

static void memory_error_destroy(Object *self)
{
    memory_reserve_take();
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
    memory_reserve_release();
    is_raising = true;
    Object *error = object_new(&MemoryError);
    is_raising = false;
    if (!error) {
        error = incref(AS_OBJECT(&last_resort));
        CLEAR(last_resort.traceback);
        CLEAR(last_resort.context);
    }
    return raise_steal(error);
}
