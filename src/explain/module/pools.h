/* pools.h: the tables that objects are shared or reused from, as text. See words.h. */
#pragma once

const char *pools_small_ints(void);
const char *pools_characters(void);
const char *pools_intern_table(void);
const char *pools_int_blocks(void);
