/* words.c: text and memory for explanations, from bdwgc. */
#include "src/explain/words.h"

#include <error.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <gc/gc.h>

#include "runtime/memory/supply.h"

static void *checked(void *memory)
{
    if (!memory)
        error(EXIT_FAILURE, 0, "out of memory for explanations");
    return memory;
}

void *traced_memory(size_t size)
{
    supply_start();
    return checked(GC_malloc(size));
}

void *lasting_memory(size_t size)
{
    supply_start();
    return checked(GC_malloc_uncollectable(size));
}

const char *words(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    supply_start();
    char *text = GC_malloc_atomic(size);
    if (!text)
        return "";
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *plural(long count)
{
    return count == 1 ? "" : "s";
}
