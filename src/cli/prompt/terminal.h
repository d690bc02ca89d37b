/* terminal.h: line editing, through readline. */
#pragma once

#include "runtime/core/object.h"
#include "src/cli/text.h"

/* Binds the keys, loads the history, and lets input() edit its line too. */
void terminal_start(void);

/* Adds one line, offered with `indent` spaces, or the many lines of a paste or a recalled block.
 * NO after Ctrl-D; FAILED, with KeyboardInterrupt, after Ctrl-C. */
MUST_CHECK Truth terminal_read_code(const char *prompt, int indent, Text *line);

/* Whether more keys are already waiting. */
bool terminal_has_input(void);
