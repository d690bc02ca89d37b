/* generator.c: the Mersenne Twister behind `random`, and the methods that programs call in loops.
 *
 * random.py builds the rest on this class. Every method takes the same bits from the generator, in
 * the same order, as CPython's does.
 *
 * Seen from Python: a seed gives the sequence that it gives in CPython. */
#include <sys/random.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/random/sha512.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

enum { WORDS = 624, MIDDLE = 397, WORD_BITS = 32 };

typedef struct {
    uint32_t words[WORDS];
    int used;
} Twister;

/* The state lies outside, so that a subclass's attributes stay within reach of the header. */
typedef struct {
    Object object;
    Twister *twister;
} Generator;

#define TWISTER(self) (((Generator *)(self))->twister)

static Type generator_type;

ALWAYS_INLINE void twist_word(uint32_t *words, int at, int next, int far)
{
    uint32_t joined = (words[at] & 0x80000000) | (words[next] & 0x7FFFFFFF);
    words[at] = words[far] ^ joined >> 1 ^ (-(joined & 1) & 0x9908B0DF);
}

static void twist(Twister *twister)
{
    for (int i = 0; i < WORDS - MIDDLE; i++)
        twist_word(twister->words, i, i + 1, i + MIDDLE);
    for (int i = WORDS - MIDDLE; i < WORDS - 1; i++)
        twist_word(twister->words, i, i + 1, i + MIDDLE - WORDS);
    twist_word(twister->words, WORDS - 1, 0, MIDDLE - 1);
    twister->used = 0;
}

/* From 1 to 32 bits. */
ALWAYS_INLINE uint64_t next_word(Twister *twister, int bits)
{
    if (UNLIKELY(twister->used == WORDS))
        twist(twister);
    uint32_t word = twister->words[twister->used++];
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680;
    word ^= word << 15 & 0xEFC60000;
    return (word ^ word >> 18) >> (WORD_BITS - bits);
}

/* From 1 to 64 bits, the low word first. */
ALWAYS_INLINE uint64_t next_limb(Twister *twister, int bits)
{
    if (bits <= WORD_BITS)
        return next_word(twister, bits);
    uint64_t low = next_word(twister, WORD_BITS);
    return next_word(twister, bits - WORD_BITS) << WORD_BITS | low;
}

static Object *next_int(Twister *twister, uint64_t bits)
{
    if (bits < LIMB_BITS)
        return int_new(bits ? (int64_t)next_limb(twister, (int)bits) : 0);
    int64_t count = (int64_t)((bits - 1) / LIMB_BITS + 1);
    BigInt *big = big_allocate(count);
    if (!big)
        return NULL;
    for (int64_t i = 0; i < count; i++, bits -= LIMB_BITS)
        big->limbs[i] = next_limb(twister, bits < LIMB_BITS ? (int)bits : LIMB_BITS);
    return big_finish_steal(big, count, false);
}

ALWAYS_INLINE int64_t next_below(Twister *twister, int64_t bound)
{
    int64_t drawn;
    do
        drawn = (int64_t)next_limb(twister, bit_length_of(bound));
    while (drawn >= bound);
    return drawn;
}

static Object *next_int_below(Twister *twister, Object *bound)
{
    if (!int_is_big(bound))
        return int_new(next_below(twister, int_value(bound)));
    for (;;) {
        OWNED Object *drawn = next_int(twister, int_bit_length(bound));
        if (!drawn || int_order(drawn, bound) < 0)
            return GIVE(drawn);
    }
}

