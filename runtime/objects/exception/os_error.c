/* os_error.c: OSError, whose constructor picks the subclass for an errno.
 *
 * Seen from Python: OSError(2, "gone") is a FileNotFoundError, and a file name is not in `args`. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

/* OSError(errno, strerror[, filename[, winerror[, filename2]]]) */
static bool has_details(Args args)
{
    return args.count >= 2 && args.count <= 5;
}

static bool take_details(Object *self, Args args)
{
    OSErrorObject *error = (OSErrorObject *)self;
    if (has_details(args) && !args.keyword_count) {
        replace_steal(&error->number, incref(args.items[0]));
        replace_steal(&error->reason, incref(args.items[1]));
        if (args.count >= 3 && self->type == &BlockingIOError && is_int(args.items[2])) {
            replace_steal(&error->written, incref(args.items[2]));
        } else if (args.count >= 3 && args.items[2] != None) {
            replace_steal(&error->filename, incref(args.items[2]));
            if (args.count == 5 && args.items[4] != None)
                replace_steal(&error->other_filename, incref(args.items[4]));
            args.count = 2;
        }
    }
    return exception_init(self, args);
}

static Object *os_error_create(Type *type, Args args);
static bool os_error_init(Object *self, Args args);

/* __new__ takes the arguments, unless a subclass has changed them with only an __init__. */
static bool waits_for_init(Type *type)
{
    return type->init != os_error_init && type->create == os_error_create;
}

static Object *os_error_create(Type *type, Args args)
{
    if (type == &OSError && has_details(args) && is_int(args.items[0]) &&
        !int_is_big(args.items[0]) && int_value(args.items[0]) == (int)int_value(args.items[0]))
        type = os_error_class((int)int_value(args.items[0]));
    OWNED Object *self = exception_create(type, NO_ARGS);
    return self && (waits_for_init(type) || take_details(self, args)) ? GIVE(self) : NULL;
}

static bool os_error_init(Object *self, Args args)
{
    return !waits_for_init(self->type) || take_details(self, args);
}

static Object *os_error_str(Object *self)
{
    OSErrorObject *error = (OSErrorObject *)self;
    if (!error->filename && !(error->number && error->reason))
        return exception_str(self);
    OWNED Object *number = incref(error->number ? error->number : None);
    OWNED Object *reason = incref(error->reason ? error->reason : None);
    OWNED Object *filename = incref_optional(error->filename);
    OWNED Object *other = incref_optional(error->other_filename);
    const char *format = !filename ? "[Errno %S] %S"
                         : !other  ? "[Errno %S] %S: %R"
                                   : "[Errno %S] %S: %R -> %R";
    return str_format(format, number, reason, filename, other);
}

static Object *os_error___reduce__(Object *self, Args args)
{
    OSErrorObject *error = (OSErrorObject *)self;
    OWNED Object *recipe = exception_reduce(self, args);
    if (!recipe || !error->filename || tuple_length(tuple_items(recipe)[1]) != 2)
        return GIVE(recipe);
    Object **kept = tuple_items(tuple_items(recipe)[1]);
    Object *all[] = {kept[0], kept[1], error->filename, None, error->other_filename};
    Object *arguments = tuple_from_array(all, error->other_filename ? 5 : 3);
    if (!arguments)
        return NULL;
    replace_steal(&tuple_items(recipe)[1], arguments);
    return GIVE(recipe);
}

static Object *get_written(Object *self)
{
    Object *written = ((OSErrorObject *)self)->written;
    return written ? incref(written) : raise_error(&AttributeError, "characters_written");
}

static bool set_written(Object *self, Object *value)
{
    if (!value && !((OSErrorObject *)self)->written)
        return raise_error(&AttributeError, "characters_written");
    replace_steal(&((OSErrorObject *)self)->written, value ? object_to_index(value) : NULL);
    return !error_pending();
}

static const Attribute os_error_attributes[] = {
    {"characters_written", .get = get_written, .set = set_written},
    WRITABLE_FIELD("errno", OSErrorObject, number),
    WRITABLE_FIELD("strerror", OSErrorObject, reason),
    WRITABLE_FIELD("filename", OSErrorObject, filename),
    WRITABLE_FIELD("filename2", OSErrorObject, other_filename),
    {0},
};

Type OSError = {
    EXCEPTION_TYPE(OSError, &Exception, OSErrorObject, "The operating system reported an error."),
    .create = os_error_create,
    .init = os_error_init,
    .str = os_error_str,
    .methods = (const Method[]){METHOD(os_error, __reduce__, "Say how to copy the error."), {0}},
    .attributes = os_error_attributes,
};
