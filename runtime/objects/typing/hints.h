/* hints.h: what generic aliases and unions share.
 *
 * Making, comparing and showing them is done in C, since ordinary programs do that. Finding and
 * replacing type variables is left to the _typing module, which is imported when first needed. */
#pragma once

#include "runtime/classes/class.h"
#include "runtime/objects/typing.h"

/* Calls a function of the _typing module. */
Object *call_typing(const char *function, Args args);

/* Adds a hint as it was written: a class by its name, and most other things by their repr. */
bool builder_add_hint(Builder *builder, Object *hint);

/* The type variables in a tuple of hints, worked out once and kept in `*cache`. */
Object *hints_parameters(Object *hints, Object **cache);
