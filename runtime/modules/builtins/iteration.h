/* iteration.h: the built-in functions and iterator types that work on any iterable. */
#pragma once

#include "runtime/core/protocol.h"
#include "runtime/objects/sequence.h"

extern Type enumerate_type, zip_type, map_type, filter_type;

Object *builtin_aiter(Object *module, Args args);
Object *builtin_all(Object *module, Args args);
Object *builtin_anext(Object *module, Args args);
Object *builtin_any(Object *module, Args args);
Object *builtin_iter(Object *module, Args args);
Object *builtin_len(Object *module, Args args);
Object *builtin_max(Object *module, Args args);
Object *builtin_min(Object *module, Args args);
Object *builtin_next(Object *module, Args args);
Object *builtin_sorted(Object *module, Args args);
