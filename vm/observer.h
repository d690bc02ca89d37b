/* observer.h: the VM's modes, and the window through which explanations watch a run.
 *
 * Observing takes no references and makes no objects, so it changes no count or address. */
#pragma once

#include "runtime/objects/code.h"

typedef struct Frame Frame;

/* -X plain: no fusing and no box skipping. Call it before any code runs. */
void vm_use_plain_mode(void);

/* Ends box skipping for good, so that every number takes the address that it would in plain mode.
 */
void vm_use_exact_mode(void);

/* Called before each plain instruction of the user's code, with the stack's top at top[-1]. False,
 * with an exception, stops the program there. */
typedef bool (*Observer)(Frame *frame, int instruction, Object **top);

/* Sets the observer, or removes it with NULL. Frames that are already running stay unobserved. */
MUST_CHECK bool vm_observe(Observer observer);

/* Sets the observer for one code object that has not run yet, or for none. All other code keeps
 * its speed. */
void vm_observe_only(const Code *code, Observer observer);

/* The innermost running frame, or NULL. */
Frame *vm_current_frame(void);

/* What a frame holds. Everything is borrowed. */
typedef struct {
    Frame *caller;
    Object *function, *globals;
    Object *namespace; /* of a module or class body, or NULL */
    Code *code;
    int instruction;
    Object **locals; /* `code->local_count` of them, then the arguments kept for the caller */
    int kept_count;  /* more than 0 only where the model's calls copy their references */
    Object **stack;  /* entries may be NULL; skip those that are FLAG_TEMPORARY numbers */
    int depth;
} FrameView;

FrameView frame_view(Frame *frame);

/* The frame of a generator or coroutine that has not finished, or NULL for any other object. */
Frame *generator_frame(Object *object);

/* sys.getrefcount() need not count one reference for each pointer. This calls `visit` with -1 for
 * each local or stack entry that holds `object` and that the model treats as borrowed, and with +1
 * and a NULL place for each stack entry that fusing has skipped. */
void vm_each_count_correction(Object *object,
                              void (*visit)(Frame *frame, Object **place, int change));
