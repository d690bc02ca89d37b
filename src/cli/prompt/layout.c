/* layout.c: the indentation of typed text, and the margins of pasted text.
 *
 * The text is often half written, so this looks at characters and leaves the lexer out of it. A
 * wrong guess about indentation costs the user a Backspace. */
#include "src/cli/prompt/layout.h"

#include <ctype.h>
#include <string.h>

static const char *next_line(const char *line)
{
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

static const char *skip_margin(const char *line)
{
    return line + strspn(line, " \t");
}

/* The last character of the string literal that opens here, or NULL if it is still open. */
static const char *string_end(const char *opening)
{
    size_t quotes = opening[1] == opening[0] && opening[2] == opening[0] ? 3 : 1;
    for (const char *at = opening + quotes; *at; at++) {
        if (strncmp(at, opening, quotes) == 0)
            return at + quotes - 1;
        if (at[0] == '\\' && at[1])
            at++;
    }
    return NULL;
}

static bool ends_its_block(const char *statement)
{
    static const char *const words[] = {"return", "raise", "pass", "break", "continue", NULL};
    for (const char *const *word = words; *word; word++)
        if (starts_with(statement, *word) && strchr(" \n", statement[strlen(*word)]))
            return true;
    return false;
}

int layout_next_indent(const char *lines)
{
    const char *statement = lines; /* where the last statement's first line starts */
    int open_brackets = 0;
    char last = '\0';
    for (const char *at = lines; *at; at++) {
        if (*at == '#') {
            at = strchrnul(at, '\n') - 1;
            continue;
        }
        if ((*at == '"' || *at == '\'') && !(at = string_end(at)))
            return 0;
        if (*at == '\n' && at[1] && open_brackets == 0 && last != '\\') {
            statement = at + 1;
            last = '\0';
        }
        open_brackets += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        if (!isspace((unsigned char)*at))
            last = *at;
    }

    int indent = strspn(statement, " ");
    if (open_brackets > 0 || last == ':' || last == '\\')
        return indent + INDENT_STEP;
    if (indent >= INDENT_STEP && ends_its_block(statement + indent))
        return indent - INDENT_STEP;
    return indent;
}

void layout_add_dedented(Text *text, const char *lines)
{
    while (*skip_margin(lines) == '\n')
        lines = next_line(lines);
    size_t margin = skip_margin(lines) - lines;
    for (const char *line = lines; *line; line = next_line(line)) {
        const char *start = strncmp(line, lines, margin) == 0 ? line + margin : line;
        text_add(text, start, next_line(line) - start);
    }
}

void layout_add_with_margins(Text *text, const char *block)
{
    for (const char *line = block; *line; line = next_line(line)) {
        text_add_string(text, line == block ? "" : BLOCK_MARGIN);
        text_add(text, line, next_line(line) - line);
    }
}

void layout_remove_margins(char *block)
{
    if (layout_is_transcript(block))
        return;
    for (const char *line = next_line(block); *line; line = next_line(line))
        if (!starts_with(line, BLOCK_MARGIN))
            return;
    char *end = block;
    for (const char *at = block; (*end++ = *at); at++)
        if (*at == '\n' && at[1])
            at += strlen(BLOCK_MARGIN);
}

/* What follows the prompt that opens this line, or NULL if none does. */
static const char *after_prompt(const char *line, const char *prompt)
{
    line = skip_margin(line);
    if (!starts_with(line, prompt))
        return NULL;
    line += strlen(prompt);
    return *line == ' ' ? line + 1 : *line == '\n' ? line : NULL;
}

bool layout_is_transcript(const char *text)
{
    while (*skip_margin(text) == '\n' || *skip_margin(text) == '#')
        text = next_line(text);
    return after_prompt(text, ">>>") != NULL;
}

const char *layout_take_from_transcript(Text *typed, const char *transcript)
{
    const char *line = after_prompt(transcript, ">>>");
    do {
        transcript = next_line(transcript);
        if (line)
            text_add(typed, line, transcript - line);
    } while (line && (line = after_prompt(transcript, "...")));
    return transcript;
}
