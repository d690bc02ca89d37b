/* describe.h: a few words about an object, for explanations and the trace.
 *
 * Invariant: describing runs no Python code and makes no object, so it moves no count or address.
 */
#pragma once

#include "runtime/core/object.h"

/* UTF-8, returned by value so that it can be used within one expression. */
typedef struct {
    char text[320];
} Description;

/* The repr of a number, a string, bytes or a singleton, cut short if it is long; the name of a
 * function, a class or a module. Empty for anything else. */
Description describe_value(Object *object);

/* The characters of a str, escaped and cut short in the same way, with no quotes. */
Description describe_name(Object *text);

/* Which table makes this object the only one of its value: "small int", "character cache",
 * "interned" or "singleton". NULL if none does. */
const char *describe_sharing(Object *object);
