/* sort.c: list.sort(), and the merge sort that can order any keys.
 *
 * It finds the runs that are in order already, lengthens short ones by binary insertion, and merges
 * neighbours of like size. Sorted or reversed input costs one comparison an item.
 *
 * Seen from Python: only `<` is used, equal items keep their order, and the list looks empty while
 * it is being sorted. A short list gets the very comparisons that CPython makes, so even keys with
 * no true order, such as NaNs or sets, come out the same. */
#include "runtime/objects/list/sort.h"

#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

/* After one side of a merge has won this often in a row, its next items are found by search. */
enum { WINNING_STREAK = 7 };

/* Dates, say, or instances of one class: there is no doubt whom to ask first. */
ALWAYS_INLINE bool are_opaque_twins(Object *first, Object *second)
{
    return (first->kind == KIND_OTHER || first->kind == KIND_INSTANCE) &&
           first->type == second->type && !are_plain_sequences(first, second);
}

ALWAYS_INLINE Truth twin_precedes(Object *first, Object *second)
{
    Object *result = first->type->compare(first, second, LESS);
    if (UNLIKELY(result == NotImplemented))
        replace_steal(&result, object_compare_declined(first, second, LESS));
    return truth_of_steal(result);
}

static bool precedes(Sorter *sorter, Word left, Word right)
{
    if (sorter->failed)
        return false;
    Object *first = sorter->keys[word_index(sorter, left)];
    Object *second = sorter->keys[word_index(sorter, right)];
    Truth less = !check_interrupt()                ? FAILED
                 : are_opaque_twins(first, second) ? twin_precedes(first, second)
                                                   : quick_compare(first, second, LESS);
    sorter->failed = less == FAILED;
    return less == YES;
}

/* Whether `word` belongs before `pivot`, given which of the two came first in the input. */
ALWAYS_INLINE bool goes_before(Sorter *sorter, Word word, Word pivot, bool came_first)
{
    return came_first ? !precedes(sorter, pivot, word) : precedes(sorter, word, pivot);
}

