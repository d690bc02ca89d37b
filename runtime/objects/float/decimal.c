/* decimal.c: the digits of a double, and the double for some digits.
 *
 * Everyday values need only 128-bit integers. The rest go to std::to_chars, since C has no function
 * for the shortest digits, and to strtod. */
#include "runtime/objects/float/decimal.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "runtime/objects/int/big.h"
#include "runtime/objects/numeral.h"

/* C++'s std::to_chars for a double, by the names that its ABI fixes. */
typedef struct {
    char *end;
    int error;
} Written;
typedef enum { SCIENTIFIC = 1, FIXED = 2 } Notation;
Written to_chars_shortest(char *start, char *end, double value,
                          Notation notation) __asm__("_ZSt8to_charsPcS_dSt12chars_format");
Written to_chars(char *start, char *end, double value, Notation notation,
                 int places) __asm__("_ZSt8to_charsPcS_dSt12chars_formati");

static const uint64_t powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,
                                         1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13,
                                         1e14, 1e15, 1e16, 1e17, 1e18, 1e19};
enum { MOST_QUICK_DIGITS = COUNT_OF(powers_of_ten) - 1 };

static void set_digits(Decimal *decimal, char *start, char *end, int point)
{
    for (; start < end && *start == '0'; start++)
        point--;
    while (start < end && end[-1] == '0')
        end--;
    decimal->digits = start;
    decimal->count = (int)(end - start);
    decimal->point = start < end ? point : 1;
}

/* From "d.ddde+XX" or "de+XX" in the decimal's own room. */
static void read_scientific(Decimal *decimal, char *end)
{
    int exponent = 0;
    for (int unit = 1; *--end >= '0'; unit *= 10)
        exponent += unit * (*end - '0');
    char *start = decimal->room;
    if (start[1] == '.') {
        start[1] = start[0];
        start++;
    }
    set_digits(decimal, start, end - 1, (*end == '-' ? -exponent : exponent) + 1);
}

#define ROOM(decimal) (decimal)->room, (decimal)->room + sizeof(decimal)->room

void decimal_shortest(Decimal *decimal, double value)
{
    read_scientific(decimal, to_chars_shortest(ROOM(decimal), value, SCIENTIFIC).end);
}

/* value * 10**places, rounded half to even. False if that cannot be had from one product. */
static bool scale_quickly(double value, ssize_t places, uint64_t *result)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    enum { FRACTION_BITS = DBL_MANT_DIG - 1 };
    int shift = DBL_MAX_EXP - 1 + FRACTION_BITS - (int)(bits >> FRACTION_BITS);
    if ((size_t)places > MOST_QUICK_DIGITS || shift < 1 || shift > 127)
        return false;
    uint64_t hidden_bit = (uint64_t)1 << FRACTION_BITS;
    TwoLimbs product = (TwoLimbs)((bits & (hidden_bit - 1)) | hidden_bit) * powers_of_ten[places];
    TwoLimbs under_half = ((TwoLimbs)1 << (shift - 1)) - 1;
    TwoLimbs scaled = (product + under_half + (product >> shift & 1)) >> shift;
    *result = (uint64_t)scaled;
    return scaled <= UINT64_MAX;
}

static void set_scaled(Decimal *decimal, uint64_t scaled, int places)
{
    char *end = decimal->room + MOST_QUICK_DIGITS + 1;
    char *start = write_decimal_backwards(end, scaled);
    set_digits(decimal, start, end, (int)(end - start) - places);
}

void decimal_with_digits(Decimal *decimal, double value, ssize_t digits)
{
    int places = digits > MOST_PLACES ? MOST_PLACES : (int)digits - 1;
    read_scientific(decimal, to_chars(ROOM(decimal), value, SCIENTIFIC, places).end);
}

void decimal_with_places(Decimal *decimal, double value, ssize_t places)
{
    uint64_t scaled;
    if (scale_quickly(value, places, &scaled)) {
        set_scaled(decimal, scaled, (int)places);
        return;
    }
    places = places > MOST_PLACES ? MOST_PLACES : places;
    char *start = decimal->room, *end = to_chars(ROOM(decimal), value, FIXED, (int)places).end;
    int whole = (int)(end - start - (places ? places + 1 : 0));
    if (places) {
        memmove(start + 1, start, whole);
        start++;
    }
    set_digits(decimal, start, end, whole);
}

/* The double nearest to digits * 10**exponent, where the exponent indexes `powers_of_ten`. */
static double scale_to_double(uint64_t digits, int exponent)
{
    uint64_t power = powers_of_ten[abs(exponent)];
    if (digits <= (uint64_t)1 << DBL_MANT_DIG) /* both are exact, so the result is rounded once */
        return exponent < 0 ? (double)digits / (double)power : (double)digits * (double)power;
    if (exponent >= 0)
        return (double)((TwoLimbs)digits * power);
    /* A quotient of 62 or 63 bits (the power is at least 10), the last of which stands for the
     * remainder. */
    int shift = 62 + bit_length_of(power) - bit_length_of(digits);
    TwoLimbs top = (TwoLimbs)digits << shift;
    int64_t quotient = (int64_t)(top / power);
    return (double)(quotient | ((TwoLimbs)quotient * power != top)) /
           (double)((TwoLimbs)1 << shift);
}

