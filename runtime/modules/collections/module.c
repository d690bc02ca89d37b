/* module.c: the C half of collections, with the hot parts of Counter and of named tuples. */
#include "runtime/core/module.h"

#include "runtime/identity/intern.h"
#include "runtime/modules/collections/collections.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/iterator.h"

Object *mapping_recipe(Object *mapping, Object *arguments, Object *state)
{
    OWNED Object *items = object_call_method(mapping, NAME(items), NO_ARGS);
    OWNED Object *pairs = items ? object_iter(items) : NULL;
    return pairs ? TUPLE(AS_OBJECT(mapping->type), arguments, state, None, pairs) : NULL;
}

/* Counting. */

static bool count_through_methods(Object *mapping, Object *item)
{
    OWNED Object *count = object_call_method(mapping, NAME(get), ARGS(item, small_int_peek(0)));
    OWNED Object *raised = count ? object_binary(count, small_int_peek(1), OPERATOR_ADD) : NULL;
    return raised && object_set_item(mapping, item, raised);
}

ALWAYS_INLINE bool count_directly(Dict *dict, Object *item)
{
    Hash hash = dict_key_hash(item);
    ssize_t index = dict_search(dict, item, hash);
    if (index < 0)
        return index == ABSENT && dict_append(dict, item, hash, small_int_peek(1));
    Object **count = &dict->entries[index].value;
    if (UNLIKELY((*count)->kind != KIND_INT || int_value(*count) == INT64_MAX))
        return count_through_methods(AS_OBJECT(dict), item);
    Object *raised = int_new(int_value(*count) + 1);
    if (LIKELY(raised))
        replace_steal(count, raised);
    return raised;
}

static bool inherits_from_dict(Object *mapping, Object *name)
{
    return type_lookup_peek(mapping->type, name) == type_lookup_peek(&dict_type, name);
}

static Object *collections__count_elements(Object *module, Args args)
{
    Object *mapping, *iterable;
    if (!PARSE(args, REQUIRED(mapping), REQUIRED(iterable)))
        return NULL;
    OWNED Object *source = object_iter(iterable);
    bool is_plain = source && is_dict(mapping) && inherits_from_dict(mapping, NAME(get)) &&
                    inherits_from_dict(mapping, NAME(__setitem__));
    while (source) {
        OWNED Object *item = source_next(source);
        if (!item || !(is_plain ? count_directly(AS_DICT(mapping), item)
                                : count_through_methods(mapping, item)))
            break;
    }
    return none_if(!error_pending());
}

/* Named tuples. */

typedef struct {
    Object object;
    Object *doc;
    ssize_t index;
} TupleField;

static Object *field_create(Type *type, Args args)
{
    ssize_t index;
    Object *doc;
    Object *self =
        PARSE_AS("_tuplegetter", args, REQUIRED(index), REQUIRED(doc)) ? object_new(type) : NULL;
    if (self)
        *(TupleField *)self = (TupleField){*self, incref(doc), index};
    return self;
}

static Object *field_get(Object *self, Object *instance, Type *owner)
{
    ssize_t index = ((TupleField *)self)->index;
    if (!instance)
        return incref(self);
    if (!is_tuple(instance))
        return raise_error(&TypeError,
                           "descriptor for index '%zd' for tuple subclasses doesn't apply to "
                           "'%T' object",
                           index, instance);
    return (size_t)index < (size_t)tuple_length(instance)
               ? incref(tuple_items(instance)[index])
               : raise_error(&IndexError, "tuple index out of range");
}

static bool field_set(Object *self, Object *instance, Object *value)
{
    return raise_error(&AttributeError, "can't %s attribute", value ? "set" : "delete");
}

static Object *field_repr(Object *self)
{
    OWNED Object *doc = object_get_attribute(self, NAME(__doc__));
    return doc ? str_format("_tuplegetter(%zd, %R)", ((TupleField *)self)->index, doc) : NULL;
}

static Type tuple_field_type = {
    BUILTIN_TYPE("collections._tuplegetter", TupleField),
    REFERENCES(TupleField, doc, doc),
    .create = field_create,
    .repr = field_repr,
    .get = field_get,
    .set = field_set,
    .attributes = (const Attribute[]){WRITABLE_FIELD("__doc__", TupleField, doc), {0}},
};

/* The `create` slot that any class with a __new__ has. */
static Object *(*create_through_new)(Type *type, Args args);

/* Where every field is given, in order, __new__ would only pack the arguments. */
static Object *named_tuple_create(Type *type, Args args)
{
    Object *fields = type_lookup_peek(type, NAME(_fields));
    ssize_t count = args.count + args.keyword_count;
    bool is_plain = fields && fields->kind == KIND_TUPLE && tuple_length(fields) == count;
    for (int i = 0; is_plain && i < args.keyword_count; i++)
        is_plain = args_keyword_name_peek(args, i) == tuple_items(fields)[args.count + i];
    return is_plain ? tuple_of_type(type, args.items, count) : create_through_new(type, args);
}

/* Subclassing it, or assigning to __new__, fills the slot anew. */
static Object *collections__bypass_new(Object *module, Args args)
{
    Type *class;
    if (!PARSE(args, REQUIRED(class)))
        return NULL;
    Object *new = type_lookup_peek(class, NAME(__new__));
    if (class->base != &tuple_type || !new || new->type != &staticmethod_type ||
        class->create == named_tuple_create)
        return raise_error(&TypeError, "expected a new named tuple class");
    create_through_new = class->create;
    class->create = named_tuple_create;
    return incref(AS_OBJECT(class));
}

static const Method functions[] = {
    METHOD(collections, _bypass_new, "Let a named tuple class skip its __new__ where it can."),
    METHOD(collections, _count_elements, "Add one to a mapping's value for each item."),
    {0},
};

NATIVE_MODULE(_collections)
{
    return module_add_type(module, &deque_type) && module_add_type(module, &defaultdict_type) &&
           module_add_type(module, &ordered_dict_type) &&
           module_add_type(module, &tuple_field_type) && module_add_functions(module, functions);
}
