/* holders.c: finds every reference to an object.
 *
 * The search goes breadth first from the program's variables, so each container is named by its
 * shortest route. It then goes through the containers that no variable reaches, such as dead
 * cycles. What is left of the count is held by C, in places that no search can visit.
 *
 * Seen from Python: len(holders(x)) is sys.getrefcount(x) - 1. */
#include "src/explain/module/holders.h"

#include "runtime/core/error.h"
#include "runtime/core/module.h"
#include "runtime/core/runtime.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "src/compiler/origins.h"
#include "src/explain/address_map.h"
#include "src/explain/describe.h"
#include "src/explain/module/names.h"
#include "src/explain/words.h"
#include "vm/observer.h"

typedef struct Found {
    const char *entry;
    struct Found *next;
} Found;

/* It lies on the C stack, where bdwgc sees it. */
typedef struct {
    Object *target;
    Object *const *argument;
    AddressMap reached, borrowed; /* of containers, and of places that the model does not count */
    Route *visiting, *first_waiting, *last_waiting;
    Found *found, **found_end;
    int64_t unexplained; /* what is left of the real count */
    bool argument_was_met;
} Search;

static Search *search;

static void add_entry(const char *entry)
{
    Found *found = traced_memory(sizeof *found);
    found->entry = entry;
    *search->found_end = found;
    search->found_end = &found->next;
}

static void reach(Route route)
{
    if (!(route.object->flags & FLAG_CONTAINER) || address_map_get(&search->reached, route.object))
        return;
    Route *kept = traced_memory(sizeof *kept);
    *kept = route;
    address_map_set(&search->reached, route.object, kept);
    *(search->first_waiting ? &search->last_waiting->next : &search->first_waiting) = kept;
    search->last_waiting = kept;
}

/* A counted reference. */
static void follow(Route route)
{
    if (route.object == search->target) {
        search->unexplained--;
        if (route.place == search->argument)
            search->argument_was_met = true;
        else if (!route.place || !address_map_get(&search->borrowed, route.place))
            add_entry(route_name(&route).entry);
    }
    reach(route);
}

static void follow_from_container(Object **place)
{
    if (*place)
        follow((Route){place, *place, .holder = search->visiting});
}

static void follow_from_start(Object **place, Name name)
{
    if (*place)
        follow((Route){place, *place, .name = name});
}

static void visit_waiting(void)
{
    while (search->first_waiting) {
        Route *route = search->visiting = search->first_waiting;
        search->first_waiting = route->next;
        object_traverse(route->object, follow_from_container);
        if (route->object->type->flags & TYPE_IN_PYTHON)
            follow((Route){NULL, AS_OBJECT(route->object->type), .holder = route});
    }
}

static void start_at(Object *container, const char *expression)
{
    reach((Route){.object = container, .name = {expression, expression}});
}

static void start_at_unreached(Object *container)
{
    if (!address_map_get(&search->reached, container)) {
        start_at(container, words("(%s with no name)", describe_one_of(container->type->name)));
        visit_waiting();
    }
}

static void follow_variables(FrameView frame)
{
    for (int i = 0; i < frame.code->local_count; i++)
        follow_from_start(&frame.locals[i], local_name(frame.code, i));
    if (frame.namespace && frame.namespace != frame.globals)
        reach((Route){.object = frame.namespace,
                      .name = {body_name(frame.code), "locals()"},
                      .is_namespace = true});
}

/* What a frame holds under no name. */
static void follow_workings(FrameView frame)
{
    const char *body = body_name(frame.code);
    const char *kept = words("argument that the caller of %s keeps", body);
    for (int i = 0; i < frame.kept_count; i++)
        follow_from_start(&frame.locals[frame.code->local_count + i], (Name){kept, kept});
    for (int i = 0; i < frame.depth; i++) {
        Object *value = frame.stack[i];
        const char *loop = words("of a loop in %s", body);
        bool is_loop = value && value->type->next;
        follow_from_start(&frame.stack[i], is_loop ? (Name){words("iterator %s", loop), loop}
                                                   : local_name(frame.code, -1));
    }
    follow_from_start(&frame.function, (Name){words("running call of %s", body), body});
}

static void take_correction(Frame *frame, Object **place, int change)
{
    if (place)
        address_map_set(&search->borrowed, place, frame);
    else
        add_entry(local_name(frame_view(frame).code, -1).entry);
}

static void follow_everything(void)
{
    start_at(main_globals_peek(), "globals()");
    for (Frame *frame = vm_current_frame(); frame; frame = frame_view(frame).caller)
        follow_variables(frame_view(frame));
    start_at(runtime.builtins, "builtins");
    Object *name, *module;
    for (ssize_t position = 0; dict_next(runtime.modules, &position, &name, &module);)
        if (is_str(name))
            start_at(module, describe_name(name));
    start_at(runtime.modules, "sys.modules");
    visit_waiting();

    for (Frame *frame = vm_current_frame(); frame; frame = frame_view(frame).caller)
        follow_workings(frame_view(frame));
    Handling *outermost = handling; /* each of the others is visited with its generator */
    while (outermost->outer)
        outermost = outermost->outer;
    follow_from_start(&outermost->exception, (Name){"exception being handled", "sys.exception()"});
    visit_waiting();
    each_container(start_at_unreached);
}

static void name_the_rest(void)
{
    Object *target = search->target;
    Sharing sharing = sharing_of(target);
    if (target->flags & FLAG_IMMORTAL && search->unexplained-- > 0)
        add_entry(sharing == SMALL_INT          ? "table of small ints"
                  : sharing == CACHED_CHARACTER ? "character cache"
                                                : "the interpreter, for good");
    for (int literals = literal_reference_count(target); search->unexplained-- > 0; literals--)
        add_entry(literals > 0 ? "syntax tree of the running code" : "built-in code at work");
}

bool holders_list(Object *list, Object *const *argument)
{
    Search state = {
        .target = *argument, .argument = argument, .unexplained = (*argument)->refcount};
    state.found_end = &state.found;
    search = &state;
    vm_each_count_correction(state.target, take_correction);
    follow_everything();
    state.unexplained -= !state.argument_was_met;
    name_the_rest();
    search = NULL;

    for (const Found *found = state.found; found; found = found->next)
        if (!list_add_steal(list, str_new(found->entry)))
            return false;
    return true;
}
