/* model.c: the table of models. Each numbered row was measured on that release of CPython. */
#include <string.h>

#include "runtime/identity/model.h"

/* A row lists what changed from the release before, so a later designator overrides an earlier. */
#pragma GCC diagnostic ignored "-Woverride-init"

// clang-format off
#define RULES_2_7 .small_min = -5, .small_max = 256, .pool_items = true, .old_folder = true, \
                  .fold_str = 20, .fold_tuple = 20, .fresh_chars = true, .one_frozenset = true, \
                  .call_refs = CALLS_COPY
#define RULES_3_6 RULES_2_7, .listcomp_body = true, .old_folder = false
#define RULES_3_7 RULES_3_6, .pool_folded = true, .pool_items = false, .fold_str = 4096, \
                  .fold_tuple = 256, .tuple_plus_empty = true
#define RULES_3_8 RULES_3_7, .pool_scope = POOL_PER_UNIT, .listcomp_body = false, \
                  .pool_items = true, .is_warning = WARN_PLAIN
#define RULES_3_10 RULES_3_8, .one_frozenset = false
#define RULES_3_11 RULES_3_10, .count_offset = 999999999, .call_refs = CALLS_MOVE
#define RULES_3_12_1 RULES_3_11, .count_offset = 0, .immortal_count = 4294967295, \
                  .immortal_ints = true, .immortal_strs = IMMORTAL_ALL_INTERNED, \
                  .is_warning = WARN_TYPED
#define RULES_3_12 RULES_3_12_1, .immortal_strs = IMMORTAL_NAMES
#define RULES_3_13 RULES_3_12, .split_input = true
#define RULES_3_14 RULES_3_13, .fold_slices = true, .immortal_count = 3221225472, \
                  .borrow = BORROW_LOCALS
#define RULES_3_15 RULES_3_14, .small_max = 1024, .borrow = BORROW_CONSTANTS_TOO

/* What tutorials commonly teach, and 3.12.1 where they are silent. */
#define TEXTBOOK_RULES RULES_3_12_1, .pool_scope = POOL_PER_BODY, .intern_consts = INTERN_ASCII, \
                  .fresh_chars = false, .immortal_ints = false

const Model models[] = {
    {.name = "textbook", TEXTBOOK_RULES},
    {.name = "2.7", RULES_2_7},
    {.name = "3.6", RULES_3_6},
    {.name = "3.7", RULES_3_7},
    {.name = "3.8", RULES_3_8},
    {.name = "3.9", RULES_3_8},
    {.name = "3.10", RULES_3_10},
    {.name = "3.11", RULES_3_11},
    {.name = "3.12.1", RULES_3_12_1},
    {.name = "3.12", RULES_3_12},
    {.name = "3.13", RULES_3_13},
    {.name = "3.14", RULES_3_14},
    {.name = "3.15", RULES_3_15},
    {0},
};
// clang-format on

static Model current = {.name = "textbook", TEXTBOOK_RULES};
Model *const model = &current;

const Model *model_find(const char *name)
{
    for (const Model *row = models; row->name; row++)
        if (strcmp(row->name, name) == 0)
            return row;
    return NULL;
}
