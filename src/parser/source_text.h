/* source_text.h: from a file as its author saved it to the text that the lexer reads, and from a
 * place in that text to what the author is told. */
#pragma once

#include "runtime/core/seam.h"
#include "src/parser/workspace.h"

/* The source as bytes of valid UTF-8, with \n line ends, no byte order mark and no zero. */
Object *source_text_prepare(const Source *source);

/* Raises the SyntaxError that a complaint about prepared text describes. Returns NULL. */
void *source_text_raise(Object *text, Object *filename, Complaint mistake);

/* Issues each warning. */
MUST_CHECK bool source_text_warn(Object *text, const Source *source, const Vector *warnings);
