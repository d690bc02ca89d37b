/* object.h: the header that every Python object starts with, and the rules for holding one.
 *
 * An object lives exactly as long as its count is above zero, and the count is the number of
 * pointers that own it. Throughout ispy, arguments are borrowed and results are owned. The two
 * exceptions say so in their names: `_steal` consumes an argument, on failure too, and `_peek`
 * returns a borrowed result. NULL, false or FAILED means that an exception is pending.
 *
 * Seen from Python: id(x) is this header's address, and sys.getrefcount(x) reads its count. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#ifdef __NO_INLINE__ /* instrumenting the inlined dispatch loop would take the compiler gigabytes \
                      */
#define ALWAYS_INLINE static inline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif
/* Not the `cold` attribute: after an inlined `ok || raise()`, gcc 12 takes the code that follows
 * for cold too, and compiles whole loops for size. */
#define COLD __attribute__((noinline))
#define MUST_CHECK __attribute__((warn_unused_result))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Type Type;

/* The exact types that fast paths ask about. Testing this byte is cheaper than comparing `type`,
 * and it tells machine ints from big ones. An instance of a subclass is always KIND_INSTANCE. */
typedef enum {
    KIND_OTHER,
    KIND_INT,
    KIND_FLOAT,
    KIND_BOOL,
    KIND_BIG_INT,
    KIND_STR,
    KIND_BYTES,
    KIND_TUPLE,
    KIND_LIST,
    KIND_DICT,
    KIND_SET,
    KIND_FROZENSET,
    KIND_SLICE,
    KIND_FUNCTION,
    KIND_BOUND_METHOD,
    KIND_NATIVE,        /* a function written in C, perhaps bound: len, [].append */
    KIND_NATIVE_METHOD, /* an unbound method written in C: list.append */
    KIND_TYPE,          /* a class whose metaclass is `type` itself */
    KIND_MODULE,
    KIND_GENERATOR,
    KIND_LIST_ITERATOR,
    KIND_TUPLE_ITERATOR,
    KIND_BYTE_ITERATOR,  /* over a bytes, or a str of one byte to a character */
    KIND_RANGE_ITERATOR, /* over machine ints */
    KIND_INSTANCE,       /* of any class defined in Python */
} Kind;

enum {
    FLAG_CONTAINER = 1 << 0, /* lives where the cycle collector looks */
    FLAG_TRACKED = 1 << 1,   /* alive, and might be part of a cycle */
    FLAG_MARKED = 1 << 2,    /* the collector's, while it runs */
    FLAG_FINALIZED = 1 << 3, /* __del__ has run, and will not run again */
    FLAG_WEAKLY_HELD = 1 << 4,
    FLAG_IMMORTAL = 1 << 5, /* never freed; the model says what count it reports */
    FLAG_NOTED = 1 << 6,    /* `death_watcher` wants to hear when it dies */
    /* The last bit means one thing for each sort of object. */
    FLAG_WATCHED = 1 << 7,   /* a dict: the VM holds addresses of its values */
    FLAG_PAIRS = 1 << 7,     /* an iterator: its type's `next_pair` may be used */
    FLAG_TEMPORARY = 1 << 7, /* an int or float: a skipped box, which only the VM ever sees */
};

typedef struct Object {
    uint32_t refcount;
    uint8_t kind;
    uint8_t flags;
    uint8_t words;  /* size class in 8-byte words, or 0 if it came from elsewhere */
    uint8_t detail; /* for a variable-size type's own use; otherwise see instance.h */
    Type *type;
} Object;

/* The header of an object that C declares. Its one reference is never released. */
#define STATIC_OBJECT(of_type, of_kind)                                             \
    {                                                                               \
        .refcount = 1, .kind = (of_kind), .flags = FLAG_IMMORTAL, .type = (of_type) \
    }

/* Every object's struct has a first member `Object object`. */
#define AS_OBJECT(pointer) (&(pointer)->object)

typedef enum { FAILED = -1, NO = 0, YES = 1 } Truth;

/* -1 means failure, so no object hashes to it. */
typedef int64_t Hash;

/* The arguments of a call, borrowed from the caller, and small enough to travel in registers.
 * `items` holds the positional values; then, if there are keywords, their values and one tuple of
 * their names. */
typedef struct {
    Object *const *items;
    int32_t count;
    int32_t keyword_count;
} Args;

#define NO_ARGS ((Args){NULL, 0, 0})
#define ARGS(...) ((Args){(Object *[]){__VA_ARGS__}, COUNT_OF(((Object *[]){__VA_ARGS__})), 0})

/* Finalizes and frees an object whose count has reached zero. It may run Python code, and leaves
 * any pending exception as it was. */
void object_destroy(Object *object);

ALWAYS_INLINE Object *incref(Object *object)
{
    object->refcount++;
    return object;
}

ALWAYS_INLINE void decref(Object *object)
{
    if (--object->refcount == 0)
        object_destroy(object);
}

ALWAYS_INLINE Object *incref_optional(Object *object)
{
    return object ? incref(object) : NULL;
}

ALWAYS_INLINE void decref_optional(Object *object)
{
    if (object)
        decref(object);
}

/* Stores first and releases second, so a __del__ never finds the dead value in the field. Either
 * value may be NULL. */
ALWAYS_INLINE void replace_steal(Object **field, Object *value)
{
    Object *old = *field;
    *field = value;
    decref_optional(old);
}

#define CLEAR(field) replace_steal(&(field), NULL)

ALWAYS_INLINE void release_owned(Object **variable)
{
    decref_optional(*variable);
}

/* `OWNED Object *x = ...;` is released when its scope ends, unless GIVE(x) has handed it on. */
#define OWNED __attribute__((cleanup(release_owned), unused))

ALWAYS_INLINE Object *give_owned(Object **variable)
{
    Object *object = *variable;
    *variable = NULL;
    return object;
}

#define GIVE(variable) give_owned(&(variable))

/* Like any other object, these are counted: `return incref(None);`. */
extern Object none_object, not_implemented_object, ellipsis_object;
#define None (&none_object)
#define NotImplemented (&not_implemented_object)
#define Ellipsis (&ellipsis_object)

/* The result of a function that Python calls only for its effect. */
ALWAYS_INLINE Object *none_if(bool succeeded)
{
    return succeeded ? incref(None) : NULL;
}
