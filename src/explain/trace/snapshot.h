/* snapshot.h: what one step of the page shows, as the members of a JavaScript object. */
#pragma once

#include <stdio.h>

#include "runtime/core/object.h"

/* Writes `frames`, `objects`, `pools`, `interned` and `blocks` for the code from this file. */
void snapshot_write(FILE *page, Object *filename);

/* Writes a string literal that is safe inside a script element. */
void write_quoted(FILE *page, const char *text, size_t length);
