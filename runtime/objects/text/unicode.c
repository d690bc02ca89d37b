/* unicode.c: the traits and case mappings of characters.
 *
 * utf8proc gives each character's general category and its simple mappings. The tables here list
 * the characters for which Unicode's derived properties say more than the category does. */
#include "runtime/objects/text/unicode.h"

#include <utf8proc.h>

// clang-format off
#define LETTERS 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, \
                24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36
const uint8_t digit_values[256] = {
    ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ['A'] = LETTERS, ['a'] = LETTERS,
};
// clang-format on

Traits known_traits[LAST_CHARACTER + 1];
uint16_t known_cases[CASE_COUNT][LAST_BASIC + 1];

typedef struct {
    uint32_t first, last;
} Range;

static const Range spaces[] = {
    {0x09, 0x0D},     {0x1C, 0x20},     {0x85, 0x85},     {0xA0, 0xA0},     {0x1680, 0x1680},
    {0x2000, 0x200A}, {0x2028, 0x2029}, {0x202F, 0x202F}, {0x205F, 0x205F}, {0x3000, 0x3000},
};
static const Range line_breaks[] = {
    {0x0A, 0x0D},
    {0x1C, 0x1E},
    {0x85, 0x85},
    {0x2028, 0x2029},
};
static const Range other_lower[] = {
    {0xAA, 0xAA},       {0xBA, 0xBA},       {0x2B0, 0x2B8},     {0x2C0, 0x2C1},
    {0x2E0, 0x2E4},     {0x345, 0x345},     {0x37A, 0x37A},     {0x10FC, 0x10FC},
    {0x1D2C, 0x1D6A},   {0x1D78, 0x1D78},   {0x1D9B, 0x1DBF},   {0x2071, 0x2071},
    {0x207F, 0x207F},   {0x2090, 0x209C},   {0x2170, 0x217F},   {0x24D0, 0x24E9},
    {0x2C7C, 0x2C7D},   {0xA69C, 0xA69D},   {0xA770, 0xA770},   {0xA7F2, 0xA7F4},
    {0xA7F8, 0xA7F9},   {0xAB5C, 0xAB5F},   {0xAB69, 0xAB69},   {0x10780, 0x10780},
    {0x10783, 0x10785}, {0x10787, 0x107B0}, {0x107B2, 0x107BA}, {0x1E030, 0x1E06D},
};
static const Range other_upper[] = {
    {0x2160, 0x216F}, {0x24B6, 0x24CF}, {0x1F130, 0x1F149}, {0x1F150, 0x1F169}, {0x1F170, 0x1F189},
};
static const Range other_digits[] = {
    {0xB2, 0xB3},       {0xB9, 0xB9},       {0x1369, 0x1371},   {0x19DA, 0x19DA},
    {0x2070, 0x2070},   {0x2074, 0x2079},   {0x2080, 0x2089},   {0x2460, 0x2468},
    {0x2474, 0x247C},   {0x2488, 0x2490},   {0x24EA, 0x24EA},   {0x24F5, 0x24FD},
    {0x24FF, 0x24FF},   {0x2776, 0x277E},   {0x2780, 0x2788},   {0x278A, 0x2792},
    {0x10A40, 0x10A43}, {0x10E60, 0x10E68}, {0x11052, 0x1105A}, {0x1F100, 0x1F10A},
};
static const Range other_name_starts[] = {
    {0x5F, 0x5F},
    {0x1885, 0x1886},
    {0x2118, 0x2118},
    {0x212E, 0x212E},
};
static const Range other_name_parts[] = {
    {0xB7, 0xB7},     {0x387, 0x387},   {0x1369, 0x1371}, {0x19DA, 0x19DA},
    {0x200C, 0x200D}, {0x30FB, 0x30FB}, {0xFF65, 0xFF65},
};
/* Letters that normalization would turn into something that is no name, or cannot start one. */
static const Range never_in_names[] = {
    {0x37A, 0x37A},   {0x2E2F, 0x2E2F}, {0xFC5E, 0xFC63}, {0xFDFA, 0xFDFB},
    {0xFE70, 0xFE70}, {0xFE72, 0xFE72}, {0xFE74, 0xFE74}, {0xFE76, 0xFE76},
    {0xFE78, 0xFE78}, {0xFE7A, 0xFE7A}, {0xFE7C, 0xFE7C}, {0xFE7E, 0xFE7E},
};
static const Range never_name_starts[] = {
    {0xE33, 0xE33},
    {0xEB3, 0xEB3},
    {0xFF9E, 0xFF9F},
};
/* The punctuation that may lie inside a word. */
static const Range word_punctuation[] = {
    {0x27, 0x27},     {0x2E, 0x2E},     {0x3A, 0x3A},     {0xB7, 0xB7},
    {0x387, 0x387},   {0x55F, 0x55F},   {0x5F4, 0x5F4},   {0x2018, 0x2019},
    {0x2024, 0x2024}, {0x2027, 0x2027}, {0xFE13, 0xFE13}, {0xFE52, 0xFE52},
    {0xFE55, 0xFE55}, {0xFF07, 0xFF07}, {0xFF0E, 0xFF0E}, {0xFF1A, 0xFF1A},
};
static const uint32_t numeral_letters[] = {
    0x3405,  0x3483,  0x382A,  0x3B4D,  0x4E00,  0x4E03,  0x4E07,  0x4E09,  0x4E24,  0x4E5D,
    0x4E8C,  0x4E94,  0x4E96,  0x4EAC,  0x4EBF,  0x4EC0,  0x4EDF,  0x4EE8,  0x4F0D,  0x4F70,
    0x4FE9,  0x5006,  0x5104,  0x5146,  0x5169,  0x516B,  0x516D,  0x5341,  0x5343,  0x5344,
    0x5345,  0x534C,  0x53C1,  0x53C2,  0x53C3,  0x53C4,  0x56DB,  0x58F1,  0x58F9,  0x5E7A,
    0x5EFE,  0x5EFF,  0x5F0C,  0x5F0D,  0x5F0E,  0x5F10,  0x62D0,  0x62FE,  0x634C,  0x67D2,
    0x6D1E,  0x6F06,  0x7396,  0x767E,  0x7695,  0x79ED,  0x8086,  0x842C,  0x8CAE,  0x8CB3,
    0x8D30,  0x920E,  0x94A9,  0x9621,  0x9646,  0x964C,  0x9678,  0x96F6,  0xF96B,  0xF973,
    0xF978,  0xF9B2,  0xF9D1,  0xF9D3,  0xF9FD,  0x12038, 0x12039, 0x12079, 0x12226, 0x1222B,
    0x1230B, 0x1230D, 0x12399, 0x20001, 0x20064, 0x200E2, 0x20121, 0x2092A, 0x20983, 0x2098C,
    0x2099C, 0x20AEA, 0x20AFD, 0x20B19, 0x22390, 0x22998, 0x23B1B, 0x2626D, 0x2F890,
};

