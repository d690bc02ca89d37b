/* likeness.h: whether two objects have the same type and value, without asking them.
 *
 * `==` could run an __eq__, and one of the two may be dead by the time their ids are compared. So
 * each is boiled down to a number while it lives. As in the constant pools, 1 and 1.0 differ. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    uint64_t outline;  /* of the type, and the length or the number's value */
    uint64_t contents; /* of all that it holds */
    bool is_partial;   /* it was too large or too deep to be read to the end */
} Likeness;

Likeness likeness_of(Object *object);

/* False only if they certainly differ. */
bool may_be_alike(Likeness left, Likeness right);

/* Whether it equals only itself, as a function, a class or a module does. */
bool is_one_of_a_kind(Object *object);

bool is_mutable(Object *object);
