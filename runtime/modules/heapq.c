/* heapq.c: a priority queue in a list, where no item precedes its parent at (index - 1) / 2.
 *
 * Items only ever swap places, so the list is whole whenever a comparison runs Python code.
 *
 * Seen from Python: a printed heap is in CPython's order, because the same swaps are made. */
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef enum { MIN_HEAP, MAX_HEAP } Sort;

static Truth compare_slowly(Object *heap, Object *left, Object *right)
{
    ssize_t length = list_length(heap);
    Truth less = held_compare(left, right, LESS);
    if (less == FAILED || list_length(heap) == length)
        return less;
    raise_error(&RuntimeError, "list changed size during iteration");
    return FAILED;
}

/* Whether the first belongs nearer the root. Most heaps hold ints, or tuples that start with one.
 */
ALWAYS_INLINE Truth precedes(Object *heap, Object *first, Object *second, Sort sort)
{
    Object *left = sort == MIN_HEAP ? first : second, *right = sort == MIN_HEAP ? second : first;
    Object *left_head = left, *right_head = right;
    if (left->kind == KIND_TUPLE && right->kind == KIND_TUPLE && tuple_length(left) &&
        tuple_length(right)) {
        left_head = tuple_items(left)[0];
        right_head = tuple_items(right)[0];
    }
    if (left_head->kind == KIND_INT && right_head->kind == KIND_INT &&
        int_value(left_head) != int_value(right_head))
        return int_value(left_head) < int_value(right_head);
    if (left_head->kind == KIND_FLOAT && right_head->kind == KIND_FLOAT &&
        __builtin_islessgreater(float_value(left_head), float_value(right_head)))
        return float_value(left_head) < float_value(right_head);
    int order = plain_order(left, right, 0);
    return LIKELY(order != UNDECIDED) ? order < 0 : compare_slowly(heap, left, right);
}

ALWAYS_INLINE void swap(Object *heap, ssize_t first, ssize_t second)
{
    Object **items = list_items(heap), *item = items[first];
    items[first] = items[second];
    items[second] = item;
}

/* Lets an item rise, but no higher than `root`. */
ALWAYS_INLINE bool rise(Object *heap, ssize_t index, ssize_t root, Sort sort)
{
    while (index > root) {
        ssize_t parent = (index - 1) >> 1;
        Truth rises = precedes(heap, list_items(heap)[index], list_items(heap)[parent], sort);
        if (rises != YES)
            return rises == NO;
        swap(heap, index, parent);
        index = parent;
    }
    return true;
}

/* An item from the bottom mostly belongs there. So it goes all the way down, at one comparison a
 * level, and then rises to its place. */
ALWAYS_INLINE bool sink_in(Object *heap, ssize_t root, Sort sort)
{
    ssize_t index = root, length = list_length(heap);
    for (ssize_t child; (child = 2 * index + 1) < length; index = child) {
        Object **children = list_items(heap) + child;
        Truth is_left = child + 1 < length ? precedes(heap, children[0], children[1], sort) : YES;
        if (UNLIKELY(is_left == FAILED))
            return false;
        child += 1 - is_left;
        swap(heap, index, child);
    }
    return rise(heap, index, root, sort);
}

static bool sink(Object *heap, ssize_t root, Sort sort)
{
    return sort == MIN_HEAP ? sink_in(heap, root, MIN_HEAP) : sink_in(heap, root, MAX_HEAP);
}

static void *raise_empty(void)
{
    return raise_error(&IndexError, "index out of range");
}

/* Puts an item in the root's place, and gives the root. */
static Object *exchange_steal(Object *heap, Object *item, Sort sort)
{
    OWNED Object *root = item;
    if (!list_length(heap))
        return raise_empty();
    root = list_items(heap)[0];
    list_items(heap)[0] = item;
    return sink(heap, 0, sort) ? GIVE(root) : NULL;
}

ALWAYS_INLINE Object *heappush(Args args, const char *name, Sort sort)
{
    List *heap;
    Object *item;
    return none_if(PARSE_AS(name, args, REQUIRED(heap), REQUIRED(item)) &&
                   list_add(AS_OBJECT(heap), item) &&
                   rise(AS_OBJECT(heap), heap->length - 1, 0, sort));
}

ALWAYS_INLINE Object *heappop(Args args, const char *name, Sort sort)
{
    List *heap;
    if (!PARSE_AS(name, args, REQUIRED(heap)))
        return NULL;
    if (!heap->length)
        return raise_empty();
    Object *last = heap->items[--heap->length];
    return heap->length ? exchange_steal(AS_OBJECT(heap), last, sort) : last;
}

static Object *heapreplace(Args args, const char *name, Sort sort)
{
    List *heap;
    Object *item;
    return PARSE_AS(name, args, REQUIRED(heap), REQUIRED(item))
               ? exchange_steal(AS_OBJECT(heap), incref(item), sort)
               : NULL;
}

static Object *heappushpop(Args args, const char *name, Sort sort)
{
    List *heap;
    Object *item;
    if (!PARSE_AS(name, args, REQUIRED(heap), REQUIRED(item)))
        return NULL;
    Truth stays = !heap->length      ? NO
                  : sort == MIN_HEAP ? quick_compare(heap->items[0], item, LESS)
                                     : quick_compare(item, heap->items[0], LESS);
    if (stays == FAILED)
        return NULL;
    return stays ? exchange_steal(AS_OBJECT(heap), incref(item), sort) : incref(item);
}

static Object *heapify(Args args, const char *name, Sort sort)
{
    List *heap;
    if (!PARSE_AS(name, args, REQUIRED(heap)))
        return NULL;
    for (ssize_t root = heap->length / 2; root-- > 0;)
        if (!sink(AS_OBJECT(heap), root, sort))
            return NULL;
    return incref(None);
}

#define FOR_BOTH_SORTS(name)                                     \
    static Object *heapq_##name(Object *module, Args args)       \
    {                                                            \
        return name(args, __func__, MIN_HEAP);                   \
    }                                                            \
    static Object *heapq_##name##_max(Object *module, Args args) \
    {                                                            \
        return name(args, __func__, MAX_HEAP);                   \
    }

FOR_BOTH_SORTS(heapify)
FOR_BOTH_SORTS(heappop)
FOR_BOTH_SORTS(heappush)
FOR_BOTH_SORTS(heappushpop)
FOR_BOTH_SORTS(heapreplace)

static const Method functions[] = {
    METHOD(heapq, heapify, "Rearrange a list into a heap, in linear time."),
    METHOD(heapq, heappop, "Remove and return the smallest item."),
    METHOD(heapq, heappush, "Add an item."),
    METHOD(heapq, heappushpop, "Add an item, then remove and return the smallest."),
    METHOD(heapq, heapreplace, "Remove and return the smallest item, then add another."),
    METHOD(heapq, heapify_max, "Rearrange a list into a heap with the largest item first."),
    METHOD(heapq, heappop_max, "Remove and return the largest item of a max-heap."),
    METHOD(heapq, heappush_max, "Add an item to a max-heap."),
    METHOD(heapq, heappushpop_max, "Add an item, then remove and return the largest."),
    METHOD(heapq, heapreplace_max, "Remove and return the largest item, then add another."),
    {0},
};

NATIVE_MODULE(_heapq)
{
    return module_add_functions(module, functions);
}
