/* explain.h: watches the compiler and the run, and explains each `is` on request. */
#pragma once

#include "vm/observer.h"

/* Call once the runtime has started, and before any of the program is compiled. The path
 * is the script's as the user gave it, or NULL. */
void explain_start(const char *path);

/* From now on constants are noted, and so are those of the code that is still alive. */
void explain_start_noting(void);

/* The units compiled from now on belong to a new input at the prompt. Returns its number. */
int explain_next_input(void);

/* Switches the explanations on or off. */
MUST_CHECK bool explain_switch(bool on);

/* For --trace: `observer` sees each instruction too, and `reader` gets each explanation. */
MUST_CHECK bool explain_share(Observer observer, void (*reader)(const char *text));
