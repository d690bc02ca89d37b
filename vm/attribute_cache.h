/* attribute_cache.h: what `object.name` means for each type, remembered at two levels.
 *
 * A step remembers the answer for the last type it saw, as that type's version. A place in the code
 * that sees many types falls back on one shared table. A changed class gets a new version, so
 * nothing has to be emptied. None of these functions runs Python code or raises. */
#pragma once

#include "runtime/objects/instance.h"
#include "vm/program.h"

/* Where a step keeps its cache. */
enum { CACHED_VALUE = 1, CACHED_VERSION = 2 };

/* The value of object.name if reading it takes no more than a lookup; else NULL. */
Object *attribute_peek(Step *step, Object *object, Object *name);

/* The function that object.name would bind to `object`, or NULL. */
Object *method_peek(Step *step, Object *object, Object *name);

/* Fills the step's cache if instances of this type keep the attribute in a word, and says whether.
 */
bool cache_attribute_word(Step *step, Type *type, Object *name);

/* The Python function that a property runs to get, or to set, object.name; or NULL. */
Object *accessor_peek(Object *object, Object *name, bool sets);
