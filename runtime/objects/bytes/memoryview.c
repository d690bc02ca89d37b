/* memoryview.c: the type `memoryview`: making a window, and reading and writing through it. */
#include "runtime/objects/bytes/memoryview.h"

#include "runtime/objects/int.h"
#include "runtime/objects/packed.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/tuple.h"

static void count_export(Object *owner, int change)
{
    if (owner && has_type(owner, &bytearray_type))
        AS_BYTEARRAY(owner)->exports += change;
    else if (owner && array_item_code(owner))
        array_count_export(owner, change);
}

void view_release(Object *self)
{
    count_export(AS_MEMORYVIEW(self)->owner, -1);
    CLEAR(AS_MEMORYVIEW(self)->owner);
}

/* The collector may take the owner away, which must end the export too. */
static void memoryview_traverse(Object *self, Visitor visit)
{
    count_export(AS_MEMORYVIEW(self)->owner, -1);
    visit(&AS_MEMORYVIEW(self)->owner);
    count_export(AS_MEMORYVIEW(self)->owner, 1);
}

bool view_check_alive(Object *self)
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

Object *view_derive(Object *self, Window window)
{
    return view_check_alive(self) ? view_new(AS_MEMORYVIEW(self)->owner, window) : NULL;
}

Object *view_of(Object *object)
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
    if (!view_check_alive(self) || !object_view(AS_MEMORYVIEW(self)->owner, &view))
        return false;
    ssize_t highest =
        window->offset + (window->stride > 0 ? window->count - 1 : 0) * window->stride;
    if (window->count && highest + item_size(window->format) > view.length)
        return raise_error(&BufferError, "memoryview: the underlying buffer has shrunk");
    *first = window->count ? view.data + window->offset : view.data;
    return true;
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

Object *view_load(Object *self, ssize_t index)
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
    if (!view_check_alive(self))
        return false;
    if (key->kind == KIND_SLICE) {
        if (!slice_unpack(key, &span))
            return false;
        span_clip(&span, part->count);
    } else if (is_tuple(key)) {
        for (ssize_t i = 0; i < tuple_length(key); i++)
            if (!tuple_items(key)[i]->type->to_index && tuple_items(key)[i]->kind != KIND_SLICE)
                return raise_error(&TypeError, "memoryview: invalid slice key");
        if (tuple_length(key) != 1 || !tuple_items(key)[0]->type->to_index)
            return raise_error(&NotImplementedError, "ispy's memoryviews have one dimension");
        return select_part(self, tuple_items(key)[0], part);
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
    if (!view_check_alive(self))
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
    return view_check_alive(self) ? WINDOW(self)->count : -1;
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
        OWNED Object *first = view_load(left, i);
        OWNED Object *second = first ? view_load(right, i) : NULL;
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
    /* A key of a dict must still be found there after its release. */
    if (AS_MEMORYVIEW(self)->hash)
        return AS_MEMORYVIEW(self)->hash;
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
    return object_hash(owner) == -1 ? -1 : (AS_MEMORYVIEW(self)->hash = object_hash(bytes));
}

typedef struct {
    Object object;
    Object *view;
    ssize_t index;
} ViewIterator;

static Object *view_iterator_next(Object *self)
{
    ViewIterator *iterator = (ViewIterator *)self;
    if (iterator->view && iterator->index < WINDOW(iterator->view)->count)
        return view_load(iterator->view, iterator->index++);
    CLEAR(iterator->view);
    return NULL;
}

static Type view_iterator_type = {
    BUILTIN_TYPE("memory_iterator", ViewIterator),
    REFERENCES(ViewIterator, view, view),
    .iter = iter_self,
    .next = view_iterator_next,
};

static Object *memoryview_iter(Object *self)
{
    Object *iterator = view_check_alive(self) ? object_new(&view_iterator_type) : NULL;
    if (iterator)
        ((ViewIterator *)iterator)->view = incref(self);
    return iterator;
}

static Object *memoryview_repr(Object *self)
{
    return str_format("<%smemory at %p>", AS_MEMORYVIEW(self)->owner ? "" : "released ", self);
}

Type memoryview_type = {
    BUILTIN_TYPE("memoryview", MemoryView),
    .flags = TYPE_WEAKLY_HOLDABLE | TYPE_MATCHES_SEQUENCE,
    .doc = "memoryview(object)\n\nA view of an object's bytes, without a copy.",
    .traverse = memoryview_traverse,
    .create = memoryview_create,
    .repr = memoryview_repr,
    .hash = memoryview_hash,
    .compare = memoryview_compare,
    .length = memoryview_length,
    .get_item = memoryview_get_item,
    .set_item = memoryview_set_item,
    .view = memoryview_view,
    .iter = memoryview_iter,
    .methods = memoryview_methods,
    .attributes = memoryview_attributes,
};
