/* options.h: the command line, once it has been read. */
#pragma once

#include <stdbool.h>

/* The exit status for a bad option or a missing file. */
enum { EXIT_USAGE = 2 };

typedef struct {
    enum { FROM_STDIN, FROM_FILE, FROM_COMMAND, FROM_MODULE } origin;
    const char *program; /* the file's path, the command, or the module's name */
    int argc;            /* these two become sys.argv */
    char **argv;
    bool interactive, quiet, plain, explain, compare;
    const char *trace_page; /* or NULL */
    const char *model_name;
    const char *small_ints; /* LOW:HIGH, or NULL */
} Options;

/* Exits after --help, --version and `--model list`, and on any mistake. */
Options options_read(int argc, char **argv);

/* Puts a model in force, with the changes that the options make to it. */
void options_choose_model(const Options *options, const char *name);

/* --model list, in model_table.c. */
void model_table_print(void);
