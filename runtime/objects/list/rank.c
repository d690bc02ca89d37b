/* rank.c: sorting ints, floats, strs and tuples of them without comparing objects.
 *
 * Each key gets a rank: a number that never orders two keys wrongly, though it may tie them. The
 * rank goes into the word above the key's index, and the words are sorted as plain numbers, which
 * keeps ties in their order. Tied keys are then ranked again by what comes next in them: the
 * following characters, or the tuple's following item. Whatever cannot be ranked is merged. */
#include "runtime/objects/list/sort.h"
#include "runtime/objects/quick.h"

enum { FEWEST_TO_RANK = 5, FEWEST_TO_DISTRIBUTE = 24, WIDEST_DIGIT = 11, DEEPEST_RANKING = 24 };

/* The part of each key to rank by. All that precedes it is known to be equal. */
typedef struct {
    ssize_t column; /* of a tuple or list, or -1 for a key that is none */
    ssize_t offset; /* in a str */
    int depth;
} Part;

static int bit_length(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

static void insertion_sort(Word *words, ssize_t count)
{
    for (ssize_t i = 1; i < count; i++) {
        Word word = words[i];
        ssize_t place = i;
        for (; place > 0 && words[place - 1] > word; place--)
            words[place] = words[place - 1];
        words[place] = word;
    }
}

/* Deals the words into buckets by the highest bits in which they differ, until the buckets are
 * small. Each level uses up at least five bits, which bounds the recursion. */
static void distribute(Word *words, Word *scratch, ssize_t count)
{
    Word lowest = words[0], highest = words[0];
    bool in_order = true;
    for (ssize_t i = 1; i < count; i++) {
        in_order &= words[i] > highest;
        lowest = words[i] < lowest ? words[i] : lowest;
        highest = words[i] > highest ? words[i] : highest;
    }
    if (in_order)
        return;
    int digit = bit_length(count) < WIDEST_DIGIT ? bit_length(count) : WIDEST_DIGIT;
    int range = bit_length(highest - lowest), shift = range > digit ? range - digit : 0;

    uint32_t places[(1 << WIDEST_DIGIT) + 1];
    size_t buckets = ((highest - lowest) >> shift) + 1;
    memset(places, 0, (buckets + 1) * sizeof *places);
    for (ssize_t i = 0; i < count; i++)
        places[((words[i] - lowest) >> shift) + 1]++;
    for (size_t i = 1; i < buckets; i++)
        places[i] += places[i - 1];
    for (ssize_t i = 0; i < count; i++)
        scratch[places[(words[i] - lowest) >> shift]++] = words[i];
    memcpy(words, scratch, count * sizeof(Word));

    for (size_t i = 0, start = 0; i < buckets; start = places[i++])
        if (places[i] - start >= FEWEST_TO_DISTRIBUTE)
            distribute(words + start, scratch, places[i] - start);
}

/* NULL if the key has no such part. */
ALWAYS_INLINE Object *part_peek(Sorter *sorter, Word word, Part part)
{
    Object *key = sorter->keys[word_index(sorter, word)];
    if (part.column < 0)
        return key;
    return key->type == sorter->keys[0]->type && part.column < sequence_length(key)
               ? sequence_items(key)[part.column]
               : NULL;
}

/* A word leads to a key's address, that to the key, and that to its part. Each must have arrived
 * before the next can be asked for. */
ALWAYS_INLINE void fetch_ahead(Sorter *sorter, Word *words, ssize_t count, Part part)
{
    enum { PART = FETCH_AHEAD, KEY = 2 * FETCH_AHEAD, ADDRESS = 3 * FETCH_AHEAD };
    if (count <= ADDRESS)
        return;
    __builtin_prefetch(&sorter->keys[word_index(sorter, words[ADDRESS])]);
    __builtin_prefetch(sorter->keys[word_index(sorter, words[KEY])]);
    __builtin_prefetch(part_peek(sorter, words[PART], part));
}

/* A str's rank is its next few characters, each plus one, with zeros past its end. */
enum { STR_RANK_BITS = 63, NARROW_BITS = 9, WIDE_BITS = 21 };

ALWAYS_INLINE uint64_t rank_of_str(Object *text, ssize_t offset, int bits)
{
    uint64_t rank = 0;
    int unused = STR_RANK_BITS;
    for (ssize_t i = offset; i < str_length(text) && unused; i++, unused -= bits)
        rank = rank << bits | (str_at(text, i) + 1);
    return rank << unused;
}

#define SIGN_BIT ((uint64_t)1 << 63)

ALWAYS_INLINE uint64_t rank_of_float(double value)
{
    uint64_t bits;
    value += 0.0; /* -0.0 ties with 0.0 */
    memcpy(&bits, &value, sizeof bits);
    return bits & SIGN_BIT ? ~bits : bits | SIGN_BIT;
}

ALWAYS_INLINE bool has_rank(Object *value)
{
    return is_atom(value) || value->kind == KIND_BOOL ||
           (value->kind == KIND_FLOAT && !__builtin_isnan(float_value(value)));
}

/* Puts each word's rank in the scratch space. False unless the parts are all of one kind that has
 * ranks. `*character_bits` says how they were packed if they are strs, and is otherwise 0. */
static bool find_ranks(Sorter *sorter, Word *words, ssize_t count, Part part, int *character_bits)
{
    Object *first = part_peek(sorter, words[0], part);
    if (!first)
        return false;
    *character_bits = first->kind == KIND_STR ? NARROW_BITS : 0;
    for (ssize_t i = 0; i < count; i++) {
        fetch_ahead(sorter, words + i, count - i, part);
        Object *value = part_peek(sorter, words[i], part);
        if (!value || value->kind != first->kind || !has_rank(value))
            return false;
        if (value->kind == KIND_INT || value->kind == KIND_BOOL) {
            sorter->scratch[i] = (uint64_t)int_value(value) ^ SIGN_BIT;
        } else if (value->kind == KIND_FLOAT) {
            sorter->scratch[i] = rank_of_float(float_value(value));
        } else if (str_width(value) == 1 || *character_bits == WIDE_BITS) {
            sorter->scratch[i] = rank_of_str(value, part.offset, *character_bits);
        } else {
            *character_bits = WIDE_BITS;
            i = -1;
        }
    }
    return true;
}

/* Moves the ranks into the words and sorts them. Says whether whole ranks fitted. */
static bool sort_ranks(Sorter *sorter, Word *words, ssize_t count)
{
    uint64_t *ranks = sorter->scratch, lowest = ranks[0], highest = ranks[0];
    for (ssize_t i = 1; i < count; i++) {
        lowest = ranks[i] < lowest ? ranks[i] : lowest;
        highest = ranks[i] > highest ? ranks[i] : highest;
    }
    int excess = bit_length(highest - lowest) + sorter->index_bits - 64;
    int shift = excess > 0 ? excess : 0;
    for (ssize_t i = 0; i < count; i++)
        words[i] =
            (ranks[i] - lowest) >> shift << sorter->index_bits | word_index(sorter, words[i]);
    if (count >= FEWEST_TO_DISTRIBUTE)
        distribute(words, sorter->scratch, count);
    insertion_sort(words, count);
    return shift == 0;
}

/* Merging is quicker for that, as it only has to turn the words round. */
static bool is_descending(const uint64_t *ranks, ssize_t count)
{
    ssize_t length = 1;
    while (length < count && ranks[length] < ranks[length - 1])
        length++;
    return length == count;
}

/* A comparison may have changed a list that is a key, so the part need not be a str any more. */
static bool reaches(Object *text, ssize_t offset)
{
    return text && text->kind == KIND_STR && str_length(text) >= offset;
}

/* Sequences that tie up to their ends are equal, and so in order. */
static bool all_end_before(Sorter *sorter, Word *words, ssize_t count, ssize_t column)
{
    for (ssize_t i = 0; i < count; i++)
        if (sequence_length(sorter->keys[word_index(sorter, words[i])]) != column)
            return false;
    return true;
}

static void sort_from(Sorter *sorter, Word *words, ssize_t count, Part part)
{
    int character_bits;
    if (count < FEWEST_TO_RANK || part.depth++ > DEEPEST_RANKING ||
        !find_ranks(sorter, words, count, part, &character_bits) ||
        (count >= FEWEST_TO_DISTRIBUTE && is_descending(sorter->scratch, count))) {
        sort_by_merging(sorter, words, count);
        return;
    }
    bool exact = sort_ranks(sorter, words, count);
    if (exact && !character_bits && part.column < 0)
        return;

    Part later = {part.column + 1, 0, part.depth}, further = part;
    further.offset += character_bits ? STR_RANK_BITS / character_bits : 0;
    for (ssize_t start = 0, end; start < count && !sorter->failed; start = end) {
        for (end = start + 1; end < count && !((words[end] ^ words[start]) >> sorter->index_bits);)
            end++;
        if (end - start == 1)
            continue;
        if (!exact)
            sort_from(sorter, words + start, end - start, part);
        else if (character_bits && reaches(part_peek(sorter, words[start], part), further.offset))
            sort_from(sorter, words + start, end - start, further);
        else if (part.column >= 0 &&
                 !all_end_before(sorter, words + start, end - start, later.column))
            sort_from(sorter, words + start, end - start, later);
    }
}

/* Whether the keys make a table, each of whose columns has ranks throughout. */
static bool is_plain_table(Sorter *sorter, Word *words, ssize_t count)
{
    enum { WIDEST = 4 };
    Object *first = *sorter->keys;
    if (sequence_length(first) > WIDEST)
        return false;
    for (ssize_t i = 0; i < count; i++) {
        Object *key = sorter->keys[word_index(sorter, words[i])];
        if (key->type != first->type || sequence_length(key) != sequence_length(first))
            return false;
        for (ssize_t column = 0; column < sequence_length(key); column++) {
            Object *value = sequence_items(key)[column];
            if (value->kind != sequence_items(first)[column]->kind || !has_rank(value))
                return false;
        }
    }
    return true;
}

void sort_by_rank(Sorter *sorter, Word *words, ssize_t count)
{
    /* Any other short list of tuples is merged, so that items with no true order end up where
     * CPython puts them. A very long list would overflow the buckets' counters. */
    bool has_columns = are_plain_sequences(*sorter->keys, *sorter->keys);
    if (count > UINT32_MAX || (has_columns && count < SHORTEST_MERGE &&
                               (count < FEWEST_TO_RANK || !is_plain_table(sorter, words, count))))
        sort_by_merging(sorter, words, count);
    else
        sort_from(sorter, words, count, (Part){.column = has_columns ? 0 : -1});
}
