/* descriptor.h: functions written in C, and the other objects that a class's dict hands out. */
#pragma once

#include "runtime/core/type.h"

/* KIND_NATIVE: calling it is `method->function(self, args)`. */
typedef struct {
    Object object;
    const Method *method;
    Object *self;
} Native;

/* KIND_NATIVE_METHOD: its first argument must be an instance of `owner`. */
typedef struct {
    Object object;
    const Method *method;
    Type *owner;
} NativeMethod;

typedef struct {
    Object object;
    Object *getter, *setter, *deleter, *doc, *name; /* NULL where there is none */
    bool borrows_doc;                               /* `doc` is the getter's, and changes with it */
} Property;

/* A staticmethod or a classmethod. */
typedef struct {
    Object object;
    Object *callable, *dict;
} MethodWrapper;

/* One of a class's __slots__. */
typedef struct {
    Object object;
    Object *owner, *name;
    int word; /* see instance.h */
} SlotMember;

extern Type native_type, native_method_type, property_type, staticmethod_type, classmethod_type,
    slot_member_type, super_type;

Object *native_new(const Method *method, Object *self);

/* What builtins.__build_class__ does. */
Object *build_class(Object *self, Args args);
