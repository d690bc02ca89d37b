/* memoryview.c: a window, of one dimension, on another object's bytes.
 *
 * It keeps an offset rather than an address, and checks it against the owner's bytes at each use,
 * so no change to the owner can leave it dangling.
 *
 * Seen from Python: a bytearray refuses to change length while a view of it lives. */
#include "runtime/objects/bytes/item.h"
#include "runtime/objects/bytes/shared.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/tuple.h"

typedef struct {
    ssize_t offset, stride; /* in bytes */
    ssize_t count;
    char format;
    bool readonly;
} Window;

/* It is no container: the collector would take the owner away without ending the export. */
typedef struct {
    Object object;
    Object *owner; /* NULL once released */
    Window window;
} MemoryView;

#define AS_MEMORYVIEW(pointer) ((MemoryView *)(pointer))
#define WINDOW(pointer) (&AS_MEMORYVIEW(pointer)->window)

static void count_export(Object *owner, int change)
{
    if (owner && has_type(owner, &bytearray_type))
        AS_BYTEARRAY(owner)->exports += change;
}

static void release(Object *self)
{
    count_export(AS_MEMORYVIEW(self)->owner, -1);
    CLEAR(AS_MEMORYVIEW(self)->owner);
}

static bool check_alive(Object *self)
{
    return AS_MEMORYVIEW(self)->owner ||
           raise_error(&ValueError, "operation forbidden on released memoryview object");
}

static Object *view_new(Object *owner, Window window)
{
    Object *self = object_new(&memoryview_type);
    if (self) {
        AS_MEMORYVIEW(self)->owner = incref(owner);
        *WINDOW(self) = window;
        count_export(owner, 1);
    }
    return self;
}

static Object *view_derive(Object *self, Window window)
{
    return check_alive(self) ? view_new(AS_MEMORYVIEW(self)->owner, window) : NULL;
}

static Object *view_of(Object *object)
{
    if (object->type == &memoryview_type)
        return view_derive(object, *WINDOW(object));
    if (!object->type->view)
        return raise_error(&TypeError, "memoryview: a bytes-like object is required, not '%T'",
                           object);
    /* An array says what its items are. */
    OWNED Object *typecode = object_find_attribute(object, NAME(typecode));
    bool is_typed = typecode && is_str(typecode) && item_size(str_at(typecode, 0));
    char format = is_typed ? (char)str_at(typecode, 0) : 'B';
    View view;
    if (error_pending() || !object_view(object, &view))
        return NULL;
    int size = item_size(format);
    return view_new(object, (Window){0, size, view.length / size, format, !view.writable});
}

static Object *memoryview_create(Type *type, Args args)
{
    Object *object = NULL;
    return PARSE(args, NAMED(object)) ? view_of(object) : NULL;
}

/* The address of the window's first item, valid until Python code next runs. */
static bool locate(Object *self, const Window *window, uint8_t **first)
{
    View view;
    if (!check_alive(self) || !object_view(AS_MEMORYVIEW(self)->owner, &view))
        return false;
    ssize_t highest =
        window->offset + (window->stride > 0 ? window->count - 1 : 0) * window->stride;
    if (window->count && highest + item_size(window->format) > view.length)
        return raise_error(&BufferError, "memoryview: the underlying buffer has shrunk");
    *first = window->count ? view.data + window->offset : view.data;
    return true;
}

static bool is_contiguous(const Window *window)
{
    return window->count == 1 || window->stride == item_size(window->format);
}

static ssize_t byte_count(const Window *window)
{
    return window->count * item_size(window->format);
}

static bool memoryview_view(Object *self, View *view)
{
    *view = (View){NULL, byte_count(WINDOW(self)), !WINDOW(self)->readonly};
    return locate(self, WINDOW(self), &view->data) &&
           (is_contiguous(WINDOW(self)) ||
            raise_error(&BufferError, "memoryview: underlying buffer is not C-contiguous"));
}

static void copy_items(uint8_t *target, ssize_t target_stride, const uint8_t *source,
                       ssize_t source_stride, const Window *window)
{
    int size = item_size(window->format);
    if (target_stride == source_stride)
        memcpy(target, source, byte_count(window));
    else
        for (ssize_t i = 0; i < window->count; i++)
            copy_bytes(target + i * target_stride, source + i * source_stride, size);
}

