/* unicode.h: what Python needs to know about each character.
 *
 * The facts come from utf8proc and are remembered, so that asking again costs one load. The tables
 * take memory only for the scripts that a program uses. */
#pragma once

#include "runtime/objects/text/text.h"

typedef uint16_t Traits;

enum {
    TRAIT_KNOWN = 1 << 0,
    TRAIT_ALPHA = 1 << 1,
    TRAIT_DECIMAL = 1 << 2,
    TRAIT_DIGIT = 1 << 3,
    TRAIT_NUMERIC = 1 << 4,
    TRAIT_LOWER = 1 << 5,
    TRAIT_UPPER = 1 << 6,
    TRAIT_TITLE = 1 << 7,
    TRAIT_SPACE = 1 << 8,
    TRAIT_LINE_BREAK = 1 << 9,
    TRAIT_BYTE_SPACE = 1 << 10, /* bytes know fewer of both */
    TRAIT_BYTE_LINE_BREAK = 1 << 11,
    TRAIT_PRINTABLE = 1 << 12,
    TRAIT_STARTS_NAME = 1 << 13,
    TRAIT_CONTINUES_NAME = 1 << 14,
    TRAIT_CASE_IGNORABLE = 1 << 15,
    TRAIT_CASED = TRAIT_LOWER | TRAIT_UPPER | TRAIT_TITLE,
};

extern Traits known_traits[LAST_CHARACTER + 1];
COLD Traits character_learn_traits(uint32_t character);

ALWAYS_INLINE Traits character_traits(uint32_t character)
{
    return LIKELY(known_traits[character]) ? known_traits[character]
                                           : character_learn_traits(character);
}

/* Whether it has any of these. */
ALWAYS_INLINE bool has_trait(uint32_t character, Traits traits)
{
    return character_traits(character) & traits;
}

ALWAYS_INLINE Traits space_trait(Family family)
{
    return family == FAMILY_STR ? TRAIT_SPACE : TRAIT_BYTE_SPACE;
}

/* UTF-16 and JSON write a character above LAST_BASIC as a high surrogate and a low one. */
enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATE_SPAN = 0x400 };

ALWAYS_INLINE bool is_surrogate(uint32_t character)
{
    return character - HIGH_SURROGATES < 2 * SURROGATE_SPAN;
}

ALWAYS_INLINE uint32_t high_surrogate(uint32_t character)
{
    return HIGH_SURROGATES + (character - LAST_BASIC - 1) / SURROGATE_SPAN;
}

ALWAYS_INLINE uint32_t low_surrogate(uint32_t character)
{
    return LOW_SURROGATES + character % SURROGATE_SPAN;
}

ALWAYS_INLINE uint32_t surrogates_joined(uint32_t high, uint32_t low)
{
    return LAST_BASIC + 1 + (high - HIGH_SURROGATES) * SURROGATE_SPAN + low - LOW_SURROGATES;
}

/* Of a character with TRAIT_DECIMAL. */
int character_decimal_value(uint32_t character);

/* 0 to 35, or 255 for what is a digit in no base. Hexadecimal text mixes digits and letters too
 * irregularly for a branch, hence the table, whose entries are one too large. */
extern const uint8_t digit_values[256];

ALWAYS_INLINE int digit_value(char character)
{
    return (uint8_t)(digit_values[(uint8_t)character] - 1);
}

/* 0 to 15, or -1 if it is no hexadecimal digit. */
ALWAYS_INLINE int hex_digit_value(uint32_t character)
{
    int digit = character <= LAST_ASCII ? digit_value((char)character) : 16;
    return digit < 16 ? digit : -1;
}

typedef enum { CASE_LOWER, CASE_UPPER, CASE_TITLE, CASE_FOLDED, CASE_COUNT } Case;

enum { LONGEST_CASE_MAPPING = 3 };

/* Zero unless the mapping has been learnt, and is one character. */
extern uint16_t known_cases[CASE_COUNT][LAST_BASIC + 1];

/* Writes the full mapping, such as "SS" for a sharp s, and gives its length. */
int character_learn_case(uint32_t character, Case wanted, uint32_t mapped[LONGEST_CASE_MAPPING]);

/* The lower case, or its first character if it has several. */
uint32_t character_lower(uint32_t character);

/* Whether lower() or upper() would change it. Asking remembers nothing, so all can be asked. */
bool character_has_other_case(uint32_t character);
