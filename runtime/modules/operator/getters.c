/* getters.c: itemgetter, attrgetter and methodcaller, which remember what to ask of an object. */
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/operator/operator.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Object object;
    Object *arguments; /* a tuple of what it was made from */
    Object *keywords;  /* a dict of the same, or NULL */
    Object *parts;     /* the same again, in the form that a call needs */
} Getter;

#define AS_GETTER(pointer) ((Getter *)(pointer))

static Object *getter_new(Type *type, Args args)
{
    OWNED Object *self = object_new(type);
    if (!self || !(AS_GETTER(self)->arguments = tuple_from_array(args.items, args.count)))
        return NULL;
    return !args.keyword_count || (AS_GETTER(self)->keywords = dict_from_keywords(args))
               ? GIVE(self)
               : NULL;
}

static Object *getter_repr(Object *self)
{
    Truth showing = repr_enter(self);
    if (showing != NO)
        return showing == YES ? str_format("%T(...)", self) : NULL;
    BUILDER(text);
    builder_add_format(&text, "%T(", self);
    builder_add_arguments(&text, AS_GETTER(self)->arguments, AS_GETTER(self)->keywords);
    builder_add_character(&text, ')');
    repr_leave(self);
    return builder_finish(&text);
}

static Object *getter___reduce__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    Object *type = AS_OBJECT(self->type), *keywords = AS_GETTER(self)->keywords;
    if (!keywords)
        return TUPLE(type, AS_GETTER(self)->arguments);
    OWNED Object *partial = import_attribute("functools", "partial");
    OWNED Object *wrapped = partial ? TUPLE(type) : NULL;
    return wrapped ? TUPLE_STEAL(object_call_unpacked(partial, wrapped, keywords),
                                 incref(AS_GETTER(self)->arguments))
                   : NULL;
}

static const Method getter_methods[] = {METHOD(getter, __reduce__, "Say how to make a copy."), {0}};

static bool check_one(Args args, const char *name, bool allows_more)
{
    if (UNLIKELY(args.keyword_count))
        return raise_error(&TypeError, "%s() takes no keyword arguments", name);
    return LIKELY(args.count == 1) || (allows_more && args.count) ||
           raise_error(&TypeError, "%s expected 1 argument, got %d", name, args.count);
}

/* What `get` gives for the only part, or a tuple of what it gives for each. */
ALWAYS_INLINE Object *get_parts(Object *object, Object *parts, BinaryFunction get)
{
    if (tuple_length(parts) == 1)
        return get(object, tuple_items(parts)[0]);
    OWNED Object *results = tuple_new(tuple_length(parts));
    for (ssize_t i = 0; results && i < tuple_length(parts); i++)
        if (!(tuple_items(results)[i] = get(object, tuple_items(parts)[i])))
            return NULL;
    return GIVE(results);
}

static Object *itemgetter_create(Type *type, Args args)
{
    return check_one(args, "itemgetter", true) ? getter_new(type, args) : NULL;
}

ALWAYS_INLINE Object *get_item(Object *container, Object *key)
{
    if (is_exact_sequence(container) && key->kind == KIND_INT &&
        (uint64_t)int_value(key) < (uint64_t)sequence_length(container))
        return incref(sequence_items(container)[int_value(key)]);
    return object_get_item(container, key);
}

static Object *itemgetter_call(Object *self, Args args)
{
    return check_one(args, "itemgetter", false)
               ? get_parts(args.items[0], AS_GETTER(self)->arguments, get_item)
               : NULL;
}

static Object *interned_name(Object *text, ssize_t start, ssize_t end)
{
    OWNED Object *part = str_substring(text, start, end);
    OWNED Object *exact = part ? str_exact(part) : NULL;
    return exact ? intern(exact) : NULL;
}

/* A list of the names between the dots. */
static Object *split_path(Object *path)
{
    if (!is_str(path))
        return raise_error(&TypeError, "attribute name must be a string");
    OWNED Object *names = list_new();
    for (ssize_t start = 0, end = 0; names && end <= str_length(path); end++) {
        if (end < str_length(path) && str_at(path, end) != '.')
            continue;
        if (!list_add_steal(names, interned_name(path, start, end)))
            return NULL;
        start = end + 1;
    }
    return names ? tuple_from_iterable(names) : NULL;
}

static Object *attrgetter_create(Type *type, Args args)
{
    OWNED Object *self = check_one(args, "attrgetter", true) ? getter_new(type, args) : NULL;
    Object *paths = self ? AS_GETTER(self)->parts = tuple_new(args.count) : NULL;
    for (int i = 0; paths && i < args.count; i++)
        if (!(tuple_items(paths)[i] = split_path(args.items[i])))
            return NULL;
    return paths ? GIVE(self) : NULL;
}

static Object *follow_path(Object *object, Object *names)
{
    Object *value = object_get_attribute(object, tuple_items(names)[0]);
    for (ssize_t i = 1; value && i < tuple_length(names); i++)
        replace_steal(&value, object_get_attribute(value, tuple_items(names)[i]));
    return value;
}

static Object *attrgetter_call(Object *self, Args args)
{
    return check_one(args, "attrgetter", false)
               ? get_parts(args.items[0], AS_GETTER(self)->parts, follow_path)
               : NULL;
}

/* Its parts are the name, and then the items of the Args to call it with. */
static Object *methodcaller_create(Type *type, Args args)
{
    if (!args.count)
        return raise_error(&TypeError, "methodcaller needs at least one argument, the method name");
    if (!is_str(args.items[0]))
        return raise_error(&TypeError, "method name must be a string");
    OWNED Object *self = getter_new(type, args);
    Object *name = self ? interned_name(args.items[0], 0, str_length(args.items[0])) : NULL;
    if (!name)
        return NULL;
    Object *parts = AS_GETTER(self)->parts = tuple_from_array(args.items, args_length(args));
    if (parts)
        replace_steal(&tuple_items(parts)[0], incref(name));
    decref(name);
    return parts ? GIVE(self) : NULL;
}

static Object *methodcaller_call(Object *object, Args args)
{
    Getter *self = AS_GETTER(object);
    if (!check_one(args, "methodcaller", false) || !check_stack(""))
        return NULL;
    Args saved = {tuple_items(self->parts), (int32_t)tuple_length(self->arguments),
                  self->keywords ? (int32_t)dict_length(self->keywords) : 0};
    return object_call_method(args.items[0], saved.items[0], args_after(saved, 1));
}

#define GETTER_TYPE(name, text)                                  \
    Type name##_type = {BUILTIN_TYPE("operator." #name, Getter), \
                        REFERENCES(Getter, arguments, parts),    \
                        .create = name##_create,                 \
                        .call = name##_call,                     \
                        .repr = getter_repr,                     \
                        .doc = (text),                           \
                        .methods = getter_methods}

GETTER_TYPE(itemgetter, "A function that gives object[key], or a tuple for several keys.");
GETTER_TYPE(attrgetter, "A function that gives object.name, or a tuple for several names.");
GETTER_TYPE(methodcaller, "A function that gives object.name(*args, **kwargs).");
