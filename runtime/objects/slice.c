/* slice.c: slice objects, and how one picks items from a sequence of a given length. */
#include "runtime/objects/slice.h"

#include "runtime/core/args.h"
#include "runtime/objects/quick.h"

#define AS_SLICE(pointer) ((Slice *)(pointer))

Object *slice_new(Object *start, Object *stop, Object *step)
{
    Object *slice = heap_allocate(type_ready(&slice_type), KIND_SLICE, sizeof(Slice), true);
    if (slice) {
        AS_SLICE(slice)->start = incref(start);
        AS_SLICE(slice)->stop = incref(stop);
        AS_SLICE(slice)->step = incref(step);
    }
    return slice;
}

static bool check_bound(Object *bound)
{
    return bound->type->to_index ||
           raise_error(&TypeError, "slice indices must be integers or have an __index__ method");
}

ALWAYS_INLINE bool unpack_bound(Object *bound, ssize_t fallback, ssize_t *result)
{
    if (UNLIKELY(bound != None && bound->kind != KIND_INT))
        return check_bound(bound) && object_to_size(bound, result, NULL);
    *result = bound == None ? fallback : int_value(bound);
    return true;
}

bool slice_unpack(Object *slice, Span *span)
{
    if (!unpack_bound(AS_SLICE(slice)->step, 1, &span->step))
        return false;
    if (span->step == 0)
        return raise_error(&ValueError, "slice step cannot be zero");
    if (span->step == PTRDIFF_MIN)
        span->step++; /* so that it can be negated */
    bool forward = span->step > 0;
    return unpack_bound(AS_SLICE(slice)->start, forward ? 0 : PTRDIFF_MAX, &span->start) &&
           unpack_bound(AS_SLICE(slice)->stop, forward ? PTRDIFF_MAX : PTRDIFF_MIN, &span->stop);
}

ALWAYS_INLINE ssize_t clip(ssize_t bound, ssize_t length, ssize_t lowest)
{
    if (bound < 0)
        return bound + length < lowest ? lowest : bound + length;
    return bound > length + lowest ? length + lowest : bound;
}

void span_clip(Span *span, ssize_t length)
{
    ssize_t lowest = span->step < 0 ? -1 : 0;
    span->start = clip(span->start, length, lowest);
    span->stop = clip(span->stop, length, lowest);
    ssize_t distance = span->step < 0 ? span->start - span->stop : span->stop - span->start;
    ssize_t stride = span->step < 0 ? -span->step : span->step;
    span->count = distance <= 0 ? 0 : stride == 1 ? distance : (distance - 1) / stride + 1;
}

/* clip(), for ints of any size. */
static Object *resolve_bound(Object *bound, Object *fallback, Object *length, Object *limits[2])
{
    if (bound == None)
        return incref(fallback);
    OWNED Object *index = check_bound(bound) ? object_to_index(bound) : NULL;
    if (index && int_sign(index) < 0)
        replace_steal(&index, object_binary(index, length, OPERATOR_ADD));
    if (!index)
        return NULL;
    if (int_sign(index) < 0)
        return incref(limits[0]);
    Truth beyond = quick_compare(index, limits[1], GREATER);
    return beyond == FAILED ? NULL : incref(beyond ? limits[1] : index);
}

Object *slice_resolve(Object *slice, Object *length)
{
    Slice *self = AS_SLICE(slice);
    OWNED Object *step = self->step == None        ? int_new(1)
                         : check_bound(self->step) ? object_to_index(self->step)
                                                   : NULL;
    if (!step)
        return NULL;
    if (int_sign(step) == 0)
        return raise_error(&ValueError, "slice step cannot be zero");
    bool backward = int_sign(step) < 0;
    OWNED Object *lowest = int_new(-backward);
    OWNED Object *highest = lowest ? object_binary(length, lowest, OPERATOR_ADD) : NULL;
    if (!highest)
        return NULL;
    Object *limits[2] = {lowest, highest};
    Object *start = resolve_bound(self->start, limits[backward], length, limits);
    Object *stop = start ? resolve_bound(self->stop, limits[!backward], length, limits) : NULL;
    return TUPLE_STEAL(start, stop, GIVE(step));
}

static Object *slice_create(Type *type, Args args)
{
    Object *first, *stop = NULL, *step = None;
    if (!PARSE(args, REQUIRED(first), OPTIONAL(stop), OPTIONAL(step)))
        return NULL;
    return stop ? slice_new(first, stop, step) : slice_new(None, first, None);
}

static Object *parts_of(Object *self)
{
    return TUPLE(AS_SLICE(self)->start, AS_SLICE(self)->stop, AS_SLICE(self)->step);
}

static Object *slice_repr(Object *self)
{
    return str_format("slice(%R, %R, %R)", AS_SLICE(self)->start, AS_SLICE(self)->stop,
                      AS_SLICE(self)->step);
}

static Hash slice_hash(Object *self)
{
    return items_hash(
        (Object *[]){AS_SLICE(self)->start, AS_SLICE(self)->stop, AS_SLICE(self)->step}, 3);
}

static Object *slice_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->kind != KIND_SLICE)
        return incref(NotImplemented);
    OWNED Object *left = parts_of(self), *right = left ? parts_of(other) : NULL;
    return right ? object_compare(left, right, comparison) : NULL;
}

static Object *slice_indices(Object *self, Args args)
{
    Object *given;
    OWNED Object *length = PARSE(args, REQUIRED(given)) ? object_to_index(given) : NULL;
    if (!length)
        return NULL;
    if (int_sign(length) < 0)
        return raise_error(&ValueError, "length should not be negative");
    return slice_resolve(self, length);
}

static Object *slice___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE_STEAL(incref(AS_OBJECT(self->type)), parts_of(self)) : NULL;
}

static const Method slice_methods[] = {
    METHOD(slice, indices, "Give the start, stop and step for a sequence of this length."),
    METHOD(slice, __reduce__, "Say how to make a copy."),
    CLASS_GETITEM_METHOD,
    {0},
};

static const Attribute slice_attributes[] = {
    FIELD("start", Slice, start),
    FIELD("stop", Slice, stop),
    FIELD("step", Slice, step),
    {0},
};

Type slice_type = {
    BUILTIN_TYPE("slice", Slice),
    REFERENCES(Slice, start, step),
    .kind = KIND_SLICE,
    .create = slice_create,
    .repr = slice_repr,
    .hash = slice_hash,
    .compare = slice_compare,
    .doc = "The start, stop and step of a subscript such as a[1:10:2].",
    .methods = slice_methods,
    .attributes = slice_attributes,
};
