/* typing.h: the objects behind `list[int]`, `int | str`, `def f[T]()` and `type X = ...`. */
#pragma once

#include "runtime/core/type.h"

typedef enum { PARAMETER_TYPE, PARAMETER_SPECIFICATION, PARAMETER_TUPLE } TypeParameterSort;

/* `bound`, `default_value` and `value` are functions of no arguments, called when first needed. The
 * first two may be None. */
Object *type_parameter_new(TypeParameterSort sort, Object *name, Object *bound,
                           Object *default_value);
Object *type_alias_new(Object *name, Object *parameters, Object *value);

/* typing.Generic[*parameters], the base that `class C[T]` gains. */
Object *generic_base_new(Object *parameters);

extern Type generic_alias_type, union_type;

/* `left | right`, for classes and type hints. */
Object *union_operator(Object *left, Object *right);
/* A tuple. */
Object *union_members_peek(Object *self);
