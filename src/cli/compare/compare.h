/* compare.h: --compare, which runs a file in every way and shows where the output differs. */
#pragma once

#include <stdio.h>

#include "src/cli/program.h"

/* Prints the table, and returns the exit status. Call it before the runtime has started. */
int compare_models(const Options *options, const Text *program);

/* What a run reports for each line of output: three strings, each followed by a zero. They are the
 * number of the source line that wrote it, that line's text, and the output. */
enum { REPORT_FIELDS = 3 };

/* Opens the output that stands for an uncaught exception. */
#define RAISED "raised "

/* Runs the program in this process, which is a fresh child, and exits. */
_Noreturn void compare_run(const Options *options, const Text *program, bool typed, FILE *report);
