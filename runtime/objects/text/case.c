/* case.c: changing the case of text, and asking what sort of characters it has.
 *
 * Bytes have letters and digits only in ASCII.
 *
 * Seen from Python: a change of case makes a new string even if nothing changed. */
#include "runtime/objects/int.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/text/unicode.h"

typedef enum { TO_LOWER, TO_UPPER, TO_FOLDED, TO_SWAPPED, TO_TITLE, TO_CAPITALIZED } Change;

enum { ASCII_CASE_BIT = 0x20, CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2 };

ALWAYS_INLINE void change_ascii(uint8_t *restrict target, const uint8_t *restrict source,
                                ssize_t length, Change change)
{
    bool follows_letter = false;
    for (ssize_t i = 0; i < length; i++) {
        uint8_t lower = source[i] | ASCII_CASE_BIT;
        bool is_letter = (uint8_t)(lower - 'a') < 26;
        bool to_upper = change == TO_UPPER || (change == TO_TITLE && !follows_letter) ||
                        (change == TO_CAPITALIZED && i == 0) ||
                        (change == TO_SWAPPED && source[i] == lower);
        target[i] = is_letter ? lower ^ (to_upper ? ASCII_CASE_BIT : 0) : source[i];
        follows_letter = is_letter;
    }
}

/* Whether the nearest character on this side, apart from accents and such, has a case. */
static bool has_cased_neighbour(const Text *text, ssize_t index, int step)
{
    for (index += step; index >= 0 && index < text->length; index += step)
        if (!has_trait(text_at(text, index), TRAIT_CASE_IGNORABLE))
            return has_trait(text_at(text, index), TRAIT_CASED);
    return false;
}

static void add_in_case(Builder *result, const Text *text, ssize_t index, Case wanted)
{
    uint32_t mapped[LONGEST_CASE_MAPPING], character = text_at(text, index);
    int length = character_learn_case(character, wanted, mapped);
    if (character == CAPITAL_SIGMA && wanted == CASE_LOWER) {
        known_cases[wanted][character] = 0; /* it depends on the neighbours */
        if (has_cased_neighbour(text, index, -1) && !has_cased_neighbour(text, index, 1))
            mapped[0] = FINAL_SIGMA;
    }
    for (int i = 0; i < length; i++)
        builder_add_character(result, mapped[i]);
}

ALWAYS_INLINE Case case_at(const Text *text, ssize_t index, Change change)
{
    switch (change) {
    case TO_LOWER:
        return CASE_LOWER;
    case TO_UPPER:
        return CASE_UPPER;
    case TO_FOLDED:
        return CASE_FOLDED;
    case TO_SWAPPED:
        if (has_trait(text_at(text, index), TRAIT_TITLE))
            return CASE_TITLE;
        return has_trait(text_at(text, index), TRAIT_LOWER) ? CASE_UPPER : CASE_LOWER;
    case TO_TITLE:
        return index && has_trait(text_at(text, index - 1), TRAIT_CASED) ? CASE_LOWER : CASE_TITLE;
    default:
        return index ? CASE_LOWER : CASE_TITLE;
    }
}

/* Maps characters for as long as the answers are known and fit; gives the index it stopped at. */
ALWAYS_INLINE ssize_t add_known_cases(int width, Builder *result, const Text *text, ssize_t index,
                                      Change change)
{
    const Text source = *text;
    uint8_t *target = result->data;
    ssize_t length = result->length;
    for (; index < source.length; index++) {
        uint32_t character = character_get(width, source.data, index);
        uint32_t mapped =
            character <= LAST_BASIC ? known_cases[case_at(&source, index, change)][character] : 0;
        if (!mapped || (width == 1 && mapped > LAST_LATIN1))
            break;
        character_put(width, target, length++, mapped);
    }
    result->length = length;
    return index;
}

ALWAYS_INLINE Object *change_unicode(const Text *text, Change change)
{
    BUILDER(result);
    for (ssize_t i = 0; builder_reserve(&result, text->length - i, text->width); i++) {
        if (text->width == result.width)
            i = BY_EACH_WIDTH(text->width, add_known_cases, &result, text, i, change);
        if (i == text->length)
            break;
        add_in_case(&result, text, i, case_at(text, i, change));
    }
    return builder_finish_as(&result, FAMILY_STR, ROUTE_FRESH);
}

