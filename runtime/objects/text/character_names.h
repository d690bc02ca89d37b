/* character_names.h: the names that "\N{...}" accepts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The character with this Unicode name, in any case, or -1. */
int32_t character_named(const char *name, size_t length);

enum { LONGEST_NAME = 255 };

/* Writes a character's name, or says that it has none. */
bool character_name(uint32_t character, char name[LONGEST_NAME + 1]);
