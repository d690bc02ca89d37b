/* brackets.c: everything in a pattern that starts with "(", and references to groups. */
#include "runtime/modules/re/translator.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"

enum { CHARSET_FLAGS = RE_ASCII | RE_UNICODE | RE_LOCALE };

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

bool translate_reference(Translator *self, ssize_t group, ssize_t place, Shape *shape)
{
    if (!is_closed(self, group))
        return reader_fail(&self->reader, place, "cannot refer to an open group");
    Shape target;
    memcpy(&target, AS_BYTES(list_items(self->group_shapes)[group - 1])->data, sizeof target);
    *shape = (Shape){target.least, target.most, .sort = ITEM_OTHER};
    Writer *writer = &self->writer;
    if (!(writer->flags & RE_IGNORECASE))
        builder_add_format(writer->text, "\\g{%zd}", group);
    else if (writer->alphabet == ALPHABET_ASCII || !self->reader.is_str)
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

bool skip_comment(Translator *self, char terminator)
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

bool translate_bracket(Translator *self, bool takes_flags, Shape *shape)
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
