/* numbers.h: the built-in functions that work on numbers. */
#pragma once

#include "runtime/core/object.h"

Object *builtin_abs(Object *module, Args args);
Object *builtin_bin(Object *module, Args args);
Object *builtin_divmod(Object *module, Args args);
Object *builtin_hex(Object *module, Args args);
Object *builtin_oct(Object *module, Args args);
Object *builtin_pow(Object *module, Args args);
Object *builtin_round(Object *module, Args args);
Object *builtin_sum(Object *module, Args args);
