/* weak_reference.c: weakref.ref, and the table that finds an object's weak references when it dies.
 *
 * Objects have no field for them, only FLAG_WEAKLY_HELD. The references themselves are the entries
 * of one hash table, chained by their referent's address, the newest first.
 *
 * Seen from Python: weakref.ref(x) does not change sys.getrefcount(x), and calling it gives None
 * from the moment that x dies. */
#include "runtime/objects/weak_reference.h"

#include <stdlib.h>

#include "runtime/classes/class.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/quick.h"

enum { FIRST_BITS = 6 };

static WeakReference *first_chains[1 << FIRST_BITS], **chains = first_chains;
static int bits = FIRST_BITS;
static size_t count;

/* Cleared references whose callbacks are still to run. The queue owns them. */
static WeakReference *queue, **queue_end = &queue;

static WeakReference **chain_of(Object *referent)
{
    return &chains[hash_spread((Hash)(uintptr_t)referent) >> (64 - bits)];
}

static void insert_at(WeakReference **link, WeakReference *reference)
{
    reference->next = *link;
    reference->link = link;
    if (*link)
        (*link)->link = &reference->next;
    *link = reference;
}

/* Each chain splits in two, in order. Without the memory, chains just get longer. */
static void grow(void)
{
    WeakReference **old = chains, **new = calloc((size_t)2 << bits, sizeof(WeakReference *));
    if (!new)
        return;
    chains = new;
    size_t old_size = (size_t)1 << bits++;
    for (size_t index = 0; index < old_size; index++) {
        WeakReference **ends[] = {&new[2 * index], &new[2 * index + 1]};
        for (WeakReference *reference = old[index], *next; reference; reference = next) {
            WeakReference ***end = &ends[chain_of(reference->referent) - &new[2 * index]];
            next = reference->next;
            insert_at(*end, reference);
            *end = &reference->next;
        }
    }
    if (old != first_chains)
        free(old);
}

void weak_reference_destroy(Object *self)
{
    WeakReference *reference = AS_WEAK(self);
    if (!reference->referent)
        return;
    *reference->link = reference->next;
    if (reference->next)
        reference->next->link = reference->link;
    reference->referent = NULL;
    count--;
}

Object *weak_reference_next_peek(Object *referent, Object *previous)
{
    WeakReference *reference = previous ? AS_WEAK(previous)->next : *chain_of(referent);
    while (reference && reference->referent != referent)
        reference = reference->next;
    return (Object *)reference;
}

static bool is_shared(Object *reference)
{
    return !AS_WEAK(reference)->callback && !is_in_python(reference->type);
}

Object *weak_reference_new(Type *type, Object *referent, Object *callback)
{
    if (!(referent->type->flags & TYPE_WEAKLY_HOLDABLE))
        return raise_error(&TypeError, "cannot create weak reference to '%T' object", referent);
    if (count >> bits)
        grow();
    /* The shared ones stay in front of the others, so they are found without a long search. */
    callback = callback == None ? NULL : callback;
    WeakReference **link = chain_of(referent);
    for (Object *other = NULL;
         (other = weak_reference_next_peek(referent, other)) && is_shared(other);) {
        if (!callback && other->type == type)
            return incref(other);
        link = &AS_WEAK(other)->next;
    }
    Object *self = object_new(type);
    if (!self)
        return NULL;
    AS_WEAK(self)->callback = incref_optional(callback);
    AS_WEAK(self)->referent = referent;
    AS_WEAK(self)->hash = -1;
    insert_at(link, AS_WEAK(self));
    referent->flags |= FLAG_WEAKLY_HELD;
    count++;
    return self;
}

void weak_references_clear(Object *object)
{
    object->flags &= ~FLAG_WEAKLY_HELD;
    for (Object *reference = weak_reference_next_peek(object, NULL), *next; reference;
         reference = next) {
        next = weak_reference_next_peek(object, reference);
        weak_reference_destroy(reference);
        /* The collector marks its garbage. A reference that is itself dead calls nothing. */
        if (AS_WEAK(reference)->callback && !(reference->flags & FLAG_MARKED)) {
            AS_WEAK(incref(reference))->next = NULL;
            *queue_end = AS_WEAK(reference);
            queue_end = &AS_WEAK(reference)->next;
        }
    }
}

void weak_references_call_back(void)
{
    /* Taken whole, so that deaths inside a callback run only their own. */
    WeakReference *waiting = queue;
    queue = NULL;
    queue_end = &queue;
    while (waiting) {
        OWNED Object *reference = AS_OBJECT(waiting);
        OWNED Object *callback = GIVE(waiting->callback);
        waiting = waiting->next;
        OWNED Object *result = object_call(callback, ARGS(reference));
        if (!result)
            error_print_ignored("while calling weakref callback", callback);
    }
}

/* A subclass's keywords are left to its __init__. */
static Object *reference_create(Type *type, Args args)
{
    Object *referent, *callback = NULL;
    if (!PARSE_AS("__new__", ((Args){args.items, args.count, 0}), REQUIRED(referent),
                  OPTIONAL(callback)))
        return NULL;
    return weak_reference_new(type, referent, callback);
}

static bool ref_init(Object *self, Args args)
{
    Object *referent, *callback = NULL;
    return PARSE(args, REQUIRED(referent), OPTIONAL(callback));
}

static Object *weakref_call(Object *self, Args args)
{
    if (args.count)
        return raise_error(&TypeError, "weakref expected 0 arguments, got %d", args.count);
    return REFUSE_KEYWORDS(args) ? incref(AS_WEAK(self)->referent ? AS_WEAK(self)->referent : None)
                                 : NULL;
}

static Hash reference_hash(Object *self)
{
    if (AS_WEAK(self)->hash != -1)
        return AS_WEAK(self)->hash;
    OWNED Object *referent = incref_optional(AS_WEAK(self)->referent);
    if (!referent)
        raise_error(&TypeError, "weak object has gone away");
    return referent && check_stack("") ? AS_WEAK(self)->hash = object_hash(referent) : -1;
}

static Object *reference_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_equality(comparison) || !has_type(other, &weak_reference_type))
        return incref(NotImplemented);
    OWNED Object *left = incref_optional(AS_WEAK(self)->referent);
    OWNED Object *right = incref_optional(AS_WEAK(other)->referent);
    return left && right ? object_compare(left, right, comparison)
                         : equality_result(self == other, comparison);
}

static Object *reference_repr(Object *self)
{
    OWNED Object *referent = incref_optional(AS_WEAK(self)->referent);
    if (!referent)
        return str_format("<weakref at %p; dead>", self);
    OWNED Object *class = type_message_name(referent->type);
    OWNED Object *name = class ? object_get_special(referent, NAME(__name__)) : NULL;
    if (name && is_str(name))
        return str_format("<weakref at %p; to '%S' at %p (%S)>", self, class, referent, name);
    return error_pending() ? NULL
                           : str_format("<weakref at %p; to '%S' at %p>", self, class, referent);
}

Type weak_reference_type = {
    BUILTIN_TYPE("weakref.ReferenceType", WeakReference),
    REFERENCES(WeakReference, callback, callback),
    .flags = TYPE_SUBCLASSABLE,
    .destroy = weak_reference_destroy,
    .create = reference_create,
    .init = ref_init,
    .call = weakref_call,
    .hash = reference_hash,
    .compare = reference_compare,
    .repr = reference_repr,
    .doc = "A reference that gives its object when called, or None once that has died.",
    .methods = (const Method[]){CLASS_GETITEM_METHOD, {0}},
    .attributes = (const Attribute[]){FIELD("__callback__", WeakReference, callback), {0}},
};
