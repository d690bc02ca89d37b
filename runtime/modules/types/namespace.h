/* namespace.h: types.SimpleNamespace. */
#pragma once

#include "runtime/core/type.h"

extern Type namespace_type;
