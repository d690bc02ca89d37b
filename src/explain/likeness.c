/* likeness.c: a digest of an object's type and value. */
#include "src/explain/likeness.h"

#include <stdlib.h>
#include <sys/param.h>

#include "runtime/memory/lifetime.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set/table.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

/* An `is` in a loop must not read a huge list each time round. Each digest earns a little effort,
 * counted in objects and bytes, and may spend half of what has been saved. */
enum { DEEPEST = 8, EFFORT_EARNED = 200, MOST_EFFORT_SAVED = 10 * 1000 * 1000 };

static ssize_t effort_saved = MOST_EFFORT_SAVED;

/* A visitor takes no context, so the digest in progress is kept here. */
static struct {
    uint64_t digest;
    ssize_t effort_left;
    int depth;
    bool is_partial;
} reading;

static uint64_t mix(uint64_t digest, uint64_t word)
{
    digest = (digest ^ word) * 0x9e3779b97f4a7c15;
    return digest ^ digest >> 29;
}

static bool can_spend(ssize_t effort)
{
    reading.is_partial |= effort > reading.effort_left || reading.depth >= DEEPEST;
    if (!reading.is_partial)
        reading.effort_left -= effort;
    return !reading.is_partial;
}

static void read_bytes(const void *bytes, ssize_t size)
{
    if (can_spend(size))
        for (ssize_t i = 0; i < size; i++)
            reading.digest = mix(reading.digest, ((const uint8_t *)bytes)[i]);
}

static void read_object(Object *object);

static void read_reference(Object **reference)
{
    if (*reference)
        read_object(*reference);
}

static void read_items(Object **items, ssize_t count)
{
    for (ssize_t i = 0; i < count && !reading.is_partial; i++)
        read_reference(&items[i]);
}

/* Order means nothing in a dict or a set, so the digests of their entries are added up. */
static void read_unordered(Object *container)
{
    uint64_t sum = reading.digest;
    Object *entry[2] = {0};
    for (ssize_t position = 0; !reading.is_partial; sum += reading.digest) {
        if (is_dict(container) ? !dict_next(container, &position, &entry[0], &entry[1])
                               : !(entry[0] = set_next_peek(container, &position)))
            break;
        reading.digest = 0;
        read_items(entry, COUNT_OF(entry));
    }
    reading.digest = sum;
}

static void read_contents(Object *object)
{
    View view;
    if (is_str(object))
        read_bytes(AS_STR(object)->data, str_length(object) * str_width(object));
    else if (is_int(object) && int_is_big(object))
        read_bytes(((BigInt *)object)->limbs, labs(((BigInt *)object)->size) * sizeof(mp_limb_t));
    else if (has_type(object, &complex_type))
        read_bytes(object + 1, sizeof(Complex) - sizeof(Object));
    else if (is_bytes(object))
        read_bytes(AS_BYTES(object)->data, AS_BYTES(object)->length);
    else if (is_tuple(object))
        read_items(tuple_items(object), tuple_length(object));
    else if (is_list(object))
        read_items(list_items(object), list_length(object));
    else if (is_dict(object) || is_any_set(object))
        read_unordered(object);
    else if (object->flags & FLAG_CONTAINER)
        object_traverse(object, read_reference);
    else if (object->type->view && object->type->view(object, &view))
        read_bytes(view.data, view.length);
}

static uint64_t outline_of(Object *object)
{
    uint64_t type = mix(0, (uintptr_t)object->type);
    if (is_one_of_a_kind(object))
        return mix(type, (uintptr_t)object);
    if (object->kind == KIND_NATIVE)
        return mix(type, (uintptr_t)((Native *)object)->method);
    if (is_dict(object) || is_any_set(object))
        return mix(type, is_dict(object) ? dict_length(object) : AS_SET(object)->length);
    /* Each of these has its value or its length straight after the header. */
    const uint32_t simple =
        TYPE_IS_INT | TYPE_IS_FLOAT | TYPE_IS_STR | TYPE_IS_BYTES | TYPE_IS_TUPLE | TYPE_IS_LIST;
    return object->type->flags & simple ? mix(type, *(uint64_t *)(object + 1)) : type;
}

static void read_object(Object *object)
{
    if (!can_spend(1))
        return;
    reading.digest = mix(reading.digest, outline_of(object));
    reading.depth++;
    if (!is_one_of_a_kind(object))
        read_contents(object);
    reading.depth--;
}

Likeness likeness_of(Object *object)
{
    ssize_t allowed = MIN(effort_saved + EFFORT_EARNED, MOST_EFFORT_SAVED) / 2;
    reading = (typeof(reading)){.effort_left = allowed};
    read_object(object);
    effort_saved = allowed + reading.effort_left;
    return (Likeness){outline_of(object), reading.digest, reading.is_partial};
}

bool may_be_alike(Likeness left, Likeness right)
{
    return left.outline == right.outline &&
           (left.is_partial || right.is_partial || left.contents == right.contents);
}

/* An instance of the program's own class is judged by its attributes, with or without __eq__. */
bool is_one_of_a_kind(Object *object)
{
    bool has_equality = object->type->compare && object->type->compare != object_type.compare;
    return is_type(object) || !(has_equality || object->kind == KIND_INSTANCE);
}

bool is_mutable(Object *object)
{
    if (object->kind != KIND_INSTANCE)
        return object->type->hash == hash_unhashable;
    const uint32_t fixed =
        TYPE_IS_INT | TYPE_IS_FLOAT | TYPE_IS_STR | TYPE_IS_BYTES | TYPE_IS_TUPLE;
    return !(object->type->flags & fixed) && !has_type(object, &frozenset_type);
}
