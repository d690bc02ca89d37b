"""The series for exp and ln, in fixed point.

A number x is held as the int x * one. The last few digits of a result are noise.
"""

from math import isqrt

from _decimal_core import Decimal

_HALVINGS = 12  # each makes a series converge faster, and costs a third of a digit


def shifted(number: int, places: int) -> int:
    return number * 10 ** places if places >= 0 else number // 10 ** -places


def _ln_near_one(x: int, one: int) -> int:
    """For 1 <= x <= 10: square roots bring x towards 1, and then ln x = 2 atanh((x-1) / (x+1))."""
    for _ in range(_HALVINGS):
        x = isqrt(x * one)
    power = (x - one) * one // (x + one)
    square, total, odd = power * power // one, 0, 1
    while power:
        total, power, odd = total + power // odd, power * square // one, odd + 2
    return total << _HALVINGS + 1


def ln_of(number: Decimal, places: int) -> int:
    one, whole = 10 ** places, number._length - 1
    return (_ln_near_one(shifted(number._coefficient, places - whole), one)
            + number.adjusted() * _ln_near_one(10 * one, one))


def exp_of(x: int, places: int) -> tuple[int, int]:
    """A coefficient and an exponent."""
    one = 10 ** places
    tens, x = divmod(x, _ln_near_one(10 * one, one))
    total, term, count = 0, one, 0
    while term:
        count += 1
        total, term = total + term, term * x // (one * count << _HALVINGS)
    for _ in range(_HALVINGS):
        total = total * total // one
    return total, tens - places
