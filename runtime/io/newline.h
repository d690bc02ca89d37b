/* newline.h: what the `newline` argument of a text stream means. */
#pragma once

#include "runtime/objects/str.h"

typedef enum {
    NEWLINE_TRANSLATED, /* None: any of the three ends a line, and reads as \n */
    NEWLINE_ANY,        /* "": any of the three ends a line, and stays as it is */
    NEWLINE_LF,         /* The rest end lines on reading, and stand for \n on writing. */
    NEWLINE_CR,
    NEWLINE_CRLF,
} Newline;

MUST_CHECK bool newline_from_object(Object *argument, Newline *newline);
Object *newline_to_object(Newline newline);

/* Searches characters [from, to) of the given width. Returns the index after the first line end, or
 * -1. The caller must see to a \r\n that `to` cuts in two. */
ssize_t newline_find(Newline newline, const void *data, int width, ssize_t from, ssize_t to);

Object *newline_replace(Object *text, const char *old, const char *new);

/* The text as it is after reading, and as it is to be written. */
Object *newline_translate_input(Newline newline, Object *text);
Object *newline_translate_output(Newline newline, Object *text);