/* There must be room for an exponent after the digits. */
static double digits_to_double(char *digits, int count, int64_t exponent)
{
    sprintf(digits + count, "e%ld", exponent);
    return count ? strtod(digits, NULL) : 0;
}

/* Rounds to tens, hundreds and so on, by looking at all of the value's digits. */
static double round_whole_digits(double value, int places)
{
    Decimal exact;
    decimal_with_digits(&exact, value, MOST_PLACES);
    int kept = exact.point + places;
    if (kept < 0 || kept >= exact.count)
        return kept < 0 ? 0 : value;
    char digits[MOST_WHOLE_DIGITS + 32] = "0";
    memcpy(digits + 1, exact.digits, kept);
    char next = exact.digits[kept];
    if (next > '5' || (next == '5' && (exact.count > kept + 1 || digits[kept] & 1))) {
        int at = kept;
        for (; digits[at] == '9'; at--)
            digits[at] = '0';
        digits[at]++;
    }
    return digits_to_double(digits, kept + 1, -places);
}

double double_round(double value, ssize_t places)
{
    uint64_t scaled;
    if (scale_quickly(fabs(value), places, &scaled))
        return copysign(scale_to_double(scaled, -(int)places), value);
    if (!isfinite(value) || places > DBL_DECIMAL_DIG + MOST_WHOLE_DIGITS)
        return value;
    if (places < 0)
        return copysign(
            places < -MOST_WHOLE_DIGITS ? 0 : round_whole_digits(fabs(value), (int)places), value);
    Decimal rounded;
    decimal_with_places(&rounded, fabs(value), places);
    return copysign(digits_to_double(rounded.digits, rounded.count, rounded.point - rounded.count),
                    value);
}

/* The digits read so far, from the first that is not zero, times 10 to the `exponent`. Beyond
 * MOST_PLACES, all that can still matter is whether any digit is not zero. */
typedef struct {
    uint64_t value; /* while there are few enough */
    int count;
    int64_t exponent;
    char digits[MOST_PLACES + 32];
} Significand;

ALWAYS_INLINE bool take_digits(Reader *reader, Significand *number, bool is_fraction)
{
    Reader ahead = *reader;
    for (int digit; (digit = reader_take_digit(&ahead, 10)) >= 0;) {
        number->exponent -= is_fraction;
        if (UNLIKELY(number->count == MOST_PLACES)) {
            number->digits[MOST_PLACES - 1] |= digit != 0;
            number->exponent++;
        } else if (digit || number->count) {
            number->value = number->value * 10 + digit;
            number->digits[number->count++] = (char)('0' + digit);
        }
    }
    bool found = ahead.at != reader->at;
    *reader = ahead;
    return found;
}

int64_t reader_take_exponent(Reader *reader, char letter)
{
    Reader ahead = *reader;
    if (!reader_take(&ahead, letter))
        return 0;
    bool is_negative = reader_take_sign(&ahead);
    int64_t exponent = 0;
    for (int digit; (digit = reader_take_digit(&ahead, 10)) >= 0; *reader = ahead)
        exponent = exponent < INT64_MAX / 40 ? exponent * 10 + digit : INT64_MAX / 4;
    return is_negative ? -exponent : exponent;
}

bool reader_take_infinity_or_nan(Reader *reader, double *result)
{
    *result = reader_peek(reader) == 'n' ? NAN : INFINITY;
    return reader_take_word(reader, "infinity") || reader_take_word(reader, "inf") ||
           reader_take_word(reader, "nan");
}

bool reader_take_float(Reader *reader, double *result)
{
    Reader ahead = *reader;
    bool is_negative = reader_take_sign(&ahead);
    Significand number;
    number.value = number.count = number.exponent = 0;
    bool has_digits = take_digits(&ahead, &number, false);
    if (!has_digits && reader_peek(&ahead) != '.') {
        if (!reader_take_infinity_or_nan(&ahead, result))
            return false;
    } else {
        if (reader_take(&ahead, '.') && !take_digits(&ahead, &number, true) && !has_digits)
            return false;
        int64_t exponent = number.exponent + reader_take_exponent(&ahead, 'e');
        *result = number.count <= MOST_QUICK_DIGITS && magnitude_of(exponent) <= MOST_QUICK_DIGITS
                      ? scale_to_double(number.value, (int)exponent)
                      : digits_to_double(number.digits, number.count, exponent);
    }
    *result = is_negative ? -*result : *result;
    *reader = ahead;
    return true;
}
