/* functools.h: what the files of the _functools module lend to module.c. */
#pragma once

#include "runtime/core/args.h"

extern Type partial_type, cache_type;

/* functools.Placeholder. */
Object *placeholder_peek(void);

/* The `get` slot of a callable that binds to instances as a function does. */
Object *bind_like_function(Object *self, Object *instance, Type *owner);
