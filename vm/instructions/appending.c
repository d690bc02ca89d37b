/* appending.c: str + str, in place where nobody could tell. That keeps a loop of appends linear.
 *
 * A string can grow in place if only the stack holds it, as in a + b + c, or if its one other
 * holder is about to be assigned the result, as in s += t.
 *
 * Seen from Python: as in CPython, id(s) may survive `s += t` for a variable. CPython always copies
 * for an attribute or an item, so ispy does too from the first id() of a string on. */
#include "runtime/objects/dict/table.h"
#include "vm/attribute_cache.h"
#include "vm/instructions/instruction.h"

static Object **item_place(Object *container, Object *key)
{
    if (container->kind == KIND_LIST && key->kind == KIND_INT) {
        int64_t index = int_value(key) + (int_value(key) < 0 ? list_length(container) : 0);
        return index >= 0 && index < list_length(container) ? &list_items(container)[index] : NULL;
    }
    /* Among atoms, a search runs no Python code. */
    if (container->type->set_item != dict_type.set_item || AS_DICT(container)->hashes ||
        !is_atom(key))
        return NULL;
    ssize_t index = dict_locate(AS_DICT(container), key, &(Hash){0});
    return index < 0 ? NULL : &AS_DICT(container)->entries[index].value;
}

/* The attribute or the item that ends this augmented assignment, or NULL. Those of the store's
 * operands that were not folded into it lie just under `in`. */
static Object **assigned_member(Frame *frame, Object **in)
{
    Step *store = frame->step + 1;
    while (store->opcode == SWAP)
        store++;
    Object *operands[MOST_OPERANDS] = {0};
    for (int position = store->operand_count - 1; position > 0; position--) {
        Operand operand = store->operands[position];
        operands[position] = store->sources[position] == FROM_STACK ? *--in
                             : store->sources[position] == FROM_LOCAL
                                 ? frame->locals[operand.number]
                                 : *operand.address;
    }
    Object *owner = operands[1], *key = operands[2];
    if (store->opcode == STORE_SUBSCR)
        return owner && key ? item_place(owner, key) : NULL;
    return store->opcode == STORE_ATTR && owner &&
                   owner->type->version == store->operands[CACHED_VERSION].version &&
                   store->word < owner->words
               ? instance_word(owner, store->word)
               : NULL;
}

/* The place that is about to be assigned the result, or NULL. */
static Object **next_assigned(Frame *frame, Object **in)
{
    Instruction next = frame->program->code->instructions[frame->step->origin + 1];
    if (next.opcode == STORE_FAST)
        return &frame->locals[next.argument];
    if (next.opcode == STORE_DEREF)
        return &AS_CELL(frame->locals[next.argument])->value;
    if (next.opcode == STORE_GLOBAL ||
        (next.opcode == STORE_NAME && frame->program->names_are_globals))
        return dict_find_name(frame_globals(frame), name_at(frame, next.argument));
    return frame->step->opcode == INPLACE_OP && next.opcode == SWAP && box_skipping
               ? assigned_member(frame, in)
               : NULL;
}

Object *add_strings(Frame *frame, Object **in)
{
    Object **holder = in[0]->refcount == 2 ? next_assigned(frame, in) : NULL;
    if (holder && *holder == in[0])
        CLEAR(in[0]);
    else
        holder = &in[0];
    return str_append(holder, in[1]) ? incref(*holder) : NULL;
}
