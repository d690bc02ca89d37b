/* layout.h: the indentation of typed text, and the margins of pasted text. */
#pragma once

#include "src/cli/text.h"

enum { INDENT_STEP = 4 };

/* How many spaces should open the line that follows these. */
int layout_next_indent(const char *lines);

/* Adds the lines, less the indentation of the first that is not blank. */
void layout_add_dedented(Text *text, const char *lines);

/* Whether the text was copied from a prompt, with its `>>>`. */
bool layout_is_transcript(const char *text);

/* Adds what was typed for the first input of a transcript, if its first line starts one. Returns
 * the lines that follow. */
const char *layout_take_from_transcript(Text *typed, const char *transcript);

/* Readline shows a prompt only before the first line of what it edits. So that a recalled block
 * lines up as it did when typed, its other lines start with this text. It is removed again if all
 * of them still have it. */
#define BLOCK_MARGIN "... "
void layout_add_with_margins(Text *text, const char *block);
void layout_remove_margins(char *block);
