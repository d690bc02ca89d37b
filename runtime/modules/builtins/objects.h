/* objects.h: the built-in functions that ask about any object. */
#pragma once

#include "runtime/core/type.h"

Object *builtin_callable(Object *module, Args args);
Object *builtin_delattr(Object *module, Args args);
Object *builtin_dir(Object *module, Args args);
Object *builtin_getattr(Object *module, Args args);
Object *builtin_hasattr(Object *module, Args args);
Object *builtin_hash(Object *module, Args args);
Object *builtin_id(Object *module, Args args);
Object *builtin_isinstance(Object *module, Args args);
Object *builtin_issubclass(Object *module, Args args);
Object *builtin_setattr(Object *module, Args args);
Object *builtin_vars(Object *module, Args args);
