/* trace.c: --trace, which writes a page that steps through a run.
 *
 * The page is written as the program runs: a script that pushes each step, piece of output and
 * explanation onto a list, between the markup of page.html and the code of page.js. A step is taken
 * whenever a line of the program is about to start.
 *
 * Seen from Python: nothing. */
#include "src/explain/trace/trace.h"

#include <errno.h>
#include <error.h>
#include <stdlib.h>
#include <unistd.h>

#include "runtime/identity/model.h"
#include "runtime/io/host.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/str.h"
#include "src/explain/explain.h"
#include "src/explain/trace/snapshot.h"
#include "vm/bytecode.h"

static const char style[] =
#include "src/explain/trace/page.css.inc"
    ;
static const char markup[] =
#include "src/explain/trace/page.html.inc"
    ;
static const char script[] =
#include "src/explain/trace/page.js.inc"
    ;

enum { MOST_STEPS = 1000, MOST_TEXT_BYTES = 1 << 20 };

static FILE *page;
static Object *program_filename;
static int step_count;
static bool capped, has_ended;

static void write_statement(const char *start, const char *text, size_t length)
{
    fputs(start, page);
    write_quoted(page, text, length);
    fputs(strchr(start, '(') ? ");\n" : ";\n", page);
}

static void record_text(const char *start, const char *text, size_t length)
{
    static size_t room = MOST_TEXT_BYTES;
    size_t kept = length < room ? length : room;
    if (kept)
        write_statement(start, text, kept);
    if (kept && kept == room)
        fputs("trace.output.push('\\n[The page has no room for more.]');\n", page);
    room -= kept;
}

static void record_output(int descriptor, const char *bytes, size_t size)
{
    record_text("trace.output.push(", bytes, size);
    for (ssize_t written; size > 0; bytes += written, size -= written)
        if ((written = TEMP_FAILURE_RETRY(write(descriptor, bytes, size))) < 0)
            error(EXIT_FAILURE, errno, "cannot write the program's output");
}

static void record_explanation(const char *text)
{
    if (!capped && !has_ended)
        record_text("trace.explanations.push(", text, strlen(text));
}

/* Line 0 is the end of the run. */
static void record_step(int line)
{
    fprintf(page, "trace.steps.push({line:%d,", line);
    snapshot_write(page, program_filename);
    fputs("written:trace.output.length,explained:trace.explanations.length});\n", page);
    has_ended = line == 0;
    step_count++;
}

/* A loop written on one line starts that line again by jumping back. */
static bool starts_line(Frame *frame, int instruction, int line)
{
    static Frame *last_frame;
    static int last_instruction, last_line;
    bool starts = frame != last_frame || line != last_line || instruction <= last_instruction;
    last_frame = frame;
    last_instruction = instruction;
    last_line = line;
    return starts;
}

static bool observe(Frame *frame, int instruction, Object **top)
{
    FrameView view = frame_view(frame);
    int line = view.code->locations[instruction].line;
    if (view.code->filename != program_filename || has_ended)
        return true;
    if (step_count == 0) {
        const Bytes *source = AS_BYTES(view.code->source);
        write_statement("trace.source = ", (const char *)source->data, source->length);
    }

    /* The last step comes just before the script returns, while its constants are still held. */
    if (!view.caller && view.namespace &&
        view.code->instructions[instruction].opcode == RETURN_VALUE) {
        record_step(0);
    } else if (line > 0 && starts_line(frame, instruction, line)) {
        capped = step_count >= MOST_STEPS;
        if (!capped)
            record_step(line);
    }
    return true;
}

bool trace_start(FILE *file, Object *filename)
{
    page = file;
    program_filename = filename;
    fprintf(page,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<style>\n%s</style>\n%s"
            "<script>\nconst trace = {steps: [], output: [], explanations: []};\n",
            style, markup);
    write_statement("trace.model = ", model->name, strlen(model->name));
    output_tap = record_output;
    return explain_share(observe, record_explanation);
}

void trace_finish(const char *title, const char *source)
{
    if (step_count == 0)
        write_statement("trace.source = ", source, strlen(source));
    if (!has_ended)
        record_step(0);
    output_tap = NULL;
    write_statement("trace.file = ", title, strlen(title));
    fprintf(page, "trace.capped = %s;\n</script>\n<script>\n%s</script>\n",
            capped ? "true" : "false", script);
}
