/* module.c: the `_json` module. */
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/modules/json/json.h"

bool json_read_flag(Object *owner, Object *name, bool *flag)
{
    OWNED Object *value = object_get_attribute(owner, name);
    Truth truth = value ? object_is_true(value) : FAILED;
    *flag = truth == YES;
    return truth != FAILED;
}

static const Method functions[] = {
    METHOD(json, decode, "Read a value from JSON."),
    METHOD(json, encode, "Write a value as JSON."),
    {0},
};

NATIVE_MODULE(_json)
{
    return module_add_functions(module, functions);
}
