/* traceback.h: the trail that an exception leaves, outermost call first.
 *
 * Seen from Python: a traceback keeps its frames' locals alive, which delays their __del__. */
#pragma once

#include "runtime/objects/code.h"

typedef struct {
    Object object;
    Object *next; /* or NULL */
    Object *frame, *code, *globals;
    int32_t instruction;
} Traceback;

extern Type traceback_type;
#define AS_TRACEBACK(pointer) ((Traceback *)(pointer))

ALWAYS_INLINE Location traceback_location(const Traceback *traceback)
{
    return AS_CODE(traceback->code)->locations[traceback->instruction];
}

Object *traceback_new(Object *next, Object *frame, Object *code, Object *globals, int instruction);
