/* members.h: the descriptors that stand for a built-in type's tables, and for __slots__. */
#pragma once

#include "runtime/core/type.h"

Object *native_method_new(const Method *method, Type *owner);
Object *slot_member_new(Type *owner, Object *name, int word);
COLD bool raise_wrong_instance(const char *name, Type *owner, Object *instance);
COLD void *raise_owner_not_a_type(Object *class_method, Object *owner);
/* What __reduce__ gives for something that getattr(holder, name) finds again. */
Object *reduce_to_getattr(Object *holder, Object *named);
extern Type attribute_descriptor_type, native_class_method_type;

/* How every descriptor of a built-in type starts, and a Native too but for the owner. `row` is a
 * Method, an Attribute or a Special, each of which starts with its name. */
typedef struct {
    Object object;
    const char *const *row;
    Type *owner;
} RowDescriptor;

Object *row_descriptor_new(Type *type, const void *row, Type *owner);
/* "<sort 'name' of 'owner' objects>" */
Object *row_describe(Object *self, const char *sort);
Object *row_get_name(Object *self);
Object *row_get_qualified_name(Object *self);
Object *row_get_owner(Object *self);
Object *get_nothing(Object *self);
extern const Method row_methods[];

// clang-format off
#define ROW_ATTRIBUTES                               \
    {"__name__", .get = row_get_name},               \
    {"__qualname__", .get = row_get_qualified_name}, \
    {"__objclass__", .get = row_get_owner}
// clang-format on
