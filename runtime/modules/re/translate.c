/* translate.c: a pattern in Python's syntax, read once and written out in PCRE2's.
 *
 * Invariant: each item is written as one item of PCRE2's, so that a repeat can simply follow it.
 * On the way, each gives a Shape: what is needed to check a look-behind, and to notice the few
 * repeats that PCRE2 would run differently, which are refused. */
#include "runtime/modules/re/syntax.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/text/unicode.h"

enum {
    DEEPEST_NESTING = 500,
    LARGEST_COUNT = 65535,
    CHARSET_FLAGS = RE_ASCII | RE_UNICODE | RE_LOCALE
};

/* As a count or a width: no limit. Sums and products of two of these fit in 64 bits. */
#define ENDLESS ((uint64_t)UINT32_MAX)

typedef struct {
    uint64_t least, most;   /* characters */
    bool tries_empty_first; /* it may match nothing, and on a second try something */
    bool has_group, has_empty_group, has_optional_group;
    enum { ITEM_NONE, ITEM_ASSERTION, ITEM_REPEAT, ITEM_OTHER } sort;
} Shape;

static const Shape one_character = {1, 1, .sort = ITEM_OTHER};

typedef struct {
    Reader reader;
    Writer writer;
    Pattern *pattern;
    Object *group_numbers, *closing_places;
    Object *group_shapes; /* a list, with each Shape as bytes once its group has closed */
    int depth;
    ssize_t groups_before_behind; /* inside a look-behind; otherwise -1 */
    ssize_t highest_condition, highest_condition_place;
    bool has_uneven_behind;
    const char *refusal; /* kept to the end, so that a fault of syntax is reported first */
} Translator;

static bool translate_alternatives(Translator *self, Shape *shape);
static bool translate_sequence(Translator *self, bool takes_flags, Shape *shape);

static bool accept(Translator *self, char character)
{
    return scanner_accept(&self->reader.scanner, character);
}

static uint32_t next(Translator *self)
{
    return scanner_next(&self->reader.scanner);
}

static ssize_t here(Translator *self)
{
    return self->reader.scanner.at;
}

static void write_text(Translator *self, const char *text)
{
    builder_add_text(self->writer.text, text);
}

/* Shapes. */

static uint64_t capped(uint64_t width)
{
    return width < ENDLESS ? width : ENDLESS;
}

static void shape_append(Shape *shape, const Shape *next)
{
    shape->least = capped(shape->least + next->least);
    shape->most = capped(shape->most + next->most);
    shape->tries_empty_first =
        !shape->least && (shape->tries_empty_first || next->tries_empty_first);
    shape->has_group |= next->has_group;
    shape->has_empty_group |= next->has_empty_group;
    shape->has_optional_group |= next->has_optional_group;
}

static void shape_add_alternative(Shape *shape, const Shape *other)
{
    shape->tries_empty_first |= other->tries_empty_first || (!shape->least && other->most);
    shape->least = other->least < shape->least ? other->least : shape->least;
    shape->most = other->most > shape->most ? other->most : shape->most;
    shape->has_optional_group = shape->has_group |= other->has_group;
    shape->has_empty_group |= other->has_empty_group;
}

/* References to groups. */

static bool is_closed(Translator *self, ssize_t group)
{
    return group <= list_length(self->group_shapes) &&
           list_items(self->group_shapes)[group - 1] != None;
}

static bool check_reference_behind(Translator *self, ssize_t group)
{
    if (self->groups_before_behind < 0)
        return true;
    if (!is_closed(self, group))
        return reader_fail(&self->reader, here(self), "cannot refer to an open group");
    return group <= self->groups_before_behind ||
           reader_fail(&self->reader, here(self),
                       "cannot refer to group defined in the same lookbehind subpattern");
}

