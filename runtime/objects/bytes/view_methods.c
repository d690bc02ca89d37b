/* view_methods.c: the methods and attributes of memoryview. */
#include "runtime/objects/bytes/memoryview.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

static Object *items_as_list(Object *self)
{
    OWNED Object *list = view_check_alive(self) ? list_new() : NULL;
    if (list && !list_reserve(list, WINDOW(self)->count))
        return NULL;
    for (ssize_t i = 0; list && i < WINDOW(self)->count; i++)
        if (!list_add_steal(list, view_load(self, i)))
            return NULL;
    return GIVE(list);
}

static Object *memoryview_tolist(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? items_as_list(self) : NULL;
}

/* Calls a method of a copy of the contents. */
static Object *ask_copy_steal(Object *copy, Object *name, Args args)
{
    OWNED Object *held = copy;
    return copy ? object_call_method(copy, name, args) : NULL;
}

static Object *memoryview_count(Object *self, Args args)
{
    return ask_copy_steal(items_as_list(self), NAME(count), args);
}

static Object *memoryview_index(Object *self, Args args)
{
    return ask_copy_steal(items_as_list(self), NAME(index), args);
}

static Object *memoryview_hex(Object *self, Args args)
{
    return ask_copy_steal(memoryview_to_bytes(self), NAME(hex), args);
}

static Object *memoryview_tobytes(Object *self, Args args)
{
    Object *order = None; /* with one dimension, every order is the same */
    if (!PARSE(args, NAMED_OPTIONAL(order)))
        return NULL;
    if (order != None && !is_str(order))
        return raise_error(&TypeError, "tobytes() argument 'order' must be str or None, not %T",
                           order);
    if (order != None && !str_equals_text(order, "C") && !str_equals_text(order, "F") &&
        !str_equals_text(order, "A"))
        return raise_error(&ValueError, "order must be 'C', 'F' or 'A'");
    return memoryview_to_bytes(self);
}

static Object *memoryview_toreadonly(Object *self, Args args)
{
    Window window = *WINDOW(self);
    window.readonly = true;
    return PARSE_NOTHING(args) ? view_derive(self, window) : NULL;
}

static bool check_shape(Object *shape, ssize_t count)
{
    if (!is_list(shape) && !is_tuple(shape))
        return raise_error(&TypeError, "shape must be a list or a tuple");
    OWNED Object *sizes = tuple_from_iterable(shape);
    if (sizes && tuple_length(sizes) != 1)
        return raise_error(&NotImplementedError, "ispy's memoryviews have one dimension");
    ssize_t size;
    return sizes && object_to_size(tuple_items(sizes)[0], &size, NULL) &&
           (size == count ||
            raise_error(&TypeError, "memoryview: product(shape) * itemsize != buffer size"));
}

static Object *memoryview_cast(Object *self, Args args)
{
    const char *format = NULL;
    Object *shape = NULL;
    if (!PARSE(args, NAMED(format), NAMED_OPTIONAL(shape)) || !view_check_alive(self))
        return NULL;
    format += *format == '@';
    int size = item_size((uint8_t)*format);
    if (!size || format[1])
        return raise_error(&ValueError, "memoryview: destination format must be a native "
                                        "format prefixed with an optional '@'");
    const Window *old = WINDOW(self);
    Window window = {old->offset, size, byte_count(old) / size, *format, old->readonly};
    const char *fault = !is_contiguous(old) ? "casts are restricted to C-contiguous views"
                        : !holds_bytes(old) && !holds_bytes(&window)
                            ? "cannot cast between two non-byte formats"
                        : byte_count(old) % size ? "length is not a multiple of itemsize"
                                                 : NULL;
    if (fault)
        return raise_error(&TypeError, "memoryview: %s", fault);
    return !shape || check_shape(shape, window.count) ? view_derive(self, window) : NULL;
}

