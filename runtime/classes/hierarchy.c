/* hierarchy.c: the links between a class and its bases and subclasses, and changing them.
 *
 * Invariant: a class hears of each change to any class in its MRO, so that no cache goes stale.
 *
 * Seen from Python: __subclasses__() keeps no class alive, and assigning __bases__ gives every
 * subclass a new __mro__. */
#include "runtime/classes/class.h"
#include "runtime/objects/list.h"

Type *best_metaclass(Type *metaclass, Object *bases)
{
    for (ssize_t index = 0; index < tuple_length(bases); index++) {
        Type *other = tuple_items(bases)[index]->type;
        if (is_subtype(metaclass, other))
            continue;
        if (!is_subtype(other, metaclass))
            return raise_error(&TypeError,
                               "metaclass conflict: the metaclass of a derived class must be a "
                               "(non-strict) subclass of the metaclasses of all its bases");
        metaclass = other;
    }
    return metaclass;
}

static void unlink_one(Link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
}

static void unlink_from_bases(Type *type)
{
    for (uint32_t index = 0; index < type->link_count; index++)
        unlink_one(&type->links[index]);
    buffer_free(type->links, type->link_count * sizeof(Link));
}

/* The collector may free a base before its subclasses, whose ring then goes on without a head. */
void type_unlink(Type *type)
{
    unlink_from_bases(type);
    if (type->subclasses.next)
        unlink_one(&type->subclasses);
}

static void link_last(Link *link, Link *head, Type *type)
{
    *link = (Link){head, head->next ? head->previous : head, type};
    link->previous->next = link;
    head->previous = link;
}

Link strays;

static bool link_to_bases(Type *type, bool is_stray)
{
    ssize_t count = tuple_length(type->bases) + is_stray;
    Link *link = buffer_allocate(count * sizeof(Link));
    if (!link)
        return false;
    unlink_from_bases(type);
    type->links = link;
    type->link_count = count;
    FOR_EACH_CLASS(base, type->bases)
        link_last(link++, &base->subclasses, type);
    if (is_stray)
        link_last(link, &strays, type);
    return true;
}

/* No ring holds a built-in type, which may not even be ready, so they are sought in builtins. */
static bool add_built_in_subclasses(Type *type, Object *subclasses)
{
    OWNED Object *names = list_from_iterable(runtime.builtins);
    if (!names || !list_sort_by(names, NULL, false))
        return false;
    for (ssize_t index = 0; index < list_length(names); index++) {
        Object *name = list_items(names)[index];
        Object *value = is_str(name) ? dict_peek_name(runtime.builtins, name) : NULL;
        if (!value || !is_type(value) || is_in_python(AS_TYPE(value)) ||
            !str_equals_text(name, AS_TYPE(value)->name))
            continue;
        Object *bases = type_bases_peek(AS_TYPE(value));
        if (!bases)
            return false;
        FOR_EACH_CLASS(base, bases)
            if (base == type && !list_add(subclasses, value))
                return false;
    }
    return true;
}

Object *type___subclasses__(Object *self, Args args)
{
    OWNED Object *subclasses = PARSE_NOTHING(args) ? list_new() : NULL;
    if (!subclasses ||
        (!is_in_python(AS_TYPE(self)) && !add_built_in_subclasses(AS_TYPE(self), subclasses)))
        return NULL;
    FOR_EACH_LINK(link, &AS_TYPE(self)->subclasses)
        if (link->subclass->mro && !list_add(subclasses, AS_OBJECT(link->subclass)))
            return NULL;
    return GIVE(subclasses);
}

Object *type_mro(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? linearize(AS_TYPE(self)) : NULL;
}

static bool has_own_order(Type *type)
{
    return type_lookup_peek(type->object.type, NAME(mro)) !=
           type_lookup_peek(&type_type, NAME(mro));
}