static bool translate_reference(Translator *self, ssize_t group, ssize_t place, Shape *shape)
{
    if (!is_closed(self, group))
        return reader_fail(&self->reader, place, "cannot refer to an open group");
    Shape target;
    memcpy(&target, AS_BYTES(list_items(self->group_shapes)[group - 1])->data, sizeof target);
    *shape = (Shape){target.least, target.most, .sort = ITEM_OTHER};
    Writer *writer = &self->writer;
    if (!(writer->flags & RE_IGNORECASE))
        builder_add_format(writer->text, "\\g{%zd}", group);
    else if (writer->alphabet == ALPHABET_ASCII ||
             (writer->alphabet == ALPHABET_LATIN1 && !(writer->flags & RE_UNICODE)))
        builder_add_format(writer->text, "(?i:\\g{%zd})", group);
    else
        builder_add_format(writer->text, "(?:(?C{%c%zd})(?:(?C{%c%zd}).)*+(?C{%c%zd}))",
                           CALLOUT_START, group,
                           writer->flags & RE_UNICODE ? CALLOUT_CHARACTER : CALLOUT_ASCII, group,
                           CALLOUT_END, group);
    return check_reference_behind(self, group);
}

/* Reads up to a ")". Only a condition may give a number. */
static bool take_group(Translator *self, bool allows_number, ssize_t *group)
{
    ssize_t start = here(self);
    OWNED Object *name = reader_take_name(&self->reader, ')', "group name");
    *group = -1;
    if (!name || !reader_check_group_name(&self->reader, name, allows_number ? group : NULL))
        return false;
    if (*group >= 0)
        return *group || reader_fail(&self->reader, start, "bad group number");
    Object *number = dict_peek_name(self->group_numbers, name);
    if (!number)
        return reader_fail(&self->reader, start, "unknown group name %R", name);
    *group = int_value(number);
    return true;
}

/* Brackets. Each function starts after the characters that chose it, and stops before the ")". */

/* capture: "(" alternatives | "(?P<" name ">" alternatives */
static bool translate_capture(Translator *self, bool is_named, Shape *shape)
{
    ssize_t index = list_length(self->group_shapes), start = here(self);
    if (is_named) {
        OWNED Object *name = reader_take_name(&self->reader, '>', "group name");
        if (!name || !reader_check_group_name(&self->reader, name, NULL))
            return false;
        Object *earlier = dict_peek_name(self->group_numbers, name);
        if (earlier)
            return reader_fail(&self->reader, start,
                               "redefinition of group name %R as group %zd; was group %S", name,
                               index + 1, earlier);
        if (!dict_set_steal(self->group_numbers, name, int_new(index + 1)))
            return false;
    }
    write_text(self, self->pattern->marks_groups ? "((?:" : "(");
    if (!list_add(self->group_shapes, None) || !list_add(self->closing_places, None) ||
        !translate_alternatives(self, shape))
        return false;
    if (self->pattern->marks_groups)
        builder_add_format(self->writer.text, ")(*:%zd)", index + 1);
    shape->has_group = true;
    shape->has_empty_group |= !shape->least;
    Object **known = &list_items(self->group_shapes)[index];
    Object **closing = &list_items(self->closing_places)[index];
    replace_steal(known, bytes_new(shape, sizeof *shape));
    replace_steal(closing, int_new(here(self)));
    return *known && *closing;
}

/* look: ("(?=" | "(?!" | "(?<=" | "(?<!") alternatives */
static bool translate_look(Translator *self, bool is_behind, uint32_t sign, Shape *shape)
{
    ssize_t outer = self->groups_before_behind;
    if (is_behind && outer < 0)
        self->groups_before_behind = list_length(self->group_shapes);
    builder_add_format(self->writer.text, is_behind ? "(?:(?<%c" : "(?:(?%c", sign);
    if (!translate_alternatives(self, shape))
        return false;
    write_text(self, ")");
    self->groups_before_behind = outer;
    self->has_uneven_behind |= is_behind && shape->least != shape->most;
    self->pattern->marks_groups |= shape->has_group;
    shape->least = shape->most = shape->tries_empty_first = 0;
    return true;
}

