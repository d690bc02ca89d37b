/* small_ints.c: making the ints that exist once.
 *
 * They lie side by side in one table, in order, so finding one is an addition.
 *
 * Seen from Python: id(6) - id(5) is the size of one int. */
#include "runtime/identity/small_ints.h"

#include <stdlib.h>

#include "runtime/core/error.h"
#include "runtime/identity/model.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"

SmallInts small_ints;

bool small_ints_start(void)
{
    /* The inline constructors of numbers never ask whether their type is ready. */
    type_ready(&int_type);
    type_ready(&bool_type);
    type_ready(&float_type);

    uint64_t count = (uint64_t)model->small_max - (uint64_t)model->small_min + 1;
    Int *table = reallocarray(NULL, count, sizeof(Int));
    if (!table)
        return raise_no_memory();
    for (uint64_t i = 0; i < count; i++)
        table[i] = (Int){STATIC_OBJECT(&int_type, KIND_INT), model->small_min + (int64_t)i};
    small_ints = (SmallInts){model->small_min, count, table};
    return true;
}
