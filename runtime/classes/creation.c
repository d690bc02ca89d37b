/* creation.c: type(name, bases, namespace), which every class statement comes to in the end.
 *
 * Seen from Python: the namespace is copied; then each value hears its name through __set_name__,
 * and the base hears of its new subclass through __init_subclass__. */
#include "runtime/classes/slots.h"
#include "runtime/objects/list.h"

enum {
    MOST_SLOTS = 60000,
    MATCH_FLAGS = TYPE_MATCHES_SEQUENCE | TYPE_MATCHES_MAPPING,
    NEVER_WEAKLY_HELD = TYPE_IS_INT | TYPE_IS_TUPLE | TYPE_IS_BYTES, /* as in CPython */
};

bool type_set_name(Type *type, Object *name)
{
    size_t size;
    const char *text = str_utf8(name, &size);
    if (!text)
        return false;
    if (strlen(text) != size)
        return raise_error(&ValueError, "type name must not contain null characters");
    type->name = text;
    replace_steal(&type->name_object, incref(name));
    return true;
}

/* Removes an entry from the new class's dict, and hands it over. NULL if there is none. */
static Object *take_entry(Type *type, Object *name)
{
    OWNED Object *value = incref_optional(dict_peek_name(type->dict, name));
    return value && dict_remove(type->dict, name) != FAILED ? GIVE(value) : NULL;
}

static bool set_default(Type *type, Object *name, Object *value)
{
    return !value || dict_peek_name(type->dict, name) || dict_set(type->dict, name, value);
}

static bool set_names(Type *type, Object *name)
{
    Object *globals = vm_globals_peek();
    OWNED Object *qualified = take_entry(type, NAME(__qualname__));
    if (error_pending() || !type_set_name(type, name))
        return false;
    if (qualified && !is_str(qualified))
        return raise_error(&TypeError, "type __qualname__ must be a str, not %T", qualified);
    if (qualified)
        replace_steal(&type->qualified_name, GIVE(qualified));
    return set_default(type, NAME(__module__),
                       globals ? dict_peek_name(globals, NAME(__name__)) : NULL);
}

/* `__x` in class C is `_C__x`. */
static Object *mangled(Type *type, Object *name)
{
    ssize_t length = str_length(name);
    const char *class = type->name + strspn(type->name, "_");
    bool is_private = length > 2 && str_at(name, 0) == '_' && str_at(name, 1) == '_' &&
                      !(str_at(name, length - 1) == '_' && str_at(name, length - 2) == '_');
    OWNED Object *text = is_private && *class ? str_format("_%s%S", class, name) : str_exact(name);
    return text ? intern(text) : NULL;
}

/* Takes one of the names in __slots__: two of them ask for a flag, and any other for a word. */
static bool read_slot(Type *type, Object *item, Object *names, uint32_t *wanted)
{
    if (!is_str(item))
        return raise_error(&TypeError, "__slots__ items must be strings, not '%T'", item);
    if (!str_is_identifier(item))
        return raise_error(&TypeError, "__slots__ must be identifiers");
    uint32_t flag = str_equals(item, NAME(__dict__))      ? TYPE_HAS_DICT
                    : str_equals(item, NAME(__weakref__)) ? TYPE_WEAKLY_HOLDABLE
                                                          : 0;
    if (flag == TYPE_WEAKLY_HOLDABLE && type->flags & NEVER_WEAKLY_HELD)
        return raise_error(&TypeError, "__weakref__ slot not supported for subtype of '%s'",
                           type->base->name);
    if (flag & (*wanted | type->flags))
        return raise_error(&TypeError, "%S slot disallowed: we already got one", item);
    *wanted |= flag;
    if (flag)
        return true;
    OWNED Object *name = mangled(type, item);
    if (name && dict_peek_name(type->dict, name))
        return raise_error(&ValueError, "%R in __slots__ conflicts with class variable", name);
    return name && list_add(names, name);
}

