/* cache.c: the wrapper behind lru_cache() and cache().
 *
 * The results lie in a plain dict. A dict keeps its order, so with a limit each hit moves its entry
 * to the end, and the least recently used is simply the first.
 *
 * Seen from Python: f(1) and f(1.0) are cached apart, yet f(1, 2) and f(1.0, 2) are not. A lone int
 * or str is its own key, and anything else goes into a tuple. */
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/functools/functools.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/sequence.h"

enum { UNLIMITED = -1 };

typedef struct {
    Object object;
    Object *function, *results, *dict;
    ssize_t limit, hits, misses;
    bool is_typed;
} Cache;

#define AS_CACHE(pointer) ((Cache *)(pointer))

static Object *cache_create(Type *type, Args args)
{
    Object *function, *maxsize;
    bool typed;
    ssize_t limit = UNLIMITED;
    if (!PARSE(args, REQUIRED(function), REQUIRED(maxsize), REQUIRED(typed)) ||
        (maxsize != None && !object_to_size(maxsize, &limit, &OverflowError)))
        return NULL;
    if (!function->type->call)
        return raise_error(&TypeError, "the first argument must be callable");
    OWNED Object *results = dict_new();
    Object *self = results ? object_new(type) : NULL;
    if (self)
        *AS_CACHE(self) =
            (Cache){*self, incref(function), GIVE(results), .limit = limit, .is_typed = typed};
    return self;
}

/* The values; then a mark that no caller has, and the keywords' names; then perhaps the types. */
static Object *elaborate_key(Cache *self, Args args)
{
    ssize_t values = args.count + args.keyword_count;
    Object *key = tuple_allocate(values * (1 + self->is_typed) + 1 + args.keyword_count);
    if (!key)
        return NULL;
    Object **item = tuple_items(key);
    for (ssize_t i = 0; i < values; i++)
        *item++ = incref(args.items[i]);
    *item++ = incref(AS_OBJECT(&cache_type));
    for (int i = 0; i < args.keyword_count; i++)
        *item++ = incref(args_keyword_name_peek(args, i));
    for (ssize_t i = 0; self->is_typed && i < values; i++)
        *item++ = incref(AS_OBJECT(args.items[i]->type));
    return key;
}

ALWAYS_INLINE Object *key_for(Cache *self, Args args)
{
    if (UNLIKELY(args.keyword_count || self->is_typed))
        return elaborate_key(self, args);
    if (args.count == 1 && (is_atom(args.items[0]) || args.items[0]->kind == KIND_BIG_INT))
        return incref(args.items[0]);
    return tuple_from_array(args.items, args.count);
}

static __attribute__((noinline)) bool remember(Cache *self, Object *key, Hash hash, Object *result)
{
    Dict *results = AS_DICT(self->results);
    /* The call may have made a call with the same arguments. */
    ssize_t index = dict_search(results, key, hash);
    if (index != ABSENT || !dict_append(results, key, hash, result))
        return index >= 0;
    if (self->limit != UNLIMITED && results->length > self->limit) {
        DictEntry oldest = dict_take_end(results, false);
        decref(oldest.key);
        decref(oldest.value);
    }
    return true;
}

static Object *cache_call(Object *object, Args args)
{
    Cache *self = AS_CACHE(object);
    OWNED Object *key = NULL;
    Hash hash = 0;
    if (self->limit) {
        if (!(key = key_for(self, args)))
            return NULL;
        Dict *results = AS_DICT(self->results);
        ssize_t index = dict_search(results, key, hash = quick_hash(key));
        if (index == SEARCH_FAILED)
            return NULL;
        if (index != ABSENT) {
            self->hits++;
            Object *result = results->entries[index].value;
            return self->limit == UNLIMITED || dict_move_to_end(results, index, hash, true)
                       ? incref(result)
                       : NULL;
        }
    }
    self->misses++;
    OWNED Object *result = check_stack("") ? object_call(self->function, args) : NULL;
    return result && (!key || remember(self, key, hash, result)) ? GIVE(result) : NULL;
}

static Object *limit_of(Cache *self)
{
    return self->limit == UNLIMITED ? incref(None) : int_new(self->limit);
}

static Object *cache_cache_info(Object *object, Args args)
{
    Cache *self = AS_CACHE(object);
    OWNED Object *type = PARSE_NOTHING(args) ? import_attribute("functools", "_CacheInfo") : NULL;
    OWNED Object *figures = type ? TUPLE_STEAL(int_new(self->hits), int_new(self->misses),
                                               limit_of(self), int_new(dict_length(self->results)))
                                 : NULL;
    return figures ? object_call_unpacked(type, figures, NULL) : NULL;
}

static Object *cache_cache_parameters(Object *self, Args args)
{
    OWNED Object *parameters = PARSE_NOTHING(args) ? dict_new() : NULL;
    return parameters && dict_set_steal(parameters, NAME(maxsize), limit_of(AS_CACHE(self))) &&
                   dict_set_steal(parameters, NAME(typed), bool_new(AS_CACHE(self)->is_typed))
               ? GIVE(parameters)
               : NULL;
}

static Object *cache_cache_clear(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    AS_CACHE(self)->hits = AS_CACHE(self)->misses = 0;
    dict_remove_all(AS_CACHE(self)->results);
    return incref(None);
}

/* Like a function, it is its own copy. */
static Object *cache___copy__(Object *self, Args args)
{
    return incref(self);
}

static Object *cache___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? object_get_attribute(self, NAME(__qualname__)) : NULL;
}

static const Method cache_methods[] = {
    METHOD(cache, cache_clear, "Forget every result, and the figures."),
    METHOD(cache, cache_info, "Give the hits, the misses, the limit and the size."),
    METHOD(cache, cache_parameters, "Give maxsize and typed in a dict."),
    METHOD(cache, __copy__, "Give the function itself."),
    {"__deepcopy__", cache___copy__, "Give the function itself.", BINDS_INSTANCE},
    METHOD(cache, __reduce__, "Give the global's name."),
    {0},
};

Type cache_type = {
    BUILTIN_TYPE("functools._lru_cache_wrapper", Cache),
    REFERENCES(Cache, function, dict),
    .flags = TYPE_WEAKLY_HOLDABLE,
    .dict_offset = offsetof(Cache, dict),
    .create = cache_create,
    .call = cache_call,
    .get = bind_like_function,
    .doc = "A function that remembers its results.",
    .methods = cache_methods,
};
