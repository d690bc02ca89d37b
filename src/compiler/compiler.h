/* compiler.h: source text to code objects.
 *
 * source_compile() and source_run() are declared in runtime/core/seam.h, since `eval` and `import`
 * need them too. This adds what only the prompt needs. */
#pragma once

#include "runtime/core/seam.h"

/* Whether the prompt should ask for another line before it runs this text. */
bool source_is_incomplete(const Source *source);

/* Runs each top-level statement as a unit of its own, keeping its line numbers. When one raises,
 * `recover` deals with the exception and says whether to go on; if it is NULL, the run ends. */
MUST_CHECK bool source_run_split(const Source *source, Object *globals, bool (*recover)(void));
