/* abc.c: abstract base classes.
 *
 * An ABC's subclasses are its real ones, those that its __subclasshook__ accepts, and those
 * registered with it or with one of its subclasses. Finding out is slow, so answers are cached
 * under the two classes' versions, which keeps no class alive.
 *
 * Seen from Python: a class cannot be instantiated while its __abstractmethods__ is not empty. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/set.h"
#include "runtime/objects/weak_reference.h"

typedef struct {
    uint64_t base_version, version;
    uint32_t registrations; /* a later one may turn a no into a yes */
    bool is_subclass;
    bool was_wanted; /* the program asked this, and not an ABC asking its subclasses */
} Answer;

enum { CACHE_SIZE = 4096, NEIGHBOURS = 4, SEQUENCE_BIT = 1 << 5, MAPPING_BIT = 1 << 6 };

static Answer answers[CACHE_SIZE + NEIGHBOURS];
static uint32_t registrations;
static int open_questions;

static bool note_if_abstract(Object *names, Object *name, Object *value)
{
    Truth found = is_abstract(value);
    return found == NO || (found == YES && list_add(names, name));
}

/* An inherited one is still abstract if looking it up on this class finds an abstract method. */
static bool note_inherited(Object *class, Object *base, Object *names)
{
    OWNED Object *inherited = object_find_attribute(base, NAME(__abstractmethods__));
    OWNED Object *iterator = inherited ? object_iter(inherited) : NULL;
    if (!iterator)
        return !error_pending();
    FOR_EACH(item, iterator) {
        OWNED Object *name = attribute_name(item, false);
        OWNED Object *value = name ? object_find_attribute(class, name) : NULL;
        if (error_pending() || !note_if_abstract(names, item, value))
            return false;
    }
    return !error_pending();
}

static bool find_abstract_methods(Object *class)
{
    OWNED Object *entries = dict_duplicate(AS_TYPE(class)->dict);
    OWNED Object *names = entries ? list_new() : NULL;
    OWNED Object *bases = incref(AS_TYPE(class)->bases);
    Object *name, *value;
    if (!names)
        return false;
    for (ssize_t position = 0; dict_next(entries, &position, &name, &value);)
        if (!note_if_abstract(names, name, value))
            return false;
    FOR_EACH_CLASS(base, bases)
        if (is_in_python(base) && !note_inherited(class, AS_OBJECT(base), names))
            return false;
    OWNED Object *set = set_from_iterable(&frozenset_type, names);
    return set && object_set_attribute(class, NAME(__abstractmethods__), set);
}

/* Says which of `match`'s patterns a class and its subclasses fit. */
static void set_pattern(Type *type, uint32_t flag)
{
    if (!is_in_python(type) || !flag || type->flags & flag)
        return;
    type->flags = (type->flags & ~(TYPE_MATCHES_SEQUENCE | TYPE_MATCHES_MAPPING)) | flag;
    FOR_EACH_LINK(link, &type->subclasses)
        set_pattern(link->subclass, flag);
}

static bool take_pattern(Type *type)
{
    Object *given = dict_peek_name(type->dict, NAME(__abc_tpflags__));
    int64_t bits = given && given->kind == KIND_INT ? int_value(given) : 0;
    if (bits & SEQUENCE_BIT && bits & MAPPING_BIT)
        return raise_error(
            &TypeError,
            "__abc_tpflags__ cannot be both Py_TPFLAGS_SEQUENCE and Py_TPFLAGS_MAPPING");
    set_pattern(type, bits & SEQUENCE_BIT  ? TYPE_MATCHES_SEQUENCE
                      : bits & MAPPING_BIT ? TYPE_MATCHES_MAPPING
                                           : 0);
    return !given || type_store(type, NAME(__abc_tpflags__), NULL) != FAILED;
}

static Object *metaclass_create(Type *metaclass, Args args)
{
    OWNED Object *class = type_create(metaclass, args);
    if (!class || !is_type(class) || !is_in_python(AS_TYPE(class)))
        return GIVE(class);
    OWNED Object *registry =
        find_abstract_methods(class) && take_pattern(AS_TYPE(class)) ? list_new() : NULL;
    return registry && type_store(AS_TYPE(class), NAME(_abc_impl), registry) != FAILED ? GIVE(class)
                                                                                       : NULL;
}

