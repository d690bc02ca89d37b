/* compare.c: --compare, which runs a file in every way and shows where the output differs.
 *
 * A model is fixed before the runtime starts, so each run is a child process. The nth line of
 * output that a source line writes in one run is compared with its nth in every other. One run is
 * made twice, to tell what the model decides from what the clock or `random` does. */
#include "src/cli/compare/compare.h"

#include <errno.h>
#include <error.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <utf8proc.h>

#include "runtime/identity/model.h"

enum { ROWS_SHOWN_PER_LINE = 6, WIDEST_COLUMN = 36 };

/* Model n's runs are 2n, as a script, and 2n + 1, typed. The last repeats run 0. */
static int model_count, run_count;

/* A row has one line of output for each run, or NULL. */
typedef const char **Row;

typedef struct {
    char *text;
    Row *rows;
    size_t row_count;
    size_t rows_filled; /* by the run being read */
} SourceLine;

static SourceLine *lines;
static size_t line_count;

/* ---- Running */

/* Gives a run what earlier runs have had of standard input, and reads more only while this one is
 * alive: an input that never ends must not hold up a program that does not read it. */
static void relay_input(int pipe_end)
{
    static Text seen;
    for (size_t sent = 0;;) {
        if (sent == seen.length) {
            struct pollfd ends[] = {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = pipe_end}};
            if (poll(ends, COUNT_OF(ends), -1) < 0 || ends[1].revents)
                return;
            char chunk[BUFSIZ];
            ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);
            if (length <= 0)
                return;
            text_add(&seen, chunk, length);
        }
        ssize_t written = write(pipe_end, seen.data + sent, seen.length - sent);
        if (written < 0)
            return;
        sent += written;
    }
}

static FILE *run_child(const Options *options, const Text *program, int run)
{
    const char *name = models[run / 2 % model_count].name;
    FILE *report = tmpfile();
    int input[2];
    pid_t child = report && pipe(input) == 0 ? fork() : -1;
    if (child < 0)
        error(EXIT_FAILURE, errno, "cannot start a run");
    if (child == 0) {
        dup2(input[0], STDIN_FILENO);
        close(input[1]);
        options_choose_model(options, name);
        compare_run(options, program, run % 2, report);
    }

    close(input[0]);
    if (!isatty(STDIN_FILENO))
        relay_input(input[1]);
    close(input[1]);
    int status;
    if (waitpid(child, &status, 0) < 0 || WIFSIGNALED(status))
        error(EXIT_FAILURE, 0, "the run under model %s was killed", name);
    rewind(report);
    return report;
}

static Row next_row(SourceLine *line)
{
    if (line->rows_filled == line->row_count) {
        line->rows = allocated(reallocarray(line->rows, line->row_count + 1, sizeof(Row)));
        line->rows[line->row_count++] = allocated(calloc(run_count, sizeof(char *)));
    }
    return line->rows[line->rows_filled++];
}

static bool same(const char *left, const char *right)
{
    return left == right || (left && right && strcmp(left, right) == 0);
}

static void read_report(FILE *report, int run)
{
    static char *fields[REPORT_FIELDS];
    static size_t sizes[REPORT_FIELDS];
    for (size_t number = 0; number < line_count; number++)
        lines[number].rows_filled = 0;
    for (;;) {
        for (int i = 0; i < REPORT_FIELDS; i++)
            if (getdelim(&fields[i], &sizes[i], '\0', report) < 0)
                return;
        SourceLine *line = &lines[strtoul(fields[0], NULL, 10)];
        if (!line->text)
            line->text = allocated(strdup(fields[1] + strspn(fields[1], " \t")));
        Row row = next_row(line);
        row[run] = same(row[0], fields[2]) ? row[0] : allocated(strdup(fields[2]));
    }
}

/* ---- The table */

static bool differs(Row row)
{
    for (int run = 1; run < run_count; run++)
        if (!same(row[0], row[run]))
            return true;
    return false;
}

/* An exception is shown even where all agree, since it hides whatever would have followed. */
static bool is_shown(Row row)
{
    return differs(row) || starts_with(row[0], RAISED);
}

static const char *cell_text(const char *output)
{
    return !output ? "(nothing)" : *output ? output : "(empty line)";
}

