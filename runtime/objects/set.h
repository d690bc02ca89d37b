/* set.h: set and frozenset. */
#pragma once

#include "runtime/core/type.h"

extern Type set_type, frozenset_type;
#define is_any_set(candidate) (((candidate)->type->flags & TYPE_IS_ANY_SET) != 0)

/* A set or frozenset of the iterable's items; empty for NULL. */
Object *set_from_iterable(Type *type, Object *iterable);
MUST_CHECK bool set_insert(Object *set, Object *item);
MUST_CHECK bool set_insert_all(Object *set, Object *iterable);
/* For walking a set: start `position` at 0. NULL at the end. */
Object *set_next_peek(Object *set, ssize_t *position);
/* Gives each item of a set or of an exact dict this value in `dict`, without hashing it again. */
MUST_CHECK bool dict_add_keys(Object *dict, Object *keys, Object *value);
/* Writes an owned reference to each item, and gives their number. */
ssize_t set_copy_items(Object *set, Object **target);

/* `set OP other`, for &, |, ^ and -, where `other` is any iterable. */
Object *set_combine(Object *set, Object *other, Operator operation);
MUST_CHECK bool set_combine_in_place(Object *set, Object *other, Operator operation);
