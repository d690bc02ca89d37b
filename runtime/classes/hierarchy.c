/* hierarchy.c: how classes are related: bases, subclasses, layouts and the MRO.
 *
 * Invariant: the layout of every class in an MRO is a prefix of the layout of the class itself, so
 * any method found there can be given its instances.
 *
 * Seen from Python: __mro__ is the C3 linearization: a class comes before its bases, and bases keep
 * the order in which they were listed. */
#include "runtime/classes/class.h"
#include "runtime/objects/list.h"

/* The nearest class, from this one up, that added fields. */
static Type *layout_owner(Type *type)
{
    for (type_ready(type); type->base; type = type->base)
        if (type->size != type->base->size || type->slot_count != type->base->slot_count)
            break;
    return type;
}

static bool layout_extends(Type *type, Type *base)
{
    for (base = layout_owner(base); type; type = type->base)
        if (type == base)
            return true;
    return false;
}

Type *best_base(Object *bases)
{
    Type *best = NULL;
    FOR_EACH_CLASS(base, bases)
    {
        if (!is_type(AS_OBJECT(base)))
            return raise_error(&TypeError, "bases must be types");
        if (!(type_ready(base)->flags & TYPE_SUBCLASSABLE))
            return raise_error(&TypeError, "type '%s' is not an acceptable base type", base->name);
        if (!type_mro_peek(base))
            return NULL;
        if (best && layout_extends(best, base))
            continue;
        if (best && !layout_extends(base, best))
            return raise_error(&TypeError, "multiple bases have instance lay-out conflict");
        best = base;
    }
    return best;
}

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

static bool add_the_same_slots(Type *one, Type *other)
{
    if (!one->slot_names || !other->slot_names || one->slot_count != other->slot_count ||
        layout_owner(one->base) != layout_owner(other->base))
        return false;
    for (ssize_t index = 0; index < tuple_length(one->slot_names); index++)
        if (!str_equals(tuple_items(one->slot_names)[index], tuple_items(other->slot_names)[index]))
            return false;
    return true;
}

bool check_same_layout(Type *old, Type *new, const char *what)
{
    Type *old_owner = layout_owner(old), *new_owner = layout_owner(new);
    if ((old->flags ^ new->flags) & (TYPE_HAS_DICT | TYPE_WEAKLY_HOLDABLE) ||
        old->destroy != new->destroy ||
        (old_owner != new_owner && !add_the_same_slots(old_owner, new_owner)))
        return raise_error(&TypeError, "%s assignment: '%s' object layout differs from '%s'", what,
                           new->name, old->name);
    return true;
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

/* No ring holds a built-in type, which may not even be ready; builtins names the well-known ones.
 */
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

/* What remains to be merged of one base's MRO, or of the list of bases. */
typedef struct {
    Object **next, **end;
} Queue;

static Object *head_peek(const Queue *queue)
{
    return queue->next < queue->end ? *queue->next : NULL;
}

static bool waits_behind_another(const Queue *queues, ssize_t count, Object *class)
{
    for (const Queue *queue = queues; queue < queues + count; queue++)
        for (Object **later = queue->next + 1; later < queue->end; later++)
            if (*later == class)
                return true;
    return false;
}

static COLD bool raise_inconsistent(const Queue *queues, ssize_t count)
{
    BUILDER(text);
    for (ssize_t index = 0; index < count; index++) {
        Object *head = head_peek(&queues[index]);
        for (ssize_t earlier = 0; earlier < index; earlier++)
            head = head_peek(&queues[earlier]) == head ? NULL : head;
        if (head)
            builder_add_format(&text, "%s%s", text.length ? ", " : "",
                               type_short_name(AS_TYPE(head)));
    }
    OWNED Object *names = builder_finish(&text);
    return names &&
           raise_error(&TypeError,
                       "Cannot create a consistent method resolution order (MRO) for bases %S",
                       names);
}

/* Again and again, takes the first head that is in no queue's tail. */
static bool merge(Object *order, Queue *queues, ssize_t count)
{
    for (;;) {
        Object *chosen = NULL;
        bool any_left = false;
        for (ssize_t index = 0; index < count && !chosen; index++) {
            Object *head = head_peek(&queues[index]);
            any_left |= head != NULL;
            chosen = head && !waits_behind_another(queues, count, head) ? head : NULL;
        }
        if (!chosen)
            return !any_left || raise_inconsistent(queues, count);
        if (!list_add(order, chosen) || !check_interrupt())
            return false;
        for (ssize_t index = 0; index < count; index++)
            queues[index].next += head_peek(&queues[index]) == chosen;
    }
}

static Queue queue_of(Object *tuple)
{
    return (Queue){tuple_items(tuple), tuple_items(tuple) + tuple_length(tuple)};
}

/* The MRO as a list. */
static Object *linearize(Type *type)
{
    Object *bases = type_bases_peek(type);
    OWNED Object *order = bases ? list_from_array((Object **)&type, 1) : NULL;
    if (!order)
        return NULL;
    ssize_t count = tuple_length(bases);
    Type **base = (Type **)tuple_items(bases);
    for (ssize_t index = 0; index < count; index++) {
        if (!type_mro_peek(base[index]))
            return NULL;
        for (ssize_t earlier = 0; earlier < index; earlier++)
            if (base[earlier] == base[index])
                return raise_error(&TypeError, "duplicate base class %s",
                                   type_short_name(base[index]));
    }
    if (count == 1)
        return list_add_all(order, base[0]->mro) ? GIVE(order) : NULL;

    Queue *queues = buffer_allocate((count + 1) * sizeof(Queue));
    if (!queues)
        return NULL;
    for (ssize_t index = 0; index <= count; index++)
        queues[index] = queue_of(index < count ? base[index]->mro : bases);
    bool merged = merge(order, queues, count + 1);
    buffer_free(queues, (count + 1) * sizeof(Queue));
    return merged ? GIVE(order) : NULL;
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

/* What a metaclass's own mro() gives, if that keeps the invariant. */
static Object *ask_for_order(Object *self)
{
    OWNED Object *order = object_call_special(self, NAME(mro), NO_ARGS);
    if (!order && !error_pending())
        return raise_with_value(&AttributeError, NAME(mro));
    OWNED Object *mro = order ? tuple_from_iterable(order) : NULL;
    if (!mro || !tuple_length(mro))
        return mro ? raise_error(&TypeError, "type MRO must not be empty") : NULL;
    FOR_EACH_CLASS(class, mro)
    {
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
    FOR_EACH_CLASS(base, bases)
    {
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
