/* history.h: the inputs that the Up key recalls, kept from one run to the next. */
#pragma once

void history_load(void);

/* Adds one input, which may have many lines. */
void history_remember(const char *input);
