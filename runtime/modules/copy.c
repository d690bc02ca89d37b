/* copy.c: the `copy` module.
 *
 * A shallow and a deep copy take the same steps; the deep one also copies each part. Its memo maps
 * the address of each original to its copy. No number is ever in it, so box skipping can go on.
 *
 * Seen from Python: the copy of something immutable through and through is that same object. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/code.h"
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/range.h"
#include "runtime/objects/set.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/weak_reference.h"

typedef struct {
    Object *module;
    Object *memo;      /* NULL for a shallow copy */
    Object *originals; /* keeps them alive, so that no address in the memo is reused; or NULL */
} Copier;

static Object *copy_deeply(Copier *copier, Object *original);

ALWAYS_INLINE bool is_atomic(Object *object)
{
    Type *type = object->type;
    if (object->kind == KIND_OTHER && !is_type(object))
        return object == None || object == Ellipsis || object == NotImplemented ||
               type == &complex_type || type == &code_type || type == &range_type ||
               type == &property_type || type == &weak_reference_type;
    return object->kind <= KIND_BYTES || object->kind == KIND_FUNCTION ||
           object->kind == KIND_NATIVE || is_type(object);
}

/* A part as the copy should hold it. It is held here, since copying may change its holder. */
ALWAYS_INLINE Object *copy_part(Copier *copier, Object *part)
{
    OWNED Object *held = incref(part);
    return !copier->memo || is_atomic(part) ? GIVE(held) : copy_deeply(copier, part);
}

/* What the memo has for an object; NULL, perhaps with no exception, if it has nothing. */
static Object *recall(Copier *copier, Object *original)
{
    OWNED Object *address = int_new((intptr_t)original);
    return address ? incref_optional(dict_peek(copier->memo, address)) : NULL;
}

static bool note_at_address(Copier *copier, Object *object, Object *value)
{
    OWNED Object *address = int_new((intptr_t)object);
    return address && dict_set(copier->memo, address, value);
}

/* A container is remembered before it is filled, in case it holds itself. */
static bool remember(Copier *copier, Object *original, Object *copy)
{
    if (!copier->memo)
        return true;
    /* The memo keeps the list under its own address, where nested calls find it. */
    if (!copier->originals && !(copier->originals = recall(copier, copier->memo)) &&
        (error_pending() || !(copier->originals = list_new()) ||
         !note_at_address(copier, copier->memo, copier->originals)))
        return false;
    return note_at_address(copier, original, copy) &&
           (!is_list(copier->originals) || list_add(copier->originals, original));
}

static Object *copy_list(Copier *copier, Object *list)
{
    OWNED Object *copy = list_new();
    if (!copy || !list_reserve(copy, list_length(list)) || !remember(copier, list, copy))
        return NULL;
    for (ssize_t index = 0; index < list_length(list); index++)
        if (!list_add_steal(copy, copy_part(copier, list_items(list)[index])))
            return NULL;
    return GIVE(copy);
}

static Object *copy_dict(Copier *copier, Object *dict)
{
    OWNED Object *copy = dict_new();
    ssize_t length = dict_length(dict);
    if (!copy || !dict_reserve(copy, length) || !remember(copier, dict, copy))
        return NULL;
    Object *key, *value;
    for (ssize_t position = 0; dict_next(dict, &position, &key, &value);) {
        OWNED Object *held_key = incref(key);
        OWNED Object *new_value = copy_part(copier, value);
        OWNED Object *new_key = new_value ? copy_part(copier, key) : NULL;
        if (!new_key || !dict_set(copy, new_key, new_value))
            return NULL;
        if (dict_length(dict) != length)
            return raise_error(&RuntimeError, "dictionary changed size during iteration");
    }
    return GIVE(copy);
}

/* The tuple itself, if each item is its own copy. */
static Object *copy_items(Copier *copier, Object *tuple)
{
    OWNED Object *items = NULL; /* a list, so that no Python code sees half a tuple */
    for (ssize_t index = 0; index < tuple_length(tuple); index++) {
        OWNED Object *item = copy_part(copier, tuple_items(tuple)[index]);
        if (item && !items && item == tuple_items(tuple)[index])
            continue;
        if (!item || (!items && !(items = list_from_array(tuple_items(tuple), index))) ||
            !list_add(items, item))
            return NULL;
    }
    return items ? tuple_from_iterable(items) : incref(tuple);
}

static Object *copy_tuple(Copier *copier, Object *tuple)
{
    OWNED Object *copy = copy_items(copier, tuple);
    if (!copy || copy == tuple)
        return GIVE(copy);
    /* If the tuple is in a cycle, copying its items has already copied it. */
    Object *earlier = recall(copier, tuple);
    return earlier || error_pending() ? earlier : remember(copier, tuple, copy) ? GIVE(copy) : NULL;
}

typedef bool (*Store)(Object *target, Object *key, Object *value);

