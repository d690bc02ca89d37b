/* character_names.c: Unicode's names for characters, from libunistring.
 *
 * Its table is half a megabyte and few programs need it, so the library is opened on first use and
 * not linked in. */
#include "runtime/objects/text/character_names.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static void *find_function(const char *name)
{
    static const char *const files[] = {"libunistring.so.5", "libunistring.so.2",
                                        "libunistring.so"};
    static void *library;
    for (size_t i = 0; !library && i < sizeof files / sizeof *files; i++)
        library = dlopen(files[i], RTLD_LAZY);
    return library ? dlsym(library, name) : NULL;
}

/* These are named by their numbers, and the table leaves them out. */
static int32_t ideograph_named(const char *name)
{
    static const char prefix[] = "CJK UNIFIED IDEOGRAPH-";
    unsigned number;
    int digits = 0;
    if (strncasecmp(name, prefix, strlen(prefix)) != 0)
        return -1;
    name += strlen(prefix);
    if (sscanf(name, "%5x%n", &number, &digits) != 1 || digits < 4 || name[digits])
        return -1;
    bool is_in_block =
        (number >= 0x3400 && number <= 0x9fff) || (number >= 0x20000 && number < 0x40000);
    return is_in_block && utf8proc_category((int32_t)number) == UTF8PROC_CATEGORY_LO
               ? (int32_t)number
               : -1;
}

/* Control characters have no names, only aliases. These are the ones that programs use. */
static int32_t control_named(const char *name)
{
    static const char *const aliases[] = {
        [0] = "NULL",         ['\b'] = "BACKSPACE",       ['\t'] = "TAB",   ['\n'] = "LINE FEED",
        ['\f'] = "FORM FEED", ['\r'] = "CARRIAGE RETURN", [0x1b] = "ESCAPE"};
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++)
        if (aliases[i] && !strcasecmp(name, aliases[i]))
            return (int32_t)i;
    return ideograph_named(name);
}

int32_t character_named(const char *name, size_t length)
{
    if (length > LONGEST_NAME || memchr(name, 0, length))
        return -1;
    char text[LONGEST_NAME + 1] = "";
    memcpy(text, name, length);
    uint32_t (*look_up)(const char *) =
        (uint32_t(*)(const char *))find_function("unicode_name_character");
    uint32_t character = look_up ? look_up(text) : UINT16_MAX;
    return character == UINT16_MAX ? control_named(text) : (int32_t)character;
}

bool character_name(uint32_t character, char name[LONGEST_NAME + 1])
{
    char *(*write_name)(uint32_t, char *) =
        (char *(*)(uint32_t, char *))find_function("unicode_character_name");
    if (write_name && write_name(character, name))
        return true;
    sprintf(name, "CJK UNIFIED IDEOGRAPH-%X", character);
    return ideograph_named(name) >= 0;
}
