/* base.c: BaseException, whose arguments, traceback and chain every exception shares.
 *
 * Invariant: `args` is a tuple, or NULL for an empty one. Most exceptions have one argument and are
 * never asked for the tuple, so that argument stands in for it until then. `context` and `cause`
 * are exceptions or NULL, and `traceback` is a traceback or NULL.
 *
 * Seen from Python: `args` is set by __new__, so it is right even if __init__ is overridden. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/traceback.h"
#include "runtime/objects/tuple.h"

bool is_exception_class(Object *candidate)
{
    return is_type(candidate) && AS_TYPE(candidate)->flags & TYPE_IS_EXCEPTION;
}

Args exception_arguments(Object *self)
{
    ExceptionObject *error = AS_EXCEPTION(self);
    if (error->has_lone_argument || !error->args)
        return (Args){&error->args, error->args != NULL, 0};
    return (Args){tuple_items(error->args), (int32_t)tuple_length(error->args), 0};
}

static bool store_tuple_steal(Object *self, Object *tuple)
{
    if (!tuple)
        return false;
    AS_EXCEPTION(self)->has_lone_argument = false;
    replace_steal(&AS_EXCEPTION(self)->args, tuple);
    return true;
}

Object *exception_args(Object *self)
{
    ExceptionObject *error = AS_EXCEPTION(self);
    if (error->args && error->has_lone_argument && !store_tuple_steal(self, TUPLE(error->args)))
        return NULL;
    return incref(error->args ? error->args : EMPTY_TUPLE);
}

ALWAYS_INLINE bool store_arguments(Object *self, Args args)
{
    if (args.count > 1)
        return store_tuple_steal(self, tuple_from_array(args.items, args.count));
    AS_EXCEPTION(self)->has_lone_argument = args.count;
    replace_steal(&AS_EXCEPTION(self)->args, args.count ? incref(args.items[0]) : NULL);
    return true;
}

ALWAYS_INLINE Object *allocate(Type *type)
{
    if (type->size != sizeof(ExceptionObject) || type->flags & TYPE_IN_PYTHON)
        return object_new(type);
    Object *self = heap_allocate(type, KIND_OTHER, sizeof(ExceptionObject), true);
    if (self)
        memset(self + 1, 0, sizeof(ExceptionObject) - sizeof(Object));
    return self;
}

Object *exception_create(Type *type, Args args)
{
    OWNED Object *self = allocate(type_ready(type));
    return self && store_arguments(self, args) ? GIVE(self) : NULL;
}

bool exception_init(Object *self, Args args)
{
    if (UNLIKELY(args.keyword_count))
        return raise_error(&TypeError, "%T() takes no keyword arguments", self);
    /* Usually __new__ has just stored these very arguments. */
    Args stored = exception_arguments(self);
    bool is_same = stored.count == args.count;
    for (int i = 0; is_same && i < args.count; i++)
        is_same = stored.items[i] == args.items[i];
    return is_same || store_arguments(self, args);
}

Object *exception_new(Type *type, Args args)
{
    if (UNLIKELY(type->flags & TYPE_IN_PYTHON)) {
        OWNED Object *made = object_call(AS_OBJECT(type), args);
        if (made && !is_exception(made))
            return raise_error(
                &TypeError, "calling %R should have returned an instance of BaseException, not %T",
                AS_OBJECT(type), made);
        return GIVE(made);
    }
    OWNED Object *self = type_ready(type)->create(type, args);
    return self && (type->init == exception_init || type->init(self, args)) ? GIVE(self) : NULL;
}

/* The one argument, or else the tuple of them. */
static Object *subject_of(Object *self)
{
    Args arguments = exception_arguments(self);
    return arguments.count == 1 ? incref(arguments.items[0]) : exception_args(self);
}

Object *exception_str(Object *self)
{
    if (exception_arguments(self).count == 0)
        return incref(EMPTY_STR);
    OWNED Object *subject = subject_of(self);
    return check_stack(" while getting the str of an object") ? object_str(subject) : NULL;
}

Object *exception_repr(Object *self)
{
    OWNED Object *subject = subject_of(self);
    const char *dot = self->type->flags & TYPE_IN_PYTHON ? NULL : strrchr(self->type->name, '.');
    return str_format(exception_arguments(self).count == 1 ? "%s(%R)" : "%s%R",
                      dot ? dot + 1 : self->type->name, subject);
}

Object *exception_reduce(Object *self, Args args)
{
    OWNED Object *arguments = PARSE_NOTHING(args) ? exception_args(self) : NULL;
    Object *state = AS_EXCEPTION(self)->dict;
    Object *recipe[] = {AS_OBJECT(self->type), arguments, state};
    return arguments ? tuple_from_array(recipe, state && dict_length(state) ? 3 : 2) : NULL;
}

