/* item.c: between Python's numbers and C's. */
#include "runtime/objects/bytes/item.h"

#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/text.h"

/* letter, C type, constructor */
#define EACH_INTEGER_ITEM(X)                 \
    X('b', signed char, int_new)             \
    X('B', unsigned char, int_new)           \
    X('h', short, int_new)                   \
    X('H', unsigned short, int_new)          \
    X('i', int, int_new)                     \
    X('I', unsigned, int_new)                \
    X('l', long, int_new)                    \
    X('L', unsigned long, int_from_unsigned) \
    X('q', int64_t, int_new)                 \
    X('Q', uint64_t, int_from_unsigned)      \
    X('n', ssize_t, int_new)                 \
    X('N', size_t, int_from_unsigned)        \
    X('P', uintptr_t, int_from_unsigned)

#define EACH_NUMBER_ITEM(X)   \
    EACH_INTEGER_ITEM(X)      \
    X('?', uint8_t, bool_new) \
    X('f', float, float_new)  \
    X('d', double, float_new)

#define SIZE_ROW(letter, CType, constructor) [letter] = sizeof(CType),

int item_size(uint32_t letter)
{
    static const uint8_t sizes[LAST_ASCII + 1] = {['c'] = 1, EACH_NUMBER_ITEM(SIZE_ROW)};
    return letter <= LAST_ASCII ? sizes[letter] : 0;
}

#define LOAD_CASE(letter, CType, constructor) \
    case letter:                              \
        return constructor(*(CType *)memcpy(&(CType){0}, address, sizeof(CType)));

Object *item_load(char letter, const void *address)
{
    switch (letter) {
        EACH_NUMBER_ITEM(LOAD_CASE)
    default:
        return bytes_new(address, 1);
    }
}

#define PACK_CASE(letter, CType, constructor)         \
    case letter:                                      \
        memcpy(bytes, &(CType){wide}, sizeof(CType)); \
        return (CType)wide == wide;

static Truth pack_integer(char letter, Object *value, uint8_t bytes[8])
{
    OWNED Object *integer = object_to_index(value);
    if (!integer)
        return FAILED;
    uint64_t large = 0;
    if (int_is_big(integer) && !int_to_unsigned(integer, &large))
        return NO;
    __int128 wide = int_is_big(integer) ? (__int128)large : int_value(integer);
    switch (letter) {
        EACH_INTEGER_ITEM(PACK_CASE)
    default:
        return NO;
    }
}

Truth item_pack(char letter, Object *value, uint8_t bytes[8])
{
    if (letter == '?') {
        Truth truth = object_is_true(value);
        bytes[0] = truth == YES;
        return truth == FAILED ? FAILED : YES;
    }
    if (letter == 'c') {
        if (!is_bytes(value)) {
            raise_error(&TypeError, "expected a bytes object, not %T", value);
            return FAILED;
        }
        bytes[0] = AS_BYTES(value)->data[0];
        return AS_BYTES(value)->length == 1;
    }
    if (letter != 'f' && letter != 'd')
        return pack_integer(letter, value, bytes);
    double number;
    if (!object_to_double(value, &number))
        return FAILED;
    if (letter == 'f')
        memcpy(bytes, &(float){(float)number}, sizeof(float));
    else
        memcpy(bytes, &number, sizeof number);
    return YES;
}
