/* statement.c: the class statement, which compiles to __build_class__(body, name, *bases,
 * **keywords).
 *
 * Seen from Python: the metaclass's __prepare__ supplies a namespace, the body runs in it, and the
 * metaclass is called with what the body left there. */
#include "runtime/classes/class.h"
#include "runtime/objects/list.h"

/* A base that is no class, such as list[int], says which classes stand for it. */
static Object *resolve_bases(Object *listed)
{
    OWNED Object *bases = list_new();
    bool changed = false;
    for (ssize_t index = 0; bases && index < tuple_length(listed); index++) {
        Object *base = tuple_items(listed)[index];
        OWNED Object *resolver =
            is_type(base) ? NULL : object_find_attribute(base, NAME(__mro_entries__));
        OWNED Object *entries = resolver ? object_call(resolver, ARGS(listed)) : NULL;
        if (entries && !is_tuple(entries))
            return raise_error(&TypeError, "__mro_entries__ must return a tuple");
        if (error_pending() || !(entries ? list_add_all(bases, entries) : list_add(bases, base)))
            return NULL;
        changed |= entries != NULL;
    }
    return !bases ? NULL : changed ? tuple_from_iterable(bases) : incref(listed);
}

/* Takes `metaclass` out of the keywords. Any callable will do; only a class can be outdone. */
static Object *choose_metaclass(Object *bases, Object *keywords)
{
    Object *given = dict_peek_name(keywords, NAME(metaclass));
    Type *implied = tuple_length(bases) ? tuple_items(bases)[0]->type : &type_type;
    OWNED Object *metaclass = incref(given ? given : AS_OBJECT(implied));
    if (given && dict_remove(keywords, NAME(metaclass)) == FAILED)
        return NULL;
    return is_type(metaclass) ? incref_optional((Object *)best_metaclass(AS_TYPE(metaclass), bases))
                              : GIVE(metaclass);
}

static Object *call_with_keywords_steal(Object *callable, Object *positional, Object *keywords)
{
    OWNED Object *held = positional;
    return held ? object_call_unpacked(callable, held, keywords) : NULL;
}

static Object *prepare_namespace(Object *metaclass, Object *name, Object *bases, Object *keywords)
{
    OWNED Object *prepare = metaclass == AS_OBJECT(&type_type)
                                ? NULL
                                : object_find_attribute(metaclass, NAME(__prepare__));
    if (!prepare)
        return error_pending() ? NULL : dict_new();
    OWNED Object *namespace = call_with_keywords_steal(prepare, TUPLE(name, bases), keywords);
    if (namespace && !namespace->type->get_item)
        return raise_error(&TypeError, "%s.__prepare__() must return a mapping, not %T",
                           is_type(metaclass) ? AS_TYPE(metaclass)->name : "<metaclass>",
                           namespace);
    return GIVE(namespace);
}

static bool check_class_cell(Object *cell, Object *class, Object *name)
{
    if (cell->type != &cell_type || !is_type(class) || AS_CELL(cell)->value == class)
        return true;
    OWNED Object *other = incref_optional(AS_CELL(cell)->value);
    if (other)
        return raise_error(&TypeError, "__class__ set to %R defining %R as %R", other, name, class);
    return raise_error(
        &RuntimeError,
        "__class__ not set defining %R as %R. Was __classcell__ propagated to type.__new__?", name,
        class);
}

Object *build_class(Object *self, Args args)
{
    if (args.count < 2)
        return raise_error(&TypeError, "__build_class__: not enough arguments");
    Object *body = args.items[0], *name = args.items[1];
    if (body->kind != KIND_FUNCTION)
        return raise_error(&TypeError, "__build_class__: func must be a function");
    if (!is_str(name))
        return raise_error(&TypeError, "__build_class__: name is not a string");

    OWNED Object *listed = tuple_from_array(args.items + 2, args.count - 2);
    OWNED Object *bases = listed ? resolve_bases(listed) : NULL;
    OWNED Object *keywords = bases ? dict_from_keywords(args) : NULL;
    OWNED Object *metaclass = keywords ? choose_metaclass(bases, keywords) : NULL;
    OWNED Object *namespace =
        metaclass ? prepare_namespace(metaclass, name, bases, keywords) : NULL;
    OWNED Object *cell = namespace ? vm_run_class_body(body, namespace) : NULL;
    if (!cell || (bases != listed && !object_set_item(namespace, NAME(__orig_bases__), listed)))
        return NULL;
    OWNED Object *class =
        call_with_keywords_steal(metaclass, TUPLE(name, bases, namespace), keywords);
    return class && check_class_cell(cell, class, name) ? GIVE(class) : NULL;
}
