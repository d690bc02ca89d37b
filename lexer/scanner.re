/* scanner.re: the patterns of the tokens, which re2c turns into a state machine.
 *
 * The longest match wins, and the earlier rule breaks a tie: that is how `if` is a keyword and
 * `iffy` a name. The zero after the text matches a rule of its own, so no rule checks a length. */
#include <ctype.h>
#include <string.h>

#include "lexer/scanner.h"

/* Any arithmetic operator may have `=` after it. */
static TokenKind arithmetic(Lexer *lexer, TokenKind kind)
{
    if (*lexer->cursor != '=')
        return kind;
    lexer->cursor++;
    lexer->token->operation = kind;
    return TOKEN_AUGMENTED;
}

/* In an f-string's field, even the colon of `:=` starts the format spec. */
static TokenKind colon(Lexer *lexer)
{
    if (lexer_innermost(lexer)->context == IN_FIELD) {
        lexer_innermost(lexer)->context = IN_FORMAT_SPEC;
    } else if (*lexer->cursor == '=') {
        lexer->cursor++;
        return TOKEN_WALRUS;
    }
    return TOKEN_COLON;
}

static TokenKind bad_number(Lexer *lexer, const char *sort)
{
    const char *next = lexer->cursor + (*lexer->cursor == '_');
    if (isdigit((unsigned char)*next) && (*sort == 'o' || *sort == 'b'))
        return lexer_fail(lexer, LEXER_BAD_TEXT, lexer_position(lexer, next),
                          "invalid digit '%c' in %s literal", *next, sort);
    return lexer_fail(lexer, LEXER_BAD_TEXT, lexer_position(lexer, next - 1), "invalid %s literal",
                      sort);
}

/* A number may touch a keyword, as in `1if x else 2`, but no other word. */
static TokenKind number(Lexer *lexer, const char *sort)
{
    static const char keywords[][5] = {"and", "else", "for", "if", "in", "is", "not", "or"};
    if (!isalnum((unsigned char)*lexer->cursor) && *lexer->cursor != '_')
        return TOKEN_NUMBER;
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (strncmp(lexer->cursor, keywords[i], strlen(keywords[i])) == 0)
            return TOKEN_NUMBER;
    return bad_number(lexer, sort);
}

static TokenKind reject(Lexer *lexer, const char *message)
{
    return lexer_fail(lexer, LEXER_BAD_TEXT, lexer->token->start, "%s", message);
}

static TokenKind bad_prefix(Lexer *lexer)
{
    int first = tolower(lexer->cursor[-3]), second = tolower(lexer->cursor[-2]);
    bool is_reversed = second == 'u' || first == 'f';
    return lexer_fail(lexer, LEXER_BAD_TEXT, lexer->token->start,
                      "'%c' and '%c' prefixes are incompatible", is_reversed ? second : first,
                      is_reversed ? first : second);
}

