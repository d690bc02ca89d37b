/* evaluation.h: the built-in functions that compile and run code, or show its namespaces. */
#pragma once

#include "runtime/core/type.h"

Object *builtin_compile(Object *module, Args args);
Object *builtin_eval(Object *module, Args args);
Object *builtin_exec(Object *module, Args args);
Object *builtin_globals(Object *module, Args args);
Object *builtin_locals(Object *module, Args args);
