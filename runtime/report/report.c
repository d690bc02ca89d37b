/* report.c: the whole report of an exception: its causes, its traceback, its message, its members.
 *
 * Invariant: each exception in a chain is shown once, so a loop of causes ends. Whatever the
 * program's own __str__ or __notes__ do, a report still comes out.
 *
 * Seen from Python: what an uncaught exception prints, and the _traceback module. */
#include "runtime/report/report.h"

#include <stdio.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/io/text_file.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"

enum { MOST_REPEATS = 3, WIDEST_GROUP = 15, DEEPEST_GROUP = 10 };

static const Palette no_colour = {"", "", "", "", ""};
static const Palette colour = {"\x1b[35m", "\x1b[1;35m", "\x1b[31m", "\x1b[1;31m", "\x1b[0m"};

typedef struct {
    Builder *text;
    const Palette *palette;
    Object *seen; /* a set of addresses; NULL if causes are not wanted */
    int depth;    /* of nested groups */
    bool is_box_open;
} Report;

/* Adds lines, inside the margin of the groups round them. */
static void emit_steal(Report *report, Object *lines, char margin)
{
    OWNED Object *held = lines;
    for (ssize_t at = 0, end; held && at < str_length(held); at = end) {
        end = newline_find(NEWLINE_LF, AS_STR(held)->data, str_width(held), at, str_length(held));
        end = end < 0 ? str_length(held) : end;
        builder_add_repeated(report->text, ' ', 2 * report->depth);
        if (report->depth && margin)
            builder_add_format(report->text, "%c ", margin);
        builder_add_slice(report->text, held, at, end);
    }
    if (!report->text->failed)
        error_clear();
}

static bool is_same_place(const Traceback *left, const Traceback *right)
{
    return left->code == right->code &&
           traceback_location(left).line == traceback_location(right).line;
}

/* The first entry that sys.tracebacklimit lets through, or NULL. */
static Object *first_shown_peek(Object *traceback)
{
    Object *limit = sys_peek("tracebacklimit");
    if (!limit || limit->kind != KIND_INT)
        return traceback;
    int64_t count = 0;
    for (Object *entry = traceback; entry; entry = AS_TRACEBACK(entry)->next)
        count++;
    for (; traceback && count > int_value(limit); count--)
        traceback = AS_TRACEBACK(traceback)->next;
    return traceback;
}

static Object *format_entries(Object *first, const Palette *palette)
{
    BUILDER(text);
    ssize_t run = 0;
    for (Traceback *entry = AS_TRACEBACK(first); entry; entry = AS_TRACEBACK(entry->next)) {
        if (++run <= MOST_REPEATS)
            report_entry(&text, entry, palette);
        if (entry->next && is_same_place(entry, AS_TRACEBACK(entry->next)))
            continue;
        if (run > MOST_REPEATS)
            builder_add_format(&text, "  [Previous line repeated %zd more time%s]\n",
                               run - MOST_REPEATS, run - MOST_REPEATS > 1 ? "s" : "");
        run = 0;
    }
    return builder_finish(&text);
}

static void add_safely(Builder *text, Object *object, UnaryFunction convert, const char *otherwise)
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
        add_safely(text, tuple_items(each)[i], object_str, "<note str() failed>");
        builder_add_character(text, '\n');
    }
    if (!each && is_given(notes)) {
        add_safely(text, notes, object_repr, "<__notes__ repr() failed>");
        builder_add_character(text, '\n');
    }
}

/* The last line, with a syntax error's place before it and the notes after it. */
static Object *format_summary(Object *exception, const Palette *palette)
{
    BUILDER(text);
    BUILDER(message);
    bool is_syntax = has_type(exception, &SyntaxError);
    add_safely(&message, exception, is_syntax ? syntax_message : object_str,
               "<exception str() failed>");
    report_suggestion(&message, exception);
    OWNED Object *words = builder_finish(&message);
    if (!words)
        return NULL;
    if (is_syntax)
        report_syntax_place(&text, exception, palette);
    builder_add_text(&text, palette->title);
    add_safely(&text, AS_OBJECT(exception->type), full_class_name, exception->type->name);
    builder_add_text(&text, palette->plain);
    if (str_length(words))
        builder_add_format(&text, ": %s%S%s", palette->place, words, palette->plain);
    builder_add_character(&text, '\n');
    add_notes(&text, exception);
    return builder_finish(&text);
}

