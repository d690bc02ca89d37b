/* comparisons.h: explains an `is`, or a comparison of two ids, once for each place and rule. */
#pragma once

#include "src/explain/site.h"

/* In parts, so that a terminal can colour them. */
typedef struct {
    const char *place, *question, *answer, *tag, *reasons;
} Explanation;

/* For an instruction that is about to run. False if there is nothing, or nothing new, to say. */
bool comparison_explain(Position at, Object **top, Explanation *explanation);
