/* references.h: the walk over what an object owns, inline so that each user gets its own loop. */
#pragma once

#include "runtime/objects/instance.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

ALWAYS_INLINE void visit_range(Object **reference, Object **end, Visitor visit)
{
    for (; reference < end; reference++)
        visit(reference);
}

/* What the runtime can find unaided: a Python class's own words, and the type's REFERENCES. */
ALWAYS_INLINE void visit_fields(Object *object, Visitor visit)
{
    Type *type = object->type;
    if (type->flags & TYPE_IN_PYTHON) {
        Object **end, **start = instance_own_words(object, &end);
        visit_range(start, end, visit);
    }
    visit_range(instance_word(object, type->references_start),
                instance_word(object, type->references_end), visit);
}

ALWAYS_INLINE void visit_references(Object *object, Visitor visit)
{
    if (object->kind == KIND_TUPLE) {
        visit_range(tuple_items(object), tuple_items(object) + tuple_length(object), visit);
    } else if (object->kind == KIND_LIST) {
        for (ssize_t index = 0; index < list_length(object); index++)
            visit(&list_items(object)[index]);
    } else {
        visit_fields(object, visit);
        if (object->type->traverse)
            object->type->traverse(object, visit);
    }
}

static inline void clear_reference(Object **reference)
{
    CLEAR(*reference);
}

/* Runs __del__, or its built-in equivalent, if it has not run yet. The caller holds a reference. */
void object_finalize(Object *object);
