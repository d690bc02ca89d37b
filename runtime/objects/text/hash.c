/* hash.c: the hash of str and bytes.
 *
 * Each step multiplies two words into 128 bits and folds the halves together. The keys are secret,
 * so input cannot be prepared in advance to collide.
 *
 * Seen from Python: hash('a') changes from run to run unless PYTHONHASHSEED is set. */
#include <stdlib.h>
#include <sys/random.h>

#include "runtime/objects/text/text.h"

static uint64_t keys[3];

ALWAYS_INLINE uint64_t fold(uint64_t left, uint64_t right)
{
    unsigned __int128 product = (unsigned __int128)left * right;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

Hash hash_of_bytes(const uint8_t *data, size_t size)
{
    enum { STEP = sizeof(ShortText) };
    if (!size)
        return 0;
    /* Two chains, so that neither multiplication waits for the other. */
    uint64_t state = keys[1], other = keys[2];
    for (size_t at = 0; at + STEP < size; at += STEP) {
        uint64_t mixed =
            fold(load_bytes(data + at, 8) ^ keys[0], load_bytes(data + at + 8, 8) ^ other);
        other = state;
        state = mixed;
    }
    ShortText end =
        size > STEP ? short_text_of(data + size - STEP, STEP) : short_text_of(data, size);
    Hash hash = (Hash)fold(fold(end.first ^ keys[0], end.last ^ state), other ^ size);
    return hash == -1 ? -2 : hash;
}

bool hash_choose_seed(void)
{
    const char *setting = runtime.ignore_environment ? NULL : getenv("PYTHONHASHSEED");
    uint64_t seed = 0;
    bool is_valid = true;
    if (setting && *setting && strcmp(setting, "random") != 0) {
        char *end;
        seed = strtoull(setting, &end, 10);
        is_valid = !*end && seed <= UINT32_MAX;
    } else if (getrandom(&seed, sizeof seed, 0) < 0) {
        return raise_from_errno(NULL);
    }
    /* Spreads a small seed over all the bits, with the digits of the golden ratio and of pi. */
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        keys[i] = seed = fold(seed + 0x9E3779B97F4A7C15, 0x243F6A8885A308D3);
    return is_valid || raise_error(&ValueError, "PYTHONHASHSEED must be \"random\" or an integer "
                                                "in range [0; 4294967295]");
}