static int screen_width(const char *text)
{
    int width = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        int32_t character;
        ssize_t size = utf8proc_iterate(at, -1, &character);
        width += size > 0 ? utf8proc_charwidth(character) : 1;
        at += size > 0 ? size : 1;
    }
    return width;
}

static int column_width = sizeof "at the prompt" - 1;

/* A cell too wide for its column pushes the next onto a new line. */
static void print_columns(const char *script, const char *prompt)
{
    const char *cells[] = {script, prompt};
    printf("    ");
    for (int column = 1; column <= 2; column++) {
        int room = column_width - screen_width(cells[column - 1]);
        printf(room < 0 ? "%s\n%*s" : "%s%*s", cells[column - 1],
               room < 0 ? 4 + column * (column_width + 3) : room + 3, "");
    }
}

static bool models_agree(Row row, int first, int second)
{
    return same(row[2 * first], row[2 * second]) && same(row[2 * first + 1], row[2 * second + 1]);
}

static void print_group(Row row, int leader)
{
    int members = 0;
    for (int other = 0; other < model_count; other++) {
        if (!models_agree(row, leader, other))
            continue;
        if (other < leader)
            return;
        members++;
    }
    print_columns(cell_text(row[2 * leader]), cell_text(row[2 * leader + 1]));
    if (members == model_count) {
        puts("every model");
        return;
    }
    for (int other = leader; other < model_count; other++)
        if (models_agree(row, leader, other))
            printf("%s%c", models[other].name, --members ? ' ' : '\n');
}

static void print_row(Row row)
{
    if (!same(row[0], row[run_count - 1])) {
        puts("    (changes from run to run under one model)");
        return;
    }
    for (int leader = 0; leader < model_count; leader++)
        print_group(row, leader);
}

static void print_line(const SourceLine *line)
{
    size_t shown = 0;
    for (size_t i = 0; i < line->row_count; i++) {
        if (!is_shown(line->rows[i]) || ++shown > ROWS_SHOWN_PER_LINE)
            continue;
        if (shown == 1)
            printf(line == lines ? "\n" : "\nline %td: %s\n", line - lines, line->text);
        if (line->row_count > 1)
            printf("  its output %zu of %zu\n", i + 1, line->row_count);
        print_row(line->rows[i]);
    }
    if (shown > ROWS_SHOWN_PER_LINE)
        printf("  and %zu more that differ\n", shown - ROWS_SHOWN_PER_LINE);
}

/* Sets the columns' width, and says whether there is anything to put in them. */
static bool measure_table(bool *has_ids)
{
    bool has_rows = false;
    for (const SourceLine *line = lines; line < lines + line_count; line++) {
        for (size_t i = 0; i < line->row_count; i++) {
            if (!is_shown(line->rows[i]))
                continue;
            has_rows = true;
            for (int run = 0; run < run_count; run++) {
                const char *text = cell_text(line->rows[i][run]);
                if (screen_width(text) > column_width && screen_width(text) <= WIDEST_COLUMN)
                    column_width = screen_width(text);
                *has_ids |= strstr(text, "<id ") != NULL;
            }
        }
    }
    return has_rows;
}

static void print_table(const char *path)
{
    bool has_ids = false;
    if (!measure_table(&has_ids)) {
        printf("No differences: %s prints the same as a script and at the prompt, under every "
               "model.\n",
               path);
        return;
    }
    print_columns("as a script", "at the prompt");
    puts("models");
    for (size_t number = 0; number < line_count; number++)
        print_line(&lines[number]);
    if (has_ids)
        puts("\n<id 7> is the address that line 7 was the first to print, and <id 7.2> its next.");
}

int compare_models(const Options *options, const Text *program)
{
    while (models[model_count].name)
        model_count++;
    run_count = 2 * model_count + 1;
    line_count = 2; /* line 0 stands for no line, and the last may have no end */
    for (size_t i = 0; i < program->length; i++)
        line_count += program->data[i] == '\n' || program->data[i] == '\r';
    lines = allocated(calloc(line_count, sizeof *lines));

    setenv("PYTHONHASHSEED", "0", false); /* so that a set of strings keeps its order */
    signal(SIGPIPE, SIG_IGN);
    for (int run = 0; run < run_count; run++) {
        FILE *report = run_child(options, program, run);
        read_report(report, run);
        fclose(report);
    }
    print_table(options->program);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
