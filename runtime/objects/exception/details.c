/* details.c: the exceptions that keep a fact or two beside their arguments.
 *
 * Seen from Python: StopIteration.value, SystemExit.code, NameError.name, SyntaxError.lineno, and
 * the quotes that KeyError puts round its key. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"

static void store(Object **field, Object *value)
{
    replace_steal(field, incref_optional(value));
}

static Args without_keywords(Args args)
{
    return (Args){args.items, args.count, 0};
}

static Object *key_error_str(Object *self)
{
    Args arguments = exception_arguments(self);
    OWNED Object *key = arguments.count == 1 ? incref(arguments.items[0]) : NULL;
    return key ? object_repr(key) : exception_str(self);
}

Type KeyError = {
    EXCEPTION_TYPE(KeyError, &LookupError, ExceptionObject, "A mapping does not have this key."),
    .str = key_error_str,
};

static bool stop_iteration_init(Object *self, Args args)
{
    store(&((ValueCarrier *)self)->value, args.count ? args.items[0] : NULL);
    return exception_init(self, args);
}

Object *stop_iteration_value_peek(Object *exception)
{
    Object *value = ((ValueCarrier *)exception)->value;
    return value ? value : None;
}

Type StopIteration = {
    EXCEPTION_TYPE(StopIteration, &Exception, ValueCarrier, "An iterator has no more items."),
    .init = stop_iteration_init,
    .attributes = (const Attribute[]){WRITABLE_FIELD("value", ValueCarrier, value), {0}},
};

static bool system_exit_init(Object *self, Args args)
{
    if (!exception_init(self, args))
        return false;
    if (args.count)
        replace_steal(&((ValueCarrier *)self)->value,
                      args.count == 1 ? incref(args.items[0]) : exception_args(self));
    return true;
}

Type SystemExit = {
    EXCEPTION_TYPE(SystemExit, &BaseException, ValueCarrier, "The program asked to end."),
    .init = system_exit_init,
    .attributes = (const Attribute[]){WRITABLE_FIELD("code", ValueCarrier, value), {0}},
};

static bool name_error_init(Object *self, Args args)
{
    Object *name = NULL;
    if (!PARSE_AS("NameError_init", args_keywords(args), KEYWORD(name)))
        return false;
    store(&((NameErrorObject *)self)->name, name);
    return exception_init(self, without_keywords(args));
}

Type NameError = {
    EXCEPTION_TYPE(NameError, &Exception, NameErrorObject, "A name is not defined."),
    .init = name_error_init,
    .attributes = (const Attribute[]){WRITABLE_FIELD("name", NameErrorObject, name), {0}},
};

static bool attribute_error_init(Object *self, Args args)
{
    Object *name = NULL, *obj = NULL;
    if (!PARSE_AS("AttributeError_init", args_keywords(args), KEYWORD(name), KEYWORD(obj)))
        return false;
    store(&((AttributeErrorObject *)self)->name, name);
    store(&((AttributeErrorObject *)self)->owner, obj);
    return exception_init(self, without_keywords(args));
}

static const Attribute attribute_error_attributes[] = {
    WRITABLE_FIELD("name", AttributeErrorObject, name),
    WRITABLE_FIELD("obj", AttributeErrorObject, owner),
    {0},
};

Type AttributeError = {
    EXCEPTION_TYPE(AttributeError, &Exception, AttributeErrorObject,
                   "An object does not have this attribute."),
    .init = attribute_error_init,
    .attributes = attribute_error_attributes,
};

static bool import_error_init(Object *self, Args args)
{
    ImportErrorObject *error = (ImportErrorObject *)self;
    Object *name = NULL, *path = NULL, *name_from = NULL;
    if (!PARSE_AS("ImportError_init", args_keywords(args), KEYWORD(name), KEYWORD(path),
                  KEYWORD(name_from)))
        return false;
    store(&error->message, args.count == 1 ? args.items[0] : NULL);
    store(&error->name, name);
    store(&error->path, path);
    store(&error->name_from, name_from);
    return exception_init(self, without_keywords(args));
}

static Object *import_error_str(Object *self)
{
    Object *message = ((ImportErrorObject *)self)->message;
    return message && message->kind == KIND_STR ? incref(message) : exception_str(self);
}

static Object *import_error_repr(Object *self)
{
    ImportErrorObject *error = (ImportErrorObject *)self;
    OWNED Object *plain = exception_repr(self);
    if (!plain)
        return NULL;
    OWNED Object *name = incref_optional(error->name);
    OWNED Object *path = incref_optional(error->path);
    bool has_arguments = exception_arguments(self).count;
    BUILDER(text);
    builder_add_slice(&text, plain, 0, str_length(plain) - 1);
    if (name)
        builder_add_format(&text, "%sname=%R", has_arguments ? ", " : "", name);
    if (path)
        builder_add_format(&text, "%spath=%R", has_arguments || name ? ", " : "", path);
    builder_add_character(&text, ')');
    return builder_finish(&text);
}

static Object *import_error___reduce__(Object *self, Args args)
{
    ImportErrorObject *error = (ImportErrorObject *)self;
    OWNED Object *recipe = exception_reduce(self, args);
    if (!recipe || !(error->name || error->path))
        return GIVE(recipe);
    OWNED Object *state = error->base.dict ? dict_duplicate(error->base.dict) : dict_new();
    if (!state || (error->name && !dict_set(state, NAME(name), error->name)) ||
        (error->path && !dict_set(state, NAME(path), error->path)))
        return NULL;
    return TUPLE(tuple_items(recipe)[0], tuple_items(recipe)[1], state);
}

static const Method import_error_methods[] = {
    METHOD(import_error, __reduce__, "Say how to copy the error."),
    {0},
};

static const Attribute import_error_attributes[] = {
    WRITABLE_FIELD("msg", ImportErrorObject, message),
    WRITABLE_FIELD("name", ImportErrorObject, name),
    WRITABLE_FIELD("path", ImportErrorObject, path),
    WRITABLE_FIELD("name_from", ImportErrorObject, name_from),
    {0},
};

Type ImportError = {
    EXCEPTION_TYPE(ImportError, &Exception, ImportErrorObject, "An import failed."),
    .init = import_error_init,
    .str = import_error_str,
    .repr = import_error_repr,
    .methods = import_error_methods,
    .attributes = import_error_attributes,
};

/* SyntaxError(message, (filename, line, offset, text[, end_line, end_offset])) */
static bool syntax_error_init(Object *self, Args args)
{
    SyntaxErrorObject *error = (SyntaxErrorObject *)self;
    if (!exception_init(self, args))
        return false;
    if (args.count >= 1)
        store(&error->message, args.items[0]);
    if (args.count != 2)
        return true;
    OWNED Object *place = tuple_from_iterable(args.items[1]);
    if (!place)
        return false;
    ssize_t count = tuple_length(place);
    if (count == 5)
        return raise_error(&TypeError, "end_offset must be provided when end_lineno is provided");
    if (count < 4 || count > 6)
        return raise_error(&TypeError, "function takes at %s arguments (%zd given)",
                           count < 4 ? "least 4" : "most 6", count);
    Object **fields[] = {&error->filename, &error->line,     &error->offset,
                         &error->text,     &error->end_line, &error->end_offset};
    for (ssize_t i = 0; i < (ssize_t)COUNT_OF(fields); i++)
        store(fields[i], i < count ? tuple_items(place)[i] : NULL);
    return true;
}