static Object *exception___setstate__(Object *self, Args args)
{
    Object *state;
    if (!PARSE(args, REQUIRED(state)))
        return NULL;
    if (state == None)
        return incref(None);
    if (!is_dict(state))
        return raise_error(&TypeError, "state is not a dictionary");
    Object *key, *value;
    for (ssize_t position = 0; dict_next(state, &position, &key, &value);) {
        if (!is_str(key))
            return raise_error(&TypeError, "attribute name must be string, not '%T'", key);
        OWNED Object *held = incref(value);
        OWNED Object *exact = str_exact(key);
        OWNED Object *name = exact ? intern(exact) : NULL;
        if (!name || !object_set_attribute(self, name, held))
            return NULL;
    }
    return incref(None);
}

static bool set_args(Object *self, Object *value)
{
    if (!value)
        return raise_error(&TypeError, "args may not be deleted");
    return store_tuple_steal(self, tuple_from_iterable(value));
}

static Object *field_or_none(Object *field)
{
    return incref(field ? field : None);
}

static bool set_link(Object **field, Object *value, Type *type, const char *name, const char *rule)
{
    if (!value)
        return raise_error(&TypeError, "%s may not be deleted", name);
    if (value != None && !has_type(value, type))
        return raise_error(&TypeError, "%s", rule);
    replace_steal(field, value == None ? NULL : incref(value));
    return true;
}

static Object *get_traceback(Object *self)
{
    return field_or_none(AS_EXCEPTION(self)->traceback);
}

static bool set_traceback(Object *self, Object *value)
{
    return set_link(&AS_EXCEPTION(self)->traceback, value, &traceback_type, "__traceback__",
                    "__traceback__ must be a traceback or None");
}

static Object *get_context(Object *self)
{
    return field_or_none(AS_EXCEPTION(self)->context);
}

static bool set_context(Object *self, Object *value)
{
    return set_link(&AS_EXCEPTION(self)->context, value, &BaseException, "__context__",
                    "exception context must be None or derive from BaseException");
}

static Object *get_cause(Object *self)
{
    return field_or_none(AS_EXCEPTION(self)->cause);
}

static bool set_cause(Object *self, Object *value)
{
    if (!set_link(&AS_EXCEPTION(self)->cause, value, &BaseException, "__cause__",
                  "exception cause must be None or derive from BaseException"))
        return false;
    AS_EXCEPTION(self)->suppress_context = true;
    return true;
}

static Object *get_suppress_context(Object *self)
{
    return bool_new(AS_EXCEPTION(self)->suppress_context);
}

static bool set_suppress_context(Object *self, Object *value)
{
    if (!value)
        return raise_error(&TypeError, "can't delete numeric/char attribute");
    if (value->kind != KIND_BOOL)
        return raise_error(&TypeError, "attribute value type must be bool");
    AS_EXCEPTION(self)->suppress_context = value == True;
    return true;
}

static Object *exception_with_traceback(Object *self, Args args)
{
    Object *tb;
    return PARSE(args, REQUIRED(tb)) && set_traceback(self, tb) ? incref(self) : NULL;
}

static Object *exception_add_note(Object *self, Args args)
{
    Str *note;
    if (!PARSE(args, REQUIRED(note)))
        return NULL;
    OWNED Object *notes = object_find_attribute(self, NAME(__notes__));
    if (!notes && (error_pending() || !(notes = list_new()) ||
                   !object_set_attribute(self, NAME(__notes__), notes)))
        return NULL;
    if (!is_list(notes))
        return raise_error(&TypeError, "Cannot add note: __notes__ is not a list");
    return none_if(list_add(notes, AS_OBJECT(note)));
}

static const Method exception_methods[] = {
    METHOD(exception, with_traceback, "Set __traceback__ and return the exception."),
    METHOD(exception, add_note, "Add a line for the traceback to show."),
    METHOD(exception, __setstate__, "Set attributes from a dict."),
    {"__reduce__", exception_reduce, "Say how to copy the exception.", BINDS_INSTANCE},
    {0},
};

static const Attribute exception_attributes[] = {
    {"args", .get = exception_args, .set = set_args},
    {"__traceback__", .get = get_traceback, .set = set_traceback},
    {"__context__", .get = get_context, .set = set_context},
    {"__cause__", .get = get_cause, .set = set_cause},
    {"__suppress_context__", .get = get_suppress_context, .set = set_suppress_context},
    {0},
};

Type BaseException = {
    EXCEPTION_TYPE(BaseException, NULL, ExceptionObject, "The root of all exceptions."),
    .create = exception_create,
    .init = exception_init,
    .repr = exception_repr,
    .str = exception_str,
    .methods = exception_methods,
    .attributes = exception_attributes,
};
