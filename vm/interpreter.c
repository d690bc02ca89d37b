/* interpreter.c: the dispatch loop.
 *
 * Each step holds the address of its handler, and each handler ends by jumping to the next step's.
 * The handlers are the rows of steps.h, expanded here for every combination of operand sources. A
 * Python call or a resumed generator only switches frames, so the loop does not recurse. */
#include "vm/interpreter.h"
#include "vm/fast/arithmetic.h"
#include "vm/fast/attributes.h"
#include "vm/fast/branches.h"
#include "vm/fast/calls.h"
#include "vm/fast/items.h"
#include "vm/fast/loops.h"
#include "vm/fast/variables.h"
#include "vm/steps.h"

/* Each shape of steps.h calls H with every (a, b, c) that it allows. The digits are OperandSources,
 * or counts. A macro cannot expand inside itself, so there is one EACH_ for each position. */
// clang-format off
#define EACH_LAST(H, ...)   H(__VA_ARGS__, 0) H(__VA_ARGS__, 1) H(__VA_ARGS__, 2)
#define EACH_MIDDLE(H, ...) H(__VA_ARGS__, 0) H(__VA_ARGS__, 1) H(__VA_ARGS__, 2)
#define EACH_FIRST(H, ...)  H(__VA_ARGS__, 0) H(__VA_ARGS__, 1) H(__VA_ARGS__, 2)
#define AND_0(H, ...)       H(__VA_ARGS__, 0)
#define AND_0_0(H, ...)     H(__VA_ARGS__, 0, 0)
#define AND_3_0(H, ...)     H(__VA_ARGS__, 3, 0)
#define SHAPE_NONE(H, ...)  H(__VA_ARGS__, 0, 0, 0)
#define SHAPE_ONE(...)      EACH_FIRST(AND_0_0, __VA_ARGS__)
#define SHAPE_TWO(...)      EACH_FIRST(EACH_MIDDLE, AND_0, __VA_ARGS__)
#define SHAPE_TWO_NUMBERS(...) SHAPE_TWO(__VA_ARGS__) EACH_FIRST(AND_3_0, __VA_ARGS__)
#define EACH_COUNT(H, ...)  H(__VA_ARGS__, 0, 0) H(__VA_ARGS__, 1, 0) H(__VA_ARGS__, 2, 0) \
                            H(__VA_ARGS__, 3, 0) H(__VA_ARGS__, 4, 0)
#define SHAPE_COUNTED(...)  EACH_COUNT(__VA_ARGS__, 0)
#define SHAPE_ONE_COUNTED(...) EACH_FIRST(EACH_COUNT, __VA_ARGS__)
#define SHAPE_THREE(...)    EACH_FIRST(EACH_MIDDLE, EACH_LAST, __VA_ARGS__)

#define ADDRESS(name, first, second, third) \
    [STEP_##name][first][second][third] = &&name##_##first##second##third,
#define ADDRESSES(name, shape, body) SHAPE_##shape(ADDRESS, name)

#define HANDLER(name, body, first, second, third)                                  \
    name##_##first##second##third: {                                               \
        __attribute__((unused)) const OperandSource a = first, b = second, c = third; \
        Outcome outcome = body;                                                    \
        if (outcome == GO_ON)                                                      \
            goto *m->step->handler;                                                \
        if (outcome == GIVE_UP)                                                    \
            goto give_up;                                                          \
        if (outcome == RAISE)                                                      \
            goto raise;                                                            \
        if (outcome == LEAVE_VM)                                                   \
            goto leave;                                                            \
        goto *handlers[outcome][first][second][third];                             \
    }
#define HANDLERS(name, shape, body) SHAPE_##shape(HANDLER, name, body)
// clang-format on

typedef const void *const HandlerTable[3][MANY + 1][3];

static HandlerTable *all_handlers;

/* gcc would otherwise guess that most handlers are rare, and compile them for size. */
__attribute__((hot)) Object *interpret(Frame *frame, bool throws)
{
    static HandlerTable handlers[STEP_KIND_COUNT] = {EACH_STEP(ADDRESSES)};
    /* Only this function can name its labels, so handler_for() calls it with no frame. */
    if (UNLIKELY(!frame)) {
        all_handlers = handlers;
        return NULL;
    }

    /* The C caller's frame seems to be at a call, or at a loop over a generator. Both go on to
     * leave. */
    static Step leaving[2] = {{.operands[1].target = &leaving[1]}, {.handler = &&LEAVE_000}};
    Object *result = NULL;
    Frame caller;
    caller.caller = current_frame;
    caller.function = NULL;
    caller.step = leaving;
    caller.top = &result;
    frame->caller = &caller;
    current_frame = frame;
    if (UNLIKELY(throws))
        frame = unwind();

    Machine machine, *m = &machine;
resume:
    machine = (Machine){frame, frame->step, frame->top};
    goto * m->step->handler;

    EACH_STEP(HANDLERS)

give_up:
    save(m);
    Body body = NULL;
    if (!(frame = step_slowly(m->frame, &body)))
        frame = unwind();
    if (!body)
        goto resume;
    m->top = frame->top;
    int pops = instruction_pops((Instruction){m->step->opcode, m->step->argument});
    if (run_plain(m, body, pops, m->step->pushes) == GO_ON)
        goto * m->step->handler;

raise:
    save(m);
    frame = unwind();
    goto resume;

leave:
    current_frame = caller.caller;
    return result;
}

const void *handler_for(StepKind kind, const Step *step)
{
    if (!all_handlers)
        interpret(NULL, false);
    /* The slow path looks at the sources for itself. */
    if (kind == STEP_SLOW)
        return all_handlers[kind][0][0][0];
    return all_handlers[kind][step->sources[0]][step->sources[1]][step->sources[2]];
}
