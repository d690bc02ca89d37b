/* readline.c: loads the release of readline whose headers ispy was built with. */
#include "src/cli/prompt/readline.h"

#include <dlfcn.h>
#include <error.h>
#include <stdlib.h>

void *readline_symbol(const char *name)
{
    static void *library;
    if (!library) {
        char file[sizeof "libreadline.so.999"];
        snprintf(file, sizeof file, "libreadline.so.%d", RL_VERSION_MAJOR);
        library = dlopen(file, RTLD_LAZY);
    }
    void *symbol = library ? dlsym(library, name) : NULL;
    if (!symbol)
        error(EXIT_FAILURE, 0, "the prompt needs GNU readline: %s", dlerror());
    return symbol;
}
