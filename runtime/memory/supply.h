/* supply.h: memory from bdwgc, which is started only when a program outgrows a small first supply.
 *
 * Starting it takes a fifth of a short script's whole run. These functions raise nothing, and give
 * NULL if there is no memory. */
#pragma once

#include <stddef.h>

enum { FIRST_SUPPLY = 256 << 10 };

/* Starts bdwgc, unless it is running. Call this before using it directly. */
void supply_start(void);

/* Sets aside the room that a program needs to handle a MemoryError; call it before the heap grows.
 * It is defined with that exception. */
void memory_reserve_take(void);

/* Memory that is never scanned and never freed, for pages of objects. */
void *supply_pages(size_t size);

/* Zeroed memory that bdwgc traces. Chunks are given back in the opposite order. */
void *supply_chunk(size_t size);
void supply_chunk_free(void *chunk);
