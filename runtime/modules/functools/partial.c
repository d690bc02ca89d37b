/* partial.c: a function with some of its arguments already given.
 *
 * Seen from Python: a partial of a partial is flattened, so its `func` is the innermost function.
 */
#include "runtime/identity/intern.h"
#include "runtime/modules/functools/functools.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Object object;
    Object *function, *arguments, *keywords, *dict;
    ssize_t gaps; /* how many of the arguments are Placeholder */
} Partial;

#define AS_PARTIAL(pointer) ((Partial *)(pointer))

static Object placeholder;

static Object *placeholder_create(Type *type, Args args)
{
    if (args.count || args.keyword_count)
        return raise_error(&TypeError, "PlaceholderType takes no arguments");
    return incref(&placeholder);
}

static Object *placeholder_repr(Object *self)
{
    return str_new("Placeholder");
}

static Object *placeholder___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? placeholder_repr(self) : NULL;
}

static Type placeholder_type = {
    BUILTIN_TYPE("functools._PlaceholderType", Object),
    .create = placeholder_create,
    .repr = placeholder_repr,
    .doc = "Stands for a positional argument that the call of a partial will give.",
    .methods = (const Method[]){METHOD(placeholder, __reduce__, "Give the global's name."), {0}},
};

static Object placeholder = STATIC_OBJECT(&placeholder_type, KIND_OTHER);

Object *placeholder_peek(void)
{
    type_ready(&placeholder_type);
    return &placeholder;
}

/* Lays out `saved` and then `given`, whose first items fill the gaps. Gives the number laid out. */
ALWAYS_INLINE ssize_t lay_out(Object **row, Object *saved, Object *const *given, ssize_t count)
{
    ssize_t length = 0, used = 0;
    for (; length < tuple_length(saved); length++) {
        Object *item = tuple_items(saved)[length];
        row[length] = UNLIKELY(item == &placeholder) && used < count ? given[used++] : item;
    }
    while (used < count)
        *(Object *volatile *)&row[length++] = given[used++]; /* too few to be worth a memcpy */
    return length;
}

static Object *joined_arguments(Partial *self, Args args)
{
    ssize_t extra = args.count > self->gaps ? args.count - self->gaps : 0;
    Object *joined = tuple_allocate(tuple_length(self->arguments) + extra);
    if (joined) {
        lay_out(tuple_items(joined), self->arguments, args.items, args.count);
        items_copy(tuple_items(joined), tuple_items(joined), tuple_length(joined));
    }
    return joined;
}

static Object *joined_keywords(Partial *self, Args args)
{
    OWNED Object *joined = dict_duplicate(self->keywords);
    return joined && dict_add_keywords(joined, args) ? GIVE(joined) : NULL;
}

/* Fails if either of the last two is NULL. */
static bool fill_steal(Partial *self, Object *function, Object *arguments, Object *keywords)
{
    OWNED Object *new_arguments = arguments, *new_keywords = keywords;
    if (!arguments || !keywords)
        return false;
    ssize_t gaps = 0, count = tuple_length(arguments);
    if (count && tuple_items(arguments)[count - 1] == &placeholder)
        return raise_error(&TypeError, "trailing Placeholders are not allowed");
    for (ssize_t i = 0; i < count; i++)
        gaps += tuple_items(arguments)[i] == &placeholder;
    /* All change together, before the old ones can run any code. */
    Object *old[] = {self->function, self->arguments, self->keywords};
    self->function = incref(function);
    self->arguments = GIVE(new_arguments);
    self->keywords = GIVE(new_keywords);
    self->gaps = gaps;
    items_release(old, COUNT_OF(old));
    return true;
}

static Object *partial_create(Type *type, Args args)
{
    if (!args.count)
        return raise_error(&TypeError, "type 'partial' takes at least one argument");
    Object *function = args.items[0];
    if (!function->type->call)
        return raise_error(&TypeError, "the first argument must be callable");
    args = args_after(args, 1);
    for (int i = 0; i < args.keyword_count; i++)
        if (args_keyword_value_peek(args, i) == &placeholder)
            return raise_error(&TypeError, "Placeholder cannot be passed as a keyword argument");
    if (args.count && args.items[args.count - 1] == &placeholder)
        return raise_error(&TypeError, "trailing Placeholders are not allowed");

    OWNED Object *self = object_new(type);
    if (!self)
        return NULL;
    bool nests = function->type->call == partial_type.call && has_type(function, &partial_type) &&
                 !AS_PARTIAL(function)->dict;
    Partial *inner = nests ? AS_PARTIAL(function) : NULL;
    OWNED Object *keywords = inner ? joined_keywords(inner, args) : dict_from_keywords(args);
    if (!keywords)
        return NULL;
    Object *arguments =
        inner ? joined_arguments(inner, args) : tuple_from_array(args.items, args.count);
    return fill_steal(AS_PARTIAL(self), inner ? inner->function : function, arguments,
                      GIVE(keywords))
               ? GIVE(self)
               : NULL;
}

