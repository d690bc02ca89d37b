/* printing.c: sending reports and warnings to sys.stderr.
 *
 * Invariant: printing raises nothing. If sys.stderr is broken or memory has run out, the name of
 * the class still gets through.
 *
 * Seen from Python: sys.unraisablehook hears of the errors that nobody can catch. */
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/record.h"
#include "runtime/report/report.h"

static const Palette *palette_for_errors(void)
{
    static const Palette colour = {"\x1b[35m", "\x1b[1;35m", "\x1b[31m", "\x1b[1;31m", "\x1b[0m"};
    Object *file = sys_peek("stderr");
    return file && file == sys_peek("__stderr__") && wants_colour(STDERR_FILENO) ? &colour
                                                                                 : &no_colour;
}

/* sys.tracebacklimit keeps the innermost calls. */
static ssize_t traceback_limit(void)
{
    Object *limit = sys_peek("tracebacklimit");
    if (!limit || !is_int(limit))
        return SSIZE_MAX;
    return int_sign(limit) <= 0 ? 0 : int_is_big(limit) ? SSIZE_MAX : -int_value(limit);
}

static void print_report(const char *heading, Object *exception)
{
    ReportStyle style = {palette_for_errors(), traceback_limit(), true};
    OWNED Object *pieces = report_exception(exception, AS_EXCEPTION(exception)->traceback, &style);
    OWNED Object *report =
        pieces ? str_join_array(NULL, list_items(pieces), list_length(pieces)) : NULL;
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

enum { IGNORED_EXCEPTION = 1, IGNORED_MESSAGE = 3, IGNORED_ITEMS = 5 };

static const Attribute ignored_items[] = {
    RECORD_ITEM("exc_type", 0),      RECORD_ITEM("exc_value", IGNORED_EXCEPTION),
    RECORD_ITEM("exc_traceback", 2), RECORD_ITEM("err_msg", IGNORED_MESSAGE),
    RECORD_ITEM("object", 4),        {0},
};

static Type ignored_type = {
    RECORD_TYPE("UnraisableHookArgs", ignored_items, "An error that nobody could catch."),
    .create = record_refuse,
};

static void print_ignored(Object *message, Object *exception)
{
    OWNED Object *heading = message ? str_format("%S:\n", message) : NULL;
    const char *utf8 = heading ? str_utf8(heading, NULL) : NULL;
    error_clear();
    print_report(utf8 ? utf8 : "Exception ignored:\n", exception);
}

Object *sys_unraisablehook(Object *module, Args args)
{
    if (args.count != 1 || args.keyword_count || args.items[0]->type != &ignored_type)
        return raise_error(&TypeError,
                           "sys.unraisablehook argument type must be UnraisableHookArgs");
    Object **items = tuple_items(args.items[0]);
    print_ignored(items[IGNORED_MESSAGE], items[IGNORED_EXCEPTION]);
    return incref(None);
}

void error_print_ignored(const char *while_doing, Object *culprit)
{
    OWNED Object *exception = error_take();
    if (!exception)
        return;
    BUILDER(words);
    builder_add_format(&words, "Exception ignored %s%s", while_doing, culprit ? " " : "");
    if (culprit)
        builder_add_safely(&words, culprit, object_repr, "<object repr() failed>");
    OWNED Object *message = builder_finish(&words);
    OWNED Object *hook = incref_optional(sys_peek("unraisablehook"));
    if (!message || !hook || hook == None || hook == sys_peek("__unraisablehook__")) {
        print_ignored(message, exception);
        return;
    }
    Object *traceback = AS_EXCEPTION(exception)->traceback;
    OWNED Object *details = RECORD_STEAL(
        &ignored_type, IGNORED_ITEMS, incref(AS_OBJECT(exception->type)), incref(exception),
        incref(traceback ? traceback : None), incref(message), incref(None));
    OWNED Object *result = details ? object_call(hook, ARGS(details)) : NULL;
    error_print_headed("Exception ignored in sys.unraisablehook:\n");
}

bool warn(Type *category, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    OWNED Object *message = str_format_list(format, arguments);
    va_end(arguments);
    OWNED Object *function = message ? import_attribute("warnings", "warn") : NULL;
    OWNED Object *result =
        function ? object_call(function, ARGS(message, AS_OBJECT(category))) : NULL;
    return result != NULL;
}
