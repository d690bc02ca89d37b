/* entry.c: ispy as a libFuzzer target, in the place of main().
 *
 * Each input goes to the function in targets.py that ISPY_FUZZ_TARGET names. An exception that
 * leaves the function is a finding, just as a sanitizer's report is. */
#include <stdlib.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/model.h"
#include "runtime/objects/bytes.h"

static Object *target;

static void stop_unless(bool succeeded)
{
    if (!succeeded) {
        error_print();
        abort();
    }
}

/* libFuzzer sets up its signal handlers after this, so they replace the runtime's. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *name = getenv("ISPY_FUZZ_TARGET");
    *model = *model_find("textbook");
    stop_unless(runtime_start(1, *argv, "tests/fuzz") &&
                (target = import_attribute("targets", name ? name : "source")));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    OWNED Object *input = bytes_new(data, (ssize_t)size);
    OWNED Object *result = input ? object_call(target, ARGS(input)) : NULL;
    stop_unless(result);
    return 0;
}