/* What a metaclass's own mro() gives, if the layouts allow it. */
static Object *ask_for_order(Object *self)
{
    OWNED Object *order = object_call_special(self, NAME(mro), NO_ARGS);
    if (!order && !error_pending())
        return raise_with_value(&AttributeError, NAME(mro));
    OWNED Object *mro = order ? tuple_from_iterable(order) : NULL;
    if (!mro || !tuple_length(mro))
        return mro ? raise_error(&TypeError, "type MRO must not be empty") : NULL;
    FOR_EACH_CLASS(class, mro) {
        if (!is_type(AS_OBJECT(class)))
            return raise_error(&TypeError, "%T.mro() returned a non-class ('%T')", self, class);
        if (!layout_extends(AS_TYPE(self), class))
            return raise_error(&TypeError, "%T.mro() returned base with unsuitable layout ('%s')",
                               self, class->name);
    }
    return GIVE(mro);
}

/* Takes an MRO that is a tuple or a list. NULL fails. */
static bool set_mro_steal(Type *type, Object *order)
{
    OWNED Object *held = order;
    Object *mro = held ? tuple_from_iterable(held) : NULL;
    if (!mro)
        return false;
    OWNED Object *old = type->mro;
    type->mro = mro;
    if (old)
        type_changed(type, NULL);
    else
        type_renew(type);
    return true;
}

bool type_update_mro(Type *type)
{
    bool is_stray = has_own_order(type);
    OWNED Object *order = is_stray ? ask_for_order(AS_OBJECT(type)) : linearize(type);
    bool needs_links = !type->links || (is_stray && type->link_count == tuple_length(type->bases));
    return order && (!needs_links || link_to_bases(type, is_stray)) &&
           set_mro_steal(type, GIVE(order));
}

/* Recomputes the MROs from here down, and notes each class with its old one in `undo`. */
static bool update_hierarchy(Type *type, Object *undo)
{
    if (!check_stack("") || !list_add_steal(undo, TUPLE(AS_OBJECT(type), type->mro)) ||
        !type_update_mro(type))
        return false;
    OWNED Object *subclasses = type___subclasses__(AS_OBJECT(type), NO_ARGS);
    for (ssize_t index = 0; subclasses && index < list_length(subclasses); index++)
        if (!update_hierarchy(AS_TYPE(list_items(subclasses)[index]), undo))
            return false;
    return subclasses;
}

static bool check_new_bases(Type *type, Object *bases)
{
    if (!bases)
        return raise_error(&TypeError, "cannot delete '__bases__' attribute of type '%s'",
                           type->name);
    if (!is_tuple(bases))
        return raise_error(&TypeError, "can only assign tuple to %s.__bases__, not %T", type->name,
                           bases);
    if (!tuple_length(bases))
        return raise_error(&TypeError, "can only assign non-empty tuple to %s.__bases__, not ()",
                           type->name);
    FOR_EACH_CLASS(base, bases) {
        if (!is_type(AS_OBJECT(base)))
            return raise_error(&TypeError, "%s.__bases__ must be tuple of classes, not '%T'",
                               type->name, base);
        bool is_cycle = is_subtype(base, type);
        for (Type *above = base; above; above = above->base)
            is_cycle |= above == type;
        if (is_cycle)
            return raise_error(&TypeError, "a __bases__ item causes an inheritance cycle");
    }
    return type_mro_peek(type);
}

bool type_set_bases(Object *self, Object *bases)
{
    Type *type = AS_TYPE(self), *old_base = type->base;
    Type *base = check_mutable(type, NAME(__bases__)) && check_new_bases(type, bases)
                     ? best_base(bases)
                     : NULL;
    OWNED Object *undo = base && check_same_layout(old_base, base, "__bases__") ? list_new() : NULL;
    if (!undo)
        return false;
    /* It is a stray from here on, since its subclasses keep their old MROs for a while. */
    OWNED Object *old_bases = type->bases;
    type->bases = incref(bases);
    type->base = base;
    bool is_linked = link_to_bases(type, true);
    if (is_linked && update_hierarchy(type, undo))
        return true;

    OWNED Object *failure = error_take();
    OWNED Object *refused = type->bases;
    type->bases = GIVE(old_bases);
    type->base = old_base;
    if (is_linked && !link_to_bases(type, true))
        error_clear();
    for (ssize_t index = list_length(undo); index-- > 0;) {
        Object **pair = tuple_items(list_items(undo)[index]);
        set_mro_steal(AS_TYPE(pair[0]), incref(pair[1]));
    }
    error_restore_steal(GIVE(failure));
    return false;
}
