/* gc.c: the gc module, a window on the cycle collector.
 *
 * The collector has one generation, and runs when the heap has grown. The thresholds are kept only
 * so that a first one of 0 can switch it off, as it does in CPython.
 *
 * Seen from Python: gc.collect() finds every dead cycle, and says how many objects they held. */
#include "runtime/classes/class.h"
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/pile.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

static bool is_enabled = true;
static int thresholds[3] = {2000, 10, 10};

static Object *apply_settings(bool enable)
{
    is_enabled = enable;
    collector.enabled = is_enabled && thresholds[0];
    return incref(None);
}

static Object *gc_enable(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? apply_settings(true) : NULL;
}

static Object *gc_disable(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? apply_settings(false) : NULL;
}

static Object *gc_isenabled(Object *module, Args args)
{
    return PARSE_NOTHING(args) ? bool_new(is_enabled) : NULL;
}

static Object *gc_get_threshold(Object *module, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return TUPLE_STEAL(int_new(thresholds[0]), int_new(thresholds[1]), int_new(thresholds[2]));
}

static Object *gc_set_threshold(Object *module, Args args)
{
    if (!PARSE(args, REQUIRED(thresholds[0]), OPTIONAL(thresholds[1]), OPTIONAL(thresholds[2])))
        return NULL;
    return apply_settings(is_enabled);
}

static Object *gc_collect(Object *module, Args args)
{
    int generation = 2;
    if (!PARSE(args, NAMED_OPTIONAL(generation)))
        return NULL;
    if (generation < 0 || generation > 2)
        return raise_error(&ValueError, "invalid generation");
    return int_new(collect_cycles());
}

static ssize_t containers_seen;

static void count_container(Object *container)
{
    containers_seen++;
}

static Object *gc_get_count(Object *module, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    containers_seen = 0;
    each_container(count_container);
    return TUPLE_STEAL(int_new(containers_seen), int_new(0), int_new(0));
}

static Object *generation_record(int64_t collections, int64_t collected)
{
    OWNED Object *record = dict_new();
    return record && dict_set_steal(record, NAME(collections), int_new(collections)) &&
                   dict_set_steal(record, NAME(collected), int_new(collected)) &&
                   dict_set_steal(record, NAME(uncollectable), int_new(0))
               ? GIVE(record)
               : NULL;
}

/* Each collection is a full one, which CPython counts under its oldest generation. */
static Object *gc_get_stats(Object *module, Args args)
{
    OWNED Object *records = PARSE_NOTHING(args) ? list_new() : NULL;
    return records && list_add_steal(records, generation_record(0, 0)) &&
                   list_add_steal(records, generation_record(0, 0)) &&
                   list_add_steal(records,
                                  generation_record(collector.collections, collector.collected))
               ? GIVE(records)
               : NULL;
}

static Object *gc_is_tracked(Object *module, Args args)
{
    Object *object;
    return PARSE(args, REQUIRED(object)) ? bool_new(object->flags & FLAG_TRACKED) : NULL;
}

static Object *gc_is_finalized(Object *module, Args args)
{
    Object *object;
    return PARSE(args, REQUIRED(object)) ? bool_new(object->flags & FLAG_FINALIZED) : NULL;
}

/* The visitors take no context, and may not allocate objects, so a search keeps its state here. */
static struct {
    Pile found;
    Args targets;
    bool is_match, is_out_of_memory;
} search;

/* A tuple that is still being filled has holes, and must not be seen. */
static bool is_presentable(Object *object)
{
    for (ssize_t i = 0; is_tuple(object) && i < tuple_length(object); i++)
        if (!tuple_items(object)[i])
            return false;
    return !((object->kind == KIND_INT || object->kind == KIND_FLOAT) &&
             object->flags & FLAG_TEMPORARY);
}

static void keep(Object *object)
{
    if (is_presentable(object) && !pile_push(&search.found, object))
        search.is_out_of_memory = true;
}

static Object *take_findings(void)
{
    Object *list = search.is_out_of_memory
                       ? raise_no_memory()
                       : list_from_array((Object **)search.found.items, search.found.count);
    search.found.count = 0;
    search.is_out_of_memory = false;
    for (ssize_t index = 0; list && index < list_length(list); index++) {
        Object **item = &list_items(list)[index];
        Object *copy = (*item)->kind == KIND_DICT && (*item)->detail == DICT_OF_CLASS
                           ? dict_duplicate(*item)
                           : incref(*item);
        if (copy)
            replace_steal(item, copy);
        else
            CLEAR(list);
    }
    return list;
}

static void keep_referent(Object **reference)
{
    if (*reference)
        keep(*reference);
}

static void compare_with_targets(Object **reference)
{
    for (int i = 0; i < search.targets.count; i++)
        search.is_match |= *reference == search.targets.items[i];
}

static void keep_if_referrer(Object *container)
{
    search.is_match = false;
    object_traverse(container, compare_with_targets);
    if (search.is_match)
        keep(container);
}

static Object *gc_get_objects(Object *module, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    each_container(keep);
    return take_findings();
}

static Object *gc_get_referents(Object *module, Args args)
{
    if (!REFUSE_KEYWORDS(args))
        return NULL;
    for (int i = 0; i < args.count; i++)
        object_traverse(args.items[i], keep_referent);
    return take_findings();
}

static Object *gc_get_referrers(Object *module, Args args)
{
    if (!REFUSE_KEYWORDS(args))
        return NULL;
    search.targets = args;
    each_container(keep_if_referrer);
    return take_findings();
}

NATIVE_MODULE(gc)
{
    static const Method functions[] = {
        METHOD(gc, collect, "Free the dead cycles, and say how many objects they held."),
        METHOD(gc, enable, "Let the collector run by itself."),
        METHOD(gc, disable, "Stop the collector from running by itself."),
        METHOD(gc, isenabled, "Say whether the collector runs by itself."),
        METHOD(gc, get_threshold, "The thresholds that were last set."),
        METHOD(gc, set_threshold, "Set the thresholds. Only a first one of 0 has any effect."),
        METHOD(gc, get_count, "The number of live containers, and 0 for the other generations."),
        METHOD(gc, get_stats, "How many collections have run, and what they freed."),
        METHOD(gc, is_tracked, "Say whether the collector examines an object."),
        METHOD(gc, is_finalized, "Say whether an object's __del__ has run."),
        METHOD(gc, get_objects, "A list of all live containers."),
        METHOD(gc, get_referents, "A list of the objects that the arguments refer to."),
        METHOD(gc, get_referrers, "A list of the containers that refer to the arguments."),
        {0},
    };
    return module_add_functions(module, functions) &&
           module_add_steal(module, "garbage", list_new());
}
