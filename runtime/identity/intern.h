/* intern.h: the table that keeps one copy of each interned string.
 *
 * The table holds no counted reference: a mortal string leaves it when it dies. The model says
 * which strings interning makes immortal.
 *
 * Seen from Python: sys.intern(a) is sys.intern(b) whenever a == b. */
#pragma once

#include "runtime/objects/str.h"

typedef enum {
    NOT_INTERNED,
    INTERNED_MORTAL,
    INTERNED_IMMORTAL,
    INTERNED_IMMORTAL_STATIC
} InternState;

ALWAYS_INLINE InternState str_intern_state(Object *text)
{
    return text->detail >> STR_INTERN_SHIFT & 3;
}

/* Two of these are equal only if they are one object. */
ALWAYS_INLINE bool is_interned_str(Object *object)
{
    return object->kind == KIND_STR && str_intern_state(object);
}

/* The table's copy of an exact str, which is `text` itself if there was none. */
Object *intern(Object *text);
/* The same for an identifier in compiled code, which more models make immortal. */
Object *intern_identifier(Object *text);
/* The same from C text. */
Object *intern_text(const char *utf8);

/* Takes a dying string out of the table. */
void intern_forget(Object *text);

/* For walking the table: start `position` at 0. NULL at the end. */
Object *intern_next_peek(size_t *position);

/* Interns a string that C declares, or makes the table's copy immortal. It cannot fail. */
Object *intern_static_peek(Str *text);

/* NAME(__init__) is that interned string, borrowed. It lies in the binary until first used. */
#define NAME(word)                                                            \
    ({                                                                        \
        static struct {                                                       \
            Object object;                                                    \
            ssize_t length;                                                   \
            Hash hash;                                                        \
            char data[sizeof #word];                                          \
        } text_ = {{1, KIND_STR, FLAG_IMMORTAL, 0, 1 | STR_ASCII, &str_type}, \
                   sizeof #word - 1,                                          \
                   -1,                                                        \
                   #word};                                                    \
        static Object *name_;                                                 \
        LIKELY(name_) ? name_ : (name_ = intern_static_peek((Str *)&text_));  \
    })

/* The character cache: the one string for each latin-1 character, and the empty string. */
typedef struct {
    Object object;
    ssize_t length;
    Hash hash;
    uint8_t data[16]; /* room for the address of a UTF-8 copy too */
} CachedStr;

extern CachedStr cached_characters[256], empty_str_object;
#define EMPTY_STR AS_OBJECT(&empty_str_object)

ALWAYS_INLINE Object *cached_character_peek(uint8_t character)
{
    return AS_OBJECT(&cached_characters[character]);
}

/* For the routes that `fresh_chars` governs, with a result of one character: whether it stays a new
 * object. The times that it does not are counted, so that explanations can point them out. */
bool character_stays_fresh(void);
extern uint64_t spared_characters;

/* The one bytes object for a length of 0 or 1. */
Object *cached_bytes_peek(const uint8_t *data, ssize_t length);

/* Whether this is the cache's own string, or one of the shared bytes objects. */
bool is_cached_text(Object *object);

/* Seeds the string hash, and fills the character cache. */
MUST_CHECK bool strings_start(void);
