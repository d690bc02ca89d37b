/* replace.c: sub(), and the templates such as r"\2-\g<year>" that it fills in. */
#include "runtime/modules/re/syntax.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

/* Reads the "<name>" or "<number>" after a \g. */
static bool take_group(Reader *reader, Pattern *pattern, ssize_t *group)
{
    if (!scanner_accept(&reader->scanner, '<'))
        return reader_fail(reader, reader->scanner.at, "missing <");
    OWNED Object *name = reader_take_name(reader, '>', "group name");
    *group = -1;
    if (!name || !reader_check_group_name(reader, name, group))
        return false;
    Object *number = *group < 0 ? dict_peek_name(pattern->group_numbers, name) : NULL;
    if (number)
        *group = int_value(number);
    return *group >= 0 || raise_error(&IndexError, "unknown group name %R", name);
}

static bool add_literal(Object *pieces, Builder *literal)
{
    bool succeeded =
        (!literal->length && !literal->failed) || list_add_steal(pieces, builder_finish(literal));
    literal->length = 0;
    return succeeded;
}

static Object *read_template(Pattern *pattern, Object *template)
{
    Reader reader = reader_of(template);
    OWNED Object *pieces = list_new();
    if (!pieces)
        return NULL;
    BUILDER(literal);
    for (uint32_t character; (character = scanner_next(&reader.scanner)) != END_OF_TEXT;) {
        ssize_t place = reader.scanner.at;
        Escape escape = {ESCAPE_CHARACTER, character};
        if (character == '\\' && !reader_take_escape(&reader, IN_TEMPLATE, &escape))
            return NULL;
        if (escape.sort == ESCAPE_PLAIN)
            builder_add_character(&literal, '\\');
        if (escape.sort == ESCAPE_PLAIN || escape.sort == ESCAPE_CHARACTER) {
            builder_add_character(&literal, escape.value);
            continue;
        }
        ssize_t group = escape.value;
        if (escape.sort == ESCAPE_LETTER && !take_group(&reader, pattern, &group))
            return NULL;
        if (group > pattern->group_count) {
            reader_fail(&reader, place + (escape.sort == ESCAPE_LETTER ? 2 : 0),
                        "invalid group reference %zd", group);
            return NULL;
        }
        if (!add_literal(pieces, &literal) || !list_add_steal(pieces, int_new(group)))
            return NULL;
    }
    return add_literal(pieces, &literal) ? GIVE(pieces) : NULL;
}

Object *template_parse(Pattern *pattern, Object *template)
{
    if (template == pattern->last_template)
        return incref(pattern->last_template_pieces);
    if (!is_str(template) && !template->type->view)
        return raise_error(&TypeError, "decoding to str: need a bytes-like object, %T found",
                           template);
    OWNED Object *source = is_str(template) ? str_exact(template) : bytes_from_object(template);
    Object *pieces = source ? read_template(pattern, source) : NULL;
    if (pieces) {
        replace_steal(&pattern->last_template_pieces, incref(pieces));
        replace_steal(&pattern->last_template, GIVE(source));
    }
    return pieces;
}

ALWAYS_INLINE void add_span(Builder *builder, const Text *text, GroupSpan span)
{
    span = span_within(span, text);
    if (span.start < span.end)
        builder_add_part(builder, text, span.start, span.end);
}

void builder_add_template(Builder *builder, Object *pieces, const Text *text,
                          const GroupSpan *spans)
{
    for (ssize_t i = 0; i < list_length(pieces); i++) {
        Object *piece = list_items(pieces)[i];
        if (piece->kind == KIND_STR)
            builder_add(builder, piece);
        else
            add_span(builder, text, spans[int_value(piece)]);
    }
}

void *raise_wrong_replacement(const Text *text, Object *replacement, ssize_t position)
{
    return raise_error(&TypeError, "sequence item %zd: expected %s, %T found", position,
                       text->family == FAMILY_STR ? "str instance" : "a bytes-like object",
                       replacement);
}

static bool suits(const Text *text, Object *replacement)
{
    return text->family == FAMILY_STR ? is_str(replacement) : replacement->type->view != NULL;
}

/* `position` is where the result would come in the list that CPython joins, for the error. */
static bool add_call_result(Builder *builder, Search *search, Object *function, ssize_t position)
{
    OWNED Object *match = match_new(search);
    OWNED Object *result = match ? object_call(function, ARGS(match)) : NULL;
    if (!result || result == None)
        return result;
    if (!suits(&search->text, result))
        return raise_wrong_replacement(&search->text, result, position);
    Text text;
    if (!subject_view(result, &text))
        return false;
    builder_add_part(builder, &text, 0, text.length);
    return true;
}

Object *pattern_replace(Search *search, Object *replacement, ssize_t limit, bool reports_count)
{
    OWNED Object *pieces = NULL;
    if (!replacement->type->call && !(pieces = template_parse(search->pattern, replacement)))
        return NULL;
    BUILDER(result);
    ssize_t count = 0, copied = 0, gaps = 0;
    for (Truth found; (!limit || count < limit) && (found = search_step(search, ANCHOR_NONE));
         count++) {
        if (found == FAILED)
            return NULL;
        add_span(&result, &search->text, (GroupSpan){copied, search->spans[0].start});
        gaps += copied < search->spans[0].start;
        copied = search->spans[0].end;
        if (pieces && !suits(&search->text, replacement))
            return raise_wrong_replacement(&search->text, replacement, gaps);
        if (pieces)
            builder_add_template(&result, pieces, &search->text, search->spans);
        else if (result.failed || !add_call_result(&result, search, replacement, gaps + count))
            return NULL;
        if (result.failed)
            return NULL;
    }
    Text text;
    if (!subject_view(search->subject, &text))
        return NULL;
    if (count)
        add_span(&result, &text, (GroupSpan){copied, text.length});
    OWNED Object *replaced = count ? builder_finish_as(&result, text.family, ROUTE_CACHED)
                                   : text_slice(search->subject, &text, 0, text.length);
    return reports_count && replaced ? TUPLE_STEAL(GIVE(replaced), int_new(count)) : GIVE(replaced);
}