/* The reference implementation's seeding from an array, whose words are here an int's. */
static void seed_from_key(Twister *twister, Object *key)
{
    uint32_t *words = twister->words;
    words[0] = 19650218;
    for (int i = 1; i < WORDS; i++)
        words[i] = 1812433253U * (words[i - 1] ^ words[i - 1] >> 30) + i;

    const mp_limb_t *limbs = LIMBS(key).limbs;
    uint64_t length = int_sign(key) ? (int_bit_length(key) - 1) / WORD_BITS + 1 : 1;
    uint64_t keyed_steps = length > WORDS ? length : WORDS;
    for (uint64_t step = 0, at = 1, part = 0; step < keyed_steps + WORDS - 1; step++) {
        uint32_t before = words[at - 1] ^ words[at - 1] >> 30;
        if (step < keyed_steps)
            words[at] =
                (words[at] ^ before * 1664525) + (limbs[part / 2] >> part % 2 * WORD_BITS) + part;
        else
            words[at] = (words[at] ^ before * 1566083941) - at;
        part = part + 1 < length ? part + 1 : 0;
        if (++at == WORDS) {
            words[0] = words[WORDS - 1];
            at = 1;
        }
    }
    words[0] = 0x80000000;
    twister->used = WORDS;
}

static Object *random_system_bytes(Object *module, Args args)
{
    ssize_t length;
    if (!PARSE(args, REQUIRED(length)))
        return NULL;
    OWNED Object *bytes = length < 0 ? raise_error(&ValueError, "negative argument not allowed")
                                     : bytes_allocate(length);
    for (ssize_t done = 0, got; bytes && done < length; done += got) {
        if ((got = getrandom(AS_BYTES(bytes)->data + done, length - done, 0)) < 0)
            return raise_from_errno(NULL);
    }
    return GIVE(bytes);
}

static Object *generator_seed(Object *self, Args args)
{
    Object *a = None;
    if (!PARSE(args, OPTIONAL(a)))
        return NULL;
    uint64_t entropy[4];
    if (a == None && getrandom(entropy, sizeof entropy, 0) < 0)
        return raise_from_errno(NULL);
    Hash hash = a == None || is_int(a) ? 0 : object_hash(a);
    OWNED Object *key = a == None    ? int_from_limbs((Limbs){entropy, COUNT_OF(entropy), false})
                        : is_int(a)  ? incref(a)
                        : hash == -1 ? NULL
                                     : int_from_unsigned(hash);
    if (key)
        seed_from_key(TWISTER(self), key);
    return none_if(key);
}

static Object *generator_create(Type *type, Args args)
{
    OWNED Object *self = object_new(type);
    if (!self || !(TWISTER(self) = buffer_allocate(sizeof(Twister))))
        return NULL;
    seed_from_key(TWISTER(self), False);
    return GIVE(self);
}

static void generator_destroy(Object *self)
{
    if (TWISTER(self))
        buffer_free(TWISTER(self), sizeof(Twister));
}

static Object *generator_getstate(Object *self, Args args)
{
    OWNED Object *state = PARSE_NOTHING(args) ? tuple_new(WORDS + 1) : NULL;
    for (int i = 0; state && i <= WORDS; i++) {
        int64_t value = i < WORDS ? (int64_t)TWISTER(self)->words[i] : TWISTER(self)->used;
        if (!(tuple_items(state)[i] = int_new(value)))
            return NULL;
    }
    return GIVE(state);
}

static Object *generator_setstate(Object *self, Args args)
{
    Object *state;
    if (!PARSE(args, REQUIRED(state)))
        return NULL;
    if (!is_tuple(state))
        return raise_error(&TypeError, "state vector must be a tuple");
    if (tuple_length(state) != WORDS + 1)
        return raise_error(&ValueError, "state vector is the wrong size");
    Twister twister;
    ssize_t value;
    for (int i = 0; i <= WORDS; i++) {
        if (!object_to_size(tuple_items(state)[i], &value, &OverflowError))
            return NULL;
        if (i < WORDS)
            twister.words[i] = (uint32_t)value;
    }
    if (value < 0 || value > WORDS)
        return raise_error(&ValueError, "invalid state");
    twister.used = (int)value;
    *TWISTER(self) = twister;
    return incref(None);
}

static Object *generator_random(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    uint64_t high = next_word(TWISTER(self), 27);
    return float_new((double)(int64_t)(high << 26 | next_word(TWISTER(self), 26)) * 0x1p-53);
}

