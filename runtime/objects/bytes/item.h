/* item.h: numbers as this machine stores them, named by the struct module's letters. */
#pragma once

#include "runtime/core/type.h"

/* In bytes, or 0 if the letter is none of "?cbBhHiIlLqQnNPfd". */
int item_size(uint32_t letter);

/* The address need not be aligned. */
Object *item_load(char letter, const void *address);

/* Converts a value, which may run Python code, so `bytes` should be a variable to copy from
 * afterwards. NO, with no exception, means that the value is out of range. */
MUST_CHECK Truth item_pack(char letter, Object *value, uint8_t bytes[8]);
