/* class.h: what the files that implement classes share.
 *
 *     lookup.c     finding a name along the MRO, and the cache in front of that
 *     built_in.c   what a type written in C is given on first use
 *     hierarchy.c  bases and subclasses; mro.c orders them, and layout.c says which can mix
 *     creation.c   type(name, bases, namespace); statement.c runs `class`
 *     slots.c      keeping slots and special methods in step, with callers.c and wrappers.c
 *     instance.c   an instance's own attributes; attributes.c has the rules for `a.b` */
#pragma once

#include "runtime/classes/lookup.h"
#include "runtime/classes/members.h"
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/instance.h"
#include "runtime/objects/tuple.h"

ALWAYS_INLINE bool is_in_python(Type *type)
{
    return type->flags & TYPE_IN_PYTHON;
}

/* built_in.c. A built-in type makes these three when they are first wanted, which can fail. */
Object *type_dict_peek(Type *type);
Object *type_bases_peek(Type *type);
Object *type_mro_peek(Type *type);
/* __name__: the last part of a built-in type's name. */
const char *type_short_name(Type *type);
void type_inherit(Type *type, Type *base);
/* Python cannot set an attribute of a built-in type, so a module adds its methods with this. */
MUST_CHECK bool type_extend(Type *type, Object *members);

/* layout.c */

/* The type in C whose struct its instances start with. */
ALWAYS_INLINE Type *built_in_base(Type *type)
{
    while (is_in_python(type))
        type = type->base;
    return type;
}

/* The base whose layout holds those of all the others. */
Type *best_base(Object *bases);
/* Whether an instance of one class can become an instance of the other; `what` is for the error. */
MUST_CHECK bool check_same_layout(Type *old, Type *new, const char *what);
bool layout_extends(Type *type, Type *base);

/* mro.c: the MRO that the bases imply, as a list. */
Object *linearize(Type *type);

/* hierarchy.c */

/* The most derived of `metaclass` and the bases' metaclasses. */
Type *best_metaclass(Type *metaclass, Object *bases);
/* The ring of classes whose MRO may hold more than their bases lead to. Each hears of every change
 * to any class. */
extern Link strays;
void type_unlink(Type *type);
/* A new class also takes its place among its bases' subclasses. */
MUST_CHECK bool type_update_mro(Type *type);
MUST_CHECK bool type_set_bases(Object *self, Object *bases);
Object *type_mro(Object *self, Args args);
Object *type___subclasses__(Object *self, Args args);

#define FOR_EACH_LINK(link, head) \
    for (Link *link = (head)->next; link && link != (head); link = link->next)

/* creation.c */
Object *type_create(Type *metaclass, Args args);
/* For modules in C: `class name(base, metaclass=metaclass): key = value`. */
Object *class_new(Type *metaclass, Object *module, Object *name, Type *base, Object *key,
                  Object *value);
MUST_CHECK bool type_set_name(Type *type, Object *name);

/* type.c */
Object *type_get_attribute(Object *self, Object *name);
/* NULL with no exception if absent. */
Object *type_find_attribute(Object *self, Object *name);
Object *type_qualified_name(Type *type);
/* "module.qualname", or only the second for a class from builtins. */
Object *type_full_name(Type *type);
/* The same as messages give it, which also leave out __main__. */
Object *type_message_name(Type *type);
/* Adds the names in each class of the MRO to a dict. */
MUST_CHECK bool type_collect_names(Type *type, Object *names);

/* Sets or, with NULL, deletes an entry of a class's dict. NO if there was none to delete. */
MUST_CHECK Truth type_store(Type *type, Object *name, Object *value);
MUST_CHECK bool check_mutable(Type *type, Object *name);

/* type_attributes.c */
extern const Attribute type_attributes[];

/* instance.c */

/* Whether instances keep attribute values in their own words. */
ALWAYS_INLINE bool keeps_values(Type *type)
{
    return (type->flags & (TYPE_HAS_DICT | TYPE_VARIABLE_SIZE)) == TYPE_HAS_DICT &&
           !type->dict_offset;
}

/* The word after a Python class's __dict__ word and its __slots__. */
ALWAYS_INLINE int first_value_word(Type *type)
{
    return (type->size + WORD_SIZE - 1) / WORD_SIZE + 1 + type->slot_count;
}

/* Sets `own_words` for a new class. */
void type_plan_instances(Type *type);
/* Sets or, with NULL, deletes. `word` is type_attribute_word(). NO: nothing to delete. */
MUST_CHECK Truth instance_store(Object *object, Object *name, int word, Object *value);
/* The real dict of an object that TYPE_HAS_DICT, made now if need be. */
Object *instance_make_dict_peek(Object *object);
/* Whether object.__dict__ would give its own attributes, with no class's code in between. */
bool has_plain_attributes(Object *object);
/* A new dict of the object's own attributes, which stay where they are. */
Object *instance_copy_attributes(Object *object);
Object **slot_member_place(Object *member, Object *instance);
/* The descriptors behind `__dict__` and `__weakref__`, which all classes share. */
Object *dict_descriptor_peek(void);
Object *weak_reference_descriptor_peek(void);

/* attributes.c */

/* What a value found in a class gives for an instance, or for the class if that is NULL. */
ALWAYS_INLINE Object *descriptor_bind(Object *found, Object *instance, Type *owner)
{
    if (!found->type->get)
        return incref(found);
    OWNED Object *held = incref(found);
    return found->type->get(found, instance, owner);
}

/* An exact str from what a program gave as an attribute's name. Only a name to set is interned. */
Object *attribute_name(Object *name, bool interned);

/* callers.c */
Object *call_descriptor(Object *found, Object *self, Args args);
Object *call_compare(Object *self, Object *other, Comparison comparison);
Object *call_getitem(Object *self, Object *key);

/* For the VM, given an instance: the Python function that is certain to be asked first, or NULL. */
Object *item_function_peek(Object *container);
Object *comparison_function_peek(Object *left, Object *right, Comparison comparison);
Object *operator_function_peek(Object *left, Object *right, Operator operation, bool in_place);

/* Calls what was found in the class of `self` as its method. */
ALWAYS_INLINE Object *call_found(Object *found, Object *self, Args args)
{
    OWNED Object *held = incref(found);
    return LIKELY(found->kind == KIND_FUNCTION) ? vm_call(found, self, args)
                                                : call_descriptor(found, self, args);
}

/* method_wrappers.c: a staticmethod or classmethod around a callable. */
Object *method_wrapper_new(Type *type, Object *callable);
/* The truth of `object.__isabstractmethod__`, for an object or NULL. */
MUST_CHECK Truth is_abstract(Object *object);

/* reduce.c */
Object *object___getstate__(Object *self, Args args);
Object *object___reduce__(Object *self, Args args);
Object *object___reduce_ex__(Object *self, Args args);

/* subtyping.c: isinstance() and issubclass() once no metaclass has a say. */
Object *type___instancecheck__(Object *self, Args args);
Object *type___subclasscheck__(Object *self, Args args);
/* object.__class__, which is nearly always the object's type. */
Object *claimed_class(Object *object);
