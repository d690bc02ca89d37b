/* traceback.c: the `_traceback` module, which lends runtime/report to traceback.py. */
#include <stdio.h>
#include <stdlib.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/stream.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"
#include "runtime/report/report.h"

static bool check_type(Object *argument, Type *type)
{
    return has_type(argument, type) ||
           raise_error(&TypeError, "expected %s, not %T", type->name, argument);
}

static Object *traceback_format_exception(Object *module, Args args)
{
    Object *exception, *traceback;
    Bound limit = {0};
    bool chain;
    if (!PARSE(args, REQUIRED(exception), REQUIRED(traceback), REQUIRED(limit), REQUIRED(chain)) ||
        !check_type(exception, &BaseException) ||
        (traceback != None && !check_type(traceback, &traceback_type)))
        return NULL;
    return report_exception(exception, traceback == None ? NULL : traceback,
                            &(ReportStyle){&no_colour, limit.value, chain});
}

static Object *traceback_format_exception_only(Object *module, Args args)
{
    Object *exception;
    if (!PARSE(args, REQUIRED(exception)) || !check_type(exception, &BaseException))
        return NULL;
    /* The summary alone knows of no frame, so it must not suggest a name from one. */
    Object *traceback = GIVE(AS_EXCEPTION(exception)->traceback);
    Object *summary = report_summary(exception, &no_colour);
    replace_steal(&AS_EXCEPTION(exception)->traceback, traceback);
    return summary;
}

static Object *traceback_format_entry(Object *module, Args args)
{
    Object *entry;
    if (!PARSE(args, REQUIRED(entry)) || !check_type(entry, &traceback_type))
        return NULL;
    return report_entry(AS_TRACEBACK(entry), &no_colour);
}

static Truth is_place_repeated(const Calls *calls, ssize_t index)
{
    return object_equals(calls->items[index], calls->items[index + 1]);
}

static Object *format_by_callback(const Calls *calls, ssize_t index)
{
    OWNED Object *number = int_new(index);
    return number ? object_call((Object *)calls->context, ARGS(number)) : NULL;
}

static Object *traceback_format_calls(Object *module, Args args)
{
    Object *places, *format;
    OWNED Object *each =
        PARSE(args, REQUIRED(places), REQUIRED(format)) ? tuple_from_iterable(places) : NULL;
    return each ? report_calls(&(Calls){tuple_items(each), tuple_length(each), is_place_repeated,
                                        format_by_callback, format})
                : NULL;
}

static Object *traceback_code_line(Object *module, Args args)
{
    Object *code;
    int line;
    if (!PARSE(args, REQUIRED(code), REQUIRED(line)) || !check_type(code, &code_type))
        return NULL;
    View text = report_source_line(AS_CODE(code), line);
    return str_decode(text.data, text.length, NULL, "replace");
}

static Object *traceback_file_line(Object *module, Args args)
{
    Object *filename;
    ssize_t line;
    OWNED Object *path =
        PARSE(args, REQUIRED(filename), REQUIRED(line)) ? path_to_system(filename) : NULL;
    if (!path)
        return NULL;
    FILE *file = fopen((char *)AS_BYTES(path)->data, "re");
    char *text = NULL;
    ssize_t length = 0;
    for (size_t room = 0; file && line > 0 && length >= 0; line--)
        length = getline(&text, &room, file);
    Object *result = length > 0 ? str_decode(text, length, NULL, "replace") : incref(EMPTY_STR);
    free(text);
    if (file)
        fclose(file);
    return result;
}

static Object *traceback_report_ignored(Object *module, Args args)
{
    Object *exception, *culprit;
    const char *while_doing;
    if (!PARSE(args, REQUIRED(exception), REQUIRED(while_doing), REQUIRED(culprit)) ||
        !check_type(exception, &BaseException))
        return NULL;
    error_restore_steal(incref(exception));
    error_print_ignored(while_doing, culprit);
    return incref(None);
}

NATIVE_MODULE(_traceback)
{
    static const Method functions[] = {
        METHOD(traceback, format_exception, "The whole report of an exception."),
        METHOD(traceback, format_exception_only, "The report without its traceback and causes."),
        METHOD(traceback, format_entry, "The lines for one entry of a traceback."),
        METHOD(traceback, format_calls, "format(index) for each place, less long runs of repeats."),
        METHOD(traceback, code_line, "One line of a code object's source, or ''."),
        METHOD(traceback, file_line, "One line of a file, or ''."),
        METHOD(traceback, report_ignored, "Report an exception that nobody can catch."),
        {0},
    };
    return module_add_functions(module, functions);
}