static Object *generator_getrandbits(Object *self, Args args)
{
    ssize_t k;
    if (!PARSE(args, REQUIRED(k)))
        return NULL;
    return k < 0 ? raise_error(&ValueError, "Cannot convert negative int")
                 : next_int(TWISTER(self), k);
}

static Object *generator__randbelow(Object *self, Args args)
{
    Object *n;
    OWNED Object *bound = PARSE(args, REQUIRED(n)) ? object_to_index(n) : NULL;
    if (bound && int_sign(bound) <= 0)
        return raise_error(&ValueError, "the bound must be positive");
    return bound ? next_int_below(TWISTER(self), bound) : NULL;
}

/* A subclass with a source of its own gets its own _randbelow, which these methods must call. */
static bool uses_twister(Object *self)
{
    static uint64_t approved_version;
    if (LIKELY(self->type->version == approved_version))
        return true;
    if (type_lookup_peek(self->type, NAME(_randbelow)) !=
        type_lookup_peek(&generator_type, NAME(_randbelow)))
        return false;
    approved_version = self->type->version;
    return true;
}

static Object *draw_below(Object *self, Object *bound)
{
    if (uses_twister(self))
        return next_int_below(TWISTER(self), bound);
    OWNED Object *drawn = object_call_method(self, NAME(_randbelow), ARGS(bound));
    return drawn ? object_to_index(drawn) : NULL;
}

static Object *draw_index(Object *self, ssize_t length)
{
    OWNED Object *bound = int_new(length);
    return bound ? draw_below(self, bound) : NULL;
}

/* One of start, start + step and so on, `count` in all. A NULL step stands for 1. */
static Object *draw_from_range(Object *self, Object *start, Object *count, Object *step)
{
    OWNED Object *offset = draw_below(self, count);
    if (offset && step)
        replace_steal(&offset, int_binary(offset, OPERATOR_MULTIPLY, step));
    return offset ? int_binary(start, OPERATOR_ADD, offset) : NULL;
}

static Object *generator_randrange(Object *self, Args args)
{
    Object *start, *stop = None, *step = NULL;
    if (!PARSE(args, NAMED(start), NAMED_OPTIONAL(stop), NAMED_OPTIONAL(step)))
        return NULL;
    if (step && step->kind == KIND_INT && int_value(step) == 1)
        step = NULL;
    OWNED Object *first = object_to_index(start);
    if (!first)
        return NULL;
    if (stop == None && step)
        return raise_error(&TypeError, "Missing a non-None stop argument");
    if (stop == None)
        return int_sign(first) > 0 ? draw_below(self, first)
                                   : raise_error(&ValueError, "empty range for randrange()");

    OWNED Object *limit = object_to_index(stop);
    OWNED Object *stride = limit && step ? object_to_index(step) : NULL;
    if (error_pending())
        return NULL;
    if (stride && !int_sign(stride))
        return raise_error(&ValueError, "zero step for randrange()");
    /* The count is rounded up, which is minus the floor of the backward distance. */
    OWNED Object *count = int_binary(first, OPERATOR_SUBTRACT, limit);
    if (count && stride)
        replace_steal(&count, int_binary(count, OPERATOR_FLOOR_DIVIDE, stride));
    if (count)
        replace_steal(&count, object_unary(count, UNARY_MINUS));
    if (count && int_sign(count) <= 0)
        return raise_error(&ValueError,
                           step ? "empty range in randrange(%S, %S, %S)"
                                : "empty range in randrange(%S, %S)",
                           start, stop, step);
    return count ? draw_from_range(self, first, count, stride) : NULL;
}

