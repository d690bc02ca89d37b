/* anchor.c: finding the operator or the brackets in the text of an expression that failed.
 *
 * The syntax tree is long gone, but the text is known to be valid. So it is enough to step over
 * whatever is bracketed or quoted, and to look at the operators that are left.
 *
 * Seen from Python: the ^ among the ~ in `~~~^~~~` and `~~~~^^^`. */
#include "runtime/report/report.h"

typedef struct {
    Object *text;
    ssize_t at, end;
} Cursor;

static uint32_t peek(const Cursor *cursor, ssize_t offset)
{
    return cursor->at + offset < cursor->end ? str_at(cursor->text, cursor->at + offset) : 0;
}

static bool is_among(uint32_t character, const char *set)
{
    return character && character < 0x80 && strchr(set, (int)character);
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static bool is_word_character(uint32_t character)
{
    uint32_t lower = character | 0x20;
    return character >= 0x80 || character == '_' || is_digit(character) ||
           (lower >= 'a' && lower <= 'z');
}

static void skip_string(Cursor *cursor)
{
    uint32_t quote = peek(cursor, 0);
    int length = peek(cursor, 1) == quote && peek(cursor, 2) == quote ? 3 : 1;
    cursor->at += length;
    for (int run = 0; run < length && cursor->at < cursor->end; cursor->at++) {
        run = peek(cursor, 0) == quote ? run + 1 : 0;
        cursor->at += peek(cursor, 0) == '\\';
    }
}

/* Over a comment, a string, or else one character. */
static void step(Cursor *cursor)
{
    if (is_among(peek(cursor, 0), "'\""))
        skip_string(cursor);
    else if (peek(cursor, 0) != '#')
        cursor->at++;
    else
        while (cursor->at < cursor->end && peek(cursor, 0) != '\n')
            cursor->at++;
}

static void skip_brackets(Cursor *cursor)
{
    ssize_t depth = 0;
    do {
        depth += is_among(peek(cursor, 0), "([{") - is_among(peek(cursor, 0), ")]}");
        step(cursor);
    } while (depth > 0 && cursor->at < cursor->end);
}

/* Skips a name or a number, and says whether it was a keyword that no anchored expression has. */
static bool skip_word(Cursor *cursor)
{
    static const char keywords[] = " and as assert async await class def del for from if import in "
                                   "is lambda match not or raise return while with yield ";
    bool is_decimal = is_digit(peek(cursor, 0)) && (peek(cursor, 1) | 0x20) != 'x';
    char word[12] = " ";
    size_t length = 1;
    for (uint32_t next; is_word_character(next = peek(cursor, 0)); cursor->at++) {
        if (length < sizeof word - 2)
            word[length++] = next < 0x80 ? (char)next : '?';
        cursor->at += is_decimal && (next | 0x20) == 'e' && is_among(peek(cursor, 1), "+-");
    }
    word[length] = ' ';
    return strstr(keywords, word);
}

enum { POWER = 7 };

/* Skips a binary operator and gives its precedence, or 0 if it is anything else. */
static int skip_operator(Cursor *cursor)
{
    static const struct {
        char text[3];
        int precedence;
    } operators[] = {{"**", POWER}, {"//", 6}, {"<<", 4}, {">>", 4}, {"*", 6}, {"/", 6}, {"%", 6},
                     {"@", 6},      {"+", 5},  {"-", 5},  {"&", 3},  {"^", 2}, {"|", 1}};
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        const uint8_t *text = (const uint8_t *)operators[i].text;
        if (peek(cursor, 0) == text[0] && (!text[1] || peek(cursor, 1) == text[1])) {
            cursor->at += text[1] ? 2 : 1;
            return operators[i].precedence;
        }
    }
    return 0;
}

Anchor anchor_find(Object *text, ssize_t start, ssize_t end)
{
    Anchor none = {0}, loosest = none, brackets = none;
    int lowest = POWER + 1;
    bool follows_operand = false, starts_with_sign = false;
    for (Cursor cursor = {text, start, end}; cursor.at < end;) {
        ssize_t here = cursor.at;
        uint32_t next = peek(&cursor, 0);
        if (is_among(next, " \t\f\n\\#.'\"")) {
            follows_operand |= is_among(next, ".'\"");
            step(&cursor);
        } else if (is_among(next, "([{")) {
            skip_brackets(&cursor);
            brackets = follows_operand ? (Anchor){here, cursor.at, next == '('} : none;
            follows_operand = true;
        } else if (is_word_character(next)) {
            if (skip_word(&cursor))
                return none;
            follows_operand = true;
        } else if (!follows_operand && is_among(next, "+-~")) {
            starts_with_sign |= here == start;
            cursor.at++;
        } else {
            int precedence = follows_operand ? skip_operator(&cursor) : 0;
            if (!precedence)
                return none;
            /* Only ** groups to the right. */
            if (precedence < lowest || (precedence == lowest && precedence != POWER))
                loosest = (Anchor){here, cursor.at, false}, lowest = precedence;
            follows_operand = false;
        }
    }
    if (starts_with_sign && lowest >= POWER)
        return none;
    return loosest.end ? loosest : brackets.end == end ? brackets : none;
}
