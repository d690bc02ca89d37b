"""Ints as decimal digits, of any length, and the series for exp and ln in fixed point."""

from math import isqrt

_SAFE_LENGTH = 600  # no limit on int() and str() is lower than this
POWERS = [10 ** power for power in range(100)]


def ten_to(power: int) -> int:
    return POWERS[power] if power < len(POWERS) else 10 ** power


def length_of(number: int) -> int:
    least = max(number.bit_length() - 1, 0) * 30_102_999_566 // 10 ** 11 + 1
    return least + (number >= ten_to(least))


def text_of(number: int) -> str:
    if number.bit_length() <= 3 * _SAFE_LENGTH:
        return str(number)
    half = length_of(number) // 2
    high, low = divmod(number, ten_to(half))
    return text_of(high) + text_of(low).zfill(half)


def number_of(digits: str) -> int:
    if len(digits) <= _SAFE_LENGTH:
        return int(digits)
    half = len(digits) // 2
    return number_of(digits[:-half]) * ten_to(half) + number_of(digits[-half:])


def shifted(number: int, places: int) -> int:
    return number * ten_to(places) if places >= 0 else number // ten_to(-places)


# Below, a number x is held as the int x * one. The last few digits of a result are noise.

_HALVINGS = 12  # each makes a series converge faster, and costs a third of a digit


def _ln_near_one(x: int, one: int) -> int:
    """For 1 <= x <= 10: square roots bring x towards 1, and then ln x = 2 atanh((x-1) / (x+1))."""
    for _ in range(_HALVINGS):
        x = isqrt(x * one)
    power = (x - one) * one // (x + one)
    square, total, odd = power * power // one, 0, 1
    while power:
        total, power, odd = total + power // odd, power * square // one, odd + 2
    return total << _HALVINGS + 1


def ln_of(coefficient: int, exponent: int, places: int) -> int:
    one, whole = ten_to(places), length_of(coefficient) - 1
    return (_ln_near_one(shifted(coefficient, places - whole), one)
            + (exponent + whole) * _ln_near_one(10 * one, one))


def exp_of(x: int, places: int) -> tuple[int, int]:
    """A coefficient and an exponent."""
    one = ten_to(places)
    tens, x = divmod(x, ln_of(10, 0, places))
    total, term, count = 0, one, 0
    while term:
        count += 1
        total, term = total + term, term * x // (one * count << _HALVINGS)
    for _ in range(_HALVINGS):
        total = total * total // one
    return total, tens - places