/* condition: "(?(" (name | number) ")" sequence ("|" sequence)? */
static bool translate_condition(Translator *self, Shape *shape)
{
    ssize_t group, start = here(self);
    if (!take_group(self, true, &group) || !check_reference_behind(self, group))
        return false;
    if (group > self->highest_condition) {
        self->highest_condition = group;
        self->highest_condition_place = start;
    }
    builder_add_format(self->writer.text, "(?(%zd)", group);
    Shape otherwise = {0};
    if (!translate_sequence(self, false, shape))
        return false;
    write_text(self, "|");
    if (accept(self, '|') && !translate_sequence(self, false, &otherwise))
        return false;
    shape_add_alternative(shape, &otherwise);
    return !accept(self, '|') || reader_fail(&self->reader, here(self) - 1,
                                             "conditional backref with more than two branches");
}

static int flag_for(uint32_t letter)
{
    static const char letters[] = " iLmsux a"; /* by bit */
    const char *found = letter > ' ' && letter <= 'z' ? strchr(letters, (int)letter) : NULL;
    return found ? 1 << (found - letters) : 0;
}

static bool fail_flag(Translator *self, uint32_t letter, const char *missing)
{
    bool is_end = letter == END_OF_TEXT;
    return reader_fail(&self->reader, here(self) - !is_end, "%s",
                       !is_end && has_trait(letter, TRAIT_ALPHA) ? "unknown flag" : missing);
}

static bool fail_inline(Translator *self, ssize_t place, const char *reason)
{
    return reader_fail(&self->reader, place, "bad inline flags: %s", reason);
}

/* flags: letter* ("-" letter+)? ":" | letter+ ")"
 * Changes the writer's flags, and says whether that is for the whole pattern. */
static bool take_flags(Translator *self, uint32_t letter, bool *is_global)
{
    int added = 0, removed = 0;
    for (int flag; (flag = flag_for(letter)); letter = next(self)) {
        if (flag == (self->reader.is_str ? RE_LOCALE : RE_UNICODE))
            return fail_inline(self, here(self),
                               self->reader.is_str ? "cannot use 'L' flag with a str pattern"
                                                   : "cannot use 'u' flag with a bytes pattern");
        added |= flag;
        if (flag & CHARSET_FLAGS && (added & CHARSET_FLAGS) != flag)
            return fail_inline(self, here(self), "flags 'a', 'u' and 'L' are incompatible");
    }
    *is_global = letter == ')';
    if (letter == '-') {
        for (int flag; (flag = flag_for(letter = next(self))); removed |= flag)
            if (flag & CHARSET_FLAGS)
                return fail_inline(self, here(self), "cannot turn off flags 'a', 'u' and 'L'");
        if (!removed || letter != ':')
            return fail_flag(self, letter, removed ? "missing :" : "missing flag");
    } else if (letter != ':' && letter != ')') {
        return fail_flag(self, letter, "missing -, : or )");
    }
    if (added & removed)
        return fail_inline(self, here(self) - 1, "flag turned on and off");
    if (added & CHARSET_FLAGS)
        removed |= CHARSET_FLAGS;
    self->writer.flags = (self->writer.flags & ~removed) | added;
    if (*is_global)
        self->pattern->flags |= added;
    return true;
}

/* Steps past the terminator, and says whether there was one. */
static bool skip_comment(Translator *self, char terminator)
{
    for (uint32_t character; (character = next(self)) != END_OF_TEXT;) {
        if (character == (uint32_t)terminator)
            return true;
        if (character == '\\')
            next(self);
    }
    return false;
}

static bool fail_extension(Translator *self, ssize_t opening, uint32_t last)
{
    if (last == END_OF_TEXT)
        return reader_fail(&self->reader, here(self), "unexpected end of pattern");
    if (last == '\\' && next(self) == END_OF_TEXT)
        self->reader.scanner.at--; /* where reader_fail() will see it */
    return reader_fail_quoting(&self->reader, opening + 1, "unknown extension %S");
}

