/* main.c: runs the program, the prompt, or one after the other.
 *
 * The exit status is CPython's: 1 after an uncaught exception, what sys.exit() was given, and death
 * by SIGINT after Ctrl-C, so that a shell loop around ispy stops too. */
#include <errno.h>
#include <error.h>
#include <stdlib.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/core/runtime.h"
#include "src/cli/compare/compare.h"
#include "src/cli/program.h"
#include "src/cli/prompt/prompt.h"
#include "src/explain/trace/trace.h"

static int status_after(bool succeeded)
{
    return succeeded ? EXIT_SUCCESS : runtime_report_uncaught();
}

static int run_traced(const Options *options, const Text *program)
{
    FILE *page = fopen(options->trace_page, "w");
    if (!page)
        error(EXIT_USAGE, errno, "cannot write '%s'", options->trace_page);
    runtime.unbuffered = true;
    program_start(options);
    int status = status_after(trace_start(page, program_filename) && program_run(options, program));
    trace_finish(options->program, program->data);
    bool failed = ferror(page);
    if (fclose(page) != 0 || failed) {
        error(0, errno, "cannot write '%s'", options->trace_page);
        return EXIT_FAILURE;
    }
    return status;
}

static int run(const Options *options, const Text *program)
{
    program_start(options);
    bool succeeded = program_run(options, program);
    if (!options->interactive)
        return status_after(succeeded);
    if (!succeeded)
        error_print();
    return status_after(prompt_run(false));
}

int main(int argc, char **argv)
{
    Options options = options_read(argc, argv);
    options_choose_model(&options, options.model_name);
    if (options.origin == FROM_STDIN && (options.interactive || isatty(STDIN_FILENO))) {
        program_start(&options);
        return runtime_stop(status_after(prompt_run(!options.quiet)));
    }

    TEXT(program);
    program_read(&options, &program);
    if (options.compare)
        return compare_models(&options, &program);
    return runtime_stop((options.trace_page ? run_traced : run)(&options, &program));
}