ALWAYS_INLINE Object *change_case(Object *self, Change change)
{
    Text text = text_of(self), view;
    if (text.family == FAMILY_STR && text.widest != LAST_ASCII)
        return change_unicode(&text, change);
    if (text.family == FAMILY_STR && text.length == 1 && !character_stays_fresh()) {
        uint8_t character;
        change_ascii(&character, text.data, 1, change);
        return incref(cached_character_peek(character));
    }
    Object *result = text_allocate(text.family, text.length, LAST_ASCII, &view);
    if (!result)
        return NULL;
    change_ascii(view.data, text.data, text.length, change);
    return text_share_steal(result, &view, ROUTE_FRESH);
}

#define CASE_METHOD(name, change)                                      \
    Object *text_##name(Object *self, Args args)                       \
    {                                                                  \
        return PARSE_NOTHING(args) ? change_case(self, change) : NULL; \
    }

CASE_METHOD(lower, TO_LOWER)
CASE_METHOD(upper, TO_UPPER)
CASE_METHOD(casefold, TO_FOLDED)
CASE_METHOD(swapcase, TO_SWAPPED)
CASE_METHOD(title, TO_TITLE)
CASE_METHOD(capitalize, TO_CAPITALIZED)

ALWAYS_INLINE Traits traits_at(const Text *text, ssize_t index)
{
    uint32_t character = text_at(text, index);
    return text->family == FAMILY_STR || character <= LAST_ASCII ? character_traits(character) : 0;
}

/* Whether there are characters, each with one of these traits. */
ALWAYS_INLINE bool all_have(Object *self, Text text, Traits traits)
{
    for (ssize_t i = 0; i < text.length; i++)
        if (!(traits_at(&text, i) & traits))
            return false;
    return text.length > 0;
}

/* Whether there are cased characters, all of this case. */
ALWAYS_INLINE bool only_case_is(Object *self, Text text, Traits wanted)
{
    Traits seen = 0;
    for (ssize_t i = 0; i < text.length && !(seen & ~wanted); i++)
        seen |= traits_at(&text, i) & TRAIT_CASED;
    return seen == wanted;
}

static bool is_title(Text text)
{
    bool has_word = false, in_word = false;
    for (ssize_t i = 0; i < text.length; i++) {
        Traits traits = traits_at(&text, i);
        if (traits & (in_word ? TRAIT_UPPER | TRAIT_TITLE : TRAIT_LOWER))
            return false;
        in_word = traits & TRAIT_CASED;
        has_word |= in_word;
    }
    return has_word;
}

static bool is_ascii(Text text)
{
    if (text.family != FAMILY_STR)
        text.widest = characters_widest(text.data, 1, text.length);
    return text.widest == LAST_ASCII;
}

/* `question` is an expression about `self`. */
#define QUESTION_METHOD(name, question)                         \
    Object *text_##name(Object *self, Args args)                \
    {                                                           \
        return PARSE_NOTHING(args) ? bool_new(question) : NULL; \
    }

QUESTION_METHOD(isalnum, FOR_TEXT(self, all_have, TRAIT_ALPHA | TRAIT_NUMERIC))
QUESTION_METHOD(isalpha, FOR_TEXT(self, all_have, TRAIT_ALPHA))
QUESTION_METHOD(isascii, is_ascii(text_of(self)))
QUESTION_METHOD(isdecimal, FOR_TEXT(self, all_have, TRAIT_DECIMAL))
QUESTION_METHOD(isdigit, FOR_TEXT(self, all_have, TRAIT_DIGIT))
QUESTION_METHOD(islower, FOR_TEXT(self, only_case_is, TRAIT_LOWER))
QUESTION_METHOD(isnumeric, FOR_TEXT(self, all_have, TRAIT_NUMERIC))
QUESTION_METHOD(isprintable, !str_length(self) || all_have(self, text_of(self), TRAIT_PRINTABLE))
QUESTION_METHOD(isspace, FOR_TEXT(self, all_have, is_str(self) ? TRAIT_SPACE : TRAIT_BYTE_SPACE))
QUESTION_METHOD(istitle, is_title(text_of(self)))
QUESTION_METHOD(isupper, FOR_TEXT(self, only_case_is, TRAIT_UPPER))