Object *memoryview_to_bytes(Object *self)
{
    const Window *window = WINDOW(self);
    uint8_t *first;
    Text view;
    Object *bytes = locate(self, window, &first)
                        ? text_allocate(FAMILY_BYTES, byte_count(window), LAST_LATIN1, &view)
                        : NULL;
    if (!bytes)
        return NULL;
    copy_items(view.data, item_size(window->format), first, window->stride, window);
    return text_share_steal(bytes, &view, ROUTE_CACHED);
}

static Object *load(Object *self, ssize_t index)
{
    const Window *window = WINDOW(self);
    uint8_t *first;
    return locate(self, window, &first) ? item_load(window->format, first + index * window->stride)
                                        : NULL;
}

/* The part of the window that an index or a slice picks. */
static bool select_part(Object *self, Object *key, Window *part)
{
    *part = *WINDOW(self);
    Span span = {.step = 1, .count = 1};
    if (!check_alive(self))
        return false;
    if (key->kind == KIND_SLICE) {
        if (!slice_unpack(key, &span))
            return false;
        span_clip(&span, part->count);
    } else if (is_tuple(key)) {
        return raise_error(&NotImplementedError, "ispy's memoryviews have one dimension");
    } else if (!key->type->to_index) {
        return raise_error(&TypeError, "memoryview: invalid slice key");
    } else if (!object_to_size(key, &span.start, &IndexError)) {
        return false;
    } else if (span.start < -part->count || span.start >= part->count) {
        return raise_error(&IndexError, "index out of bounds on dimension 1");
    } else if (span.start < 0) {
        span.start += part->count;
    }
    part->offset += span.start * part->stride;
    part->stride *= span.count > 1 ? span.step : 1;
    part->count = span.count;
    return true;
}

static Object *memoryview_get_item(Object *self, Object *key)
{
    Window part;
    uint8_t *first;
    if (!select_part(self, key, &part))
        return NULL;
    if (key->kind == KIND_SLICE)
        return view_derive(self, part);
    return locate(self, &part, &first) ? item_load(part.format, first) : NULL;
}

static bool store(Object *self, const Window *part, const uint8_t *bytes)
{
    uint8_t *first;
    if (!locate(self, part, &first))
        return false;
    copy_items(first, part->stride, bytes, item_size(part->format), part);
    return true;
}

static bool memoryview_set_item(Object *self, Object *key, Object *value)
{
    Window part;
    if (!check_alive(self))
        return false;
    if (WINDOW(self)->readonly || !value)
        return raise_error(&TypeError, WINDOW(self)->readonly ? "cannot modify read-only memory"
                                                              : "cannot delete memory");
    if (!select_part(self, key, &part))
        return false;
    if (key->kind != KIND_SLICE) {
        uint8_t bytes[8];
        Truth fits = item_pack(part.format, value, bytes);
        if (fits == NO || error_catch(&TypeError))
            return raise_error(fits == NO ? &ValueError : &TypeError,
                               "memoryview: invalid %s for format '%c'",
                               fits == NO ? "value" : "type", part.format);
        return fits == YES && store(self, &part, bytes);
    }
    OWNED Object *source = view_of(value);
    if (source && (WINDOW(source)->format != part.format || WINDOW(source)->count != part.count))
        return raise_error(&ValueError,
                           "memoryview assignment: lvalue and rvalue have different structures");
    /* Through a copy, because the two may overlap. */
    OWNED Object *bytes = source ? memoryview_to_bytes(source) : NULL;
    return bytes && store(self, &part, AS_BYTES(bytes)->data);
}

static ssize_t memoryview_length(Object *self)
{
    return check_alive(self) ? WINDOW(self)->count : -1;
}

static bool holds_bytes(const Window *window)
{
    return window->format == 'B' || window->format == 'b' || window->format == 'c';
}