/* Lays out __slots__, and says which of TYPE_HAS_DICT and TYPE_WEAKLY_HOLDABLE they ask for. */
static bool add_slots(Type *type, Object *slots, uint32_t *wanted)
{
    OWNED Object *items = is_str(slots) ? TUPLE(slots) : tuple_from_iterable(slots);
    OWNED Object *names = items ? list_new() : NULL;
    for (ssize_t index = 0; names && index < tuple_length(items); index++)
        if (!read_slot(type, tuple_items(items)[index], names, wanted))
            return false;
    if (!names || !list_length(names))
        return names;
    if (type->flags & (TYPE_IS_INT | TYPE_IS_BYTES | TYPE_IS_TYPE))
        return raise_error(&TypeError, "arbitrary __slots__ not supported for subtype of '%s'",
                           type->base->name);
    if (type->slot_count + list_length(names) > MOST_SLOTS)
        return raise_error(&OverflowError, "a class may have at most %d __slots__", MOST_SLOTS);
    if (!list_sort_by(names, NULL, false) || !(type->slot_names = tuple_from_iterable(names)))
        return false;
    for (ssize_t index = 0; index < list_length(names); index++) {
        Object *name = list_items(names)[index];
        OWNED Object *member = slot_member_new(type, name, first_value_word(type));
        type->slot_count++;
        if (!member || !set_default(type, name, member))
            return false;
    }
    return true;
}

static bool lay_out(Type *type)
{
    OWNED Object *slots = incref_optional(dict_peek_name(type->dict, NAME(__slots__)));
    uint32_t wanted = slots ? 0 : TYPE_HAS_DICT | TYPE_WEAKLY_HOLDABLE, pattern = 0;
    if (slots && !add_slots(type, slots, &wanted))
        return false;
    FOR_EACH_CLASS(base, type->bases) {
        wanted |= base->flags & (TYPE_HAS_DICT | TYPE_WEAKLY_HOLDABLE);
        pattern = pattern ? pattern : base->flags & MATCH_FLAGS;
    }
    uint32_t added =
        wanted & ~type->flags & ~(type->flags & NEVER_WEAKLY_HELD ? TYPE_WEAKLY_HOLDABLE : 0);
    type->flags = (type->flags & ~MATCH_FLAGS) | added | pattern;
    type_plan_instances(type);
    return set_default(type, NAME(__dict__),
                       added & TYPE_HAS_DICT ? dict_descriptor_peek() : NULL) &&
           set_default(type, NAME(__weakref__),
                       added & TYPE_WEAKLY_HOLDABLE ? weak_reference_descriptor_peek() : NULL);
}

/* A few methods are static or class methods without saying so. */
static bool wrap_implicitly(Type *type, Object *name, Type *wrapper)
{
    Object *value = dict_peek_name(type->dict, name);
    return !value || value->kind != KIND_FUNCTION ||
           dict_set_steal(type->dict, name, method_wrapper_new(wrapper, value));
}

/* The class body leaves cells in the namespace, through which its functions will see the class. */
static bool fill_cell(Type *type, Object *name, Object *value)
{
    OWNED Object *cell = take_entry(type, name);
    if (cell && cell->type != &cell_type)
        return raise_error(&TypeError, "%S must be a nonlocal cell, not %R", name, cell->type);
    if (cell)
        replace_steal(&AS_CELL(cell)->value, incref(value));
    return !error_pending();
}

static bool fill_cells(Type *type)
{
    OWNED Object *view = mapping_proxy_new(type->dict);
    return view && fill_cell(type, NAME(__classcell__), AS_OBJECT(type)) &&
           fill_cell(type, NAME(__classdictcell__), view);
}

static bool complete_dict(Type *type)
{
    /* Equal objects must hash alike, which an inherited __hash__ could not promise. */
    Object *hash = dict_peek_name(type->dict, NAME(__eq__)) ? None : NULL;
    return wrap_implicitly(type, NAME(__new__), &staticmethod_type) &&
           wrap_implicitly(type, NAME(__init_subclass__), &classmethod_type) &&
           wrap_implicitly(type, NAME(__class_getitem__), &classmethod_type) &&
           set_default(type, NAME(__doc__), None) && set_default(type, NAME(__hash__), hash);
}

/* With one base, the slots just inherited are right but for the methods that the class defines. */
static void fill_slots(Type *type)
{
    type->create = type->base->create;
    if (type->link_count > 1 || type->concatenate_in_place) {
        slots_update(type, NULL);
        return;
    }
    Object *name, *value;
    for (ssize_t position = 0; dict_next(type->dict, &position, &name, &value);)
        if (is_str(name) && is_special_name(name))
            slots_update(type, name);
}

static COLD bool note_set_name_failure(Type *type, Object *name, Object *value)
{
    OWNED Object *error = error_take();
    OWNED Object *note = str_format("Error calling __set_name__ on '%T' instance %R in '%s'", value,
                                    name, type->name);
    OWNED Object *result = note ? object_call_method(error, NAME(add_note), ARGS(note)) : NULL;
    if (result)
        error_restore_steal(GIVE(error));
    return false;
}

