/* checks.c: what the checking build adds to the heap: a request that fails on demand, and a count
 * of the objects that outlive the program. */
#include <stdio.h>
#include <stdlib.h>

#include "runtime/core/error.h"
#include "runtime/memory/pages.h"

/* bdwgc must see the real stack, and leaks are found below, by object. */
const char *__asan_default_options(void) // NOLINT(bugprone-reserved-identifier)
{
    return "detect_stack_use_after_return=0:detect_leaks=0:allocator_may_return_null=1";
}

static long requests, doomed;

bool heap_should_fail(void)
{
    if (requests++ == 0) {
        const char *setting = getenv("ISPY_FAIL_ALLOCATION");
        doomed = setting ? strtol(setting, NULL, 10) : 0;
    }
    if (requests != doomed)
        return false;
    raise_no_memory();
    return true;
}

static long live_ints, leaked_objects;

void heap_count_live(Object *object, int change)
{
    live_ints += change;
}

static void report_leak(Object *object)
{
    enum { MOST_LISTED = 20 };
    if (!(object->flags & FLAG_IMMORTAL) && leaked_objects++ < MOST_LISTED)
        fprintf(stderr, "ispy: leaked a %s with count %u\n",
                object->type->flags & TYPE_IN_PYTHON ? "instance" : object->type->name,
                object->refcount);
}

bool heap_report_leaks(void)
{
    if (doomed > requests) /* which tells a sweep where to stop */
        fprintf(stderr, "ispy: there were only %ld allocations\n", requests);
    heap_each_object(true, report_leak);
    heap_each_object(false, report_leak);
    if (leaked_objects || live_ints)
        fprintf(stderr, "ispy: leaked %ld ints and %ld other objects\n", live_ints, leaked_objects);
    return leaked_objects || live_ints;
}