static Truth have_equal_items(Object *left, Object *right)
{
    const Window *window = WINDOW(left);
    if (window->count != WINDOW(right)->count)
        return NO;
    if (window->format == WINDOW(right)->format && holds_bytes(window) && is_contiguous(window) &&
        is_contiguous(WINDOW(right))) {
        Text first, second;
        return text_of_buffer(left, &first) && text_of_buffer(right, &second)
                   ? text_order(&first, &second) == 0
                   : FAILED;
    }
    Truth equal = YES;
    for (ssize_t i = 0; i < window->count && equal == YES; i++) {
        OWNED Object *first = load(left, i);
        OWNED Object *second = first ? load(right, i) : NULL;
        equal = second ? object_equals(first, second) : FAILED;
    }
    return equal;
}

static Object *memoryview_compare(Object *self, Object *other, Comparison comparison)
{
    if ((comparison != EQUAL && comparison != NOT_EQUAL) || !other->type->view)
        return incref(NotImplemented);
    Truth equal = self == other;
    if (AS_MEMORYVIEW(self)->owner &&
        (other->type != &memoryview_type || AS_MEMORYVIEW(other)->owner)) {
        OWNED Object *view = view_of(other);
        equal = view ? have_equal_items(self, view) : FAILED;
    }
    return equal == FAILED ? NULL : bool_new(equal == (comparison == EQUAL));
}

static Hash memoryview_hash(Object *self)
{
    OWNED Object *bytes = memoryview_to_bytes(self);
    if (!bytes)
        return -1;
    if (!WINDOW(self)->readonly || !holds_bytes(WINDOW(self))) {
        raise_error(&ValueError,
                    WINDOW(self)->readonly
                        ? "memoryview: hashing is restricted to formats 'B', 'b' or 'c'"
                        : "cannot hash writable memoryview object");
        return -1;
    }
    OWNED Object *owner = incref(AS_MEMORYVIEW(self)->owner);
    return object_hash(owner) == -1 ? -1 : object_hash(bytes);
}

static Object *memoryview_repr(Object *self)
{
    return str_format("<%smemory at %p>", AS_MEMORYVIEW(self)->owner ? "" : "released ", self);
}

static Object *items_as_list(Object *self)
{
    OWNED Object *list = check_alive(self) ? list_new() : NULL;
    for (ssize_t i = 0; list && i < WINDOW(self)->count; i++)
        if (!list_add_steal(list, load(self, i)))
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
    return PARSE(args, NAMED_OPTIONAL(order)) ? memoryview_to_bytes(self) : NULL;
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
    if (!PARSE(args, NAMED(format), NAMED_OPTIONAL(shape)) || !check_alive(self))
        return NULL;
    format += *format == '@';
    int size = item_size((uint8_t)*format);
    if (!size || format[1])
        return raise_error(&ValueError, "memoryview: destination format must be a native single "
                                        "character format prefixed with an optional '@'");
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
    return PARSE_NOTHING(args) && check_alive(self) ? incref(self) : NULL;
}

static Object *memoryview___exit__(Object *self, Args args)
{
    release(self);
    return incref(None);
}

static Object *memoryview_release(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? memoryview___exit__(self, args) : NULL;
}

static const Method memoryview_methods[] = {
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
    CLASS_GETITEM_METHOD,
    {0},
};

/* `value` is an expression about `self`. */
#define GETTER(name, value)                        \
    static Object *get_##name(Object *self)        \
    {                                              \
        return check_alive(self) ? (value) : NULL; \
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

static const Attribute memoryview_attributes[] = {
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

Type memoryview_type = {
    BUILTIN_TYPE("memoryview", MemoryView),
    .flags = TYPE_WEAKLY_HOLDABLE | TYPE_MATCHES_SEQUENCE,
    .doc = "memoryview(object)\n\nA view of an object's bytes, without a copy.",
    .destroy = release,
    .create = memoryview_create,
    .repr = memoryview_repr,
    .hash = memoryview_hash,
    .compare = memoryview_compare,
    .length = memoryview_length,
    .get_item = memoryview_get_item,
    .set_item = memoryview_set_item,
    .view = memoryview_view,
    .methods = memoryview_methods,
    .attributes = memoryview_attributes,
};