/* Unpacks each item of an iterable as `key, value`, and stores their copies. */
static bool store_pairs(Copier *copier, Object *target, Object *pairs, Store store)
{
    OWNED Object *iterator = object_iter(pairs);
    if (!iterator)
        return false;
    FOR_EACH(item, iterator) {
        OWNED Object *pair = tuple_from_iterable(item);
        if (pair && tuple_length(pair) != 2)
            return raise_error(&ValueError, "expected a key and a value, got %zd items",
                               tuple_length(pair));
        OWNED Object *key = pair ? copy_part(copier, tuple_items(pair)[0]) : NULL;
        OWNED Object *value = key ? copy_part(copier, tuple_items(pair)[1]) : NULL;
        if (!value || !store(target, key, value))
            return false;
    }
    return !error_pending();
}

static bool store_attribute(Object *target, Object *key, Object *value)
{
    OWNED Object *name = attribute_name(key, true);
    return name && object_set_attribute(target, name, value);
}

/* target.__dict__.update(state), which for a plain instance need not make the dict. */
static bool update_attributes(Object *target, Object *state)
{
    if (state->kind != KIND_DICT || !has_plain_attributes(target)) {
        OWNED Object *dict = object_get_attribute(target, NAME(__dict__));
        OWNED Object *result = dict ? object_call_method(dict, NAME(update), ARGS(state)) : NULL;
        return result;
    }
    Object *key, *value;
    for (ssize_t position = 0; dict_next(state, &position, &key, &value);) {
        OWNED Object *name = incref(key);
        OWNED Object *held = incref(value);
        if (name->kind == KIND_STR
                ? instance_store(target, name, type_attribute_word(target->type, name), held) ==
                      FAILED
                : !instance_make_dict_peek(target) ||
                      !dict_set(instance_dict_peek(target), name, held))
            return false;
    }
    return true;
}

static bool set_state(Object *copy, Object *state)
{
    OWNED Object *setter = object_find_attribute(copy, NAME(__setstate__));
    if (setter || error_pending()) {
        OWNED Object *result = setter ? object_call(setter, ARGS(state)) : NULL;
        return result;
    }
    bool has_slots = is_tuple(state) && tuple_length(state) == 2;
    Object *own = has_slots ? tuple_items(state)[0] : state,
           *slots = has_slots ? tuple_items(state)[1] : None;
    if (own != None && !update_attributes(copy, own))
        return false;
    OWNED Object *pairs = slots == None ? NULL : object_call_method(slots, NAME(items), NO_ARGS);
    return slots == None || (pairs && store_pairs(&(Copier){0}, copy, pairs, store_attribute));
}

static bool append_items(Copier *copier, Object *copy, Object *items)
{
    OWNED Object *iterator = object_iter(items);
    if (!iterator)
        return false;
    FOR_EACH(item, iterator) {
        OWNED Object *part = copy_part(copier, item);
        OWNED Object *result = part ? object_call_method(copy, NAME(append), ARGS(part)) : NULL;
        if (!result)
            return false;
    }
    return !error_pending();
}

/* Follows what __reduce__ gave: (function, arguments, state, list items, dict items). */
static Object *rebuild(Copier *copier, Object *original, Object *recipe)
{
    enum { FUNCTION, ARGUMENTS, STATE, ITEMS, PAIRS, PART_COUNT };
    if (tuple_length(recipe) <= ARGUMENTS || tuple_length(recipe) > PART_COUNT)
        return raise_error(&TypeError, "__reduce__ must give from 2 to 5 items, not %zd",
                           tuple_length(recipe));
    Object *parts[PART_COUNT] = {None, None, None, None, None};
    memcpy(parts, tuple_items(recipe), tuple_length(recipe) * sizeof(Object *));

    OWNED Object *given = tuple_from_iterable(parts[ARGUMENTS]);
    OWNED Object *arguments = given ? copy_items(copier, given) : NULL;
    OWNED Object *copy = arguments ? object_call_unpacked(parts[FUNCTION], arguments, NULL) : NULL;
    OWNED Object *state =
        copy && remember(copier, original, copy) ? copy_part(copier, parts[STATE]) : NULL;
    if (!state || (state != None && !set_state(copy, state)) ||
        (parts[ITEMS] != None && !append_items(copier, copy, parts[ITEMS])) ||
        (parts[PAIRS] != None && !store_pairs(copier, copy, parts[PAIRS], object_set_item)))
        return NULL;
    return GIVE(copy);
}

/* What copyreg.pickle() has been given for the type. Nothing has, if nobody has imported that. */
static Object *registered_reducer(Type *type)
{
    Object *module = dict_peek_name(runtime.modules, NAME(copyreg));
    Object *table = module && module->kind == KIND_MODULE
                        ? dict_peek_name(module_dict_peek(module), NAME(dispatch_table))
                        : NULL;
    return table && is_dict(table) && dict_length(table)
               ? incref_optional(dict_peek(table, AS_OBJECT(type)))
               : NULL;
}

