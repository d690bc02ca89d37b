/* quotes.c: finding where a string literal ends.
 *
 * A plain string is one token. An f-string is many: its text comes as TOKEN_FSTRING_MIDDLE pieces,
 * and what stands in braces is lexed as ordinary code, so it may hold any quotes of its own. */
#include <string.h>

#include "lexer/scanner.h"

static bool is_tripled(const char *at, char quote)
{
    return at[0] == quote && at[1] == quote && at[2] == quote;
}

static bool is_closing(const char *at, char quote, bool is_triple)
{
    return is_triple ? is_tripled(at, quote) : *at == quote;
}

/* Steps over the rest of a triple quote, and says whether there was one. */
static bool finish_opening(Lexer *lexer, char quote)
{
    bool is_triple = is_tripled(lexer->cursor - 1, quote);
    lexer->cursor += is_triple ? 2 : 0;
    return is_triple;
}

static void step(Lexer *lexer)
{
    if (*lexer->cursor++ == '\n')
        lexer_count_line(lexer);
}

static TokenKind fail_unterminated(Lexer *lexer, Position start, bool is_triple, const char *sort,
                                   const char *advice)
{
    bool is_past_last_line = !*lexer->cursor && lexer->cursor == lexer->line_start;
    return lexer_fail(lexer, is_past_last_line ? LEXER_OPEN_LINE : LEXER_BAD_TEXT, start,
                      "unterminated %s%s literal (detected at line %d)%s",
                      is_triple ? "triple-quoted " : "", sort, lexer->line - is_past_last_line,
                      advice);
}

TokenKind scan_string(Lexer *lexer)
{
    char quote = lexer->cursor[-1];
    bool is_triple = finish_opening(lexer, quote);
    const char *advice = "";
    while (!is_closing(lexer->cursor, quote, is_triple)) {
        char next = *lexer->cursor;
        if (!next || (next == '\n' && !is_triple)) {
            const Nesting *field = lexer_innermost(lexer);
            if (field->quote == quote && field->is_triple == is_triple)
                return lexer_fail(lexer, LEXER_BAD_TEXT, lexer->token->start,
                                  "f-string: expecting '}'");
            return fail_unterminated(lexer, lexer->token->start, is_triple, "string", advice);
        }
        if (next == '\\' && lexer->cursor[1] && *++lexer->cursor == quote && !is_triple)
            advice = "; perhaps you escaped the end quote?";
        step(lexer);
    }
    lexer->cursor += is_triple ? 3 : 1;
    return TOKEN_STRING;
}

TokenKind scan_fstring_start(Lexer *lexer)
{
    bool is_raw = lexer->cursor - lexer->token->text == 3;
    char quote = lexer->cursor[-1];
    TokenKind kind = lexer_open(lexer, TOKEN_FSTRING_START, IN_FSTRING);
    Nesting *string = lexer_innermost(lexer);
    string->quote = quote;
    string->is_raw = is_raw;
    string->is_triple = finish_opening(lexer, quote);
    return kind;
}

/* A backslash protects what follows it, unless that is a brace. */
static void skip_escape(Lexer *lexer, const Nesting *string)
{
    const char *after = ++lexer->cursor;
    if (!string->is_raw && after[0] == 'N' && after[1] == '{') {
        lexer->cursor += strcspn(after, "}\n'\"");
        lexer->cursor += *lexer->cursor == '}';
    } else if (*after && *after != '{' && *after != '}') {
        step(lexer);
    }
}

/* Moves to the next thing in an f-string that is not plain text. */
static void skip_fstring_text(Lexer *lexer, const Nesting *string)
{
    for (;;) {
        char next = *lexer->cursor;
        if (next == '{' || next == '}') {
            if (lexer->cursor[1] != next || string->context == IN_FORMAT_SPEC)
                return;
            lexer->cursor += 2;
        } else if (!next || (next == '\n' && !string->is_triple) ||
                   is_closing(lexer->cursor, string->quote, string->is_triple)) {
            return;
        } else if (next == '\\') {
            skip_escape(lexer, string);
        } else {
            step(lexer);
        }
    }
}

TokenKind scan_fstring_text(Lexer *lexer)
{
    const Nesting *string = lexer_innermost(lexer);
    bool in_spec = string->context == IN_FORMAT_SPEC;
    lexer_begin_token(lexer);
    skip_fstring_text(lexer, string);
    if (lexer->cursor > lexer->token->text)
        return TOKEN_FSTRING_MIDDLE;

    Position here = lexer->token->start;
    char next = *lexer->cursor;
    if (next == '\n' && in_spec)
        return lexer_fail(lexer, LEXER_BAD_TEXT, here,
                          "f-string: newlines are not allowed in format specifiers for single "
                          "quoted f-strings");
    if (!next || next == '\n')
        return fail_unterminated(lexer, string->start, string->is_triple, "f-string", "");
    lexer->cursor++;
    if (next == '{')
        return lexer_open(lexer, TOKEN_LEFT_BRACE, IN_FIELD);
    if (next == '}' && in_spec)
        return lexer_close(lexer, TOKEN_RIGHT_BRACE, '{');
    if (next == '}' || in_spec)
        return lexer_fail(lexer, LEXER_BAD_TEXT, here, "f-string: %s",
                          in_spec ? "expecting '}', or format specs" : "single '}' is not allowed");
    lexer->cursor += string->is_triple ? 2 : 0;
    lexer->depth--;
    return TOKEN_FSTRING_END;
}