/* Anything that starts with "(". A comment and the whole pattern's flags are ITEM_NONE. */
static bool translate_bracket(Translator *self, bool takes_flags, Shape *shape)
{
    ssize_t opening = here(self) - 1, group;
    int outer_flags = self->writer.flags;
    bool succeeded, is_global;
    uint32_t letter;
    if (!accept(self, '?')) {
        succeeded = translate_capture(self, false, shape);
    } else if ((letter = next(self)) == 'P') {
        if ((letter = next(self)) == '=')
            return take_group(self, false, &group) &&
                   translate_reference(self, group, opening + 4, shape);
        succeeded = letter == '<' ? translate_capture(self, true, shape)
                                  : fail_extension(self, opening, letter);
    } else if (letter == '#') {
        return skip_comment(self, ')') ||
               reader_fail(&self->reader, opening, "missing ), unterminated comment");
    } else if (letter == '=' || letter == '!') {
        succeeded = translate_look(self, false, letter, shape);
    } else if (letter == '<') {
        letter = next(self);
        succeeded = letter == '=' || letter == '!' ? translate_look(self, true, letter, shape)
                                                   : fail_extension(self, opening, letter);
    } else if (letter == '(') {
        succeeded = translate_condition(self, shape);
    } else if (letter == '>') {
        write_text(self, "(?>");
        self->pattern->has_atomic_group = true;
        succeeded = translate_alternatives(self, shape);
        shape->tries_empty_first = false;
    } else if (letter == ':' || letter == '-' || flag_for(letter)) {
        if (!take_flags(self, letter, &is_global))
            return false;
        if (is_global)
            return takes_flags || reader_fail(&self->reader, opening,
                                              "global flags not at the start of the expression");
        write_text(self, "(?:");
        succeeded = translate_alternatives(self, shape);
    } else {
        return fail_extension(self, opening, letter);
    }
    if (!succeeded)
        return false;
    write_text(self, ")");
    self->writer.flags = outer_flags;
    shape->sort = ITEM_OTHER;
    return accept(self, ')') ||
           reader_fail(&self->reader, opening, "missing ), unterminated subpattern");
}

/* Other items. */

static void write_boundary(Translator *self, bool is_wanted)
{
    if (self->writer.alphabet == ALPHABET_ASCII || !(self->writer.flags & RE_UNICODE)) {
        write_text(self, is_wanted ? "\\b" : "\\B");
        return;
    }
    const char *parts[] = {"(?(?<=", is_wanted ? ")(?!" : ")(?=", is_wanted ? ")|(?=" : ")|(?!"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        write_text(self, parts[i]);
        write_category(&self->writer, 'w');
    }
    write_text(self, "))");
}

static bool translate_escape(Translator *self, Shape *shape)
{
    ssize_t start = here(self) - 1;
    Escape escape;
    if (!reader_take_escape(&self->reader, IN_PATTERN, &escape))
        return false;
    if (escape.sort == ESCAPE_GROUP)
        return escape.value <= list_length(self->group_shapes)
                   ? translate_reference(self, escape.value, start, shape)
                   : reader_fail(&self->reader, start + 1, "invalid group reference %d",
                                 escape.value);
    *shape = one_character;
    if (escape.sort != ESCAPE_LETTER) {
        write_literal(&self->writer, escape.value);
    } else if (strchr("dsw", (int)escape.value | 0x20)) {
        write_category(&self->writer, (char)escape.value);
    } else {
        *shape = (Shape){.sort = ITEM_ASSERTION};
        if ((escape.value | 0x20) == 'b')
            write_boundary(self, escape.value == 'b');
        else
            write_text(self, escape.value == 'A' ? "\\A" : "\\z");
    }
    return true;
}

/* item: bracket | escape | set | "^" | "$" | "." | character
 * engine.c compiles with PCRE2_MULTILINE and PCRE2_DOTALL. */