static bool announce_names(Type *type)
{
    OWNED Object *entries = dict_duplicate(type->dict);
    Object *name, *value;
    for (ssize_t position = 0; entries && dict_next(entries, &position, &name, &value);) {
        if (!is_str(name) &&
            !warn(&RuntimeWarning, "non-string key in the __dict__ of class %s", type->name))
            return false;
        if (value->kind != KIND_INSTANCE && value->kind != KIND_OTHER)
            continue;
        OWNED Object *result =
            object_call_special(value, NAME(__set_name__), ARGS(AS_OBJECT(type), name));
        if (error_pending())
            return note_set_name_failure(type, name, value);
    }
    return entries;
}

static bool announce_subclass(Type *type, Args keywords)
{
    Object **place = type_search(type, type, NAME(__init_subclass__));
    if (!place)
        return true;
    OWNED Object *method = descriptor_bind(*place, NULL, type);
    OWNED Object *result = method ? object_call(method, keywords) : NULL;
    return result;
}

static bool check_resolved(Object *bases)
{
    for (ssize_t index = 0; index < tuple_length(bases); index++) {
        Object *base = tuple_items(bases)[index];
        OWNED Object *resolver =
            is_type(base) ? NULL : object_find_attribute(base, NAME(__mro_entries__));
        if (resolver)
            raise_error(&TypeError,
                        "type() doesn't support MRO entry resolution; use types.new_class()");
        if (error_pending())
            return false;
    }
    return true;
}

/* Python code may reach the class before it is whole, but cannot make instances until then. */
static Object *allocate(Type *metaclass, Object *name, Object *bases, Object *namespace)
{
    Type *base = best_base(bases);
    OWNED Object *dict = base ? dict_new() : NULL;
    Object *self = dict && dict_add_all(dict, namespace) ? object_new(metaclass) : NULL;
    if (!self)
        return NULL;
    Type *type = AS_TYPE(self);
    dict->detail = DICT_OF_CLASS;
    type->dict = GIVE(dict);
    type->name = "?";
    type->qualified_name = incref(name);
    type->base = base;
    type->bases = incref(bases);
    type->flags = TYPE_READY | TYPE_IN_PYTHON | TYPE_SUBCLASSABLE;
    type->size = base->size;
    type->kind = KIND_INSTANCE;
    type->slot_count = base->slot_count;
    type_inherit(type, base);
    type->create = NULL;
    type_renew(type);
    return self;
}

Object *type_create(Type *metaclass, Args args)
{
    Str *name;
    Tuple *listed;
    Dict *namespace;
    if (args.count != 3)
        return raise_error(&TypeError, "type.__new__() takes exactly 3 arguments (%d given)",
                           args.count);
    if (!PARSE_AS("class_type.__new__", ((Args){args.items, 3, 0}), REQUIRED(name),
                  REQUIRED(listed), REQUIRED(namespace)))
        return NULL;
    OWNED Object *bases =
        listed->length ? incref(AS_OBJECT(listed)) : TUPLE(AS_OBJECT(&object_type));
    Type *winner = bases && check_resolved(bases) ? best_metaclass(metaclass, bases) : NULL;
    if (!winner)
        return NULL;
    if (winner != metaclass && winner->create != type_create)
        return winner->create(winner, args);

    OWNED Object *self = allocate(winner, AS_OBJECT(name), bases, AS_OBJECT(namespace));
    Type *type = AS_TYPE(self);
    if (!self || !set_names(type, AS_OBJECT(name)) || !fill_cells(type) || !lay_out(type) ||
        !complete_dict(type) || !type_update_mro(type))
        return NULL;
    fill_slots(type);
    return announce_names(type) && announce_subclass(type, args_keywords(args)) ? GIVE(self) : NULL;
}

Object *class_new(Type *metaclass, Object *module, Object *name, Type *base, Object *key,
                  Object *value)
{
    OWNED Object *bases = TUPLE(AS_OBJECT(base));
    OWNED Object *body = bases ? dict_new() : NULL;
    if (!body || !dict_set(body, NAME(__module__), module) || !dict_set(body, key, value))
        return NULL;
    return object_call(AS_OBJECT(metaclass), ARGS(name, bases, body));
}