/* The number of sorted words that belong before `pivot`, known to be from `low` to `high`. */
static ssize_t bisect(Sorter *sorter, const Word *words, ssize_t low, ssize_t high, Word pivot,
                      bool came_first)
{
    while (low < high) {
        ssize_t middle = (low + high) / 2;
        if (goes_before(sorter, words[middle], pivot, came_first))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The same by doubling steps, which is quicker when the answer is small. */
static ssize_t gallop(Sorter *sorter, const Word *words, ssize_t count, Word pivot, bool came_first)
{
    ssize_t low = 0, probe = 0;
    for (; probe < count && goes_before(sorter, words[probe], pivot, came_first);
         probe = 2 * probe + 1)
        low = probe + 1;
    return bisect(sorter, words, low, probe < count ? probe : count, pivot, came_first);
}

static void turn_round(Word *words, ssize_t count)
{
    items_reverse((Object **)words, count);
}

static ssize_t follow_ascent(Sorter *sorter, Word *words, ssize_t length, ssize_t count)
{
    while (length < count && !precedes(sorter, words[length], words[length - 1]))
        length++;
    return length;
}

/* The length of the run at the start. One that descends is turned round; so is each stretch of
 * equal keys in it, which puts those back in their order. */
static ssize_t find_run(Sorter *sorter, Word *words, ssize_t count)
{
    ssize_t length = follow_ascent(sorter, words, 1, count);
    if (length == count || (length > 1 && precedes(sorter, words[0], words[length - 1])))
        return length;
    turn_round(words, length);
    ssize_t stretch = length++;
    for (; length < count; length++) {
        if (precedes(sorter, words[length], words[length - 1])) {
            turn_round(words + stretch, length - stretch);
            stretch = length;
        } else if (precedes(sorter, words[length - 1], words[length])) {
            break;
        }
    }
    turn_round(words + stretch, length - stretch);
    turn_round(words, length);
    return follow_ascent(sorter, words, length, count);
}

/* Sorts a run of at least `least` words at the start, or all of them, and gives its length. */
static ssize_t make_run(Sorter *sorter, Word *words, ssize_t count, ssize_t least)
{
    ssize_t length = find_run(sorter, words, count);
    for (; length < least && length < count; length++) {
        Word word = words[length];
        ssize_t place = bisect(sorter, words, 0, length, word, true);
        memmove(words + place + 1, words + place, (length - place) * sizeof(Word));
        words[place] = word;
    }
    return length;
}

/* Merges the runs that meet at `right`. The first waits in the scratch space. */
static void merge(Sorter *sorter, Word *target, Word *right, Word *right_end)
{
    target += gallop(sorter, target, right - target, *right, true);
    Word *left = sorter->scratch, *left_end = left + (right - target);
    memcpy(left, target, (right - target) * sizeof(Word));

    ssize_t streak = 0;
    bool right_won = false;
    while (left < left_end && right < right_end) {
        bool right_wins = precedes(sorter, *right, *left);
        streak = right_wins == right_won ? streak + 1 : 1;
        right_won = right_wins;
        *target++ = right_wins ? *right++ : *left++;
        if (streak < WINNING_STREAK)
            continue;
        Word **winner = right_wins ? &right : &left;
        ssize_t count = right_wins ? gallop(sorter, right, right_end - right, *left, false)
                                   : gallop(sorter, left, left_end - left, *right, true);
        memmove(target, *winner, count * sizeof(Word));
        target += count;
        *winner += count;
        streak = 0;
    }
    memcpy(target, left, (left_end - left) * sizeof(Word));
}

void sort_by_merging(Sorter *sorter, Word *words, ssize_t count)
{
    /* Runs of this length halve evenly, so the merges stay balanced. */
    ssize_t least = count;
    while (least >= SHORTEST_MERGE)
        least = (least + 1) / 2;

    /* Each waiting run is more than 1.5 times as long as the next, so there are few of them. */
    Word *starts[128], *end = words + count;
    int waiting = 0;
    for (Word *done = words; done < end && !sorter->failed;) {
        starts[waiting++] = done;
        done += make_run(sorter, done, end - done, least);
        for (; waiting > 1; waiting--) {
            Word *left = starts[waiting - 2], *right = starts[waiting - 1];
            if (done < end && 2 * (right - left) > 3 * (done - right))
                break;
            merge(sorter, left, right, done);
        }
    }
}

/* How many keys at the start are plainly in order. */
static ssize_t count_ascending(Object **keys, ssize_t count)
{
    ssize_t length = 1;
    while (length < count && plain_order(keys[length - 1], keys[length], 0) <= 0)
        length++;
    return length;
}

static bool sort_items(Object **items, Object **keys, ssize_t count)
{
    /* Programs often append to a sorted list and sort it again. */
    ssize_t settled = count_ascending(keys, count);
    if (settled == count)
        return true;
    if (count < SHORTEST_MERGE || settled < count / 2)
        settled = 0;
    size_t size = count * sizeof(Word);
    Word *words = buffer_allocate(size), *scratch = words ? buffer_allocate(size) : NULL;
    Sorter sorter = {keys, scratch, 64 - __builtin_clzll(count), .failed = !scratch};
    if (!sorter.failed) {
        for (ssize_t i = 0; i < count; i++)
            words[i] = i;
        sort_by_rank(&sorter, words + settled, count - settled);
        if (settled)
            merge(&sorter, words, words + settled, words + count);
    }
    if (!sorter.failed) {
        for (ssize_t i = 0; i < count; i++)
            words[i] = (Word)items[word_index(&sorter, words[i])];
        memcpy(items, words, size);
    }
    buffer_free(scratch, scratch ? size : 0);
    buffer_free(words, words ? size : 0);
    return !sorter.failed;
}

static Object *keys_of(Object **items, ssize_t count, Object *key)
{
    OWNED Object *keys = list_new();
    if (!keys || !list_reserve(keys, count))
        return NULL;
    for (ssize_t i = 0; i < count; i++) {
        if (i + FETCH_AHEAD < count)
            __builtin_prefetch(items[i + FETCH_AHEAD]);
        if (!check_interrupt() || !list_add_steal(keys, object_call(key, ARGS(items[i]))))
            return NULL;
    }
    return GIVE(keys);
}

/* Reversing before and after keeps equal items in their order. */
static bool sort_privately(Object **items, ssize_t count, Object *key, bool reverse)
{
    OWNED Object *keys = key ? keys_of(items, count, key) : NULL;
    if ((key && !keys) || count < 2)
        return !key || keys;
    if (reverse)
        items_reverse(items, count);
    if (reverse && keys)
        items_reverse(list_items(keys), count);
    bool sorted = sort_items(items, keys ? list_items(keys) : items, count);
    if (reverse)
        items_reverse(items, count);
    return sorted;
}

static void swap_contents(List *first, List *second)
{
    List saved = *first;
    *first = (List){first->object, second->length, second->items, second->capacity};
    *second = (List){second->object, saved.length, saved.items, saved.capacity};
}

bool list_sort_by(Object *list, Object *key, bool reverse)
{
    /* The items wait where no key or comparison can reach them. */
    List aside = {0};
    swap_contents(AS_LIST(list), &aside);
    bool sorted = sort_privately(aside.items, aside.length, key, reverse);
    swap_contents(AS_LIST(list), &aside);
    if (!aside.items)
        return sorted;
    items_release(aside.items, aside.length);
    buffer_free(aside.items, aside.capacity * sizeof(Object *));
    return sorted && raise_error(&ValueError, "list modified during sort");
}
