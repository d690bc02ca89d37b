/* workspace.c: a bump allocator over bdwgc, and the tables that are built on it. */
#include "src/parser/workspace.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "runtime/memory/heap.h"
#include "runtime/memory/supply.h"

/* Chunks start small for the sake of eval(), and grow for the sake of large files. */
enum { FIRST_CHUNK = 4000, LARGEST_CHUNK = 1 << 20 };

void *workspace_allocate_slowly(Workspace *work, size_t size)
{
    if (work->chunk_size < LARGEST_CHUNK)
        work->chunk_size = work->chunk_size ? 2 * work->chunk_size : FIRST_CHUNK;
    bool is_alone = size > work->chunk_size / 4;
    size_t room = is_alone ? size : work->chunk_size;
    /* The chain of links keeps every chunk alive, so pointers into their middles need not. */
    void **chunk = HEAP_CHECKS && heap_should_fail() ? NULL : supply_chunk(sizeof *chunk + room);
    if (!chunk) {
        work->failed = true;
        return raise_no_memory();
    }
    *chunk = work->newest_chunk;
    work->newest_chunk = chunk;
    char *memory = (char *)(chunk + 1);
    if (!is_alone) {
        work->free = memory + size;
        work->limit = memory + room;
    }
    return memory;
}

void workspace_release(Workspace *work)
{
    for (void **chunk; (chunk = work->newest_chunk);) {
        work->newest_chunk = *chunk;
        supply_chunk_free(chunk);
    }
}

bool workspace_grow(Workspace *work, void *array_address, int *capacity, size_t item_size)
{
    void **array = array_address;
    size_t larger = *capacity ? 2 * (size_t)*capacity : 8;
    void *moved = workspace_allocate(work, larger <= INT32_MAX ? larger * item_size : SIZE_MAX / 2);
    if (!moved)
        return false;
    if (*capacity)
        memcpy(moved, *array, *capacity * item_size);
    *array = moved;
    *capacity = (int)larger;
    return true;
}

void vector_add(Workspace *work, Vector *vector, void *item)
{
    if (vector->count < vector->capacity ||
        workspace_grow(work, &vector->items, &vector->capacity, sizeof item))
        vector->items[vector->count++] = item;
}

/* The key's entry, or the empty one where it belongs. */
ALWAYS_INLINE struct MapEntry *map_probe(const Map *map, uintptr_t key)
{
    for (uint32_t index = key * 0x9e3779b97f4a7c15 >> 32;; index++) {
        struct MapEntry *entry = &map->entries[index & (map->capacity - 1)];
        if (entry->key == key || !entry->key)
            return entry;
    }
}

void *map_get(const Map *map, uintptr_t key)
{
    return map->count ? map_probe(map, key)->value : NULL;
}

static bool map_grow(Workspace *work, Map *map)
{
    Map larger = {.count = map->count, .capacity = map->capacity ? 4 * map->capacity : 8};
    larger.entries = workspace_allocate(work, larger.capacity * sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key)
            *map_probe(&larger, map->entries[i].key) = map->entries[i];
    *map = larger;
    return true;
}

void **map_place(Workspace *work, Map *map, uintptr_t key)
{
    if (map->count >= map->capacity / 4 * 3 && !map_grow(work, map))
        return NULL;
    struct MapEntry *entry = map_probe(map, key);
    map->count += !entry->key;
    entry->key = key;
    return &entry->value;
}

static Name nameless = {.text = ""};

Name *name_from_bytes(Workspace *work, const char *text, size_t length)
{
    uintptr_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = hash * 131 + (uint8_t)text[i];
    Name **chain = (Name **)map_place(work, &work->names, hash << 1 | 1);
    if (!chain)
        return &nameless;
    for (Name *name = *chain; name; name = name->same_hash)
        if (name->length == length && memcmp(name->text, text, length) == 0)
            return name;
    Name *name = workspace_allocate(work, sizeof(Name) + length + 1);
    if (!name)
        return &nameless;
    name->same_hash = *chain;
    name->length = length;
    memcpy(name->text, text, length);
    return *chain = name;
}

Name *name_from_text(Workspace *work, const char *text)
{
    return name_from_bytes(work, text, strlen(text));
}

static const char *format_text(Workspace *work, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = workspace_allocate(work, size);
    if (!text)
        return "";
    vsnprintf(text, size, format, arguments);
    return text;
}

/* The text that the calling function's `format` and variable arguments describe. */
#define FORMATTED(work, format)                                  \
    ({                                                           \
        va_list arguments;                                       \
        va_start(arguments, format);                             \
        const char *text = format_text(work, format, arguments); \
        va_end(arguments);                                       \
        text;                                                    \
    })

Name *name_format(Workspace *work, const char *format, ...)
{
    return name_from_text(work, FORMATTED(work, format));
}

void fail_as(Workspace *work, Type *type, Location where, const char *message)
{
    if (!work->failed)
        work->mistake = (Complaint){type, message, where};
    work->failed = true;
}

void fail_at(Workspace *work, Location where, const char *format, ...)
{
    if (!work->failed)
        fail_as(work, &SyntaxError, where, FORMATTED(work, format));
}

void warn_at(Workspace *work, Location where, const char *format, ...)
{
    Complaint *warning = work->failed ? NULL : WORKSPACE_NEW(work, Complaint);
    if (warning) {
        *warning = (Complaint){&SyntaxWarning, FORMATTED(work, format), where};
        vector_add(work, &work->warnings, warning);
    }
}
