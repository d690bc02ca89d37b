/* source_lines.c: showing the place of an error in its source, with carets beneath.
 *
 * The lines come from the code object, not from the file, so they are the ones that really ran.
 *
 * Seen from Python: carets are left out when they would only underline the whole statement. */
#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "runtime/core/error.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/report/report.h"

/* Whole source lines, and the range within them that failed. Indexes count characters. */
typedef struct {
    Object *text;
    ssize_t start, end, indent;
    Anchor anchor;
    bool has_carets;
} Excerpt;

static bool is_blank(uint32_t character)
{
    return character == ' ' || character == '\t' || character == '\f';
}

static ssize_t skip_blanks(Object *text, ssize_t at)
{
    while (at < str_length(text) && is_blank(str_at(text, at)))
        at++;
    return at;
}

static ssize_t line_end(Object *text, ssize_t at)
{
    while (at < str_length(text) && str_at(text, at) != '\n')
        at++;
    return at;
}

static int columns_of(uint32_t character)
{
    return character >= 0x80 && utf8proc_charwidth((int32_t)character) == 2 ? 2 : 1;
}

static ssize_t count_characters(const uint8_t *from, const uint8_t *to)
{
    ssize_t count = 0;
    for (; from < to; from++)
        count += (*from & 0xc0) != 0x80;
    return count;
}

static ssize_t common_indent(Object *text)
{
    ssize_t least = str_length(text);
    for (ssize_t at = 0; at < str_length(text); at = line_end(text, at) + 1) {
        ssize_t first = skip_blanks(text, at);
        if (first < line_end(text, at) && first - at < least)
            least = first - at;
    }
    return least;
}

static ssize_t skip_name(Object *text, ssize_t at)
{
    for (uint32_t next; at < str_length(text); at++)
        if ((next = str_at(text, at)) < 0x80 && next != '_' && !isalnum((int)next))
            break;
    return at;
}

/* Whether the statement is just `name = CALL` or `return name(...)`. */
static bool is_whole_value(const Excerpt *excerpt)
{
    Object *text = excerpt->text;
    ssize_t first = skip_blanks(text, 0), word_end = skip_name(text, first);
    ssize_t next = skip_blanks(text, word_end), after = skip_blanks(text, excerpt->end);
    if (!excerpt->anchor.is_call || (after < str_length(text) && str_at(text, after) != '#'))
        return false;
    if (next < excerpt->start && str_at(text, next) == '=')
        return word_end > first && skip_blanks(text, next + 1) == excerpt->start;
    bool is_return = word_end - first == 6;
    for (int i = 0; is_return && i < 6; i++)
        is_return = str_at(text, first + i) == (uint8_t) "return"[i];
    return is_return && next == excerpt->start && skip_name(text, next) == excerpt->anchor.start;
}

static bool deserves_carets(const Excerpt *excerpt)
{
    if (excerpt->start >= excerpt->end || is_whole_value(excerpt))
        return false;
    return excerpt->anchor.end || skip_blanks(excerpt->text, 0) < excerpt->start ||
           skip_blanks(excerpt->text, excerpt->end) < str_length(excerpt->text);
}

/* What goes beneath a character of a line whose code begins at `first`. */
static char mark_at(const Excerpt *excerpt, ssize_t first, ssize_t at)
{
    if (!excerpt->has_carets || at < first || at < excerpt->start || at >= excerpt->end)
        return ' ';
    const Anchor *anchor = &excerpt->anchor;
    return !anchor->end || (at >= anchor->start && at < anchor->end) ? '^' : '~';
}

/* Adds characters [from, to), or the marks for them, in the colour of each mark. */
static void add_row(Builder *text, const Excerpt *excerpt, ssize_t from, ssize_t to, bool as_marks,
                    const Palette *palette)
{
    ssize_t first = skip_blanks(excerpt->text, from);
    char current = ' ';
    builder_add_text(text, "    ");
    for (ssize_t at = from; at < to; at++) {
        char mark = mark_at(excerpt, first, at);
        if (mark != current)
            builder_add_format(text, "%s%s", current == ' ' ? "" : palette->plain,
                               mark == '^'   ? palette->focus
                               : mark == '~' ? palette->range
                                             : "");
        current = mark;
        uint32_t character = str_at(excerpt->text, at);
        builder_add_repeated(text, as_marks ? (uint32_t)mark : character,
                             as_marks ? columns_of(character) : 1);
    }
    builder_add_format(text, "%s\n", current == ' ' ? "" : palette->plain);
}

static void add_line(Builder *text, const Excerpt *excerpt, ssize_t at, const Palette *palette)
{
    ssize_t to = line_end(excerpt->text, at);
    ssize_t from = at + excerpt->indent < to ? at + excerpt->indent : to;
    while (to > from && is_blank(str_at(excerpt->text, to - 1)))
        to--;
    add_row(text, excerpt, from, to, false, palette);
    if (excerpt->has_carets)
        add_row(text, excerpt, from, to < excerpt->end ? to : excerpt->end, true, palette);
}