static bool translate_item(Translator *self, uint32_t character, bool takes_flags, Shape *shape)
{
    int flags = self->writer.flags;
    *shape = (Shape){.sort = ITEM_NONE};
    switch (character) {
    case '(': {
        if (++self->depth > DEEPEST_NESTING || !check_stack(""))
            return error_pending() ? false : runtime_raise_too_deep(" in a pattern");
        bool succeeded = translate_bracket(self, takes_flags, shape);
        self->depth--;
        return succeeded;
    }
    case '\\':
        return translate_escape(self, shape);
    case '^':
    case '$':
        shape->sort = ITEM_ASSERTION;
        write_text(self, character == '^'       ? flags & RE_MULTILINE ? "^" : "\\A"
                         : flags & RE_MULTILINE ? "$"
                                                : "\\Z");
        return true;
    case '[':
        *shape = one_character;
        return translate_set(&self->reader, &self->writer);
    case '.':
        write_text(self, flags & RE_DOTALL ? "." : "\\N");
        break;
    default:
        write_literal(&self->writer, character);
    }
    *shape = one_character;
    return true;
}

/* Repeats. */

typedef struct {
    uint64_t least, most;
} Count;

/* count: "?" | "*" | "+" | "{" number "}" | "{" number? "," number? "}"
 * NO for any other character, and for a "{" that stands for itself. */
static Truth take_count(Translator *self, uint32_t character, Count *count)
{
    *count = (Count){character == '+', character == '?' ? 1 : ENDLESS};
    if (character != '{')
        return character == '?' || character == '*' || character == '+' ? YES : NO;
    Scanner scanner = self->reader.scanner;
    ssize_t least = -1, most = -1;
    bool fits = scanner_read_count(&scanner, &least), has_comma = scanner_accept(&scanner, ',');
    fits = fits && (has_comma ? scanner_read_count(&scanner, &most) : (most = least, true));
    if (fits && ((least < 0 && !has_comma) || !scanner_accept(&scanner, '}')))
        return NO;
    if (!fits || least >= (ssize_t)ENDLESS || most >= (ssize_t)ENDLESS) {
        raise_error(&OverflowError, "the repetition number is too large");
        return FAILED;
    }
    *count = (Count){least < 0 ? 0 : least, most < 0 ? ENDLESS : (uint64_t)most};
    if (count->most < count->least) {
        reader_fail(&self->reader, here(self), "min repeat greater than max repeat");
        return FAILED;
    }
    self->reader.scanner = scanner;
    return YES;
}

/* Python ends a repeat after an empty round, but only once it has made the rounds it must. PCRE2
 * does so only in an endless repeat, and a round earlier. That shows if a later try can be longer.
 */
static bool repeats_differently(const Shape *item, Count count)
{
    return item->tries_empty_first &&
           (count.most == ENDLESS ? count.least && item->has_optional_group
                                  : count.most - count.least > 1);
}

/* repeat: item count ("?" | "+")?
 * The item's translation began at `start`. */
static bool translate_repeat(Translator *self, Count count, ssize_t start, Shape *item)
{
    Builder *text = self->writer.text;
    bool is_lazy = accept(self, '?'), is_possessive = !is_lazy && accept(self, '+');
    if (is_possessive && (item->least != 1 || item->most != 1 || item->has_group)) {
        /* Python does not go back even into the rounds that it must make. */
        OWNED Object *written = str_from_ascii(text->data + start, text->length - start);
        if (!written)
            return false;
        text->length = start;
        builder_add_format(text, "(?>%S)", written);
        self->pattern->has_atomic_group = true;
        item->tries_empty_first = false;
    }
    if (count.least > LARGEST_COUNT || (count.most > LARGEST_COUNT && count.most != ENDLESS))
        self->refusal = "a repeat count is above 65535";
    if (repeats_differently(item, count))
        self->refusal = "it counts the repeats of something that prefers to match nothing";
    builder_add_format(text, count.most == ENDLESS ? "{%zu,}" : "{%zu,%zu}", count.least,
                       count.most);
    write_text(self, is_lazy ? "?" : is_possessive ? "+" : "");
    self->pattern->marks_groups |= item->has_empty_group && count.most > 1;
    item->has_optional_group |= item->has_group && !count.least;
    item->least = capped(item->least * count.least);
    item->most = capped(item->most * count.most);
    item->tries_empty_first |= is_lazy && !item->least && item->most;
    item->sort = ITEM_REPEAT;
    return true;
}

