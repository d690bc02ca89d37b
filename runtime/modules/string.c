/* string.c: the `_string` module, which lends the parser of str.format to string.Formatter. */
#include "runtime/core/module.h"
#include "runtime/objects/text/methods.h"

static const Method functions[] = {
    METHOD(template, pieces, "Split a format string into literal text and fields."),
    {0},
};

NATIVE_MODULE(_string)
{
    return module_add_functions(module, functions);
}
