/* terminal.c: line editing, through readline.
 *
 * Readline is fed one key at a time, so Ctrl-C can end a line without a longjmp out of a signal
 * handler. Our keys are bound before .inputrc is read, and so give way to the user's. */
#include "src/cli/prompt/terminal.h"

#include <locale.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/core/runtime.h"
#include "runtime/io/host.h"
#include "src/cli/prompt/completion.h"
#include "src/cli/prompt/history.h"
#include "src/cli/prompt/layout.h"
#include "src/cli/prompt/readline.h"

/* ---- Keys */

/* The spaces that the line was offered with. */
static int offered_indent;

static int insert_spaces(int count)
{
    while (count-- > 0)
        rl_insert_text(" ");
    return 0;
}

static int insert_offered_indent(void)
{
    return insert_spaces(offered_indent);
}

/* The cursor's column, if only spaces lie before it on its line, or else -1. */
static int column_in_margin(void)
{
    const char *line = memrchr(rl_line_buffer, '\n', rl_point), *cursor = rl_line_buffer + rl_point;
    line = !line ? rl_line_buffer
                 : line + 1 + (starts_with(line + 1, BLOCK_MARGIN) ? strlen(BLOCK_MARGIN) : 0);
    return line <= cursor && line + strspn(line, " ") >= cursor ? (int)(cursor - line) : -1;
}

static int press_tab(int count, int key)
{
    int column = column_in_margin();
    if (column >= 0)
        return insert_spaces(INDENT_STEP - column % INDENT_STEP);
    return rl_complete_internal('@'); /* complete what is certain, or else list the choices */
}

static int press_backspace(int count, int key)
{
    int column = column_in_margin();
    return rl_rubout(column > 0 ? (column - 1) % INDENT_STEP + 1 : count, key);
}

/* Opens a new line inside a recalled block. */
static int press_alt_enter(int count, int key)
{
    TEXT(above);
    text_add(&above, rl_line_buffer, rl_point);
    layout_remove_margins(above.data);
    rl_insert_text("\n" BLOCK_MARGIN);
    return insert_spaces(layout_next_indent(above.data));
}

/* Someone who starts a line with a space is indenting it by hand, so the offer is withdrawn.
 * Ctrl-D needs an empty line too. */
static int read_key(FILE *stream)
{
    int key = rl_getc(stream);
    if ((key == ' ' || key == CTRL('d')) && offered_indent) {
        rl_replace_line("", true);
        rl_redisplay();
    }
    offered_indent = 0;
    return key;
}

/* ---- Reading */

static bool line_is_finished;
static char *finished_line;

static void finish_line(char *line)
{
    rl_callback_handler_remove();
    finished_line = line;
    line_is_finished = true;
}

static bool wait_for_key(int milliseconds)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}

bool terminal_has_input(void)
{
    return wait_for_key(0);
}

/* A line from malloc. NULL after Ctrl-D, and with KeyboardInterrupt after Ctrl-C. */
static char *edit_line(const char *prompt)
{
    /* A signal that comes just before the wait does not end it, so the wait is kept short. */
    enum { SIGNAL_CHECK_MILLISECONDS = 100 };

    line_is_finished = false;
    rl_callback_handler_install(prompt, finish_line);
    while (!line_is_finished) {
        if (wait_for_key(SIGNAL_CHECK_MILLISECONDS))
            rl_callback_read_char();
        rl_check_signals();
        if (!line_is_finished && !check_interrupt()) {
            rl_callback_sigcleanup();
            finish_line(NULL);
            fputc('\n', rl_outstream);
        }
    }
    offered_indent = 0;
    return finished_line;
}

Truth terminal_read_code(const char *prompt, int indent, Text *line)
{
    /* \1 and \2 enclose what takes no room on the screen. */
    bool coloured = wants_colour(fileno(rl_outstream));
    TEXT(shown);
    text_add_string(&shown, coloured ? "\1\033[1;35m\2" : "");
    text_add_string(&shown, prompt);
    text_add_string(&shown, coloured ? "\1\033[0m\2" : "");

    offered_indent = indent;
    char *typed = edit_line(shown.data);
    if (!typed)
        return error_pending() ? FAILED : NO;
    layout_remove_margins(typed);
    text_add_string(line, typed);
    free(typed);
    return YES;
}

void terminal_start(void)
{
    setlocale(LC_CTYPE, "C.UTF-8"); /* readline prefers any locale that the environment names */
    rl_readline_name = "ispy";
    rl_outstream = isatty(STDOUT_FILENO) ? stdout : stderr;
    rl_change_environment = false;
    rl_persistent_signal_handlers = true;
    rl_getc_function = read_key;
    rl_startup_hook = insert_offered_indent;

    Keymap typing_modes[] = {emacs_standard_keymap, vi_insertion_keymap};
    for (size_t i = 0; i < COUNT_OF(typing_modes); i++) {
        rl_bind_key_in_map('\t', press_tab, typing_modes[i]);
        rl_bind_key_in_map(RUBOUT, press_backspace, typing_modes[i]);
    }
    rl_bind_key_in_map('\r', press_alt_enter, emacs_meta_keymap);
    /* Otherwise the terminal's erase key is bound again for each line. */
    rl_variable_bind("bind-tty-special-chars", "off");
    rl_variable_bind("echo-control-characters", "off");

    terminal_read_line = edit_line;
    completion_start();
    history_load();
    rl_initialize();
}
