/* errno.c: the names of the system's error numbers, which the C library knows. */
#include <errno.h>

#include "runtime/core/module.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"

NATIVE_MODULE(errno)
{
    OWNED Object *names = dict_new();
    for (int number = 1; names && number <= EHWPOISON; number++) {
        const char *name = strerrorname_np(number);
        if (!name)
            continue;
        OWNED Object *code = int_new(number);
        if (!code || !dict_set_steal(names, code, str_new(name)) ||
            !module_add_steal(module, name, incref(code)))
            return false;
    }
    return module_add_steal(module, "errorcode", GIVE(names)) &&
           module_add_steal(module, "EWOULDBLOCK", int_new(EWOULDBLOCK)) &&
           module_add_steal(module, "ENOTSUP", int_new(ENOTSUP));
}
