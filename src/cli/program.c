/* program.c: finds the program's text and runs it as __main__.
 *
 * Seen from Python: sys.path[0] is the folder that the script really lies in, and __file__ is an
 * absolute path, as in tracebacks. Explanations name the file as the user did. */
#include "src/cli/program.h"

#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/core/module.h"
#include "runtime/core/runtime.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "src/explain/explain.h"

void program_read(const Options *options, Text *text)
{
    if (options->origin == FROM_COMMAND) {
        text_add_string(text, options->program);
    } else if (options->origin == FROM_FILE) {
        int fd = open(options->program, O_RDONLY);
        if (fd < 0 || !text_add_file(text, fd))
            error(EXIT_USAGE, errno, "can't open file '%s': [Errno %d]", options->program, errno);
        close(fd);
    } else if (options->origin == FROM_STDIN && !text_add_file(text, STDIN_FILENO)) {
        error(EXIT_USAGE, errno, "can't read standard input");
    }
}

static const char *first_path(const Options *options)
{
    static char buffer[PATH_MAX];
    if (options->origin == FROM_FILE && realpath(options->program, buffer))
        return dirname(buffer);
    if (options->origin == FROM_MODULE && getcwd(buffer, PATH_MAX))
        return buffer;
    return "";
}

static Object *absolute_path(const char *path)
{
    TEXT(absolute);
    char folder[PATH_MAX];
    if (path[0] != '/' && getcwd(folder, sizeof folder)) {
        text_add_string(&absolute, folder);
        text_add_string(&absolute, folder[1] ? "/" : "");
    }
    text_add_string(&absolute, path);
    return str_from_system(absolute.data);
}

Object *program_filename;

static bool set_filename(const Options *options)
{
    runtime_keep(&program_filename);
    if (options->origin != FROM_FILE)
        return (program_filename = str_new(options->origin == FROM_STDIN ? "<stdin>" : "<string>"));
    return (program_filename = absolute_path(options->program)) &&
           dict_set(main_globals_peek(), NAME(__file__), program_filename);
}

static bool start_explaining(const Options *options)
{
    explain_start(options->origin == FROM_FILE ? options->program : NULL);
    if (options->interactive)
        explain_start_noting();
    return !options->explain || explain_switch(true);
}

void program_start(const Options *options)
{
    if (!runtime_start(options->argc, options->argv, first_path(options)) ||
        !set_filename(options) || !start_explaining(options))
        error(EXIT_FAILURE, 0, "cannot start: %s",
              error_pending() ? pending_exception->type->name : "out of memory");
    if (options->plain)
        vm_use_plain_mode();
}

Source program_source(const Text *text, SourceMode mode)
{
    return (Source){text->data, text->length, .filename = program_filename, .mode = mode};
}

bool program_run(const Options *options, const Text *text)
{
    if (options->origin == FROM_MODULE)
        return import_as_main(options->program);
    Source source = program_source(text, MODE_EXEC);
    OWNED Object *result = source_run(&source, main_globals_peek(), main_globals_peek());
    return result != NULL;
}
