/* decimal.h: doubles to and from decimal digits, always correctly rounded.
 *
 * Seen from Python: repr(x) is the shortest text that reads back as x, and round(2.675, 2) is 2.67
 * because the double nearest to 2.675 lies just below it. */
#pragma once

#include "runtime/objects/format.h"

/* A double has at most 309 digits before the point, and only zeros beyond 1074 places after it. */
enum { MOST_WHOLE_DIGITS = 309, MOST_PLACES = 1074 };

/* The number 0.DIGITS times 10 to the `point`. Neither end of `digits` is a zero, and the number
 * zero has no digits and a `point` of 1. */
typedef struct {
    char *digits;
    int count, point;
    char room[MOST_WHOLE_DIGITS + MOST_PLACES + 8];
} Decimal;

/* These three take a finite value that is not negative. */
void decimal_shortest(Decimal *decimal, double value);
void decimal_with_digits(Decimal *decimal, double value, ssize_t digits);
void decimal_with_places(Decimal *decimal, double value, ssize_t places);

/* The double nearest to a value rounded to `places`, which may be negative. */
double double_round(double value, ssize_t places);

/* What float_format() does once it has checked the spec. With no type in the spec, `keeps_point`
 * writes 1 as "1.0". */
MUST_CHECK bool double_format(Builder *builder, double value, const FormatSpec *spec,
                              bool keeps_point);

Object *float_hex(Object *self, Args args);
Object *float_fromhex(Object *type, Args args);
