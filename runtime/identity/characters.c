/* characters.c: the character cache: the shortest strings and bytes, which exist once.
 *
 * Seen from Python: chr(255) is chr(255) but chr(256) is not chr(256), and b'ab'[:1] is b'a'. */
#include "runtime/objects/text/text.h"

CachedStr cached_characters[256], empty_str_object;

/* Few programs use these, so each is made when it is first asked for. The last is b''. */
static struct {
    Object object;
    ssize_t length;
    Hash hash;
    uint8_t data[8];
} cached_bytes[257];

static void fill_cached_str(CachedStr *cached, ssize_t length, uint8_t character)
{
    cached->object = (Object)STATIC_OBJECT(&str_type, KIND_STR);
    cached->data[0] = character;
    str_set_shape(AS_OBJECT(cached), length, character);
    cached->object.detail |= INTERNED_IMMORTAL_STATIC << STR_INTERN_SHIFT;
    str_compute_hash(AS_OBJECT(cached));
}

bool strings_start(void)
{
    type_ready(&str_type);
    bool is_seeded = hash_choose_seed();
    fill_cached_str(&empty_str_object, 0, 0);
    for (int character = 0; character <= LAST_LATIN1; character++)
        fill_cached_str(&cached_characters[character], 1, character);
    return is_seeded;
}

uint64_t spared_characters;

bool character_stays_fresh(void)
{
    spared_characters += !model->fresh_chars;
    return model->fresh_chars;
}

Object *cached_bytes_peek(const uint8_t *data, ssize_t length)
{
    Bytes *bytes = (Bytes *)&cached_bytes[length ? data[0] : COUNT_OF(cached_bytes) - 1];
    if (!bytes->object.type) {
        bytes->object = (Object)STATIC_OBJECT(type_ready(&bytes_type), KIND_BYTES);
        bytes->length = length;
        bytes->hash = -1;
        bytes->data[0] = length ? data[0] : 0;
    }
    return AS_OBJECT(bytes);
}

bool is_cached_text(Object *object)
{
    uintptr_t address = (uintptr_t)object;
    return object == EMPTY_STR ||
           address - (uintptr_t)cached_characters < sizeof cached_characters ||
           address - (uintptr_t)cached_bytes < sizeof cached_bytes;
}
