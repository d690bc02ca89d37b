/* numeral.c: preparing text to be read as a number. */
#include "runtime/objects/numeral.h"

#include "runtime/core/protocol.h"
#include "runtime/objects/str.h"

static bool is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

void reader_trim(Reader *reader)
{
    while (reader->at < reader->end && is_space(*reader->at))
        reader->at++;
    while (reader->at < reader->end && is_space(reader->end[-1]))
        reader->end--;
}

bool reader_take_word(Reader *reader, const char *word)
{
    Reader ahead = *reader;
    for (; *word; word++) {
        if (!reader_take(&ahead, *word))
            return false;
    }
    *reader = ahead;
    return true;
}

Object *reader_open(Reader *reader, Object *text)
{
    View view;
    if (is_str(text)) {
        if (!(text = str_is_ascii(text) ? incref(text) : str_to_ascii_digits(text)))
            return NULL;
        view = (View){.data = AS_STR(text)->data, .length = str_length(text)};
    } else if (object_view(text, &view)) {
        incref(text);
    } else {
        return NULL;
    }
    const char *start = view.length ? (const char *)view.data : "";
    *reader = (Reader){start, start + view.length};
    reader_trim(reader);
    return text;
}
