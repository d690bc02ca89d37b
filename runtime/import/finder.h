/* finder.h: from a module's name to the place where its code is. */
#pragma once

#include "runtime/core/module.h"

/* All NULL if there is no such module. */
typedef struct {
    const NativeModule *native;
    const BundledModule *bundled;
    Object *file;
    Object *folders; /* the __path__ of a package */
} Origin;

void origin_release(Origin *origin);

/* Declares an origin that the scope releases. */
#define ORIGIN(name) __attribute__((cleanup(origin_release))) Origin name = {0}

ALWAYS_INLINE bool origin_is_built_in(const Origin *origin)
{
    return origin->native || origin->bundled;
}

/* `parent` is the package, or NULL for a top-level module. ispy's own library sets `is_internal`,
 * so that a user's file cannot take the place of a module that it needs. Raises
 * ModuleNotFoundError. */
MUST_CHECK bool origin_find(Origin *origin, Object *name, Object *parent, bool is_internal);

/* A list of the top-level modules of CPython's library. */
Object *standard_module_names(void);

/* Raises an ImportError of this class with the message. The last three may be NULL. */
void *raise_import_error_steal(Type *class, Object *message, Object *name, Object *path,
                               Object *name_from);