static Object *syntax_error_str(Object *self)
{
    SyntaxErrorObject *error = (SyntaxErrorObject *)self;
    OWNED Object *message = incref(error->message ? error->message : None);
    OWNED Object *line = error->line && error->line->kind == KIND_INT ? incref(error->line) : NULL;
    if (!error->filename || !is_str(error->filename))
        return line ? str_format("%S (line %S)", message, line) : object_str(message);
    ssize_t end = str_length(error->filename), start = end;
    while (start > 0 && str_at(error->filename, start - 1) != '/')
        start--;
    OWNED Object *file = str_substring(error->filename, start, end);
    if (!file)
        return NULL;
    return line ? str_format("%S (%S, line %S)", message, file, line)
                : str_format("%S (%S)", message, file);
}

static const Attribute syntax_error_attributes[] = {
    WRITABLE_FIELD("msg", SyntaxErrorObject, message),
    WRITABLE_FIELD("filename", SyntaxErrorObject, filename),
    WRITABLE_FIELD("lineno", SyntaxErrorObject, line),
    WRITABLE_FIELD("offset", SyntaxErrorObject, offset),
    WRITABLE_FIELD("text", SyntaxErrorObject, text),
    WRITABLE_FIELD("end_lineno", SyntaxErrorObject, end_line),
    WRITABLE_FIELD("end_offset", SyntaxErrorObject, end_offset),
    WRITABLE_FIELD("print_file_and_line", SyntaxErrorObject, print_file_and_line),
    {0},
};

Type SyntaxError = {
    EXCEPTION_TYPE(SyntaxError, &Exception, SyntaxErrorObject, "The source is not valid Python."),
    .init = syntax_error_init,
    .str = syntax_error_str,
    .attributes = syntax_error_attributes,
};
