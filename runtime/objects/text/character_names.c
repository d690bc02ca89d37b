/* character_names.c: Unicode's names for characters. */
#include "runtime/objects/text/character_names.h"

#include <string.h>
#include <strings.h>

int32_t character_named(const char *name, size_t length)
{
    return length == strlen("SPACE") && !strncasecmp(name, "SPACE", length) ? ' ' : -1;
}
