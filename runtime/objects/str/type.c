/* type.c: the type `str`: its constructor, its table of methods, and the end of a string's life. */
#include "runtime/objects/format.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/methods.h"

static Object *str_from_arguments(Args args)
{
    Object *object = NULL;
    const char *encoding = NULL, *errors = NULL;
    if (!PARSE_AS("str", args, NAMED_OPTIONAL(object), NAMED_OPTIONAL(encoding),
                  NAMED_OPTIONAL(errors)))
        return NULL;
    if (!object)
        return incref(EMPTY_STR);
    if (!encoding && !errors)
        return object_str(object);
    if (is_str(object))
        return raise_error(&TypeError, "decoding str is not supported");
    if (!object->type->view)
        return raise_error(&TypeError, "decoding to str: need a bytes-like object, %T found",
                           object);
    View view;
    return object_view(object, &view) ? str_decode(view.data, view.length, encoding, errors) : NULL;
}

static Object *str_create(Type *type, Args args)
{
    if (LIKELY(type == &str_type))
        return args.count == 1 && !args.keyword_count ? object_str(args.items[0])
                                                      : str_from_arguments(args);
    OWNED Object *value = str_from_arguments(args);
    if (!value)
        return NULL;
    Text text = text_of_str(value);
    Object *self = object_new_sized(type, str_size(text.length, text.widest));
    if (self) {
        str_set_shape(self, text.length, text.widest);
        memcpy(AS_STR(self)->data, text.data, text.length * text.width);
    }
    return self;
}

static void str_destroy(Object *self)
{
    if (str_intern_state(self) != NOT_INTERNED)
        intern_forget(self);
    if (self->detail & STR_HAS_UTF8)
        str_free_utf8(self);
}

static Hash str_hash_slot(Object *self)
{
    return str_hash(self);
}

static Object *method_encode(Object *self, Args args)
{
    const char *encoding = NULL, *errors = NULL;
    if (!PARSE(args, NAMED_OPTIONAL(encoding), NAMED_OPTIONAL(errors)))
        return NULL;
    return str_encode(self, encoding, errors);
}

static Object *str_isidentifier(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? bool_new(str_is_identifier(self)) : NULL;
}

static const Method str_methods[] = {
    TEXT_METHODS METHOD(text, casefold, "A copy for comparing without regard to case."),
    METHOD(method, encode, "Convert to bytes."),
    METHOD(template, format, "Fill the {fields} from the arguments."),
    METHOD(template, format_map, "Fill the {fields} from a mapping."),
    METHOD(text, isdecimal, "Whether it has characters, all decimal digits."),
    METHOD(str, isidentifier, "Whether it could be a name in Python."),
    METHOD(text, isnumeric, "Whether it has characters, all numerals."),
    METHOD(text, isprintable, "Whether repr() would show every character as it is."),
    STATIC_METHOD(str, maketrans, "Make a table for translate()."),
    METHOD(str, translate, "Replace each character by what a table has for its code point."),
    METHOD(text, __getnewargs__, "The arguments that would make a copy."),
    FORMAT_METHOD,
    {0},
};

Type str_type = {
    BUILTIN_TYPE("str", Str),
    .kind = KIND_STR,
    .flags = TYPE_IS_STR | TYPE_VARIABLE_SIZE | TYPE_SUBCLASSABLE | TYPE_MATCHES_SELF,
    .doc = "str(object='') or str(bytes, encoding='utf-8', errors='strict')\n\n"
           "An immutable sequence of Unicode characters.",
    .destroy = str_destroy,
    .create = str_create,
    .str = str_exact,
    .hash = str_hash_slot,
    TEXT_SLOTS,
    .methods = str_methods,
};