static void report_chain(Report *report, Object *exception);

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
            report_chain(report, tuple_items(members)[i]);
        else
            emit_steal(report,
                       str_format("and %zd more exception%s\n", extra, extra > 1 ? "s" : ""), '|');
        if (report->is_box_open)
            emit_steal(report, str_new("+------------------------------------\n"), 0);
        report->is_box_open = false;
        report->depth--;
    }
}

static void report_one(Report *report, Object *exception)
{
    bool has_members = is_group(exception), is_outermost = has_members && report->depth == 0;
    if (has_members && report->depth > DEEPEST_GROUP) {
        emit_steal(report, str_format("... (max_group_depth is %d)\n", DEEPEST_GROUP), '|');
        return;
    }
    report->depth += is_outermost;
    Object *first = first_shown_peek(AS_EXCEPTION(exception)->traceback);
    if (first) {
        emit_steal(report,
                   str_format("%sTraceback (most recent call last):\n",
                              has_members ? "Exception Group " : ""),
                   is_outermost ? '+' : '|');
        emit_steal(report, format_entries(first, report->palette), '|');
    }
    emit_steal(report, format_summary(exception, report->palette), '|');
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

static void report_chain(Report *report, Object *exception)
{
    OWNED Object *chain = list_from_array(&exception, 1);
    is_first_sight(report, exception);
    for (Object *link = exception; chain;) {
        ExceptionObject *later = AS_EXCEPTION(link);
        link = later->cause ? later->cause : later->suppress_context ? NULL : later->context;
        if (!is_first_sight(report, link) || !list_add(chain, link))
            break;
    }
    bool was_box_open = report->is_box_open;
    for (ssize_t i = chain ? list_length(chain) - 1 : 0; i > 0; i--) {
        report_one(report, list_items(chain)[i]);
        emit_steal(report,
                   str_new(AS_EXCEPTION(list_items(chain)[i - 1])->cause
                               ? "\nThe above exception was the direct cause of the following "
                                 "exception:\n\n"
                               : "\nDuring handling of the above exception, another exception "
                                 "occurred:\n\n"),
                   '|');
    }
    report->is_box_open = was_box_open;
    report_one(report, exception);
}

static Object *format_report(Object *exception, bool shows_causes, const Palette *palette)
{
    BUILDER(text);
    OWNED Object *seen = shows_causes ? set_from_iterable(&set_type, NULL) : NULL;
    if (shows_causes && !seen)
        return NULL;
    report_chain(&(Report){&text, palette, seen, 0, false}, exception);
    return builder_finish(&text);
}

static const Palette *palette_for_errors(void)
{
    Object *file = sys_peek("stderr");
    return file && file == sys_peek("__stderr__") && wants_colour(STDERR_FILENO) ? &colour
                                                                                 : &no_colour;
}

/* If sys.stderr is broken or memory has run out, the name of the class still gets through. */
static void print_report(const char *heading, Object *exception)
{
    OWNED Object *report = format_report(exception, true, palette_for_errors());
    OWNED Object *text = report ? str_format("%s%S", heading, report) : NULL;
    if (!text || !sys_write("stderr", text))
        dprintf(STDERR_FILENO, "%s%s\n", heading, exception->type->name);
    error_clear();
}

void error_print_headed(const char *heading)
{
    OWNED Object *exception = error_take();
    if (exception)
        print_report(heading, exception);
}

void error_print(void)
{
    error_print_headed("");
}

void error_print_ignored(const char *while_doing, Object *culprit)
{
    OWNED Object *exception = error_take();
    BUILDER(heading);
    builder_add_format(&heading, "Exception ignored %s%s", while_doing, culprit ? " " : "");
    if (culprit)
        add_safely(&heading, culprit, object_repr, "<object repr() failed>");
    builder_add_text(&heading, ":\n");
    OWNED Object *text = builder_finish(&heading);
    const char *utf8 = text ? str_utf8(text, NULL) : NULL;
    error_restore_steal(GIVE(exception));
    error_print_headed(utf8 ? utf8 : "Exception ignored:\n");
}

static Object *source_line(const Code *code, int line)
{
    View text = code_source_line(code, code->filename == evaluated_filename_peek() ? 0 : line);
    return str_decode(text.data, text.length, NULL, "replace");
}

static bool show_warning(Type *category, Object *message)
{
    static Object *shown;
    Object *code;
    int line;
    if (!vm_position(&code, &line))
        return true;
    if (!shown) {
        runtime_keep(&shown);
        if (!(shown = set_from_iterable(&set_type, NULL)))
            return false;
    }
    OWNED Object *source = source_line(AS_CODE(code), line);
    OWNED Object *stripped = source ? object_call_method(source, NAME(strip), NO_ARGS) : NULL;
    OWNED Object *text =
        stripped ? str_format(str_length(stripped) ? "%S:%d: %s: %S\n  %S\n" : "%S:%d: %s: %S\n",
                              AS_CODE(code)->filename, line, category->name, message, stripped)
                 : NULL;
    Truth is_old = text ? object_contains(shown, text) : FAILED;
    return is_old == YES || (is_old == NO && set_insert(shown, text) && sys_write("stderr", text));
}

bool warn(Type *category, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    OWNED Object *message = str_format_list(format, arguments);
    va_end(arguments);
    /* Only a program that has imported `warnings` can have set filters. */
    OWNED Object *module = incref_optional(dict_peek_name(runtime.modules, NAME(warnings)));
    if (!message || !module)
        return message && show_warning(category, message);
    OWNED Object *result =
        object_call_method(module, NAME(warn), ARGS(message, AS_OBJECT(category)));
    return result != NULL;
}

static bool check_type(Object *argument, Type *type)
{
    return has_type(argument, type) ||
           raise_error(&TypeError, "expected %s, not %T", type->name, argument);
}

static Object *traceback_format_exception(Object *module, Args args)
{
    Object *exception;
    bool chain = true;
    if (!PARSE(args, REQUIRED(exception), NAMED_OPTIONAL(chain)) ||
        !check_type(exception, &BaseException))
        return NULL;
    return format_report(exception, chain, &no_colour);
}

static Object *traceback_format_exception_only(Object *module, Args args)
{
    Object *exception;
    if (!PARSE(args, REQUIRED(exception)) || !check_type(exception, &BaseException))
        return NULL;
    return format_summary(exception, &no_colour);
}

static Object *traceback_format_entry(Object *module, Args args)
{
    Object *entry;
    if (!PARSE(args, REQUIRED(entry)) || !check_type(entry, &traceback_type))
        return NULL;
    BUILDER(text);
    report_entry(&text, AS_TRACEBACK(entry), &no_colour);
    return error_pending() ? NULL : builder_finish(&text);
}

static Object *traceback_source_line(Object *module, Args args)
{
    Object *code;
    int line;
    if (!PARSE(args, REQUIRED(code), REQUIRED(line)) || !check_type(code, &code_type))
        return NULL;
    return source_line(AS_CODE(code), line);
}

NATIVE_MODULE(_traceback)
{
    static const Method functions[] = {
        METHOD(traceback, format_exception, "The whole report of an exception."),
        METHOD(traceback, format_exception_only, "The report without its traceback and causes."),
        METHOD(traceback, format_entry, "The lines for one entry of a traceback."),
        METHOD(traceback, source_line, "One line of a code object's source, or ''."),
        {0},
    };
    return module_add_functions(module, functions);
}
