/* report.c: the whole report of an exception: its causes, its traceback, its message, its members.
 *
 * Invariant: each exception in a chain is shown once, so a loop of causes ends. Whatever the
 * program's own __str__ or __notes__ do, a report still comes out.
 *
 * Seen from Python: what an uncaught exception prints, and traceback.format_exception(). */
#include "runtime/report/report.h"

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/newline.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"

enum { MOST_REPEATS = 3, WIDEST_GROUP = 15, DEEPEST_GROUP = 10 };

const Palette no_colour = {"", "", "", "", ""};

typedef struct {
    Object *pieces; /* a list of strings, each of whole lines */
    const ReportStyle *style;
    Object *seen; /* a set of addresses; NULL if causes are not wanted */
    int depth;    /* of nested groups */
    bool is_box_open;
} Report;

/* Adds lines, inside the margin of the groups round them. What cannot be worded is left out. */
static void emit_steal(Report *report, Object *lines, char margin)
{
    OWNED Object *held = lines;
    BUILDER(text);
    for (ssize_t at = 0, end; held && at < str_length(held); at = end) {
        end = newline_find(NEWLINE_LF, AS_STR(held)->data, str_width(held), at, str_length(held));
        end = end < 0 ? str_length(held) : end;
        builder_add_repeated(&text, ' ', 2L * report->depth);
        if (report->depth && margin)
            builder_add_format(&text, "%c ", margin);
        builder_add_slice(&text, held, at, end);
    }
    if (!held || !list_add_steal(report->pieces, builder_finish(&text)))
        error_clear();
}

static void emit_each_steal(Report *report, Object *pieces)
{
    OWNED Object *held = pieces;
    error_clear();
    for (ssize_t i = 0; held && i < list_length(held); i++)
        emit_steal(report, incref(list_items(held)[i]), '|');
}

Object *report_calls(const Calls *calls)
{
    OWNED Object *pieces = list_new();
    for (ssize_t i = 0, run = 1; pieces && i < calls->count; i++, run++) {
        if (run <= MOST_REPEATS && !list_add_steal(pieces, calls->format(calls, i)))
            return NULL;
        Truth goes_on = i + 1 < calls->count ? calls->is_repeated(calls, i) : NO;
        if (goes_on == YES)
            continue;
        ssize_t hidden = run - MOST_REPEATS;
        if (goes_on == FAILED ||
            (hidden > 0 &&
             !list_add_steal(pieces, str_format("  [Previous line repeated %zd more time%s]\n",
                                                hidden, hidden > 1 ? "s" : ""))))
            return NULL;
        run = 0;
    }
    return GIVE(pieces);
}

static Truth is_entry_repeated(const Calls *calls, ssize_t index)
{
    const Traceback *left = AS_TRACEBACK(calls->items[index]);
    const Traceback *right = AS_TRACEBACK(calls->items[index + 1]);
    return left->code == right->code &&
           traceback_location(left).line == traceback_location(right).line;
}

static Object *format_entry(const Calls *calls, ssize_t index)
{
    return report_entry(AS_TRACEBACK(calls->items[index]), calls->context);
}

/* The pieces for as many entries as the limit lets through. */
static Object *format_entries(Object *traceback, const ReportStyle *style)
{
    OWNED Object *entries = list_new();
    for (; entries && traceback; traceback = AS_TRACEBACK(traceback)->next)
        if (!list_add(entries, traceback))
            return NULL;
    if (!entries)
        return NULL;
    ssize_t count = list_length(entries), limit = style->limit;
    ssize_t shown = limit > count || limit < -count ? count : limit < 0 ? -limit : limit;
    Object **first = limit < 0 && shown ? list_items(entries) + count - shown : list_items(entries);
    return report_calls(&(Calls){first, shown, is_entry_repeated, format_entry, style->palette});
}

void builder_add_safely(Builder *text, Object *object, UnaryFunction convert, const char *otherwise)
{
    OWNED Object *converted = text->failed ? NULL : convert(object);
    if (converted) {
        builder_add(text, converted);
    } else if (!text->failed) {
        error_clear();
        builder_add_text(text, otherwise);
    }
}

static Object *full_class_name(Object *class)
{
    OWNED Object *module = object_get_attribute(class, NAME(__module__));
    OWNED Object *name = module ? object_get_attribute(class, NAME(__qualname__)) : NULL;
    if (!name || !is_str(module))
        return name ? str_format("<unknown>.%S", name) : NULL;
    if (str_equals_text(module, "builtins") || str_equals_text(module, "__main__"))
        return object_str(name);
    return str_format("%S.%S", module, name);
}

static Object *syntax_message(Object *exception)
{
    SyntaxErrorObject *error = (SyntaxErrorObject *)exception;
    OWNED Object *message =
        is_given(error->message) ? incref(error->message) : str_new("<no detail available>");
    OWNED Object *file = is_given(error->line) ? NULL : incref_optional(error->filename);
    if (!message)
        return NULL;
    return is_given(file) ? str_format("%S (%S)", message, file) : object_str(message);
}

static void add_notes(Builder *text, Object *exception)
{
    OWNED Object *notes = text->failed ? NULL : object_find_attribute(exception, NAME(__notes__));
    OWNED Object *each =
        notes && (is_list(notes) || is_tuple(notes)) ? tuple_from_iterable(notes) : NULL;
    if (!text->failed)
        error_clear();
    for (ssize_t i = 0; each && i < tuple_length(each); i++) {
        builder_add_safely(text, tuple_items(each)[i], object_str, "<note str() failed>");
        builder_add_character(text, '\n');
    }
    if (!each && is_given(notes)) {
        builder_add_safely(text, notes, object_repr, "<__notes__ repr() failed>");
        builder_add_character(text, '\n');
    }
}

