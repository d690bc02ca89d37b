/* holders.h: every reference to an object, named as a user would name it. */
#pragma once

#include "runtime/core/object.h"

/* Adds a str to the list for each reference to `*argument`, other than the one at that place. */
MUST_CHECK bool holders_list(Object *list, Object *const *argument);
