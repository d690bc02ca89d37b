/* text.c: bytes that grow, by doubling. */
#include "src/cli/text.h"

#include <error.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *allocated(void *memory)
{
    if (!memory)
        error(EXIT_FAILURE, 0, "out of memory");
    return memory;
}

void text_release(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

void text_add(Text *text, const char *data, size_t length)
{
    if (text->length + length >= text->capacity) {
        text->capacity = 2 * text->length + length + 1;
        text->data = allocated(realloc(text->data, text->capacity));
    }
    memcpy(text->data + text->length, data, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void text_add_string(Text *text, const char *string)
{
    text_add(text, string, strlen(string));
}

bool text_add_file(Text *text, int fd)
{
    char chunk[BUFSIZ];
    ssize_t length;
    while ((length = read(fd, chunk, sizeof chunk)) > 0)
        text_add(text, chunk, length);
    text_add_string(text, "");
    return length == 0;
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}
