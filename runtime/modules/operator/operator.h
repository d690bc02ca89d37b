/* operator.h: the types that getters.c lends to the module. */
#pragma once

#include "runtime/core/type.h"

extern Type attrgetter_type, itemgetter_type, methodcaller_type;
