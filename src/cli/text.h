/* text.h: bytes that grow, outside the Python heap.
 *
 * Keeping the command line's own text out of Python objects leaves the free lists as the user's
 * code left them. Invariant: once anything has been added, a zero follows the last byte. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *data;
    size_t length, capacity;
} Text;

void text_release(Text *text);

/* Declares an empty text that the scope releases. */
#define TEXT(name) __attribute__((cleanup(text_release))) Text name = {0}

void text_add(Text *text, const char *data, size_t length);
void text_add_string(Text *text, const char *string);

/* Adds the rest of an open file. False, with errno, if reading fails. */
bool text_add_file(Text *text, int fd);

bool starts_with(const char *string, const char *prefix);

/* Ends the process if an allocation has failed: no Python code is there to catch a MemoryError. */
void *allocated(void *memory);
