/* collections.h: what the C files of this module share. */
#pragma once

#include "runtime/core/args.h"

extern Type deque_type, defaultdict_type, ordered_dict_type, tuple_field_type;

/* What __reduce__ gives for a mapping that is made from `arguments` and then filled. */
Object *mapping_recipe(Object *mapping, Object *arguments, Object *state);

/* A named tuple's field. It is read like an attribute, so the VM may do that by itself. */
typedef struct {
    Object object;
    Object *doc;
    ssize_t index;
} TupleField;
