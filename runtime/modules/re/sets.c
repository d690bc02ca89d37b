/* sets.c: whatever matches one character: a literal, a category such as \w, or a [set].
 *
 * The members below 256 are worked out here, one by one. Only for the wider ones does a category
 * become a Unicode property of PCRE2's. Ignoring case adds each member's other cases to the set. */
#include <stdlib.h>

#include "runtime/modules/re/syntax.h"
#include "runtime/objects/text/unicode.h"

/* Each is followed by its opposite. */
static const char category_letters[] = "dDsSwW";
enum { CATEGORY_COUNT = sizeof category_letters - 1 };

static unsigned category_bit(uint32_t letter)
{
    return 1U << (strchr(category_letters, (int)letter) - category_letters);
}

typedef struct {
    uint32_t first, last;
} Range;

typedef struct {
    bool is_negated;
    unsigned categories;          /* a bit for each letter */
    bool narrow[LAST_LATIN1 + 1]; /* the members below 256 */
    Builder wide;                 /* the rest, as pairs of a first and a last character */
} Set;

static void set_release(Set *set)
{
    builder_release(&set->wide);
}

#define EMPTY_SET(name)                                   \
    __attribute__((cleanup(set_release))) Set name = {0}; \
    builder_start(&name.wide)

static void add_range(Set *set, uint32_t first, uint32_t last)
{
    for (; first <= last && first <= LAST_LATIN1; first++)
        set->narrow[first] = true;
    if (first <= last && builder_reserve(&set->wide, 2, sizeof first)) {
        builder_add_character(&set->wide, first);
        builder_add_character(&set->wide, last);
    }
}

static Range wide_range(const Set *set, ssize_t index)
{
    return ((const Range *)set->wide.data)[index];
}

static bool set_has(const Set *set, uint32_t character)
{
    if (character <= LAST_LATIN1)
        return set->narrow[character];
    for (ssize_t i = 0; i < set->wide.length / 2; i++)
        if (wide_range(set, i).first <= character && character <= wide_range(set, i).last)
            return true;
    return false;
}

static uint32_t last_of(Alphabet alphabet)
{
    return (uint32_t[]){LAST_ASCII, LAST_LATIN1, LAST_CHARACTER}[alphabet];
}

/* Ignoring case. */

typedef struct {
    uint64_t capital; /* up to three characters, packed */
    uint32_t character;
} Letter;

static int letter_order(const void *left, const void *right)
{
    uint64_t first = ((const Letter *)left)->capital, second = ((const Letter *)right)->capital;
    return (first > second) - (first < second);
}

/* Python takes two letters for the same if their lower cases have the same capital. This lists the
 * letters of an alphabet with the same ones together. */
static const Letter *letters_by_capital(Alphabet alphabet, size_t *count)
{
    enum { LAST_CASED = 0x1F189, MOST_CASED = 8192 };
    static Letter letters[ALPHABET_COUNT][MOST_CASED];
    static size_t counts[ALPHABET_COUNT];
    size_t found = counts[alphabet];
    if (!found) {
        for (uint32_t character = 0;
             character <= last_of(alphabet) && character <= LAST_CASED && found < MOST_CASED;
             character++) {
            if (!character_has_other_case(character))
                continue;
            uint32_t mapped[LONGEST_CASE_MAPPING];
            uint64_t capital = 0;
            for (int i = character_learn_case(character_lower(character), CASE_UPPER, mapped); i--;)
                capital = capital << 21 | mapped[i];
            letters[alphabet][found++] = (Letter){capital, character};
        }
        qsort(letters[alphabet], found, sizeof(Letter), letter_order);
    }
    *count = counts[alphabet] = found;
    return letters[alphabet];
}

static void add_other_cases(Set *set, const Writer *writer)
{
    /* Even an ASCII subject can match a wide letter: the Kelvin sign is a K. */
    Alphabet alphabet = !(writer->flags & RE_UNICODE)                           ? ALPHABET_ASCII
                        : set->wide.length || writer->alphabet == ALPHABET_WIDE ? ALPHABET_WIDE
                                                                                : ALPHABET_LATIN1;
    size_t count;
    const Letter *letters = letters_by_capital(alphabet, &count);
    for (size_t start = 0, end = 0; start < count; start = end) {
        bool has_any = false;
        for (; end < count && letters[end].capital == letters[start].capital; end++)
            has_any |= set_has(set, letters[end].character);
        for (size_t i = start; has_any && i < end; i++)
            if (!set_has(set, letters[i].character))
                add_range(set, letters[i].character, letters[i].character);
    }
}

/* Writing. */

static bool is_in_category(uint32_t character, int category, bool is_unicode)
{
    Traits traits[] = {TRAIT_DECIMAL, is_unicode ? TRAIT_SPACE : TRAIT_BYTE_SPACE,
                       TRAIT_ALPHA | TRAIT_NUMERIC};
    bool is_in = (is_unicode || character <= LAST_ASCII) &&
                 (has_trait(character, traits[category / 2]) ||
                  (character == '_' && category_letters[category & ~1] == 'w'));
    return is_in != category % 2;
}

static void write_character(Builder *text, uint32_t character)
{
    if ((character | 0x20) - 'a' < 26 || character - '0' < 10)
        builder_add_character(text, character);
    else
        builder_add_format(text, "\\x{%x}", character);
}

static void write_range(Builder *text, uint32_t first, uint32_t last)
{
    write_character(text, first);
    if (first < last) {
        builder_add_character(text, '-');
        write_character(text, last);
    }
}

