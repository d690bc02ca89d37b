/* collections.h: what the C files of this module share. */
#pragma once

#include "runtime/core/args.h"

extern Type deque_type, defaultdict_type, ordered_dict_type;

/* What __reduce__ gives for a mapping that is made from `arguments` and then filled. */
Object *mapping_recipe(Object *mapping, Object *arguments, Object *state);