static bool is_in_ranges(uint32_t character, const Range *ranges, size_t count)
{
    for (size_t i = 0; i < count && ranges[i].first <= character; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

#define IS_IN(character, ranges) is_in_ranges(character, ranges, COUNT_OF(ranges))

enum {
    NAME_TRAITS = TRAIT_STARTS_NAME | TRAIT_CONTINUES_NAME,
    LETTER_TRAITS = TRAIT_ALPHA | NAME_TRAITS,
};

static const Traits category_traits[UTF8PROC_CATEGORY_CO + 1] = {
    [UTF8PROC_CATEGORY_LU] = LETTER_TRAITS | TRAIT_UPPER,
    [UTF8PROC_CATEGORY_LL] = LETTER_TRAITS | TRAIT_LOWER,
    [UTF8PROC_CATEGORY_LT] = LETTER_TRAITS | TRAIT_TITLE,
    [UTF8PROC_CATEGORY_LM] = LETTER_TRAITS | TRAIT_CASE_IGNORABLE,
    [UTF8PROC_CATEGORY_LO] = LETTER_TRAITS,
    [UTF8PROC_CATEGORY_MN] = TRAIT_CONTINUES_NAME | TRAIT_CASE_IGNORABLE,
    [UTF8PROC_CATEGORY_MC] = TRAIT_CONTINUES_NAME,
    [UTF8PROC_CATEGORY_ME] = TRAIT_CASE_IGNORABLE,
    [UTF8PROC_CATEGORY_ND] = TRAIT_CONTINUES_NAME | TRAIT_DECIMAL | TRAIT_DIGIT | TRAIT_NUMERIC,
    [UTF8PROC_CATEGORY_NL] = NAME_TRAITS | TRAIT_NUMERIC,
    [UTF8PROC_CATEGORY_NO] = TRAIT_NUMERIC,
    [UTF8PROC_CATEGORY_PC] = TRAIT_CONTINUES_NAME,
    [UTF8PROC_CATEGORY_SK] = TRAIT_CASE_IGNORABLE,
    [UTF8PROC_CATEGORY_CF] = TRAIT_CASE_IGNORABLE,
};

Traits character_learn_traits(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    unsigned traits = TRAIT_KNOWN | category_traits[category];
    if (character == ' ' || (category != UTF8PROC_CATEGORY_CN && category < UTF8PROC_CATEGORY_ZS))
        traits |= TRAIT_PRINTABLE;
    if (character == ' ' || (character >= '\t' && character <= '\r'))
        traits |= TRAIT_BYTE_SPACE;
    if (character == '\n' || character == '\r')
        traits |= TRAIT_BYTE_LINE_BREAK;
    traits |= IS_IN(character, spaces) ? TRAIT_SPACE : 0;
    traits |= IS_IN(character, line_breaks) ? TRAIT_LINE_BREAK : 0;
    traits |= IS_IN(character, other_lower) ? TRAIT_LOWER : 0;
    traits |= IS_IN(character, other_upper) ? TRAIT_UPPER : 0;
    traits |= IS_IN(character, other_digits) ? TRAIT_DIGIT : 0;
    traits |= IS_IN(character, word_punctuation) ? TRAIT_CASE_IGNORABLE : 0;
    traits |= IS_IN(character, other_name_starts) ? NAME_TRAITS : 0;
    traits |= IS_IN(character, other_name_parts) ? TRAIT_CONTINUES_NAME : 0;
    traits &= IS_IN(character, never_in_names) ? ~NAME_TRAITS : ~0;
    traits &= IS_IN(character, never_name_starts) ? ~TRAIT_STARTS_NAME : ~0;
    for (size_t i = 0; i < COUNT_OF(numeral_letters) && numeral_letters[i] <= character; i++)
        traits |= character == numeral_letters[i] ? TRAIT_NUMERIC : 0;
    return known_traits[character] = traits;
}

int character_decimal_value(uint32_t character)
{
    /* Unicode promises that each script's digits run in order from zero. */
    int before = 0;
    while (has_trait(character - before - 1, TRAIT_DECIMAL))
        before++;
    return before % 10;
}

enum {
    CAPITAL_DOTTED_I = 0x130,
    DOT_ABOVE = 0x307,
    IOTA_BELOW = 0x345,
    SMALL_IOTA = 0x3B9,
    CAPITAL_SHARP_S = 0x1E9E,
    FIRST_GREEK_WITH_IOTA = 0x1F80,
};

/* A letter whose capital is several characters is one whose folding is: the capital is made from
 * that. */
static int map_fully(int32_t character, Case wanted, int32_t mapped[LONGEST_CASE_MAPPING])
{
    if (wanted == CASE_LOWER) {
        mapped[0] = utf8proc_tolower(character);
        mapped[1] = DOT_ABOVE;
        return character == CAPITAL_DOTTED_I ? 2 : 1;
    }
    int length = (int)utf8proc_decompose_char(character, mapped, LONGEST_CASE_MAPPING,
                                              UTF8PROC_CASEFOLD, NULL);
    if (wanted == CASE_FOLDED)
        return length;
    bool has_iota_below = character >= FIRST_GREEK_WITH_IOTA && mapped[length - 1] == SMALL_IOTA;
    if (length == 1 || character == CAPITAL_DOTTED_I || character == CAPITAL_SHARP_S ||
        (wanted == CASE_TITLE && has_iota_below &&
         has_trait(utf8proc_totitle(character), TRAIT_TITLE))) {
        mapped[0] = character;
        length = 1;
    } else if (wanted == CASE_TITLE && has_iota_below) {
        mapped[length - 1] = IOTA_BELOW;
    }
    for (int i = 0; i < length; i++) {
        mapped[i] =
            wanted == CASE_UPPER ? utf8proc_toupper(mapped[i]) : utf8proc_totitle(mapped[i]);
        if (wanted == CASE_TITLE && has_trait(mapped[i], TRAIT_CASED))
            break;
    }
    return length;
}

int character_learn_case(uint32_t character, Case wanted, uint32_t mapped[LONGEST_CASE_MAPPING])
{
    mapped[0] = character;
    int length = has_trait(character, TRAIT_CASED)
                     ? map_fully((int32_t)character, wanted, (int32_t *)mapped)
                     : 1;
    if (length == 1 && (character | mapped[0]) <= LAST_BASIC)
        known_cases[wanted][character] = mapped[0];
    return length;
}

uint32_t character_lower(uint32_t character)
{
    return utf8proc_tolower((int32_t)character);
}

bool character_has_other_case(uint32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
    return (property->lowercase_seqindex & property->uppercase_seqindex &
            property->casefold_seqindex) != UINT16_MAX;
}
