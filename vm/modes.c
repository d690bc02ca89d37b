/* modes.c: switches between the VM's modes.
 *
 * Skipping boxes, and copies of strings, changes which addresses get reused. So it lasts only until
 * a program could notice: the first id() of a number or a string. No such address had been seen
 * before that, so no answer can depend on it. */
#include "vm/modes.h"
#include "runtime/core/error.h"
#include "runtime/core/seam.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/pile.h"
#include "vm/frames/frame.h"
#include "vm/temporaries.h"

uint32_t box_skipping = true;
bool plain_mode;
Observer observer;
static const Code *only_observed; /* compared, never read; NULL stands for all of the user's code */

void vm_use_exact_mode(void)
{
    if (!box_skipping)
        return;
    box_skipping = false;
    /* In `a * b + id(x)` the product is waiting on the stack, and its slot would later be freed. */
    for (Frame *frame = vm_current_frame(); frame; frame = frame_caller(frame))
        for (Object **entry = frame_stack_start(frame); entry < frame->top; entry++)
            if (*entry && !box_if_temporary(entry))
                error_clear();
}

void vm_use_plain_mode(void)
{
    plain_mode = true;
    vm_use_exact_mode();
}

void vm_reveal_address(Object *object)
{
    if (object->kind == KIND_INT || object->kind == KIND_FLOAT || object->kind == KIND_STR)
        vm_use_exact_mode();
}

bool is_observed_code(const Code *code)
{
    return observer && (only_observed ? code == only_observed : !code->is_bundled);
}

void vm_observe_only(const Code *code, Observer new_observer)
{
    only_observed = code;
    observer = code ? new_observer : NULL;
}

static Pile lowered_functions;
static bool pile_is_whole;

static void gather_lowered_function(Object *object)
{
    if (object->kind == KIND_FUNCTION && AS_FUNCTION(object)->program &&
        !AS_CODE(AS_FUNCTION(object)->code)->is_bundled)
        pile_is_whole &= pile_push(&lowered_functions, object);
}

bool vm_observe(Observer new_observer)
{
    bool was_observing = observer && !only_observed;
    observer = new_observer;
    only_observed = NULL;
    if (was_observing == (observer != NULL))
        return true;
    vm_use_exact_mode();

    /* Observing is built into a program, so functions must be lowered afresh. */
    pile_is_whole = true;
    each_container(gather_lowered_function);
    bool succeeded = pile_is_whole || raise_no_memory();
    while (succeeded && lowered_functions.count)
        succeeded = function_retire_program(pile_pop(&lowered_functions));
    pile_free(&lowered_functions);
    return succeeded;
}