/* sequence: (item | repeat)* */
static bool translate_sequence(Translator *self, bool takes_flags, Shape *shape)
{
    Shape item = *shape = (Shape){.sort = ITEM_NONE};
    ssize_t item_start = 0;
    uint32_t character;
    while ((character = scanner_peek(&self->reader.scanner)) != END_OF_TEXT && character != '|' &&
           character != ')') {
        ssize_t place = self->reader.scanner.at++, start = self->writer.text->length;
        if (self->writer.flags & RE_VERBOSE) {
            if (character == '#')
                skip_comment(self, '\n');
            if (character == '#' || has_trait(character, TRAIT_BYTE_SPACE))
                continue;
        }
        Count count;
        Shape following;
        Truth is_count = take_count(self, character, &count);
        if (is_count == FAILED || self->writer.text->failed)
            return false;
        if (is_count && item.sort != ITEM_OTHER)
            return reader_fail(&self->reader, place,
                               item.sort == ITEM_REPEAT ? "multiple repeat" : "nothing to repeat");
        if (is_count ? !translate_repeat(self, count, item_start, &item)
                     : !translate_item(self, character, takes_flags && !item.sort, &following))
            return false;
        if (!is_count && following.sort) {
            shape_append(shape, &item);
            item = following;
            item_start = start;
        }
    }
    shape_append(shape, &item);
    return !self->writer.text->failed;
}

/* alternatives: sequence ("|" sequence)* */
static bool translate_alternatives(Translator *self, Shape *shape)
{
    if (!translate_sequence(self, self->depth == 0, shape))
        return false;
    for (Shape other; accept(self, '|'); shape_add_alternative(shape, &other)) {
        write_text(self, "|");
        if (!translate_sequence(self, false, &other))
            return false;
    }
    return true;
}

static bool check_flags(int flags, bool is_str)
{
    const char *fault = NULL;
    if (is_str && flags & RE_LOCALE)
        fault = "cannot use LOCALE flag with a str pattern";
    else if (!is_str && flags & RE_UNICODE)
        fault = "cannot use UNICODE flag with a bytes pattern";
    else if (flags & RE_ASCII && flags & (RE_UNICODE | RE_LOCALE))
        fault = is_str ? "ASCII and UNICODE flags are incompatible"
                       : "ASCII and LOCALE flags are incompatible";
    return !fault || raise_error(&ValueError, "%s", fault);
}

/* The flags that a pattern has when it says nothing of ASCII. */
static int with_default_charset(const Pattern *pattern)
{
    return pattern->flags |
           (is_str(pattern->source) && !(pattern->flags & RE_ASCII) ? RE_UNICODE : 0);
}

bool pattern_translate(Pattern *pattern, Alphabet alphabet, Builder *text)
{
    OWNED Object *numbers = dict_new();
    OWNED Object *places = numbers ? list_new() : NULL;
    OWNED Object *shapes = places ? list_new() : NULL;
    Translator self = {reader_of(pattern->source),
                       {text, alphabet, with_default_charset(pattern)},
                       pattern,
                       numbers,
                       places,
                       shapes,
                       .groups_before_behind = -1};
    self.reader.is_quiet = pattern->group_numbers;
    Shape shape;
    if (!shapes || !translate_alternatives(&self, &shape) ||
        !check_flags(pattern->flags, self.reader.is_str))
        return false;
    if (here(&self) < self.reader.scanner.end)
        return reader_fail(&self.reader, here(&self), "unbalanced parenthesis");
    if (self.highest_condition > list_length(shapes))
        return reader_fail(&self.reader, self.highest_condition_place,
                           "invalid group reference %zd", self.highest_condition);
    if (self.has_uneven_behind)
        return reader_fail(&self.reader, -1, "look-behind requires fixed-width pattern");
    if (self.refusal || pattern->flags & RE_DEBUG)
        return refuse_pattern(self.refusal ? self.refusal : "there is no DEBUG listing");
    if (!pattern->group_numbers) {
        pattern->flags = with_default_charset(pattern);
        pattern->group_count = (int)list_length(shapes);
        pattern->group_numbers = GIVE(numbers);
        pattern->closing_places = GIVE(places);
    }
    return true;
}
