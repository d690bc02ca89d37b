/* run.c: one of the runs of --compare, in a process of its own.
 *
 * Each line of output is reported with the source line that wrote it. An address says nothing from
 * one run to the next, so each is replaced by a label that names the line which first printed it.
 *
 * Seen from Python: files cannot be written, renamed or deleted. */
#include <ctype.h>
#include <search.h>
#include <stdlib.h>
#include <unistd.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/traceback.h"
#include "src/cli/compare/compare.h"
#include "src/compiler/compiler.h"
#include "vm/observer.h"

static FILE *report;

/* The line of output being written, and the place that began it. */
static Text output, source_text;
static int source_line;

/* ---- Addresses */

typedef struct {
    uintptr_t address;
    int line, ordinal; /* where it was first printed; line 0 if it has not been */
} Label;

static void *labels; /* a tsearch() tree */

static int order_by_address(const void *left, const void *right)
{
    uintptr_t first = ((const Label *)left)->address, second = ((const Label *)right)->address;
    return (first > second) - (first < second);
}

static Label *label_find(uintptr_t address)
{
    Label **found = tfind(&(Label){.address = address}, &labels, order_by_address);
    return found ? *found : NULL;
}

static void label_add(uintptr_t address)
{
    if (label_find(address))
        return;
    Label *label = allocated(malloc(sizeof *label));
    *label = (Label){.address = address};
    allocated(tsearch(label, &labels, order_by_address));
}

static NativeFunction original_id;

/* Stands in for id(), so that only true addresses are labelled, and no other large number. */
static Object *noting_id(Object *module, Args args)
{
    Object *id = original_id(module, args);
    if (id)
        label_add((uintptr_t)args.items[0]);
    return id;
}

static void watch_ids(void)
{
    static Method noting;
    Native *id = (Native *)dict_peek_name(runtime.builtins, NAME(id));
    noting = *id->method;
    original_id = noting.function;
    noting.function = noting_id;
    id->method = &noting;
}

static void report_label(Label *label, int *count)
{
    if (!label->line) {
        label->line = source_line;
        label->ordinal = ++*count;
    }
    fprintf(report, label->ordinal > 1 ? "<id %d.%d>" : "<id %d>", label->line, label->ordinal);
}

static void report_with_labels(const char *text, int *count)
{
    for (const char *at = text; *at;) {
        if (!isdigit((unsigned char)*at)) {
            fputc(*at++, report);
            continue;
        }
        char *end;
        uintptr_t number = strtoull(at, &end, starts_with(at, "0x") ? 16 : 10);
        if (at - text >= 4 && starts_with(at - 4, " at 0x")) /* a default repr */
            label_add(number);
        Label *label = label_find(number);
        if (label)
            report_label(label, count);
        else
            fwrite(at, 1, end - at, report);
        at = end;
    }
}

/* ---- Output */

static int *labels_made; /* by each source line */

static void end_output_line(void)
{
    fprintf(report, "%d%c%s%c", source_line, 0, source_text.length ? source_text.data : "", 0);
    report_with_labels(output.length ? output.data : "", &labels_made[source_line]);
    fputc(0, report);
    output.length = 0;
}

static void end_unfinished_line(void)
{
    if (output.length)
        end_output_line();
}

static bool is_program(const Code *code)
{
    return code->filename == program_filename;
}

static void move_to(const Code *code, int line)
{
    if (line == source_line)
        return;
    end_unfinished_line();
    View text = code_source_line(code, line);
    source_line = line;
    source_text.length = 0;
    text_add(&source_text, (const char *)text.data, text.length);
}

/* What a library prints is put down to the line of the program that called it. */
static void move_to_running_line(void)
{
    for (Frame *frame = vm_current_frame(); frame; frame = frame_view(frame).caller) {
        FrameView view = frame_view(frame);
        if (is_program(view.code)) {
            move_to(view.code, view.code->locations[view.instruction].line);
            return;
        }
    }
}

static void take_output(int fd, const char *bytes, size_t size)
{
    if (fd != STDOUT_FILENO)
        return;
    move_to_running_line();
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\n')
            end_output_line();
        else
            text_add(&output, bytes[i] ? &bytes[i] : " ", 1);
    }
}

/* Reports the pending exception, and says whether a prompt would go on. */
static bool report_exception(void)
{
    if (error_matches(&SystemExit))
        return false;
    OWNED Object *exception = error_take();
    OWNED Object *message = str_format(RAISED "%T: %S", exception, exception);
    const char *text = message ? str_utf8(message, NULL) : NULL;
    error_clear();

    end_unfinished_line();
    for (Traceback *step = AS_TRACEBACK(AS_EXCEPTION(exception)->traceback); step;
         step = AS_TRACEBACK(step->next))
        if (is_program(AS_CODE(step->code)))
            move_to(AS_CODE(step->code), traceback_location(step).line);
    text = text ? text : RAISED "an exception";
    text_add(&output, text, strcspn(text, "\n"));
    end_output_line();
    return true;
}

void compare_run(const Options *options, const Text *program, bool typed, FILE *to)
{
    report = to;
    labels_made = allocated(calloc(program->length + 2, sizeof *labels_made));
    runtime.unbuffered = true;
    program_start(options);
    output_tap = take_output;
    files_read_only = "--compare runs the program many times, so it may not change files";
    watch_ids();

    Source source = program_source(program, typed ? MODE_SINGLE : MODE_EXEC);
    Object *globals = main_globals_peek();
    Object *result = typed ? none_if(source_run_split(&source, globals, report_exception))
                           : source_run(&source, globals, globals);
    if (error_pending())
        report_exception();
    decref_optional(result);
    error_clear();

    runtime_stop(EXIT_SUCCESS);
    end_unfinished_line();
    exit(fflush(report) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}
