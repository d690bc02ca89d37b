/* mro.c: the order in which a class's ancestors are searched, by C3 linearization.
 *
 * Seen from Python: in __mro__ a class comes before its bases, and bases keep the order in which
 * they were listed. */
#include "runtime/classes/class.h"
#include "runtime/objects/list.h"

/* What remains to be merged of one base's MRO, or of the list of bases. */
typedef struct {
    Object **next, **end;
} Queue;

static Object *head_peek(const Queue *queue)
{
    return queue->next < queue->end ? *queue->next : NULL;
}

static bool waits_behind_another(const Queue *queues, ssize_t count, Object *class)
{
    for (const Queue *queue = queues; queue < queues + count; queue++)
        for (Object **later = queue->next + 1; later < queue->end; later++)
            if (*later == class)
                return true;
    return false;
}

static COLD bool raise_inconsistent(const Queue *queues, ssize_t count)
{
    BUILDER(text);
    for (ssize_t index = 0; index < count; index++) {
        Object *head = head_peek(&queues[index]);
        for (ssize_t earlier = 0; earlier < index; earlier++)
            head = head_peek(&queues[earlier]) == head ? NULL : head;
        if (head)
            builder_add_format(&text, "%s%s", text.length ? ", " : "",
                               type_short_name(AS_TYPE(head)));
    }
    OWNED Object *names = builder_finish(&text);
    return names &&
           raise_error(&TypeError,
                       "Cannot create a consistent method resolution order (MRO) for bases %S",
                       names);
}

/* Again and again, takes the first head that is in no queue's tail. */
static bool merge(Object *order, Queue *queues, ssize_t count)
{
    for (;;) {
        Object *chosen = NULL;
        bool any_left = false;
        for (ssize_t index = 0; index < count && !chosen; index++) {
            Object *head = head_peek(&queues[index]);
            any_left |= head != NULL;
            chosen = head && !waits_behind_another(queues, count, head) ? head : NULL;
        }
        if (!chosen)
            return !any_left || raise_inconsistent(queues, count);
        if (!list_add(order, chosen) || !check_interrupt())
            return false;
        for (ssize_t index = 0; index < count; index++)
            queues[index].next += head_peek(&queues[index]) == chosen;
    }
}

static Queue queue_of(Object *tuple)
{
    return (Queue){tuple_items(tuple), tuple_items(tuple) + tuple_length(tuple)};
}

Object *linearize(Type *type)
{
    Object *bases = type_bases_peek(type);
    OWNED Object *order = bases ? list_from_array((Object **)&type, 1) : NULL;
    if (!order)
        return NULL;
    ssize_t count = tuple_length(bases);
    Type **base = (Type **)tuple_items(bases);
    for (ssize_t index = 0; index < count; index++) {
        if (!type_mro_peek(base[index]))
            return NULL;
        for (ssize_t earlier = 0; earlier < index; earlier++)
            if (base[earlier] == base[index])
                return raise_error(&TypeError, "duplicate base class %s",
                                   type_short_name(base[index]));
    }
    if (count == 1)
        return list_add_all(order, base[0]->mro) ? GIVE(order) : NULL;

    Queue *queues = buffer_allocate((count + 1) * sizeof(Queue));
    if (!queues)
        return NULL;
    for (ssize_t index = 0; index <= count; index++)
        queues[index] = queue_of(index < count ? base[index]->mro : bases);
    bool merged = merge(order, queues, count + 1);
    buffer_free(queues, (count + 1) * sizeof(Queue));
    return merged ? GIVE(order) : NULL;
}
