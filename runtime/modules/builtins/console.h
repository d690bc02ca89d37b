/* console.h: the built-in functions that talk to the user. */
#pragma once

#include "runtime/core/type.h"

Object *builtin_print(Object *module, Args args);
Object *builtin_input(Object *module, Args args);
