/* describe.h: a few words about an object, for explanations and the trace.
 *
 * Invariant: describing runs no Python code and makes no object, so it moves no count or address.
 * The text is traced memory; see words.h. */
#pragma once

#include "runtime/objects/code.h"

/* The repr of a number, a string, bytes or a singleton, cut short if it is long; the name of a
 * function, a class or a module. Empty for anything else. */
const char *describe_value(Object *object);

/* The same, but never empty: a tuple or a list shows its first items, and the rest their type. */
const char *describe_object(Object *object);

/* The characters of a str, escaped and cut short in the same way, with no quotes. */
const char *describe_name(Object *text);
/* The same with room for a file name. */
const char *describe_path(Object *path);

/* "m()", "class C" or "a lambda". NULL for the top level of a unit. */
const char *describe_body(const Code *code);

/* "a list", "an int". */
const char *describe_one_of(const char *type_name);

/* The table, if any, that makes an object the only one of its value. */
typedef enum { NOT_SHARED, SINGLETON, SMALL_INT, CACHED_CHARACTER, INTERNED } Sharing;

Sharing sharing_of(Object *object);
