/* trace.h: --trace, which writes a page that steps through a run. */
#pragma once

#include <stdio.h>

#include "runtime/core/object.h"

/* Records, in `file`, the run of the code that has this file name. Output must be unbuffered, so
 * that it falls in the right step. */
MUST_CHECK bool trace_start(FILE *file, Object *filename);

/* Completes the page, which the caller then closes. `source` is shown if it never compiled. */
void trace_finish(const char *title, const char *source);