static Object *last_line(Object *exception, const Palette *palette)
{
    BUILDER(message);
    builder_add_safely(&message, exception,
                       has_type(exception, &SyntaxError) ? syntax_message : object_str,
                       "<exception str() failed>");
    report_suggestion(&message, exception);
    OWNED Object *words = builder_finish(&message);
    if (!words)
        return NULL;
    BUILDER(text);
    builder_add_text(&text, palette->title);
    builder_add_safely(&text, AS_OBJECT(exception->type), full_class_name, exception->type->name);
    builder_add_text(&text, palette->plain);
    if (str_length(words))
        builder_add_format(&text, ": %s%S%s", palette->place, words, palette->plain);
    builder_add_character(&text, '\n');
    return builder_finish(&text);
}

static bool add_each_line(Object *pieces, Builder *text)
{
    OWNED Object *whole = builder_finish(text);
    OWNED Object *lines = whole ? object_call_method(whole, NAME(splitlines), ARGS(True)) : NULL;
    return lines && list_add_all(pieces, lines);
}

Object *report_summary(Object *exception, const Palette *palette)
{
    OWNED Object *pieces = list_new();
    BUILDER(place);
    BUILDER(notes);
    if (pieces && has_type(exception, &SyntaxError))
        report_syntax_place(&place, exception, palette);
    if (!pieces || !add_each_line(pieces, &place) ||
        !list_add_steal(pieces, last_line(exception, palette)))
        return NULL;
    add_notes(&notes, exception);
    return add_each_line(pieces, &notes) ? GIVE(pieces) : NULL;
}

static void report_chain(Report *report, Object *exception, Object *traceback);

static void report_members(Report *report, Object *members)
{
    ssize_t count = tuple_length(members), extra = count - WIDEST_GROUP;
    for (ssize_t i = 0; i < count && i <= WIDEST_GROUP; i++) {
        const char *corner = i ? "  " : "+-", *rule = "----------------";
        emit_steal(report,
                   i < WIDEST_GROUP ? str_format("%s+%s %zd %s\n", corner, rule, i + 1, rule)
                                    : str_format("%s+%s ... %s\n", corner, rule, rule),
                   0);
        report->depth++;
        /* A last member that is a group closes this box with its own. */
        report->is_box_open = i == count - 1 || i == WIDEST_GROUP;
        if (i < WIDEST_GROUP)
            report_chain(report, tuple_items(members)[i],
                         AS_EXCEPTION(tuple_items(members)[i])->traceback);
        else
            emit_steal(report,
                       str_format("and %zd more exception%s\n", extra, extra > 1 ? "s" : ""), '|');
        if (report->is_box_open)
            emit_steal(report, str_new("+------------------------------------\n"), 0);
        report->is_box_open = false;
        report->depth--;
    }
}

static void report_one(Report *report, Object *exception, Object *traceback)
{
    bool has_members = is_group(exception), is_outermost = has_members && report->depth == 0;
    if (has_members && report->depth > DEEPEST_GROUP) {
        emit_steal(report, str_format("... (max_group_depth is %d)\n", DEEPEST_GROUP), '|');
        return;
    }
    report->depth += is_outermost;
    OWNED Object *entries = format_entries(traceback, report->style);
    if (entries && list_length(entries))
        emit_steal(report,
                   str_format("%sTraceback (most recent call last):\n",
                              has_members ? "Exception Group " : ""),
                   is_outermost ? '+' : '|');
    emit_each_steal(report, GIVE(entries));
    emit_each_steal(report, report_summary(exception, report->style->palette));
    if (has_members)
        report_members(report, ((GroupObject *)exception)->exceptions);
    report->depth -= is_outermost;
}

static bool is_first_sight(Report *report, Object *exception)
{
    OWNED Object *address = exception && report->seen ? int_new((intptr_t)exception) : NULL;
    return address && object_contains(report->seen, address) == NO &&
           set_insert(report->seen, address);
}

static void report_chain(Report *report, Object *exception, Object *traceback)
{
    OWNED Object *trail = incref_optional(traceback);
    OWNED Object *chain = list_from_array(&exception, 1);
    is_first_sight(report, exception);
    for (Object *link = exception; chain;) {
        ExceptionObject *later = AS_EXCEPTION(link);
        link = later->cause ? later->cause : later->suppress_context ? NULL : later->context;
        if (!is_first_sight(report, link) || !list_add(chain, link))
            break;
    }
    error_clear();
    bool was_box_open = report->is_box_open;
    for (ssize_t i = chain ? list_length(chain) - 1 : 0; i > 0; i--) {
        report_one(report, list_items(chain)[i], AS_EXCEPTION(list_items(chain)[i])->traceback);
        emit_steal(report,
                   str_new(AS_EXCEPTION(list_items(chain)[i - 1])->cause
                               ? "\nThe above exception was the direct cause of the following "
                                 "exception:\n\n"
                               : "\nDuring handling of the above exception, another exception "
                                 "occurred:\n\n"),
                   '|');
    }
    report->is_box_open = was_box_open;
    report_one(report, exception, trail);
}

Object *report_exception(Object *exception, Object *traceback, const ReportStyle *style)
{
    OWNED Object *pieces = list_new();
    OWNED Object *seen = style->shows_causes ? set_from_iterable(&set_type, NULL) : NULL;
    if (error_pending())
        return NULL;
    report_chain(&(Report){pieces, style, seen, 0, false}, exception, traceback);
    return list_length(pieces) ? GIVE(pieces) : raise_no_memory();
}
