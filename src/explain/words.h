/* words.h: text and memory for explanations, which nobody frees by hand.
 *
 * Both come from bdwgc. A request to ispy's own heap or to malloc would move the free lists, and
 * so change the very addresses that are being explained. bdwgc looks at the C stack but not at
 * static variables, so whatever outlives a call must hang from a `lasting` block. */
#pragma once

#include <stddef.h>

/* Like sprintf. The text is empty if there is no memory for it. */
__attribute__((format(printf, 1, 2))) const char *words(const char *format, ...);

/* Zeroed memory. These end the process if there is none, since an observer cannot raise. */
void *traced_memory(size_t size);
void *lasting_memory(size_t size);

/* "s", unless the count is 1. */
const char *plural(long count);