static Object *ask_for_recipe(Copier *copier, Object *original)
{
    enum { PROTOCOL = 4 };
    OWNED Object *reducer = registered_reducer(original->type);
    if (reducer || error_pending())
        return reducer ? object_call(reducer, ARGS(original)) : NULL;
    if ((reducer = object_find_attribute(original, NAME(__reduce_ex__))) && reducer != None) {
        OWNED Object *protocol = int_new(PROTOCOL);
        return protocol ? object_call(reducer, ARGS(protocol)) : NULL;
    }
    OWNED Object *older =
        error_pending() ? NULL : object_find_attribute(original, NAME(__reduce__));
    if (older && older != None)
        return object_call(older, NO_ARGS);
    OWNED Object *error =
        error_pending() ? NULL : object_get_attribute(copier->module, NAME(Error));
    OWNED Object *message = error ? str_format("un(%s)copyable object of type %R",
                                               copier->memo ? "deep" : "shallow", original->type)
                                  : NULL;
    OWNED Object *exception = message ? object_call(error, ARGS(message)) : NULL;
    return exception && !is_exception(exception) ? raise_with_value(&TypeError, message)
                                                 : raise_steal(GIVE(exception));
}

static Object *copy_by_recipe(Copier *copier, Object *original)
{
    OWNED Object *answer = ask_for_recipe(copier, original);
    if (!answer || is_str(answer)) /* the name of a global, which is not to be copied */
        return answer ? incref(original) : NULL;
    OWNED Object *recipe = tuple_from_iterable(answer);
    return recipe ? rebuild(copier, original, recipe) : NULL;
}

static Object *copy_other(Copier *copier, Object *original)
{
    if (original->kind == KIND_BOUND_METHOD) {
        OWNED Object *self = copy_part(copier, ((BoundMethod *)original)->self);
        return self ? bound_method_new(((BoundMethod *)original)->function, self) : NULL;
    }
    OWNED Object *method = object_find_attribute(original, NAME(__deepcopy__));
    if (!method || method == None)
        return error_pending() ? NULL : copy_by_recipe(copier, original);
    OWNED Object *copy = object_call(method, ARGS(copier->memo));
    return copy && (copy == original || remember(copier, original, copy)) ? GIVE(copy) : NULL;
}

static Object *copy_deeply(Copier *copier, Object *original)
{
    Object *earlier = check_stack("") && check_interrupt() ? recall(copier, original) : NULL;
    if (earlier || error_pending())
        return earlier;
    switch (original->kind) {
    case KIND_LIST:
        return copy_list(copier, original);
    case KIND_DICT:
        return copy_dict(copier, original);
    case KIND_TUPLE:
        return copy_tuple(copier, original);
    default:
        return copy_other(copier, original);
    }
}

static Object *copy_deepcopy(Object *module, Args args)
{
    Object *x, *memo = None;
    if (!PARSE(args, NAMED(x), NAMED_OPTIONAL(memo)))
        return NULL;
    if (is_atomic(x))
        return incref(x);
    if (memo != None && !is_dict(memo))
        return raise_error(&TypeError, "deepcopy() argument 'memo' must be a dict or None, not %T",
                           memo);
    OWNED Object *table = memo == None ? dict_new() : incref(memo);
    Copier copier = {module, table, NULL};
    Object *copy = table ? copy_deeply(&copier, x) : NULL;
    decref_optional(copier.originals);
    return copy;
}

static Object *copy_copy(Object *module, Args args)
{
    Object *x;
    if (!PARSE(args, NAMED(x)))
        return NULL;
    if (is_atomic(x) || x->kind == KIND_TUPLE || x->kind == KIND_FROZENSET ||
        x->kind == KIND_SLICE || x->type == &super_type)
        return incref(x);
    if (x->kind == KIND_LIST || x->kind == KIND_DICT || x->kind == KIND_SET ||
        x->type == &bytearray_type)
        return object_call_special(x, NAME(copy), NO_ARGS);
    OWNED Object *method = object_find_attribute(AS_OBJECT(x->type), NAME(__copy__));
    if (method && method != None)
        return object_call(method, ARGS(x));
    return error_pending() ? NULL : copy_by_recipe(&(Copier){module, NULL, NULL}, x);
}

static Object *copy_replace(Object *module, Args args)
{
    Object *obj;
    if (!PARSE(((Args){args.items, args.count, 0}), REQUIRED(obj)))
        return NULL;
    OWNED Object *method = object_find_attribute(AS_OBJECT(obj->type), NAME(__replace__));
    if (method && method != None)
        return object_call(method, args);
    return error_pending() ? NULL
                           : raise_error(&TypeError, "replace() does not support %s objects",
                                         type_short_name(obj->type));
}

static const Method functions[] = {
    METHOD(copy, copy, "A new object with the same parts."),
    METHOD(copy, deepcopy, "A new object with copies of the parts, and of their parts."),
    METHOD(copy, replace, "A copy with some fields changed."),
    {0},
};

NATIVE_MODULE(copy)
{
    OWNED Object *error =
        class_new(&type_type, NAME(copy), NAME(Error), &Exception, NAME(__doc__), None);
    return error && module_add_functions(module, functions) &&
           module_add_steal(module, "Error", incref(error)) &&
           module_add_steal(module, "error", incref(error));
}
