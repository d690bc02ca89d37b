/* options.c: reads the command line.
 *
 * As in CPython, the options end at the program: whatever follows a file, -c CODE or -m MODULE is
 * the program's own.
 *
 * Seen from Python: sys.argv. */
#include "src/cli/options.h"

#include <error.h>
#include <fnmatch.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/core/runtime.h"
#include "runtime/identity/model.h"
#include "src/cli/text.h"

static const char help[] =
    "usage: ispy [OPTION]... [FILE | -c CODE | -m MODULE | -] [ARGUMENT]...\n"
    "Run a Python 3 program, or with none open the prompt.\n"
    "\n"
    "  --model NAME       follow this release's identity rules; `--model list` shows them\n"
    "  --explain          say why each `is` gives its answer\n"
    "  --compare          show where FILE's output depends on the model or the prompt\n"
    "  --trace PAGE.html  write a page that steps through FILE's run\n"
    "  -X small_ints=LOW:HIGH\n"
    "                     cache these ints, both ends included\n"
    "  -X plain           run the bytecode as compiled, with no fusing or box skipping\n"
    "\n"
    "  -c CODE            run this code\n"
    "  -m MODULE          run this module as a script\n"
    "  -i                 open the prompt afterwards, and even without a terminal\n"
    "  -q                 leave out the banner\n"
    "  -u                 do not buffer output\n"
    "  -O                 skip assert statements\n"
    "  -E                 ignore PYTHONPATH, PYTHONUNBUFFERED and PYTHONHASHSEED\n"
    "  -B                 no effect: ispy never writes bytecode files\n"
    "  -V, --version      print the version\n"
    "  -h, --help         print this help\n";

enum { OPTION_MODEL = 256, OPTION_EXPLAIN, OPTION_COMPARE, OPTION_TRACE };

static const struct option long_options[] = {
    {"model", required_argument, NULL, OPTION_MODEL},
    {"explain", no_argument, NULL, OPTION_EXPLAIN},
    {"compare", no_argument, NULL, OPTION_COMPARE},
    {"trace", required_argument, NULL, OPTION_TRACE},
    {"version", no_argument, NULL, 'V'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static void take_extra_option(Options *options, const char *text)
{
    if (strcmp(text, "plain") == 0)
        options->plain = true;
    else if (starts_with(text, "small_ints="))
        options->small_ints = strchr(text, '=') + 1;
    else
        error(EXIT_USAGE, 0, "unknown option -X %s; there are plain and small_ints=LOW:HIGH", text);
}

static void take_option(Options *options, int option)
{
    switch (option) {
    case 'c':
    case 'm':
        options->origin = option == 'c' ? FROM_COMMAND : FROM_MODULE;
        options->program = optarg;
        break;
    case 'i':
        options->interactive = true;
        break;
    case 'q':
        options->quiet = true;
        break;
    case 'u':
        runtime.unbuffered = true;
        break;
    case 'O':
        runtime.optimize = true;
        break;
    case 'E':
        runtime.ignore_environment = true;
        break;
    case 'B':
        break;
    case 'X':
        take_extra_option(options, optarg);
        break;
    case OPTION_MODEL:
        options->model_name = optarg;
        break;
    case OPTION_EXPLAIN:
        /* Unbuffered, so that each explanation appears beside the output that it is about. */
        options->explain = runtime.unbuffered = true;
        break;
    case OPTION_COMPARE:
        options->compare = true;
        break;
    case OPTION_TRACE:
        options->trace_page = optarg;
        break;
    case 'V':
        puts("ispy " ISPY_VERSION);
        exit(EXIT_SUCCESS);
    case 'h':
        fputs(help, stdout);
        exit(EXIT_SUCCESS);
    default: /* getopt has named the mistake */
        error(EXIT_USAGE, 0, "try `ispy -h` for the options");
    }
}

/* Where sys.argv[0] is no word of the command line, it takes the place of the last option. */
static void take_arguments(Options *options, int argc, char **argv, int first)
{
    if (options->origin != FROM_STDIN) {
        argv[--first] = options->origin == FROM_COMMAND ? "-c" : "-m";
    } else if (first == argc) {
        argv[--first] = "";
    } else if (strcmp(argv[first], "-") != 0) {
        options->origin = FROM_FILE;
        options->program = argv[first];
    }
    options->argc = argc - first;
    options->argv = argv + first;
}

Options options_read(int argc, char **argv)
{
    Options options = {.origin = FROM_STDIN, .model_name = models[0].name};
    int option;
    while (options.origin == FROM_STDIN &&
           (option = getopt_long(argc, argv, "+c:m:iquOEBX:Vh", long_options, NULL)) != -1)
        take_option(&options, option);
    take_arguments(&options, argc, argv, optind);

    if (strcmp(options.model_name, "list") == 0) {
        model_table_print();
        exit(EXIT_SUCCESS);
    }
    if ((options.compare || options.trace_page) && options.origin != FROM_FILE)
        error(EXIT_USAGE, 0, "%s needs a file to run", options.compare ? "--compare" : "--trace");
    if (options.compare && (options.trace_page || options.explain || options.interactive))
        error(EXIT_USAGE, 0, "--compare cannot be combined with --trace, --explain or -i");
    if (options.trace_page && options.interactive)
        error(EXIT_USAGE, 0, "--trace cannot be combined with -i");
    /* With the page's name left out, a program would be overwritten. */
    if (options.trace_page && (fnmatch("*.py", options.trace_page, 0) == 0 ||
                               strcmp(options.trace_page, options.program) == 0))
        error(EXIT_USAGE, 0, "--trace takes the page to write first: --trace PAGE.html FILE");

    const char *unbuffered = getenv("PYTHONUNBUFFERED");
    if (unbuffered && *unbuffered && !runtime.ignore_environment)
        runtime.unbuffered = true;
    return options;
}

static void set_small_ints(const char *range)
{
    enum { MOST_SMALL_INTS = 10 * 1000 * 1000 };
    long low, high;
    char extra;
    /* Eighteen digits always fit, and so does the difference of two such numbers. */
    if (sscanf(range, "%18ld:%18ld%c", &low, &high, &extra) != 2 || low > high ||
        high - low >= MOST_SMALL_INTS)
        error(EXIT_USAGE, 0, "-X small_ints needs LOW:HIGH, such as -128:127, with 1 to %d values",
              MOST_SMALL_INTS);
    model->small_min = low;
    model->small_max = high;
}

void options_choose_model(const Options *options, const char *name)
{
    const Model *chosen = model_find(name);
    if (!chosen)
        error(EXIT_USAGE, 0, "there is no model '%s'; `ispy --model list` shows them", name);
    *model = *chosen;
    if (options->small_ints)
        set_small_ints(options->small_ints);
}
