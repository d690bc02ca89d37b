/* host.h: how the program that hosts the runtime can redirect and restrict input and output. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* If set, whatever would change a file raises PermissionError with this text. */
extern const char *files_read_only;

/* If set, it receives the bytes meant for descriptors 1 and 2. */
extern void (*output_tap)(int descriptor, const char *bytes, size_t size);

/* If set, input() calls it when standard input and output are terminals. It returns a line from
 * malloc, without the newline; or NULL at the end of input, or with an exception. */
extern char *(*terminal_read_line)(const char *prompt);

/* Whether this is a terminal whose user has not turned colour off. */
bool wants_colour(int descriptor);
