/* slots.c: keeping a type's slots and its special methods in step.
 *
 * Invariant: calling a slot does what calling the special method would. Where a class only inherits
 * a built-in's method, the slot is that built-in's own function, and costs no more than it.
 *
 * Seen from Python: assigning C.__len__ changes len() of every instance of C and its subclasses. */
#include "runtime/classes/slots.h"

static Object *built_in_new(Object *self, Args args)
{
    Type *type = AS_TYPE(self);
    if (!args.count)
        return raise_error(&TypeError, "%s.__new__(): not enough arguments", type->name);
    if (!is_type(args.items[0]))
        return raise_error(&TypeError, "%s.__new__(X): X is not a type object (%T)", type->name,
                           args.items[0]);
    Type *subtype = type_ready(AS_TYPE(args.items[0])), *base = built_in_base(subtype);
    if (!is_subtype(subtype, type))
        return raise_error(&TypeError, "%s.__new__(%s): %s is not a subtype of %s", type->name,
                           subtype->name, subtype->name, type->name);
    if (!subtype->create)
        return raise_error(&TypeError, "cannot create '%s' instances", subtype->name);
    if (base->create != type->create && type != &type_type)
        return raise_error(&TypeError, "%s.__new__(%s) is not safe, use %s.__new__()", type->name,
                           subtype->name, base->name);
    return type->create(subtype, args_after(args, 1));
}

const Method new_method = {"__new__", built_in_new, "Create and return a new object.",
                           BINDS_NOTHING};

bool is_special_name(Object *name)
{
    return str_length(name) > 4 && str_is_ascii(name) && !memcmp(AS_STR(name)->data, "__", 2) &&
           !memcmp(AS_STR(name)->data + str_length(name) - 2, "__", 2);
}

/* The rows' names as strs, in static memory so that making them cannot fail. */
static Object *special_names[MOST_SPECIALS];

static COLD Object *make_name_peek(size_t row)
{
    static struct {
        _Alignas(Str) char bytes[sizeof(Str) + sizeof "__getattribute__"];
    } room[MOST_SPECIALS];
    Str *text = (Str *)&room[row];
    *text = (Str){STATIC_OBJECT(&str_type, KIND_STR), (ssize_t)strlen(specials[row].name), -1};
    text->object.detail = 1 | STR_ASCII;
    memcpy(text->data, specials[row].name, text->length);
    return special_names[row] = intern_static_peek(text);
}

ALWAYS_INLINE Object *special_name_peek(const Special *special)
{
    Object *name = special_names[special - specials];
    return LIKELY(name) ? name : make_name_peek(special - specials);
}

static bool is_own_slot(Type *type, size_t offset)
{
    if (type == &object_type &&
        (offset == offsetof(Type, get_attribute) || offset == offsetof(Type, set_attribute)))
        return true;
    Slot slot = *slot_at(type, offset);
    return slot && (!type->base || slot != *slot_at(type->base, offset));
}

bool slots_add_methods(Type *type, Object *dict)
{
    if (is_own_slot(type, offsetof(Type, create)) &&
        !dict_set_steal(dict, NAME(__new__), native_new(&new_method, AS_OBJECT(type))))
        return false;
    for (const Special *special = specials; special->name; special++) {
        if (!special->wrapper || !is_own_slot(type, special->offset))
            continue;
        Object *name = special_name_peek(special);
        bool is_refusal = *slot_at(type, special->offset) == (Slot)hash_unhashable;
        if (!dict_peek_name(dict, name) &&
            !dict_set_steal(dict, name,
                            is_refusal ? incref(None)
                                       : row_descriptor_new(&slot_wrapper_type, special, type)))
            return false;
    }
    return true;
}

/* What one row asks of its slot: nothing, a built-in's function, or the row's caller. */
static Slot slot_for(Type *type, const Special *special)
{
    Object **place = type_search(type, NULL, special_name_peek(special));
    if (!place)
        return NULL;
    Object *found = *place;
    if (found == None && special->offset == offsetof(Type, hash))
        return (Slot)hash_unhashable;
    if (found->kind == KIND_NATIVE && ((Native *)found)->method == &new_method &&
        special->offset == offsetof(Type, create))
        return (Slot)built_in_base(type)->create;
    SlotWrapper *wrapper = (SlotWrapper *)found;
    if (found->type == &slot_wrapper_type && is_subtype(type, wrapper->owner)) {
        if (wrapper->special == special)
            return wrapped_slot(wrapper);
        /* It is the other slot of this name that the built-in has. A list's += is a number's slot
         * here too, or an __add__ in the subclass would come before it. */
        if (special_name_peek(wrapper->special) == special_name_peek(special))
            return special->offset == offsetof(Type, in_place[OPERATOR_ADD]) ? wrapped_slot(wrapper)
                                                                             : NULL;
    }
    return special->caller;
}

/* Fills the slot that the rows from `first` up to `end` share. */
static void update_slot(Type *type, const Special *first, const Special *end)
{
    Slot chosen = NULL;
    for (const Special *special = first; special < end; special++) {
        Slot wanted = slot_for(type, special);
        if (!wanted && !special->caller) {
            chosen = NULL;
            break;
        }
        if (wanted)
            chosen = chosen && chosen != wanted ? special->caller : wanted;
    }
    if (chosen == (Slot)ordinary_get_attribute || chosen == (Slot)ordinary_set_attribute)
        chosen = NULL;
    else if (!chosen && first->offset == offsetof(Type, missing_attribute))
        chosen = (Slot)built_in_base(type)->missing_attribute;
    /* Every object has these, even if a strange MRO leaves `object` out. */
    *slot_at(type, first->offset) = chosen ? chosen : *slot_at(&object_type, first->offset);
}

void slots_update(Type *type, Object *name)
{
    if ((!name || str_equals(name, NAME(__class__))) &&
        type_lookup_peek(type, NAME(__class__)) != type_lookup_peek(&object_type, NAME(__class__)))
        type->flags |= TYPE_DISGUISES;
    Hash hash = name ? str_hash(name) : 0;
    for (const Special *first = specials, *end; first->name; first = end) {
        /* Refilling a slot needlessly does no harm, so equal hashes are test enough. */
        bool is_affected = !name;
        for (end = first; end->offset == first->offset; end++)
            is_affected |= AS_STR(special_name_peek(end))->hash == hash;
        if (is_affected)
            update_slot(type, first, end);
    }
}
