/* sys.h: the parts of the sys module that builtins shares. */
#pragma once

#include "runtime/core/type.h"

enum { LEAST_DIGIT_LIMIT = 640 };

extern bool is_shutting_down;

/* An attribute that must be there, such as sys.stdout. It may be None. */
Object *sys_required(Object *name);

Object *sys_intern(Object *module, Args args);

/* Makes the standard streams, sys.argv and sys.path. */
MUST_CHECK bool sys_start(void);
MUST_CHECK bool sys_add_settings(Object *dict);

/* Adds the attributes that describe this build and this run. */
MUST_CHECK bool sys_add_facts(Object *module);