static Object *memoryview___enter__(Object *self, Args args)
{
    return PARSE_NOTHING(args) && view_check_alive(self) ? incref(self) : NULL;
}

static Object *memoryview___exit__(Object *self, Args args)
{
    view_release(self);
    return incref(None);
}

static Object *memoryview_release(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? memoryview___exit__(self, args) : NULL;
}

Object *buffer___release_buffer__(Object *self, Args args)
{
    Object *view = NULL;
    if (!PARSE(args, REQUIRED(view)))
        return NULL;
    if (view->type != &memoryview_type)
        return raise_error(&TypeError, "expected a memoryview object");
    Object *owner = self->type == &memoryview_type ? AS_MEMORYVIEW(self)->owner : self;
    if (AS_MEMORYVIEW(view)->owner && AS_MEMORYVIEW(view)->owner != owner)
        return raise_error(&ValueError, "memoryview's buffer does not point to this object");
    return memoryview___exit__(view, NO_ARGS);
}

static Object *memoryview__from_flags(Object *type, Args args)
{
    enum { WANTS_TO_WRITE = 1 };
    Object *object = NULL;
    int flags = 0;
    OWNED Object *view = PARSE(args, NAMED(object), NAMED(flags)) ? view_of(object) : NULL;
    if (view && flags & WANTS_TO_WRITE && WINDOW(view)->readonly)
        return raise_error(&BufferError, "Object is not writable.");
    return GIVE(view);
}

const Method memoryview_methods[] = {
    METHOD(memoryview, cast, "A view of the same bytes as items of another format."),
    METHOD(memoryview, count, "Count the items equal to a value."),
    METHOD(memoryview, hex, "Write each byte as two hexadecimal digits."),
    METHOD(memoryview, index, "The index of the first item equal to a value."),
    METHOD(memoryview, release, "Let go of the underlying object."),
    METHOD(memoryview, tobytes, "A copy of the bytes."),
    METHOD(memoryview, tolist, "A list of the items."),
    METHOD(memoryview, toreadonly, "A view that cannot change the bytes."),
    METHOD(memoryview, __enter__, "The view itself."),
    METHOD(memoryview, __exit__, "Release the view."),
    CLASS_METHOD(memoryview, _from_flags, "A view, which the flags may require to be writable."),
    RELEASE_BUFFER_METHOD,
    CLASS_GETITEM_METHOD,
    {0},
};

/* `value` is an expression about `self`. */
#define GETTER(name, value)                             \
    static Object *get_##name(Object *self)             \
    {                                                   \
        return view_check_alive(self) ? (value) : NULL; \
    }

GETTER(contiguous, bool_new(is_contiguous(WINDOW(self))))
GETTER(format, str_from_character(WINDOW(self)->format))
GETTER(itemsize, int_new(item_size(WINDOW(self)->format)))
GETTER(nbytes, int_new(byte_count(WINDOW(self))))
GETTER(ndim, int_new(1))
GETTER(obj, incref(AS_MEMORYVIEW(self)->owner))
GETTER(readonly, bool_new(WINDOW(self)->readonly))
GETTER(shape, TUPLE_STEAL(int_new(WINDOW(self)->count)))
GETTER(strides, TUPLE_STEAL(int_new(WINDOW(self)->stride)))
GETTER(suboffsets, incref(EMPTY_TUPLE))

const Attribute memoryview_attributes[] = {
    {"c_contiguous", .get = get_contiguous},
    {"contiguous", .get = get_contiguous},
    {"f_contiguous", .get = get_contiguous},
    {"format", .get = get_format},
    {"itemsize", .get = get_itemsize},
    {"nbytes", .get = get_nbytes},
    {"ndim", .get = get_ndim},
    {"obj", .get = get_obj},
    {"readonly", .get = get_readonly},
    {"shape", .get = get_shape},
    {"strides", .get = get_strides},
    {"suboffsets", .get = get_suboffsets},
    {0},
};