static ssize_t line_index_of(Object *text, ssize_t at)
{
    ssize_t index = 0;
    while (at-- > 0)
        index += str_at(text, at) == '\n';
    return index;
}

/* Of a long excerpt, shows the first and last lines and those round the ends of the anchor. */
static void add_lines(Builder *text, const Excerpt *excerpt, const Palette *palette)
{
    Object *source = excerpt->text;
    bool is_anchored = excerpt->has_carets && excerpt->anchor.end;
    ssize_t last = line_index_of(source, str_length(source));
    ssize_t left = is_anchored ? line_index_of(source, excerpt->anchor.start) : -2;
    ssize_t right = is_anchored ? line_index_of(source, excerpt->anchor.end) : -2;
    ssize_t skipped = 0, previous = 0;
    for (ssize_t index = 0, at = 0; index <= last; index++, at = line_end(source, at) + 1) {
        if (index && index != last && labs(index - left) > 1 && labs(index - right) > 1) {
            skipped++;
            previous = at;
            continue;
        }
        if (skipped == 1)
            add_line(text, excerpt, previous, palette);
        else if (skipped)
            builder_add_format(text, "    ...<%zd lines>...\n", skipped);
        skipped = 0;
        add_line(text, excerpt, at, palette);
    }
}

static void add_place(Builder *text, Object *file, Object *line, const Palette *palette)
{
    builder_add_format(text, "  File %s\"%S\"%s, line %s%S%s", palette->place, file, palette->plain,
                       palette->place, line, palette->plain);
}

View report_source_line(const Code *code, int line)
{
    return code_source_line(code, code->filename == evaluated_filename_peek() ? 0 : line);
}

static void add_source(Builder *text, const Code *code, Location place, const Palette *palette)
{
    View first = report_source_line(code, place.line),
         last = code_source_line(code, place.end_line);
    if (!first.length)
        return;
    bool is_exact = place.end_line >= place.line && last.length && place.column <= first.length &&
                    place.end_column <= last.length && place.end_column != UINT16_MAX;
    if (!is_exact)
        last = first;
    OWNED Object *source =
        str_decode(first.data, last.data + last.length - first.data, NULL, "replace");
    if (!source)
        return;
    Excerpt excerpt = {source, .indent = common_indent(source)};
    if (is_exact && !code->is_bundled) {
        excerpt.start = count_characters(first.data, first.data + place.column);
        excerpt.end = str_length(source) -
                      count_characters(last.data + place.end_column, last.data + last.length);
        excerpt.anchor = anchor_find(source, excerpt.start, excerpt.end);
        excerpt.has_carets = deserves_carets(&excerpt);
    }
    add_lines(text, &excerpt, palette);
}

Object *report_entry(const Traceback *entry, const Palette *palette)
{
    const Code *code = AS_CODE(entry->code);
    Location place = traceback_location(entry);
    OWNED Object *number = int_new(place.line);
    if (!number)
        return NULL;
    BUILDER(text);
    add_place(&text, code->filename, number, palette);
    builder_add_format(&text, ", in %s%S%s\n", palette->place, code->name, palette->plain);
    add_source(&text, code, place, palette);
    return error_pending() ? NULL : builder_finish(&text);
}

static int64_t number_in(Object *field)
{
    return field && field->kind == KIND_INT && int_value(field) > 0 ? int_value(field) : 0;
}

void report_syntax_place(Builder *text, Object *exception, const Palette *palette)
{
    SyntaxErrorObject *error = (SyntaxErrorObject *)exception;
    if (is_given(error->line)) {
        OWNED Object *line = incref(error->line);
        OWNED Object *file =
            incref(is_given(error->filename) ? error->filename : evaluated_filename_peek());
        add_place(text, file, line, palette);
        builder_add_character(text, '\n');
    }
    Object *source = error->text;
    if (!source || !is_str(source))
        return;
    ssize_t from = 0, to = str_length(source);
    while (to > 0 && str_at(source, to - 1) == '\n')
        to--;
    while (from < to && (is_blank(str_at(source, from)) || str_at(source, from) == '\n'))
        from++;

    /* Offsets count from 1, and may point just past the end of the line. */
    int64_t start = number_in(error->offset) - 1, end = number_in(error->end_offset) - 1;
    if (number_in(error->end_line) != number_in(error->line) || end > to)
        end = to;
    if (start > to)
        start = to;
    Excerpt excerpt = {source, start, end > start ? end : start + 1, .has_carets = start >= from};
    add_row(text, &excerpt, from, to, false, palette);
    if (excerpt.has_carets && start < to) {
        add_row(text, &excerpt, from, excerpt.end, true, palette);
    } else if (excerpt.has_carets) {
        builder_add_text(text, "    ");
        for (ssize_t at = from; at < to; at++)
            builder_add_repeated(text, ' ', columns_of(str_at(source, at)));
        builder_add_format(text, "%s^%s\n", palette->focus, palette->plain);
    }
}

Object *evaluated_filename_peek(void)
{
    return NAME(<string>);
}
