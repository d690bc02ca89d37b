/* address_map.h: a table from objects' addresses to traced memory. It holds no references. */
#pragma once

#include <stddef.h>

typedef struct {
    const void *key;
    void *value;
} AddressPair;

/* All zeros make an empty map. It must lie where bdwgc looks; see words.h. */
typedef struct {
    AddressPair *pairs;
    size_t size, count;
} AddressMap;

/* NULL if the key is absent. */
void *address_map_get(const AddressMap *map, const void *key);
void address_map_set(AddressMap *map, const void *key, void *value);
