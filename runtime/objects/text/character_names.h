/* character_names.h: the names that "\N{...}" accepts. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The character with this Unicode name, in any case, or -1. */
int32_t character_named(const char *name, size_t length);
