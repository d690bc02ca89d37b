/* workspace.h: the scratch memory, the names and the verdict of one compilation.
 *
 * Tokens, trees, scopes and tables are cut from chunks of bdwgc's traced heap, and nobody frees
 * them one by one: they go with the Workspace, which lives on the C stack.
 *
 * Invariant: failure sticks. The first mistake is kept and later ones are ignored, so the passes
 * need not check each step; they only have to come to an end soon after `failed` is set. */
#pragma once

#include "runtime/core/protocol.h"
#include "runtime/objects/code.h"

/* A growing array of pointers. */
typedef struct {
    void **items;
    int count, capacity;
} Vector;

/* A hash table from non-zero keys to pointers. A key is an address or a hash; entries whose hashes
 * collide are chained by their owner. */
typedef struct {
    struct MapEntry {
        uintptr_t key;
        void *value;
    } * entries;
    uint32_t count, capacity;
} Map;

/* An identifier. There is one for each spelling, so names are compared by address. */
typedef struct Name {
    struct Name *same_hash;
    Object *object; /* the interned str, once the compiler has needed it */
    size_t length;
    char text[];
} Name;

/* A mistake or a warning. */
typedef struct {
    Type *type;
    const char *message;
    Location where;
} Complaint;

typedef struct {
    char *free, *limit;
    void **newest_chunk; /* each chunk starts with a link to the one before */
    size_t chunk_size;
    Map names;

    bool gives_advice; /* for people; a program that compiles a str gets CPython's exact words */
    bool failed;
    Complaint mistake; /* it has no message if the failure is a pending exception */
    Vector warnings;   /* of Complaint */
} Workspace;

/* Hands the chunks back at once, so that the next compilation finds them still in the cache. */
void workspace_release(Workspace *work);

/* Declares a workspace that the scope releases. */
#define WORKSPACE(name) __attribute__((cleanup(workspace_release))) Workspace name = {0}

void *workspace_allocate_slowly(Workspace *work, size_t size);

/* Zeroed memory, or NULL after failing with MemoryError. */
MUST_CHECK ALWAYS_INLINE void *workspace_allocate(Workspace *work, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (UNLIKELY(size >= (size_t)(work->limit - work->free)))
        return workspace_allocate_slowly(work, size);
    work->free += size;
    return work->free - size;
}

#define WORKSPACE_NEW(work, Struct) ((Struct *)workspace_allocate(work, sizeof(Struct)))

/* Doubles an array's capacity. On failure it is unchanged. */
MUST_CHECK bool workspace_grow(Workspace *work, void *array_address, int *capacity,
                               size_t item_size);

void vector_add(Workspace *work, Vector *vector, void *item);

/* NULL if the key is absent. */
void *map_get(const Map *map, uintptr_t key);
/* Where the key's value is kept, which holds NULL if the key is new. NULL on failure. */
MUST_CHECK void **map_place(Workspace *work, Map *map, uintptr_t key);

/* These never return NULL: after a failure they give an empty name. */
Name *name_from_bytes(Workspace *work, const char *text, size_t length);
Name *name_from_text(Workspace *work, const char *text);
__attribute__((format(printf, 2, 3))) Name *name_format(Workspace *work, const char *format, ...);

ALWAYS_INLINE bool name_is(const Name *name, const char *text)
{
    return name->length == __builtin_strlen(text) &&
           !__builtin_memcmp(name->text, text, name->length);
}

/* Records a SyntaxError, or a SyntaxWarning. */
__attribute__((format(printf, 3, 4))) COLD void fail_at(Workspace *work, Location where,
                                                        const char *format, ...);
__attribute__((format(printf, 3, 4))) COLD void warn_at(Workspace *work, Location where,
                                                        const char *format, ...);
/* Records a subclass of SyntaxError. */
COLD void fail_as(Workspace *work, Type *type, Location where, const char *message);

/* Every function that recurses over the source or the tree starts by asking this. */
MUST_CHECK ALWAYS_INLINE bool may_descend(Workspace *work)
{
    if (UNLIKELY(work->failed || !check_stack(" during compilation")))
        work->failed = true;
    return !work->failed;
}
