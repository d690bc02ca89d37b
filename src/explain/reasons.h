/* reasons.h: why two objects are, or are not, the same one. */
#pragma once

#include "src/explain/describe.h"
#include "src/explain/likeness.h"
#include "src/explain/notes.h"

/* In the order in which they are tried. */
typedef enum {
    RULE_SINGLETON,
    RULE_SMALL_INT,
    RULE_CHAR_CACHE,
    RULE_INTERNED,
    RULE_CONSTANT_POOL,
    RULE_ALIAS,
    RULE_DIFFERENT_VALUES,
    RULE_MUTABLE,
    RULE_SEPARATE_POOLS,
    RULE_COMPUTED,
    RULE_ADDRESS_REUSE,
} Rule;

/* An object as it is at one moment: all that a reason needs, and still valid once it has died. */
struct Subject {
    Object *address;
    const Note *note; /* never NULL; of two subjects at one address, it tells if they are one */
    Sharing sharing;
    Likeness likeness;
    Kind kind;
    bool is_mutable, is_one_of_a_kind;

    /* Filled by subject_describe(). */
    const char *name; /* what the program calls it */
    const char *type, *value;
    int64_t number; /* an int's value, or the length of a str */
    bool is_ascii;
    bool is_name_like; /* a str of ASCII letters, digits and _ */
    bool is_latin1;    /* a str of one character that the cache has too */
};

/* Enough for rule_for(). */
Subject subject_of(Object *object);
/* Adds what reasons_for() needs. The object must still be alive. */
void subject_describe(Subject *subject, const char *name);

Rule rule_for(const Subject *left, const Subject *right);
const char *rule_tag(Rule rule);

/* A few sentences, each on an indented line that starts with a newline. */
const char *reasons_for(Rule rule, const Subject *left, const Subject *right);
