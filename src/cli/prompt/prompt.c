/* prompt.c: the loop that reads an input, runs it and shows its value.
 *
 * An input is one line, or one whole block. It comes from the terminal or, under -i, from whatever
 * standard input is. Invariant: each input is compiled as a unit of its own, and its code is freed
 * before the next is read.
 *
 * Seen from Python: `a = 1000` and `b = 1000` on two lines make two objects. */
#include "src/cli/prompt/prompt.h"

#include <stdio.h>
#include <unistd.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "src/cli/prompt/history.h"
#include "src/cli/prompt/layout.h"
#include "src/cli/prompt/terminal.h"
#include "src/compiler/compiler.h"
#include "src/explain/explain.h"

/* ---- Reading. Each function gives YES for text, and NO at the end of input. */

/* A program may set sys.ps1 and sys.ps2 to anything; what cannot be shown is left out. */
static void add_prompt(Text *prompt, const Text *input)
{
    OWNED Object *setting = incref_optional(sys_peek(input->length ? "ps2" : "ps1"));
    OWNED Object *text = setting ? object_str(setting) : NULL;
    const char *utf8 = text ? str_utf8(text, NULL) : NULL;
    error_clear();
    text_add_string(prompt, utf8 ? utf8 : "");
}

static bool is_incomplete(const Text *input)
{
    Source source = {input->data, input->length, .filename = EMPTY_STR, .mode = MODE_SINGLE};
    return source_is_incomplete(&source);
}

/* Through sys.stdin's buffer, so that input() gets the line after its own. */
static Truth read_piped_line(const char *prompt, Text *input)
{
    fputs(prompt, stderr);
    OWNED Object *file = incref_optional(sys_peek("__stdin__"));
    if (!file)
        return NO;
    OWNED Object *line = object_call_method(file, NAME(readline), NO_ARGS);
    OWNED Object *bytes = line && is_str(line) ? str_to_system(line) : NULL;
    if (!bytes || !AS_BYTES(bytes)->length)
        return error_pending() ? FAILED : NO;
    text_add(input, (const char *)AS_BYTES(bytes)->data, AS_BYTES(bytes)->length);
    return YES;
}

static Truth read_typed_line(const char *prompt, Text *input)
{
    /* Text that is already waiting was pasted, and brings its own indentation. */
    int indent = input->length && !terminal_has_input() ? layout_next_indent(input->data) : 0;
    TEXT(line);
    Truth got = terminal_read_code(prompt, indent, &line);
    if (got != YES)
        return got;

    bool is_whole_block = !input->length && strchr(line.data, '\n');
    if (is_whole_block)
        layout_add_dedented(input, line.data);
    else if (!indent || line.data[strspn(line.data, " ")])
        text_add_string(input, line.data);
    text_add_string(input, is_whole_block ? "\n\n" : "\n");
    return YES;
}

/* Whether a transcript that comes a line at a time has stopped in the middle of an input. */
static bool transcript_is_incomplete(const Text *input)
{
    TEXT(last);
    for (const char *rest = input->data; *rest && layout_is_transcript(input->data);) {
        last.length = 0;
        rest = layout_take_from_transcript(&last, rest);
    }
    return last.length && is_incomplete(&last);
}

/* Some terminals do not mark a paste, but its next line is waiting, as no typed line would be. */
static bool paste_goes_on(const Text *input)
{
    bool ends_block = input->length > 2 && strcmp(input->data + input->length - 2, "\n\n") == 0;
    return ((ends_block || layout_is_transcript(input->data)) && terminal_has_input()) ||
           transcript_is_incomplete(input);
}

static Truth read_input(Text *input, bool at_terminal)
{
    static bool has_ended; /* Ctrl-D came straight after a whole input, which ran first */
    if (has_ended)
        return NO;
    do {
        TEXT(prompt);
        add_prompt(&prompt, input);
        Truth got = (at_terminal ? read_typed_line : read_piped_line)(prompt.data, input);
        if (got == NO) {
            fputc('\n', stderr);
            has_ended = input->length && !is_incomplete(input);
            return input->length ? YES : NO;
        }
        if (got == FAILED)
            return FAILED;
    } while (is_incomplete(input) || (at_terminal && paste_goes_on(input)));
    return YES;
}

