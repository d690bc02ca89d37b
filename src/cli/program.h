/* program.h: the program that the command line names, from its text to a running __main__. */
#pragma once

#include "runtime/core/seam.h"
#include "src/cli/options.h"
#include "src/cli/text.h"

/* Adds the text of the file, the command or standard input. Exits if it cannot be read. */
void program_read(const Options *options, Text *text);

/* Starts the runtime, with sys.argv, sys.path and __file__ as the program expects them. */
void program_start(const Options *options);

/* The str that the program's code objects, and no others, have as their file name. */
extern Object *program_filename;

Source program_source(const Text *text, SourceMode mode);

MUST_CHECK bool program_run(const Options *options, const Text *text);
