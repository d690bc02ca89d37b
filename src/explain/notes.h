/* notes.h: what is known of an object's past.
 *
 * An object has no room for its history, so that is kept beside it, by address. FLAG_NOTED says
 * that there is a note, and has the runtime report the object's death.
 * Invariant: a note holds no reference, and never passes to the next object at its address. */
#pragma once

#include "src/explain/site.h"

enum { MOST_PLACES_KEPT = 4 };

typedef struct Subject Subject;

typedef struct {
    /* From the compiler: the first few places that have this object as their constant. */
    const Site *written[MOST_PLACES_KEPT];
    int written_count; /* of all of them */
    bool spans_units;

    /* From the observer. Each is NULL if it saw no such thing. */
    const Site *made;          /* the expression that made it */
    const Site *handed_back;   /* one whose result was this object, its own operand */
    const Site *interned;      /* a call of sys.intern() */
    const Site *spared;        /* one for which `fresh_chars` would have made a new character */
    const Subject *owner;      /* for a result of id(): the object that had this address */
    int times_given_to_intern; /* itself, and not an equal string */

    Body *body;           /* for a code object */
    uint64_t fingerprint; /* see notes.c */
} Note;

/* NULL if nothing is known. */
Note *note_find(Object *object);
Note *note_find_or_add(Object *object);

/* Notes a body and those inside it, and their constants, unless that has been done. */
void notes_take_unit(Code *code, const Unit *unit);