/* ---- Running */

/* For a look at the wreck afterwards. As in CPython, it keeps the frames' variables alive. */
static void keep_as_last_exception(void)
{
    OWNED Object *exception = error_take();
    OWNED Object *sys = import_module("sys");
    Object *traceback = AS_EXCEPTION(exception)->traceback;
    bool is_kept = sys && module_add_steal(sys, "last_exc", incref(exception)) &&
                   module_add_steal(sys, "last_type", incref(AS_OBJECT(exception->type))) &&
                   module_add_steal(sys, "last_value", incref(exception)) &&
                   module_add_steal(sys, "last_traceback", incref(traceback ? traceback : None));
    if (is_kept)
        error_restore_steal(GIVE(exception));
}

/* Reports what an input raised, and says whether the prompt goes on. */
static bool recover(void)
{
    if (error_matches(&SystemExit))
        return false;
    if (error_pending()) {
        keep_as_last_exception();
        runtime_report_uncaught();
    }
    if (!sys_flush())
        error_print();
    return true;
}

/* A newcomer leaves the brackets off these, unless the name is one of their own variables. */
static const char *with_brackets(const char *text)
{
    const struct {
        Object *name;
        const char *bare, *call;
    } commands[] = {{NAME(exit), "exit\n", "exit()\n"},
                    {NAME(quit), "quit\n", "quit()\n"},
                    {NAME(help), "help\n", "help()\n"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(text, commands[i].bare) == 0 &&
            !dict_peek_name(main_globals_peek(), commands[i].name))
            return commands[i].call;
    return text;
}

static bool run_piped(const Text *input)
{
    explain_next_input();
    OWNED Object *filename = str_new("<stdin>");
    if (filename) {
        const char *text = with_brackets(input->data);
        size_t length = text == input->data ? input->length : strlen(text);
        Source source = {text, length, .filename = filename, .mode = MODE_SINGLE};
        decref_optional(source_run(&source, main_globals_peek(), main_globals_peek()));
    }
    return recover();
}

/* A paste may hold many statements. Each is a unit, as if it had been typed. */
static bool run_statements(const char *text)
{
    history_remember(text);
    text = with_brackets(text);
    OWNED Object *filename = str_format("<input %d>", explain_next_input());
    Source source = {text, strlen(text), .filename = filename, .mode = MODE_SINGLE};
    bool succeeded = filename && source_run_split(&source, main_globals_peek(), NULL);
    return (succeeded && sys_flush()) || recover();
}

/* A tutorial shows its errors too, so a transcript goes on after one. */
static bool run_typed(const Text *input)
{
    if (!layout_is_transcript(input->data))
        return run_statements(input->data);
    for (const char *rest = input->data; *rest;) {
        TEXT(typed);
        rest = layout_take_from_transcript(&typed, rest);
        if (typed.length && !run_statements(typed.data))
            return false;
    }
    return true;
}

static bool set_default_prompt(const char *name, const char *text)
{
    OWNED Object *sys = import_module("sys");
    return sys && (sys_peek(name) || module_add_steal(sys, name, str_new(text)));
}

bool prompt_run(bool with_banner)
{
    if (!set_default_prompt("ps1", ">>> ") || !set_default_prompt("ps2", "... ") || !recover())
        return false;
    if (with_banner)
        fprintf(stderr,
                "ispy " ISPY_VERSION ": Python 3, model %s\n"
                "Is a really b? Try `from ispy import why`, then why(a, b). Type help for more.\n",
                model->name);
    bool at_terminal = isatty(STDIN_FILENO);
    if (at_terminal)
        terminal_start();

    for (;;) {
        TEXT(input);
        Truth got = read_input(&input, at_terminal);
        if (got == NO)
            return true;
        if (got == FAILED && error_catch(&KeyboardInterrupt))
            fputs(at_terminal ? "KeyboardInterrupt\n" : "\nKeyboardInterrupt\n", stderr);
        else if (got == FAILED || !(at_terminal ? run_typed : run_piped)(&input))
            return false;
    }
}
