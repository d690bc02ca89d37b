/* translate.c: the items, repeats and alternatives of a pattern. */
#include "runtime/modules/re/translator.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"

enum { DEEPEST_NESTING = 500, LARGEST_COUNT = 65535 };

static const Shape one_character = {1, 1, .sort = ITEM_OTHER};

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

void shape_add_alternative(Shape *shape, const Shape *other)
{
    shape->tries_empty_first |= other->tries_empty_first || (!shape->least && other->most);
    shape->least = other->least < shape->least ? other->least : shape->least;
    shape->most = other->most > shape->most ? other->most : shape->most;
    shape->has_optional_group = shape->has_group |= other->has_group;
    shape->has_empty_group |= other->has_empty_group;
}

/* Items. */

static void write_boundary(Translator *self, bool is_wanted)
{
    if (self->writer.alphabet == ALPHABET_ASCII ||
        (bool)(self->writer.flags & RE_UNICODE) ==
            engine_uses_unicode(self->pattern, self->writer.alphabet)) {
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
 * does so only in an endless repeat, and a round earlier. That shows if a retry is longer. */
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
bool translate_sequence(Translator *self, bool takes_flags, Shape *shape)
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
bool translate_alternatives(Translator *self, Shape *shape)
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
