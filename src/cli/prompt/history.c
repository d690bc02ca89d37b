/* history.c: the inputs that the Up key recalls, kept in $XDG_STATE_HOME/ispy/history.
 *
 * The file has one input to a line, with a carriage return for each line break inside a block.
 * Each input is appended as soon as it is entered, so prompts that are open together all keep
 * theirs. A file that cannot be written costs only the history, and goes unreported. */
#include "src/cli/prompt/history.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "src/cli/prompt/layout.h"
#include "src/cli/prompt/readline.h"

enum { INPUTS_KEPT = 2000 };

static Text path;

static void replace_all(char *text, char old, char new)
{
    while ((text = strchr(text, old)))
        *text = new;
}

static void make_folders_above(char *file)
{
    for (char *slash = file; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(file, S_IRWXU);
        *slash = '/';
    }
}

void history_load(void)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && state[0] == '/') {
        text_add_string(&path, state);
    } else if (home) {
        text_add_string(&path, home);
        text_add_string(&path, "/.local/state");
    } else {
        return;
    }
    text_add_string(&path, "/ispy/history");
    make_folders_above(path.data);

    read_history(path.data);
    for (HIST_ENTRY **entry = history_list(); entry && *entry; entry++)
        replace_all((*entry)->line, '\r', '\n');
    if (history_length > 2 * INPUTS_KEPT)
        history_truncate_file(path.data, INPUTS_KEPT);
}

static void append_to_file(Text *entry)
{
    int fd = open(path.data, O_WRONLY | O_APPEND | O_CREAT, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return;
    replace_all(entry->data, '\n', '\r');
    text_add_string(entry, "\n");
    /* One write, so that another prompt's cannot land in the middle. */
    if (write(fd, entry->data, entry->length) < 0)
        text_release(&path);
    close(fd);
}

void history_remember(const char *input)
{
    size_t length = strlen(input);
    while (length && isspace((unsigned char)input[length - 1]))
        length--;
    TEXT(trimmed);
    text_add(&trimmed, input, length);
    TEXT(entry);
    layout_add_with_margins(&entry, trimmed.data);

    HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (!length || (last && strcmp(last->line, entry.data) == 0))
        return;
    add_history(entry.data);
    if (path.length)
        append_to_file(&entry);
}