static Object *generator_randint(Object *self, Args args)
{
    Object *a, *b;
    int64_t span;
    if (!PARSE(args, NAMED(a), NAMED(b)))
        return NULL;
    if (a->kind == KIND_INT && b->kind == KIND_INT && uses_twister(self) &&
        !__builtin_sub_overflow(int_value(b), int_value(a), &span) && (uint64_t)span < INT64_MAX)
        return int_new(int_value(a) + next_below(TWISTER(self), span + 1));
    OWNED Object *low = object_to_index(a);
    OWNED Object *high = low ? object_to_index(b) : NULL;
    if (high && int_order(high, low) < 0)
        return raise_error(&ValueError, "empty range in randint(%S, %S)", low, high);
    OWNED Object *gap = high ? int_binary(high, OPERATOR_SUBTRACT, low) : NULL;
    OWNED Object *count = gap ? int_binary(gap, OPERATOR_ADD, True) : NULL;
    return count ? draw_from_range(self, low, count, NULL) : NULL;
}

static Object *generator_choice(Object *self, Args args)
{
    Object *seq;
    ssize_t length = PARSE(args, NAMED(seq)) ? object_length(seq) : -1;
    if (length <= 0)
        return length ? NULL : raise_error(&IndexError, "Cannot choose from an empty sequence");
    if (seq->kind == KIND_LIST && uses_twister(self))
        return incref(list_items(seq)[next_below(TWISTER(self), length)]);
    OWNED Object *index = draw_index(self, length);
    return index ? object_get_item(seq, index) : NULL;
}

static bool swap_with_earlier(Object *self, Object *sequence, ssize_t position)
{
    OWNED Object *earlier = draw_index(self, position + 1);
    OWNED Object *later = earlier ? int_new(position) : NULL;
    OWNED Object *rising = later ? object_get_item(sequence, earlier) : NULL;
    OWNED Object *falling = rising ? object_get_item(sequence, later) : NULL;
    return falling && object_set_item(sequence, later, rising) &&
           object_set_item(sequence, earlier, falling) && check_interrupt();
}

/* Fisher and Yates's shuffle, from the back. */
static Object *generator_shuffle(Object *self, Args args)
{
    Object *x;
    ssize_t length = PARSE(args, NAMED(x)) ? object_length(x) : -1;
    bool is_direct = length > 0 && x->kind == KIND_LIST && uses_twister(self);
    for (ssize_t i = length - 1; i > 0; i--) {
        if (is_direct) {
            Object **items = list_items(x), *item = items[i];
            int64_t other = next_below(TWISTER(self), i + 1);
            items[i] = items[other];
            items[other] = item;
        } else if (!swap_with_earlier(self, x, i)) {
            return NULL;
        }
    }
    return none_if(length >= 0);
}

static const Method generator_methods[] = {
    METHOD(generator, seed, "Start afresh from an int, a hash, or the system's randomness."),
    METHOD(generator, getstate, "Return the state as a tuple of ints."),
    METHOD(generator, setstate, "Go back to what getstate() returned."),
    METHOD(generator, random, "Return a float from 0 up to, but not including, 1."),
    METHOD(generator, getrandbits, "Return an int of k random bits."),
    METHOD(generator, _randbelow, "Return an int from 0 up to, but not including, n."),
    METHOD(generator, randrange, "Pick from range(start, stop, step)."),
    METHOD(generator, randint, "Return an int from a to b, including both."),
    METHOD(generator, choice, "Pick an item of a sequence."),
    METHOD(generator, shuffle, "Put a list in random order, in place."),
    {0},
};

static Type generator_type = {
    BUILTIN_TYPE("_random.Random", Generator),
    .flags = TYPE_SUBCLASSABLE,
    .doc = "The generator that random.Random extends.",
    .create = generator_create,
    .destroy = generator_destroy,
    .methods = generator_methods,
};

static const Method random_functions[] = {
    METHOD(random, sha512, "Return the SHA-512 digest of some bytes."),
    METHOD(random, system_bytes, "Return bytes from the system's source of randomness."),
    {0},
};

NATIVE_MODULE(_random)
{
    return module_add_type(module, &generator_type) &&
           module_add_functions(module, random_functions);
}
