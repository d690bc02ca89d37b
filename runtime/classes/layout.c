/* layout.c: which classes' instances have their fields in the same places.
 *
 * Invariant: the layout of every class in an MRO is a prefix of the layout of the class itself, so
 * any method found there can be given its instances.
 *
 * Seen from Python: `class C(int, str)` fails, as does giving an instance a __class__ with other
 * __slots__. */
#include "runtime/classes/class.h"

/* The nearest class, from this one up, that added fields. */
static Type *layout_owner(Type *type)
{
    for (type_ready(type); type->base; type = type->base)
        if (type->size != type->base->size || type->slot_count != type->base->slot_count)
            break;
    return type;
}

bool layout_extends(Type *type, Type *base)
{
    for (base = layout_owner(base); type; type = type->base)
        if (type == base)
            return true;
    return false;
}

Type *best_base(Object *bases)
{
    Type *best = NULL;
    FOR_EACH_CLASS(base, bases) {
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