/* Writes the runs among the first characters, up to `last`. */
static void write_members(Builder *text, const bool *members, uint32_t last)
{
    for (uint32_t first = 0, end; first <= last; first = end + 1) {
        for (end = first; end <= last && members[end];)
            end++;
        if (end > first)
            write_range(text, first, end - 1);
    }
}

static void write_set(const Writer *writer, Set *set)
{
    static const char *const properties[] = {"\\p{Nd}", "\\P{Nd}",  "\\p{Z}",
                                             "\\P{Z}",  "\\p{Xan}", "\\P{Xan}"};
    Builder *text = writer->text;
    bool is_unicode = writer->flags & RE_UNICODE, is_wide = writer->alphabet == ALPHABET_WIDE;
    uint32_t last_narrow = is_wide ? LAST_LATIN1 : last_of(writer->alphabet);
    if (writer->flags & RE_IGNORECASE)
        add_other_cases(set, writer);
    BUILDER(members);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        if (!(set->categories >> category & 1))
            continue;
        for (uint32_t character = 0; character <= last_narrow; character++)
            set->narrow[character] |= is_in_category(character, category, is_unicode);
        if (is_wide && is_unicode)
            builder_add_text(&members, properties[category]);
        else if (category % 2)
            add_range(set, LAST_LATIN1 + 1, LAST_CHARACTER);
    }
    /* The properties for \S and \W also take in some controls and the underscore. */
    BUILDER(strays);
    for (uint32_t character = 0; members.length && character <= last_narrow; character++) {
        bool is_stray = character == '_' ? set->categories & category_bit('W')
                                         : set->categories & category_bit('S') &&
                                               character != ' ' && character != 0xA0;
        if (is_stray && !set->narrow[character])
            write_character(&strays, character);
    }
    write_members(&members, set->narrow, last_narrow);
    for (ssize_t i = 0; is_wide && i < set->wide.length / 2; i++)
        write_range(&members, wide_range(set, i).first, wide_range(set, i).last);
    /* PCRE2 has no empty class. */
    if (!members.length) {
        write_range(&members, 0, is_wide ? LAST_CHARACTER : LAST_LATIN1);
        set->is_negated = !set->is_negated;
    }
    int length = (int)members.length, stray_length = (int)strays.length;
    if (set->wide.failed || members.failed)
        builder_fail(text);
    else if (!strays.length)
        builder_add_format(text, set->is_negated ? "[^%.*s]" : "[%.*s]", length, members.data);
    else
        builder_add_format(text, set->is_negated ? "(?:[%.*s]|[^%.*s])" : "(?:(?![%.*s])[%.*s])",
                           stray_length, strays.data, length, members.data);
}

void write_literal(const Writer *writer, uint32_t character)
{
    if (character <= last_of(writer->alphabet) &&
        !(writer->flags & RE_IGNORECASE && character_has_other_case(character))) {
        write_character(writer->text, character);
        return;
    }
    EMPTY_SET(set);
    add_range(&set, character, character);
    write_set(writer, &set);
}

void write_category(const Writer *writer, char letter)
{
    EMPTY_SET(set);
    set.is_negated = letter < 'a';
    set.categories = category_bit(letter | 0x20);
    write_set(writer, &set);
}

/* Reading. */

static bool warn_of_future(const Reader *reader, const char *meaning, ssize_t position)
{
    return reader->is_quiet ||
           warn(&FutureWarning, "Possible %s at position %zd", meaning, position);
}

/* Doubled, these characters may come to mean an operation on sets. */
static bool check_operator(const Reader *reader, uint32_t character)
{
    const char *meaning = character == '-'   ? "set difference"
                          : character == '&' ? "set intersection"
                          : character == '~' ? "set symmetric difference"
                          : character == '|' ? "set union"
                                             : NULL;
    return !meaning || scanner_peek(&reader->scanner) != character ||
           warn_of_future(reader, meaning, reader->scanner.at - 1);
}

static bool take_member(Reader *reader, ssize_t opening, Escape *member)
{
    uint32_t character = scanner_next(&reader->scanner);
    *member = (Escape){ESCAPE_CHARACTER, character};
    if (character == END_OF_TEXT)
        return reader_fail(reader, opening, "unterminated character set");
    return character != '\\' || reader_take_escape(reader, IN_SET, member);
}

/* set: "[" "^"? (member ("-" member)?)+ "]" */
bool translate_set(Reader *reader, const Writer *writer)
{
    Scanner *scanner = &reader->scanner;
    ssize_t opening = scanner->at - 1;
    if (scanner_peek(scanner) == '[' && !warn_of_future(reader, "nested set", scanner->at))
        return false;
    EMPTY_SET(set);
    set.is_negated = scanner_accept(scanner, '^');
    for (bool is_first = true; is_first || !scanner_accept(scanner, ']'); is_first = false) {
        ssize_t start = scanner->at;
        Escape first, last;
        if (!take_member(reader, opening, &first) ||
            (!is_first && scanner->at == start + 1 && !check_operator(reader, first.value)))
            return false;
        last = first;
        if (scanner_accept(scanner, '-')) {
            if (scanner_peek(scanner) == ']')
                add_range(&set, '-', '-');
            else if (!check_operator(reader, '-') || !take_member(reader, opening, &last))
                return false;
            else if (first.sort == ESCAPE_LETTER || last.sort == ESCAPE_LETTER ||
                     last.value < first.value)
                return reader_fail_quoting(reader, start, "bad character range %S");
        }
        if (first.sort == ESCAPE_LETTER)
            set.categories |= category_bit(first.value);
        else
            add_range(&set, first.value, last.value);
    }
    write_set(writer, &set);
    return true;
}
