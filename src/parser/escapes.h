/* escapes.h: from the text between a literal's quotes to the text that it means. */
#pragma once

#include "src/parser/tree.h"

typedef struct {
    bool is_raw, is_bytes;
    bool doubles_braces; /* in an f-string, {{ means { */
} Quoting;

/* The result is UTF-8, or plain bytes for a bytes literal. It may be `written` itself. */
Literal read_escapes(Workspace *work, Literal written, Quoting quoting, Location where);