TokenKind scan_token(Lexer *lexer)
{
    const char *marker;
    for (;;) {
        lexer_begin_token(lexer);
        /*!re2c
        re2c:api:style = free-form;
        re2c:define:YYCTYPE = "unsigned char";
        re2c:define:YYCURSOR = "lexer->cursor";
        re2c:define:YYMARKER = marker;
        re2c:yyfill:enable = 0;

        letter   = [A-Za-z_];
        wide     = [\x80-\xff];
        digits   = [0-9] ("_"? [0-9])*;
        exponent = 'e' [+-]? digits;
        float    = (digits? "." digits | digits ".") exponent? | digits exponent;
        quote    = ['"];

        [ \t\f]+ | "#" [^\n\x00]* { continue; }
        "\x00" {
            lexer->cursor--;
            return lexer_reach_end(lexer);
        }
        "\n" {
            lexer_count_line(lexer);
            if (lexer->depth)
                continue;
            lexer->at_line_start = true;
            return TOKEN_NEWLINE;
        }
        "\\\n" {
            if (!*lexer->cursor && !lexer->depth)
                return lexer_fail(lexer, LEXER_OPEN_LINE, lexer_position(lexer, lexer->cursor - 1),
                                  "unexpected EOF while parsing");
            lexer_count_line(lexer);
            continue;
        }
        "\\" {
            if (!*lexer->cursor)
                return lexer_fail(lexer, LEXER_OPEN_LINE, lexer_position(lexer, lexer->cursor),
                                  "unexpected EOF while parsing");
            return lexer_fail(lexer, LEXER_BAD_TEXT, lexer_position(lexer, lexer->cursor),
                              "unexpected character after line continuation character");
        }

        "False"     { return TOKEN_FALSE; }
        "None"      { return TOKEN_NONE; }
        "True"      { return TOKEN_TRUE; }
        "and"       { return TOKEN_AND; }
        "as"        { return TOKEN_AS; }
        "assert"    { return TOKEN_ASSERT; }
        "async"     { return TOKEN_ASYNC; }
        "await"     { return TOKEN_AWAIT; }
        "break"     { return TOKEN_BREAK; }
        "class"     { return TOKEN_CLASS; }
        "continue"  { return TOKEN_CONTINUE; }
        "def"       { return TOKEN_DEF; }
        "del"       { return TOKEN_DEL; }
        "elif"      { return TOKEN_ELIF; }
        "else"      { return TOKEN_ELSE; }
        "except"    { return TOKEN_EXCEPT; }
        "finally"   { return TOKEN_FINALLY; }
        "for"       { return TOKEN_FOR; }
        "from"      { return TOKEN_FROM; }
        "global"    { return TOKEN_GLOBAL; }
        "if"        { return TOKEN_IF; }
        "import"    { return TOKEN_IMPORT; }
        "in"        { return TOKEN_IN; }
        "is"        { return TOKEN_IS; }
        "lambda"    { return TOKEN_LAMBDA; }
        "nonlocal"  { return TOKEN_NONLOCAL; }
        "not"       { return TOKEN_NOT; }
        "or"        { return TOKEN_OR; }
        "pass"      { return TOKEN_PASS; }
        "raise"     { return TOKEN_RAISE; }
        "return"    { return TOKEN_RETURN; }
        "try"       { return TOKEN_TRY; }
        "while"     { return TOKEN_WHILE; }
        "with"      { return TOKEN_WITH; }
        "yield"     { return TOKEN_YIELD; }

        letter (letter | [0-9])* { return TOKEN_NAME; }
        (letter | wide) (letter | wide | [0-9])* {
            lexer->token->is_wide = true;
            return TOKEN_NAME;
        }

        [1-9] ("_"? [0-9])* | "0" ("_"? "0")* | float { return number(lexer, "decimal"); }
        (float | digits) 'j'     { return number(lexer, "imaginary"); }
        '0x' ("_"? [0-9a-fA-F])+ { return number(lexer, "hexadecimal"); }
        '0o' ("_"? [0-7])+       { return number(lexer, "octal"); }
        '0b' ("_"? [01])+        { return number(lexer, "binary"); }
        '0x'                     { return bad_number(lexer, "hexadecimal"); }
        '0o'                     { return bad_number(lexer, "octal"); }
        '0b'                     { return bad_number(lexer, "binary"); }
        digits {
            return reject(lexer, "leading zeros in decimal integer literals are not permitted; "
                                 "use an 0o prefix for octal integers");
        }

        ('r' | 'u' | 'b' | 'br' | 'rb')? quote { return scan_string(lexer); }
        ('f' | 'fr' | 'rf') quote              { return scan_fstring_start(lexer); }
        ('ur' | 'ru' | 'ub' | 'bu' | 'uf' | 'fu' | 'bf' | 'fb') quote { return bad_prefix(lexer); }
        ('t' | 'tr' | 'rt') quote {
            return reject(lexer, "template strings (t-strings) are not supported by ispy");
        }

        "("         { return lexer_open(lexer, TOKEN_LEFT_PARENTHESIS, IN_BRACKETS); }
        "["         { return lexer_open(lexer, TOKEN_LEFT_BRACKET, IN_BRACKETS); }
        "{"         { return lexer_open(lexer, TOKEN_LEFT_BRACE, IN_BRACKETS); }
        ")"         { return lexer_close(lexer, TOKEN_RIGHT_PARENTHESIS, '('); }
        "]"         { return lexer_close(lexer, TOKEN_RIGHT_BRACKET, '['); }
        "}"         { return lexer_close(lexer, TOKEN_RIGHT_BRACE, '{'); }
        ":"         { return colon(lexer); }

        "+"         { return arithmetic(lexer, TOKEN_PLUS); }
        "-"         { return arithmetic(lexer, TOKEN_MINUS); }
        "*"         { return arithmetic(lexer, TOKEN_STAR); }
        "/"         { return arithmetic(lexer, TOKEN_SLASH); }
        "//"        { return arithmetic(lexer, TOKEN_DOUBLE_SLASH); }
        "%"         { return arithmetic(lexer, TOKEN_PERCENT); }
        "<<"        { return arithmetic(lexer, TOKEN_LEFT_SHIFT); }
        ">>"        { return arithmetic(lexer, TOKEN_RIGHT_SHIFT); }
        "&"         { return arithmetic(lexer, TOKEN_AMPERSAND); }
        "|"         { return arithmetic(lexer, TOKEN_BAR); }
        "^"         { return arithmetic(lexer, TOKEN_CARET); }
        "**"        { return arithmetic(lexer, TOKEN_DOUBLE_STAR); }
        "@"         { return arithmetic(lexer, TOKEN_AT); }
        "~"         { return TOKEN_TILDE; }
        "<"         { return TOKEN_LESS; }
        "<="        { return TOKEN_LESS_EQUAL; }
        "=="        { return TOKEN_EQUAL; }
        "!="        { return TOKEN_NOT_EQUAL; }
        ">"         { return TOKEN_GREATER; }
        ">="        { return TOKEN_GREATER_EQUAL; }
        ","         { return TOKEN_COMMA; }
        ";"         { return TOKEN_SEMICOLON; }
        "."         { return TOKEN_DOT; }
        "..."       { return TOKEN_ELLIPSIS; }
        "->"        { return TOKEN_ARROW; }
        "!"         { return TOKEN_EXCLAMATION; }
        "="         { return TOKEN_ASSIGN; }
        [$?`]       { return TOKEN_STRAY; }

        * {
            return lexer_fail(lexer, LEXER_BAD_TEXT, lexer->token->start,
                              "invalid non-printable character U+%04X", lexer->cursor[-1]);
        }
        */
    }
}
