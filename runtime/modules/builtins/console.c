/* console.c: print() and input().
 *
 * When the file is an ordinary one, print() puts strings and the digits of ints straight into its
 * buffer. Any other file gets one call of write() for each piece, as in CPython.
 *
 * Seen from Python: both look up sys.stdout afresh on each call. */
#include "runtime/modules/builtins/console.h"

#include <stdlib.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/io/text_file.h"
#include "runtime/modules/sys/sys.h"
#include "runtime/objects/int.h"

static bool put_int(TextFile *file, int64_t value)
{
    char room[24], *end = room + sizeof room;
    char *start = write_decimal_backwards(end, value < 0 ? -(uint64_t)value : (uint64_t)value);
    if (value < 0)
        *--start = '-';
    return buffered_put(AS_BUFFERED(file->bytes), start, end - start);
}

static bool print_converted(Object *file, Object *value)
{
    OWNED Object *text = object_str(value);
    return text && file_write(file, text);
}

ALWAYS_INLINE bool print_one(Object *file, Object *value)
{
    TextFile *text_file = AS_TEXT_FILE(file);
    if (LIKELY(is_plain_text_file(file) && !text_file_is_eager(text_file))) {
        if (value->kind == KIND_STR)
            return text_file_put(text_file, value);
        if (value->kind == KIND_INT && text_file->takes_ascii)
            return put_int(text_file, int_value(value));
    }
    return print_converted(file, value);
}

static bool check_separator(Object *value, const char *name)
{
    return value == None || is_str(value) ||
           raise_error(&TypeError, "%s must be None or a string, not %T", name, value);
}

Object *builtin_print(Object *module, Args args)
{
    Object *sep = None, *end = None, *file = None;
    bool flush = false;
    if (args.keyword_count &&
        (!PARSE(args_keywords(args), KEYWORD(sep), KEYWORD(end), KEYWORD(file), KEYWORD(flush)) ||
         !check_separator(sep, "sep") || !check_separator(end, "end")))
        return NULL;
    OWNED Object *target = file == None ? sys_required(NAME(stdout)) : incref(file);
    if (!target || target == None)
        return GIVE(target);
    sep = sep == None ? cached_character_peek(' ') : sep;
    for (int i = 0; i < args.count; i++)
        if ((i && !print_one(target, sep)) || !print_one(target, args.items[i]))
            return NULL;
    return none_if(print_one(target, end == None ? cached_character_peek('\n') : end) &&
                   (!flush || file_flush(target)));
}

char *(*terminal_read_line)(const char *prompt);

static Object *raise_end_of_input(void)
{
    return error_pending() ? NULL : raise_error(&EOFError, "EOF when reading a line");
}

static bool is_at_terminal(Object *in, Object *out)
{
    return terminal_read_line && in == sys_peek("__stdin__") && out == sys_peek("__stdout__") &&
           isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static Object *read_at_terminal(Object *prompt)
{
    OWNED Object *text = prompt ? object_str(prompt) : incref(EMPTY_STR);
    const char *utf8 = text && sys_flush() ? str_utf8(text, NULL) : NULL;
    char *typed = utf8 ? terminal_read_line(utf8) : NULL;
    Object *line = typed ? str_from_system(typed) : raise_end_of_input();
    free(typed);
    return line;
}

/* Whoever feeds a pipe may be waiting for the prompt. If a line is already here, nobody is. */
static bool has_line_waiting(Object *in)
{
    if (!is_plain_text_file(in) || AS_STREAM(in)->is_closed)
        return false;
    Buffered *bytes = AS_BUFFERED(AS_TEXT_FILE(in)->bytes);
    return buffered_available(bytes) &&
           memchr(bytes->data + bytes->start, '\n', buffered_available(bytes));
}

Object *builtin_input(Object *module, Args args)
{
    Object *prompt = NULL;
    if (!PARSE(args, OPTIONAL(prompt)))
        return NULL;
    OWNED Object *in = sys_required(NAME(stdin));
    OWNED Object *out = in ? sys_required(NAME(stdout)) : NULL;
    if (!out)
        return NULL;
    if (in == None || out == None)
        return raise_error(&RuntimeError, "lost sys.%s", in == None ? "stdin" : "stdout");
    Object *waiting = !prompt && is_plain_text_file(in) && is_plain_text_file(out)
                          ? text_file_take_waiting_line(AS_TEXT_FILE(in))
                          : NULL;
    if (waiting || error_pending())
        return waiting;
    bool is_waiting = has_line_waiting(in);
    if (!is_waiting && is_at_terminal(in, out))
        return read_at_terminal(prompt);
    if (prompt && !print_one(out, prompt))
        return NULL;
    if ((!is_waiting || !is_plain_text_file(out)) && !sys_flush())
        error_clear();

    OWNED Object *line = file_read_line(in);
    if (line && !is_str(line))
        return raise_error(&TypeError, "%T.readline() must return a str, not %T", in, line);
    if (!line || !str_length(line))
        return raise_end_of_input();
    ssize_t length = str_length(line);
    return str_substring(line, 0, length - (str_at(line, length - 1) == '\n'));
}
