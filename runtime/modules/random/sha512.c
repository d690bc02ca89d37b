/* sha512.c: SHA-512, as FIPS 180-4 defines it.
 *
 * Its constants are the first 64 bits of the fractions of the square and cube roots of the first
 * primes. They are worked out on first use. */
#include "runtime/modules/random/sha512.h"

#include <endian.h>
#include <string.h>

#include "runtime/core/args.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int/big.h"

enum { ROUNDS = 80, STATE_WORDS = 8, BLOCK_WORDS = 16, BLOCK_BYTES = 8 * BLOCK_WORDS };

static uint64_t first_state[STATE_WORDS], round_constants[ROUNDS];

static void fill_with_roots(uint64_t *fractions, int count, unsigned long degree)
{
    MPZ_VARIABLE(prime);
    MPZ_VARIABLE(root);
    for (int i = 0; i < count; i++) {
        mpz_nextprime(&prime, &prime);
        mpz_mul_2exp(&root, &prime, LIMB_BITS * degree);
        mpz_root(&root, &root, degree);
        fractions[i] = mpz_getlimbn(&root, 0);
    }
}

static uint64_t rotate(uint64_t word, int bits)
{
    return word >> bits | word << (64 - bits);
}

static void absorb(uint64_t state[STATE_WORDS], const void *block)
{
    uint64_t w[ROUNDS], v[STATE_WORDS];
    memcpy(w, block, BLOCK_BYTES);
    memcpy(v, state, sizeof v);
    for (int t = 0; t < ROUNDS; t++) {
        w[t] = t < BLOCK_WORDS
                   ? be64toh(w[t])
                   : (rotate(w[t - 2], 19) ^ rotate(w[t - 2], 61) ^ w[t - 2] >> 6) + w[t - 7] +
                         (rotate(w[t - 15], 1) ^ rotate(w[t - 15], 8) ^ w[t - 15] >> 7) + w[t - 16];
        uint64_t a = v[0], e = v[4];
        uint64_t choice = (e & v[5]) ^ (~e & v[6]),
                 majority = (a & v[1]) ^ (a & v[2]) ^ (v[1] & v[2]);
        uint64_t mixed = v[7] + (rotate(e, 14) ^ rotate(e, 18) ^ rotate(e, 41)) + choice +
                         round_constants[t] + w[t];
        memmove(v + 1, v, sizeof v - sizeof v[0]);
        v[4] += mixed;
        v[0] = mixed + (rotate(a, 28) ^ rotate(a, 34) ^ rotate(a, 39)) + majority;
    }
    for (int i = 0; i < STATE_WORDS; i++)
        state[i] += v[i];
}

Object *random_sha512(Object *module, Args args)
{
    View data;
    if (!PARSE(args, REQUIRED(data)))
        return NULL;
    if (!first_state[0]) {
        if (!big_can_afford(1))
            return NULL;
        fill_with_roots(first_state, STATE_WORDS, 2);
        fill_with_roots(round_constants, ROUNDS, 3);
    }
    uint64_t state[STATE_WORDS];
    memcpy(state, first_state, sizeof state);
    ssize_t rest = data.length % BLOCK_BYTES, whole = data.length - rest;
    for (ssize_t at = 0; at < whole; at += BLOCK_BYTES)
        absorb(state, data.data + at);

    /* The end is padded with a one, zeros, and the length in bits as 16 bytes. */
    uint64_t tail[2][BLOCK_WORDS] = {0};
    int blocks = rest + 1 + 16 > BLOCK_BYTES ? 2 : 1;
    if (rest)
        memcpy(tail, data.data + whole, rest);
    ((uint8_t *)tail)[rest] = 0x80;
    tail[blocks - 1][BLOCK_WORDS - 1] = htobe64(data.length * 8);
    for (int i = 0; i < blocks; i++)
        absorb(state, tail[i]);
    for (int i = 0; i < STATE_WORDS; i++)
        state[i] = htobe64(state[i]);
    return bytes_new(state, sizeof state);
}
