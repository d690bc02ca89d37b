/* notes.c: the table of notes, and what the compiler's output adds to it. */
#include "src/explain/notes.h"

#include "runtime/memory/lifetime.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "src/explain/address_map.h"
#include "src/explain/describe.h"
#include "src/explain/words.h"

static AddressMap *notes;

/* `x += 1` and `s += t` may reuse an object that nobody else holds. To the program that is a new
 * object, but there has been no death. The word after the header shows it: a value or a length. */
static uint64_t fingerprint_of(Object *object)
{
    bool may_be_reused =
        object->kind == KIND_INT || object->kind == KIND_FLOAT || object->kind == KIND_STR;
    return may_be_reused ? *(uint64_t *)(object + 1) : 0;
}

static void forget(Object *object)
{
    address_map_set(notes, object, NULL);
}

Note *note_find(Object *object)
{
    Note *note = object->flags & FLAG_NOTED ? address_map_get(notes, object) : NULL;
    return note && note->fingerprint == fingerprint_of(object) ? note : NULL;
}

Note *note_find_or_add(Object *object)
{
    Note *note = note_find(object);
    if (note)
        return note;
    if (!notes) {
        notes = lasting_memory(sizeof *notes);
        death_watcher = forget;
    }
    note = traced_memory(sizeof *note);
    note->fingerprint = fingerprint_of(object);
    address_map_set(notes, object, note);
    object->flags |= FLAG_NOTED;
    return note;
}

/* ---- Constants */

/* The caches account for these, wherever they were written. */
static bool needs_note(Object *constant)
{
    Sharing sharing = sharing_of(constant);
    return sharing == NOT_SHARED || sharing == INTERNED;
}

static void take_constant(Object *constant, const Site *site)
{
    Note *note = note_find_or_add(constant);
    if (note->written_count < MOST_PLACES_KEPT)
        note->written[note->written_count] = site;
    note->written_count++;
    note->spans_units |= note->written[0]->body->unit != site->body->unit;
}

/* The items of a tuple that was folded from `(1000,) * 3` have no origins of their own. */
static void take_items(Object *constant, const Site *site)
{
    for (ssize_t i = 0; constant->kind == KIND_TUPLE && i < tuple_length(constant); i++) {
        Object *item = tuple_items(constant)[i];
        if (needs_note(item) && !note_find_or_add(item)->written_count) {
            take_constant(item, site);
            take_items(item, site);
        }
    }
}

static void take_origins(Body *body, const Code *code)
{
    size_t count;
    const Origin *origins = code_origins(code, &count), *outermost = NULL;
    for (const Origin *origin = origins; count && origin < origins + count; origin++) {
        if (origin->value && !needs_note(origin->value))
            continue;
        Site *site = site_of_origin(body, *origin);
        if (!origin->value) {
            site->next = body->unfolded;
            body->unfolded = site;
            continue;
        }
        site->is_item = outermost && location_covers(outermost->where, origin->where);
        if (!site->is_item)
            outermost = origin;
        take_constant(origin->value, site);
    }
    for (size_t i = 0; i < count; i++)
        if (origins[i].value && origins[i].value->kind == KIND_TUPLE &&
            needs_note(origins[i].value))
            take_items(origins[i].value, note_find(origins[i].value)->written[0]);
}

void notes_take_unit(Code *code, const Unit *unit)
{
    Note *note = note_find_or_add(AS_OBJECT(code));
    if (note->body)
        return;
    Body *body = note->body = traced_memory(sizeof *body);
    *body = (Body){.unit = unit, .name = describe_body(code)};
    take_origins(body, code);
    for (ssize_t i = 0; i < tuple_length(code->constants); i++)
        if (tuple_items(code->constants)[i]->type == &code_type)
            notes_take_unit(AS_CODE(tuple_items(code->constants)[i]), unit);
}
