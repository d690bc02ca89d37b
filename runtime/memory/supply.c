/* supply.c: the first supply lies in the binary, and the rest comes from bdwgc.
 *
 * Invariant: no chunk comes from the first supply once bdwgc runs. It does not scan that supply, so
 * a chunk there must never be all that holds a newer one. */
#include "runtime/memory/supply.h"

#include <gc/gc.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    size_t used;
    _Alignas(16) char bytes[FIRST_SUPPLY];
} Supply;

static Supply first_pages, first_chunks;
static bool is_started;

void supply_start(void)
{
    if (is_started)
        return;
    is_started = true;
    /* bdwgc traces only the front end's data, which the C stack reaches, so it need not scan the
     * libraries or read /proc for the stack's end. */
    extern void *__libc_stack_end; // NOLINT(bugprone-reserved-identifier)
    GC_set_no_dls(1);
    GC_set_dont_precollect(1);
    GC_set_stackbottom(NULL, &(struct GC_stack_base){__libc_stack_end});
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_init();
    /* It takes these to stop threads, and ispy has none. */
    signal(SIGPWR, SIG_DFL);
    signal(SIGXCPU, SIG_DFL);
}

/* NULL, with bdwgc started, if the request is one for bdwgc. */
static void *take(Supply *supply, size_t size)
{
    if (is_started || size > FIRST_SUPPLY - supply->used) {
        supply_start();
        return NULL;
    }
    void *memory = supply->bytes + supply->used;
    supply->used += (size + 15) / 16 * 16;
    return memory;
}

void *supply_pages(size_t size)
{
    void *pages = take(&first_pages, size);
    if (pages)
        return pages;
    memory_reserve_take();
    return GC_malloc_atomic_uncollectable(size);
}

void *supply_chunk(size_t size)
{
    void *chunk = take(&first_chunks, size);
    if (chunk)
        return memset(chunk, 0, size);
    /* A collection now would trace the whole of a growing syntax tree, and free none of it. */
    GC_disable();
    chunk = GC_malloc_ignore_off_page(size);
    GC_enable();
    return chunk;
}

void supply_chunk_free(void *chunk)
{
    size_t offset = (uintptr_t)chunk - (uintptr_t)first_chunks.bytes;
    if (offset < FIRST_SUPPLY)
        first_chunks.used = offset;
    else
        GC_free(chunk);
}
