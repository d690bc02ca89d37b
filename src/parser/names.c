/* names.c: identifiers outside ASCII.
 *
 * The lexer takes any such character as part of a name, so this is where a stray one is caught.
 *
 * Seen from Python: names are compared in NFKC form, so a composed and a decomposed é are one. */
#include <stdlib.h>
#include <utf8proc.h>

#include "runtime/objects/str.h"
#include "src/parser/grammar.h"

/* What word processors, web pages and input methods put in place of ASCII. */
static const char *advice_for(int32_t character)
{
    if (character == 0xa0 || character == 0x202f)
        return ": a no-break space; type an ordinary space";
    if (character >= 0x2018 && character <= 0x201f)
        return ": a curly quote; type ' or \"";
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return ": a typographic dash; type -";
    if ((character >= 0xff01 && character <= 0xff5e) ||
        (character >= 0x3000 && character <= 0x3002))
        return ": full-width punctuation; type the ASCII form";
    if ((character >= 0x200b && character <= 0x200d) || character == 0xfeff)
        return ": an invisible character; delete it";
    return "";
}

static void reject_character(Parser *parser, const Token *token, int offset, int size,
                             int32_t character)
{
    Position start = {token->start.line, token->start.column + offset};
    Location where = location_of(start, start);
    utf8proc_category_t category = utf8proc_category(character);
    const char *advice = parser->work->gives_advice ? advice_for(character) : "";
    if (category == UTF8PROC_CATEGORY_CN || category >= UTF8PROC_CATEGORY_ZS)
        reject(parser, where, "invalid non-printable character U+%04X%s", character, advice);
    else
        reject(parser, where, "invalid character '%.*s' (U+%04X)%s", size, token->text + offset,
               character, advice);
}

void check_wide_name(Parser *parser, const Token *token)
{
    const uint8_t *text = (const uint8_t *)token->text;
    for (uint32_t offset = 0; offset < token->length && !parser->work->failed;) {
        int32_t character;
        int size = utf8proc_iterate(text + offset, token->length - offset, &character);
        OWNED Object *trial = str_format(offset ? "_%c" : "%c", character);
        if (!trial)
            parser->work->failed = true;
        else if (!str_is_identifier(trial))
            reject_character(parser, token, offset, size, character);
        offset += size;
    }
}

Name *name_of_token(Parser *parser, const Token *token)
{
    if (LIKELY(!token->is_wide))
        return name_from_bytes(parser->work, token->text, token->length);
    uint8_t *normal = NULL;
    if (utf8proc_map((const uint8_t *)token->text, token->length, &normal,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT) < 0) {
        raise_no_memory();
        parser->work->failed = true;
    }
    Name *name = name_from_text(parser->work, normal ? (char *)normal : "");
    free(normal);
    return name;
}
