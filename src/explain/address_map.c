/* address_map.c: open addressing, at most half full.
 *
 * A key is never taken out, only given a NULL value: its address will soon be used again. */
#include "src/explain/address_map.h"

#include <stdint.h>

#include "src/explain/words.h"

enum { FIRST_SIZE = 64 };

static AddressPair *find(const AddressMap *map, const void *key)
{
    for (size_t index = (uintptr_t)key * 0x9e3779b97f4a7c15 >> 32;; index++) {
        AddressPair *pair = &map->pairs[index & (map->size - 1)];
        if (pair->key == key || !pair->key)
            return pair;
    }
}

static void grow(AddressMap *map)
{
    size_t size = map->size ? 2 * map->size : FIRST_SIZE;
    AddressMap larger = {traced_memory(size * sizeof(AddressPair)), size, 0};
    for (size_t i = 0; i < map->size; i++)
        if (map->pairs[i].value)
            address_map_set(&larger, map->pairs[i].key, map->pairs[i].value);
    *map = larger;
}

void *address_map_get(const AddressMap *map, const void *key)
{
    return map->size ? find(map, key)->value : NULL;
}

void address_map_set(AddressMap *map, const void *key, void *value)
{
    if (map->count >= map->size / 2)
        grow(map);
    AddressPair *pair = find(map, key);
    map->count += !pair->key;
    *pair = (AddressPair){key, value};
}
