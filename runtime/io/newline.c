/* newline.c: finding and translating line ends.
 *
 * Seen from Python: a file saved on Windows or an old Mac reads as if its lines ended in \n. */
#include "runtime/io/newline.h"

#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"

static const char *const spellings[] = {
    [NEWLINE_ANY] = "", [NEWLINE_LF] = "\n", [NEWLINE_CR] = "\r", [NEWLINE_CRLF] = "\r\n"};

bool newline_from_object(Object *argument, Newline *newline)
{
    *newline = NEWLINE_TRANSLATED;
    if (argument == None)
        return true;
    if (!is_str(argument))
        return raise_error(&TypeError, "newline must be str or None, not %T", argument);
    for (*newline = NEWLINE_ANY; *newline <= NEWLINE_CRLF; ++*newline)
        if (str_equals_text(argument, spellings[*newline]))
            return true;
    return raise_error(&ValueError, "illegal newline value: %S", argument);
}

Object *newline_to_object(Newline newline)
{
    return newline == NEWLINE_TRANSLATED ? incref(None) : str_new(spellings[newline]);
}

ALWAYS_INLINE uint32_t character_at(const void *data, int width, ssize_t index)
{
    return width == 1   ? ((const uint8_t *)data)[index]
           : width == 2 ? ((const uint16_t *)data)[index]
                        : ((const uint32_t *)data)[index];
}

/* Skips, eight at a time, bytes that are above \r. */
ALWAYS_INLINE ssize_t skip_ordinary_bytes(const uint8_t *data, ssize_t at, ssize_t to)
{
    const uint64_t ones = 0x0101010101010101;
    for (uint64_t word; at + 8 < to; at += 8) {
        memcpy(&word, data + at, sizeof word);
        uint64_t low = (word - ones * ('\r' + 1)) & ~word & ones * 0x80;
        if (low)
            return at + __builtin_ctzll(low) / 8;
    }
    return at;
}

ssize_t newline_find(Newline newline, const void *data, int width, ssize_t from, ssize_t to)
{
    for (ssize_t at = from; at < to; at++) {
        if (width == 1)
            at = skip_ordinary_bytes(data, at, to);
        uint32_t character = character_at(data, width, at);
        if (character == '\n' && newline <= NEWLINE_LF)
            return at + 1;
        if (character != '\r' || newline == NEWLINE_LF)
            continue;
        if (newline != NEWLINE_CR && at + 1 < to && character_at(data, width, at + 1) == '\n')
            return at + 2;
        if (newline != NEWLINE_CRLF)
            return at + 1;
    }
    return -1;
}

Object *newline_replace(Object *text, const char *old, const char *new)
{
    OWNED Object *from = str_new(old);
    OWNED Object *to = from ? str_new(new) : NULL;
    return to ? object_call_method(AS_OBJECT(&str_type), NAME(replace), ARGS(text, from, to))
              : NULL;
}

Object *newline_translate_input(Newline newline, Object *text)
{
    if (newline != NEWLINE_TRANSLATED ||
        !memchr(AS_STR(text)->data, '\r', str_length(text) * str_width(text)))
        return incref(text);
    OWNED Object *half_done = newline_replace(text, "\r\n", "\n");
    return half_done ? newline_replace(half_done, "\r", "\n") : NULL;
}

Object *newline_translate_output(Newline newline, Object *text)
{
    return newline <= NEWLINE_LF ? incref(text) : newline_replace(text, "\n", spellings[newline]);
}
