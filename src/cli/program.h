/* program.h: the program that the command line names, from its text to a running __main__. */
#pragma once

#include "runtime/core/seam.h"
#include "src/cli/options.h"
#include "src/cli/text.h"

/* Adds the text of the file, the command or standard input. Exits if it cannot be read. */
void program_read(const Options *options, Text *text);

/* Starts the runtime, with sys.argv, sys.path and __file__ as the program expects them. */
void program_start(const Options *options);

/* Describes the text for the compiler. `filename` is NULL, with an exception, if that failed. */
Source program_source(const Options *options, const Text *text);

MUST_CHECK bool program_run(const Options *options, const Text *text);