/* The registered classes that are still alive, as a new list. */
static Object *registered_classes(Object *self)
{
    Object *registry = dict_peek_name(AS_TYPE(self)->dict, NAME(_abc_impl));
    OWNED Object *classes = list_new();
    for (ssize_t index = 0;
         classes && registry && is_list(registry) && index < list_length(registry); index++) {
        Object *item = list_items(registry)[index];
        if (item->type == &weak_reference_type && AS_WEAK(item)->referent &&
            !list_add(classes, AS_WEAK(item)->referent))
            return NULL;
    }
    return GIVE(classes);
}

static void forget_the_dead(Object *registry)
{
    ssize_t kept = 0;
    for (ssize_t index = 0; index < list_length(registry); index++) {
        Object *item = list_items(registry)[index];
        if (item->type == &weak_reference_type && !AS_WEAK(item)->referent &&
            !AS_WEAK(item)->callback)
            decref(item);
        else
            list_items(registry)[kept++] = item;
    }
    AS_LIST(registry)->length = kept;
}

static Object *metaclass_register(Object *self, Args args)
{
    Object *subclass;
    if (!PARSE(args, NAMED(subclass)))
        return NULL;
    if (!is_type(subclass))
        return raise_error(&TypeError, "Can only register classes");
    Truth already = object_is_subclass(subclass, self);
    Truth is_cycle = already == NO ? object_is_subclass(self, subclass) : NO;
    if (already == FAILED || is_cycle != NO)
        return is_cycle == YES
                   ? raise_error(&RuntimeError, "Refusing to create an inheritance cycle")
                   : NULL;
    if (already == YES)
        return incref(subclass);
    Object *registry = dict_peek_name(AS_TYPE(self)->dict, NAME(_abc_impl));
    if (!registry || !is_list(registry))
        return raise_error(&TypeError, "_abc_impl is set to a wrong type");
    forget_the_dead(registry);
    if (!list_add_steal(registry, weak_reference_new(&weak_reference_type, subclass, NULL)))
        return NULL;
    registrations++;
    set_pattern(AS_TYPE(subclass),
                AS_TYPE(self)->flags & (TYPE_MATCHES_SEQUENCE | TYPE_MATCHES_MAPPING));
    return incref(subclass);
}

static Truth derives_from_any_steal(Object *subclass, Object *list)
{
    OWNED Object *classes = list;
    if (classes && !is_list(classes))
        raise_error(&TypeError, "__subclasses__() must return a list");
    Truth found = error_pending() ? FAILED : NO;
    for (ssize_t index = 0; found == NO && index < list_length(classes); index++) {
        OWNED Object *class = incref(list_items(classes)[index]);
        found = object_is_subclass(subclass, class);
    }
    return found;
}

static Truth work_out(Object *self, Object *subclass)
{
    OWNED Object *verdict = object_call_method(self, NAME(__subclasshook__), ARGS(subclass));
    if (verdict != NotImplemented) {
        if (verdict && verdict->kind != KIND_BOOL)
            raise_error(&AssertionError,
                        "__subclasshook__ must return either False, True, or NotImplemented");
        return error_pending() ? FAILED : verdict == True;
    }
    Truth found = is_subtype(AS_TYPE(subclass), AS_TYPE(self))
                      ? YES
                      : derives_from_any_steal(subclass, registered_classes(self));
    return found == NO ? derives_from_any_steal(
                             subclass, object_call_method(self, NAME(__subclasses__), NO_ARGS))
                       : found;
}

/* Where the answer is; or, failing that, the best place for it. One question can lead to hundreds
 * of others, whose answers must not push out those that the program wants. */
static Answer *answer_place(uint64_t base_version, uint64_t version)
{
    Answer *first = &answers[hash_spread((Hash)(base_version * 1021 + version)) >> 32 &
                             (CACHE_SIZE - 1)],
           *spare = first;
    for (Answer *answer = first; answer < first + NEIGHBOURS; answer++) {
        if (answer->base_version == base_version && answer->version == version)
            return answer;
        spare = answer->was_wanted ? spare : answer;
    }
    return spare;
}

static const Answer *known_answer(Type *base, Type *type)
{
    Answer *answer = answer_place(base->version, type_ready(type)->version);
    if (answer->base_version != base->version || answer->version != type->version)
        return NULL;
    answer->was_wanted |= !open_questions;
    return answer->is_subclass || answer->registrations == registrations ? answer : NULL;
}

