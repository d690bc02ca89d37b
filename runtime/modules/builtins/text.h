/* text.h: the built-in functions that turn objects into text, and characters into numbers. */
#pragma once

#include "runtime/core/type.h"

Object *builtin_ascii(Object *module, Args args);
Object *builtin_chr(Object *module, Args args);
Object *builtin_format(Object *module, Args args);
Object *builtin_ord(Object *module, Args args);
Object *builtin_repr(Object *module, Args args);