static Object *partial_call(Object *object, Args args)
{
    enum { ROOM = 12 };
    Partial *self = AS_PARTIAL(object);
    if (args.count < self->gaps)
        return raise_error(&TypeError,
                           "missing positional arguments in 'partial' call; expected at least %zd, "
                           "got %d",
                           self->gaps, args.count);
    if (!check_stack(" while calling a Python object"))
        return NULL;
    /* The call may use __setstate__ to replace these. */
    OWNED Object *function = incref(self->function), *saved = incref(self->arguments);
    bool has_keywords = dict_length(self->keywords);
    if (!(has_keywords && args.keyword_count) && tuple_length(saved) + args_length(args) <= ROOM) {
        Object *row[ROOM];
        lay_out(row, saved, args.items, args_length(args));
        int32_t count = (int32_t)(tuple_length(saved) - self->gaps) + args.count;
        if (!has_keywords)
            return object_call(function, (Args){row, count, args.keyword_count});
        OWNED Object *flat = flatten_arguments(row, count, self->keywords);
        return flat ? object_call(function, args_of_flattened(flat, count)) : NULL;
    }
    OWNED Object *arguments = joined_arguments(self, args);
    OWNED Object *keywords = !arguments           ? NULL
                             : args.keyword_count ? joined_keywords(self, args)
                                                  : incref(self->keywords);
    return keywords ? object_call_unpacked(function, arguments, keywords) : NULL;
}

static Object *partial_repr(Object *object)
{
    Partial *self = AS_PARTIAL(object);
    OWNED Object *module = object_get_attribute(AS_OBJECT(object->type), NAME(__module__));
    OWNED Object *name =
        module ? object_get_attribute(AS_OBJECT(object->type), NAME(__qualname__)) : NULL;
    OWNED Object *head = name ? TUPLE(self->function) : NULL;
    OWNED Object *arguments = head ? sequence_concatenate(head, self->arguments) : NULL;
    OWNED Object *keywords = incref(self->keywords);
    Truth showing = arguments ? repr_enter(object) : FAILED;
    if (showing != NO)
        return showing == YES ? str_new("...") : NULL;
    BUILDER(text);
    builder_add_format(&text, "%S.%S(", module, name);
    builder_add_arguments(&text, arguments, keywords);
    builder_add_character(&text, ')');
    repr_leave(object);
    return builder_finish(&text);
}

static Object *partial___reduce__(Object *object, Args args)
{
    Partial *self = AS_PARTIAL(object);
    OWNED Object *arguments = PARSE_NOTHING(args) ? TUPLE(self->function) : NULL;
    return arguments ? TUPLE_STEAL(incref(AS_OBJECT(object->type)), incref(arguments),
                                   TUPLE(self->function, self->arguments, self->keywords,
                                         self->dict ? self->dict : None))
                     : NULL;
}

static Object *partial___setstate__(Object *self, Args args)
{
    Object *state;
    if (!PARSE(args, REQUIRED(state)))
        return NULL;
    Object **parts = is_tuple(state) && tuple_length(state) == 4 ? tuple_items(state) : NULL;
    if (!parts || !parts[0]->type->call || !is_tuple(parts[1]) ||
        (parts[2] != None && !is_dict(parts[2])) || (parts[3] != None && !is_dict(parts[3])))
        return raise_error(&TypeError, "invalid partial state");
    OWNED Object *keywords = parts[2] == None              ? dict_new()
                             : parts[2]->kind == KIND_DICT ? incref(parts[2])
                                                           : dict_duplicate(parts[2]);
    Object *arguments = keywords ? tuple_from_iterable(parts[1]) : NULL;
    if (!fill_steal(AS_PARTIAL(self), parts[0], arguments, GIVE(keywords)))
        return NULL;
    replace_steal(&AS_PARTIAL(self)->dict, parts[3] == None ? NULL : incref(parts[3]));
    return incref(None);
}

static const Method partial_methods[] = {
    METHOD(partial, __reduce__, "Say how to make a copy."),
    METHOD(partial, __setstate__, "Replace the function, the arguments and the attributes."),
    CLASS_GETITEM_METHOD,
    {0},
};

static const Attribute partial_attributes[] = {
    FIELD("func", Partial, function),
    FIELD("args", Partial, arguments),
    FIELD("keywords", Partial, keywords),
    {0},
};

Type partial_type = {
    BUILTIN_TYPE("functools.partial", Partial),
    REFERENCES(Partial, function, dict),
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE,
    .dict_offset = offsetof(Partial, dict),
    .create = partial_create,
    .call = partial_call,
    .repr = partial_repr,
    .get = bind_like_function,
    .doc = "A function with some of its arguments already given.",
    .methods = partial_methods,
    .attributes = partial_attributes,
};
