/* main.c: runs the program, the prompt, or one after the other.
 *
 * The exit status is CPython's: 1 after an uncaught exception, what sys.exit() was given, and death
 * by SIGINT after Ctrl-C, so that a shell loop around ispy stops too. */
#include <stdlib.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/core/runtime.h"
#include "src/cli/program.h"
#include "src/cli/prompt/prompt.h"

static int stop(bool succeeded)
{
    bool interrupted = error_matches(&KeyboardInterrupt);
    int status = runtime_stop(succeeded ? EXIT_SUCCESS : runtime_report_uncaught());
    if (interrupted) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    return status;
}

int main(int argc, char **argv)
{
    Options options = options_read(argc, argv);
    options_choose_model(&options, options.model_name);

    bool only_prompt =
        options.origin == FROM_STDIN && (options.interactive || isatty(STDIN_FILENO));
    TEXT(text);
    if (!only_prompt)
        program_read(&options, &text);

    program_start(&options);
    if (only_prompt)
        return stop(prompt_run(!options.quiet));

    bool succeeded = program_run(&options, &text);
    if (!options.interactive)
        return stop(succeeded);
    if (!succeeded)
        error_print();
    return stop(prompt_run(false));
}
