/* record.c: tuples whose items also have names.
 *
 * Invariant: a record has room for one item for each attribute of its type, which may be more than
 * its length.
 *
 * Seen from Python: os.stat(path) unpacks to ten ints, yet its st_mtime is a float. */
#include "runtime/objects/record.h"

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/str.h"

static ssize_t item_count(const Type *type)
{
    ssize_t count = 0;
    while (type->attributes[count].name)
        count++;
    return count;
}

static Object *allocate(Type *type, ssize_t length)
{
    Object *self = object_new_sized(type, sizeof(Tuple) + item_count(type) * sizeof(Object *));
    if (self)
        AS_TUPLE(self)->length = length;
    return self;
}

Object *record_new_steal(Type *type, ssize_t length, Object *const *items)
{
    OWNED Object *all = tuple_from_array_steal(items, item_count(type));
    Object *self = all ? allocate(type, length) : NULL;
    for (ssize_t i = 0; self && i < tuple_length(all); i++)
        tuple_items(self)[i] = incref(tuple_items(all)[i]);
    return self;
}

Object *record_from_arguments(Type *type, ssize_t length, Args args)
{
    Object *sequence;
    OWNED Object *given =
        PARSE_AS("record_create", args, NAMED(sequence)) ? tuple_from_iterable(sequence) : NULL;
    if (given && (tuple_length(given) < length || tuple_length(given) > item_count(type)))
        return raise_error(&TypeError, "%s() takes an at least %zd-sequence (%zd-sequence given)",
                           type->name, length, tuple_length(given));
    Object *self = given ? allocate(type, length) : NULL;
    for (ssize_t i = 0; self && i < tuple_length(given); i++)
        tuple_items(self)[i] = incref(tuple_items(given)[i]);
    return self;
}

Object *record_refuse(Type *type, Args args)
{
    return raise_error(&TypeError, "cannot create '%s' instances", type->name);
}

void record_traverse(Object *self, Visitor visit)
{
    for (ssize_t i = item_count(self->type); i-- > 0;)
        visit(&tuple_items(self)[i]);
}

void record_destroy(Object *self)
{
    record_traverse(self, release_owned);
}

Object *record_repr(Object *self)
{
    BUILDER(text);
    builder_add_format(&text, "%T(", self);
    for (ssize_t i = 0; i < tuple_length(self); i++) {
        const char *name = self->type->attributes[i].name;
        builder_add_format(&text, "%s%s=%R", i ? ", " : "", name + (name[0] == '_'),
                           tuple_items(self)[i]);
    }
    builder_add_character(&text, ')');
    return builder_finish(&text);
}
