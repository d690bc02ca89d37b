/* instance.h: where an instance of a Python class keeps its attributes.
 *
 * After the built-in base's struct come the class's own words, each a reference or NULL:
 *
 *     header | base's fields | __dict__ | __slots__ ... | attribute values ...
 *
 * The class numbers attribute names in the order they are first set (`attribute_words`), and an
 * instance keeps each value in that word, so most instances never have a dict. The header's
 * `detail` is the highest word set so far. An attribute that would come out of order, or lies past
 * the instance's end, moves all the values into a real dict, and so does asking for __dict__;
 * `detail` is then ATTRIBUTES_IN_DICT. Invariant: word order is the order in which this instance's
 * attributes were set.
 *
 * After a variable-size base, the own words lie at the end of the allocation and hold no values.
 * The same goes, apart from their place, for a base with a dict of its own. */
#pragma once

#include "runtime/memory/heap.h"

enum { ATTRIBUTES_IN_DICT = 255 };

/* Words count from the start of the object. */
ALWAYS_INLINE Object **instance_word(Object *instance, size_t word)
{
    return (Object **)instance + word;
}

/* The own words of an instance of a TYPE_IN_PYTHON class, from its __dict__ word up to `*end`. */
ALWAYS_INLINE Object **instance_own_words(Object *instance, Object ***end)
{
    Type *type = instance->type;
    *end = instance_word(instance, LIKELY(instance->words) ? instance->words
                                                           : heap_size_of(instance) / WORD_SIZE);
    if (UNLIKELY(type->flags & TYPE_VARIABLE_SIZE))
        return *end - type->own_words;
    return instance_word(instance, (type->size + WORD_SIZE - 1) / WORD_SIZE);
}

/* The word in which instances of this class keep an attribute's value, or 0. A class gets a new
 * version when it numbers a new name. */
int type_attribute_word(Type *type, Object *name);

/* The object's attribute dict if it has a real one now, or NULL. */
Object *instance_dict_peek(Object *object);