static Object *metaclass___subclasscheck__(Object *self, Args args)
{
    Object *subclass;
    if (!PARSE(args, NAMED(subclass)))
        return NULL;
    if (!is_type(subclass))
        return raise_error(&TypeError, "issubclass() arg 1 must be a class");
    const Answer *known = known_answer(AS_TYPE(self), AS_TYPE(subclass));
    if (known)
        return bool_new(known->is_subclass);
    Answer answer = {AS_TYPE(self)->version, AS_TYPE(subclass)->version, registrations, false,
                     !open_questions};
    open_questions++;
    Truth found = work_out(self, subclass);
    open_questions--;
    answer.is_subclass = found == YES;
    Answer *place = answer_place(answer.base_version, answer.version);
    if (found != FAILED && answer.was_wanted >= place->was_wanted)
        *place = answer;
    return bool_from_truth(found);
}

/* A metaclass may override __subclasscheck__, so a new question goes through issubclass(). */
static Truth has_subclass(Object *self, Object *class)
{
    const Answer *known = is_type(class) ? known_answer(AS_TYPE(self), AS_TYPE(class)) : NULL;
    return known ? known->is_subclass : object_is_subclass(class, self);
}

static Object *metaclass___instancecheck__(Object *self, Args args)
{
    Object *instance;
    OWNED Object *claimed = PARSE(args, NAMED(instance)) ? claimed_class(instance) : NULL;
    if (!claimed)
        return NULL;
    Truth found = has_subclass(self, claimed);
    OWNED Object *actual = incref(AS_OBJECT(instance->type));
    return bool_from_truth(found == NO && claimed != actual ? has_subclass(self, actual) : found);
}

static const Method metaclass_methods[] = {
    METHOD(metaclass, register, "Count a class as a subclass, and return it."),
    METHOD(metaclass, __instancecheck__, "Say whether an object's class counts as a subclass."),
    METHOD(metaclass, __subclasscheck__, "Say whether a class counts as a subclass."),
    {0},
};

static Type metaclass_type = {
    BUILTIN_TYPE("abc.ABCMeta", Type),
    .base = &type_type,
    .flags = TYPE_SUBCLASSABLE,
    .create = metaclass_create,
    .doc = "The metaclass of abstract base classes.",
    .methods = metaclass_methods,
};

static Object *abc_abstractmethod(Object *module, Args args)
{
    Object *funcobj;
    return PARSE(args, NAMED(funcobj)) &&
                   object_set_attribute(funcobj, NAME(__isabstractmethod__), True)
               ? incref(funcobj)
               : NULL;
}

static Object *abc_update_abstractmethods(Object *module, Args args)
{
    Object *cls;
    if (!PARSE(args, NAMED(cls)))
        return NULL;
    bool is_abc = is_type(cls) && is_in_python(AS_TYPE(cls)) &&
                  dict_peek_name(AS_TYPE(cls)->dict, NAME(__abstractmethods__));
    return !is_abc || find_abstract_methods(cls) ? incref(cls) : NULL;
}

static Object *abc_get_cache_token(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? int_new(registrations) : NULL;
}

static const Method functions[] = {
    METHOD(abc, abstractmethod, "Mark a method as one that subclasses must supply."),
    METHOD(abc, update_abstractmethods, "Find a class's abstract methods again, and return it."),
    METHOD(abc, get_cache_token, "A number that changes whenever a class is registered."),
    {0},
};

/* The spellings from before @abstractmethod could be stacked with the other decorators. */
static bool abstract_init(Object *self, Args args)
{
    OWNED Object *marked = abc_abstractmethod(NULL, args);
    return marked && classmethod_type.init(self, ARGS(marked));
}

#define ABSTRACT_TYPE(parent)                            \
    BUILTIN_TYPE("abc.abstract" #parent, MethodWrapper), \
        .base = &parent##_type, .flags = TYPE_SUBCLASSABLE, .init = abstract_init

static Type abstract_class_method_type = {ABSTRACT_TYPE(classmethod)};
static Type abstract_static_method_type = {ABSTRACT_TYPE(staticmethod)};

NATIVE_MODULE(abc)
{
    return module_add_functions(module, functions) && module_add_type(module, &metaclass_type) &&
           module_add_type(module, &abstract_class_method_type) &&
           module_add_type(module, &abstract_static_method_type) &&
           module_add_steal(module, "ABC",
                            class_new(&metaclass_type, NAME(abc), NAME(ABC), &object_type,
                                      NAME(__slots__), EMPTY_TUPLE)) &&
           module_add_steal(module, "abstractproperty",
                            class_new(&type_type, NAME(abc), NAME(abstractproperty), &property_type,
                                      NAME(__isabstractmethod__), True));
}
