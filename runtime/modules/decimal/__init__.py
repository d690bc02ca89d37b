"""Decimal floating point. The type is written in C, and its rarer methods are added to it here.

As in the C, a result is first worked out with digits to spare. Multiplying it by 1 then rounds it
to the precision of the context.
"""

import numbers
import operator
from collections import namedtuple
from math import gcd, isqrt

from _decimal_core import Decimal, extend, invalid, new

from ._context import (MAX_EMAX, MAX_PREC, MIN_EMIN, ROUND_05UP, ROUND_CEILING,  # noqa: F401
                       ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP,
                       ROUND_UP, Context, ConversionSyntax, DecimalException, DivisionByZero,
                       DivisionImpossible, DivisionUndefined, Inexact, InvalidOperation, Overflow,
                       Rounded, _error_for, getcontext, localcontext, setcontext)
from ._series import exp_of, ln_of, shifted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [name for name in dir() if name[0].isupper() and name != "TYPE_CHECKING"]
__all__ += "DecimalTuple", "getcontext", "localcontext", "setcontext"

DecimalTuple = namedtuple("DecimalTuple", "sign digits exponent")

_INFINITE, _NAN = 1, 2  # values of `_special`
_INFINITIES = Decimal("Infinity"), Decimal("-Infinity")
_COMPARISONS = operator.lt, operator.le, operator.eq, operator.ne, operator.gt, operator.ge
_SPARE_DIGITS = 30


def _text_of_parts(parts: Any) -> str:
    sign, digits, exponent = parts
    if sign not in (0, 1):
        raise ValueError("sign must be an integer with the value 0 or 1")
    if not all(digit in range(10) for digit in digits):
        raise ValueError("coefficient must be a tuple of digits")
    text = "".join(map(str, digits))
    return "+-"[sign] + {"F": "inf", "n": f"nan{text}"}.get(exponent, f"0{text}e{exponent}")


def _compare_unlike(number: Decimal, other: Any, code: int) -> Any:
    compare = _COMPARISONS[code]
    if isinstance(other, complex) and compare in (operator.eq, operator.ne):
        return compare((number == other.real, other.imag), (True, 0))
    if not isinstance(other, numbers.Rational):
        return NotImplemented
    if not number._special:
        number = new(number._sign, number._coefficient * int(other.denominator), number._exponent)
    return compare(number, int(other.numerator))


def _scaled(number: Decimal, places: int) -> int:
    """int(number * 10 ** places)."""
    size = number._coefficient and shifted(number._coefficient, number._exponent + places)
    return -size if number._sign else size


def _nearly(value: int, exponent: int) -> Decimal:
    farthest = 3 * MAX_EMAX // 2  # out of any context's range, and within the type's
    return new(value < 0, abs(value) * 10 + 1, max(-farthest, min(exponent - 1, farthest))) * 1


def _to_nearest(value: int, exponent: int) -> Decimal:
    """Roots, logarithms and exp() ignore the context's way of rounding."""
    context = getcontext()
    rounding, context.rounding = context.rounding, ROUND_HALF_EVEN
    try:
        return _nearly(value, exponent)
    finally:
        context.rounding = rounding


def _power(base: Decimal, power: Decimal) -> Decimal:
    """The powers that the C leaves: those with a zero or an infinity, and by way of a logarithm."""
    is_whole = not power._special and power == power.to_integral_value()
    if not (base or power) or base._sign and base and not is_whole:
        return invalid()
    sign, size = base._sign and is_whole and int(power) & 1, base.copy_abs()
    if not power or is_whole and str(size) == "1":
        return new(sign, 1, 0)
    if not base or base._special or power._special and size != 1:
        return _INFINITIES[sign] if (size > 1) != power._sign else new(sign, 0, 0)
    places = getcontext().prec + _SPARE_DIGITS + max(power.adjusted(), 0)
    logarithm = ln_of(size, places) * _scaled(power, places)
    value, exponent = exp_of(shifted(logarithm, -places), places)
    return (_nearly if logarithm else _to_nearest)(-value if sign else value, exponent)


def _logarithm(number: Decimal, is_decimal: bool) -> Decimal:
    if not number.is_nan() and number._sign and number:
        return invalid()
    if number._special or not number:
        return number or _INFINITIES[1]
    if number._coefficient == 10 ** (number._length - 1) and (is_decimal or not number.adjusted()):
        return Decimal(number.adjusted()) * 1
    places = getcontext().prec + _SPARE_DIGITS + number._length  # near 1, that many may cancel
    value = ln_of(number, places)
    return _to_nearest(value * 10 ** places // ln_of(Decimal(10), places) if is_decimal else value,
                       -places)


def _with_sign(number: Decimal, sign: int) -> Decimal:
    if number._special:
        return Decimal("+-"[sign] + ("nan" if number.is_nan() else "inf"))
    return new(sign, number._coefficient, number._exponent)


class _Members:
    @classmethod
    def from_float(cls: Any, f: float, /) -> Decimal:
        if not isinstance(f, (int, float)):
            raise TypeError("argument must be int or float")
        return cls(f)

    def compare(self: Decimal, other: Any) -> Decimal:
        if self.is_nan() or Decimal(other).is_nan():
            return self + other
        return Decimal((self > other) - (self < other))

    def copy_sign(self: Decimal, other: Any) -> Decimal:
        return _with_sign(self, Decimal(other)._sign)

    def copy_abs(self: Decimal) -> Decimal:
        return _with_sign(self, 0)

    def copy_negate(self: Decimal) -> Decimal:
        return _with_sign(self, 1 - self._sign)

    def normalize(self: Decimal) -> Decimal:
        if (number := self * 1)._special or not number:
            return number or new(number._sign, 0, 0)
        return new(number._sign, number._coefficient, number._exponent, trim_to=MAX_EMAX)

    def scaleb(self: Decimal, other: Any) -> Decimal:
        return self * new(0, 1, int(other)) if other == int(other) else invalid()

    def sqrt(self: Decimal) -> Decimal:
        if not self.is_nan() and self._sign and self:
            return invalid()
        if self._special:
            return self
        ideal, places = self._exponent // 2, getcontext().prec + 1
        square = shifted(self._coefficient, self._exponent % 2 + 2 * places)
        if (root := isqrt(square)) ** 2 == square:
            return new(self._sign, root, ideal - places, trim_to=ideal) * 1
        return _to_nearest(root, ideal - places)

    def exp(self: Decimal) -> Decimal:
        if self._special or not self:
            return self if self.is_nan() else Decimal(2) ** self
        places = getcontext().prec + _SPARE_DIGITS
        return _to_nearest(*exp_of(_scaled(self, places), places))

    def ln(self: Decimal) -> Decimal:
        return _logarithm(self, False)

    def log10(self: Decimal) -> Decimal:
        return _logarithm(self, True)

    def adjusted(self: Decimal) -> int:
        return self._exponent + self._length - 1

    def is_nan(self: Decimal) -> bool:
        return self._special == _NAN

    def is_infinite(self: Decimal) -> bool:
        return self._special == _INFINITE

    def is_finite(self: Decimal) -> bool:
        return not self._special

    def is_signed(self: Decimal) -> bool:
        return bool(self._sign)

    def is_zero(self: Decimal) -> bool:
        return not self

    def as_tuple(self: Decimal) -> DecimalTuple:
        digits = () if self.is_nan() else tuple(map(int, str(Decimal(self._coefficient))))
        return DecimalTuple(self._sign, digits, (self._exponent, "F", "n")[self._special])

    def as_integer_ratio(self: Decimal) -> tuple[int, int]:
        if self._special:
            raise (ValueError if self.is_nan() else OverflowError)(
                f"cannot convert {self.copy_abs()} to integer ratio")
        places = max(-self._exponent, 0)
        common = gcd(_scaled(self, places), 10 ** places)
        return _scaled(self, places) // common, 10 ** places // common

    def __trunc__(self: Decimal) -> int:
        return int(self)

    def __floor__(self: Decimal) -> int:
        return int(self.to_integral_value(ROUND_FLOOR))

    def __ceil__(self: Decimal) -> int:
        return int(self.to_integral_value(ROUND_CEILING))

    def __reduce__(self: Decimal) -> tuple:
        return type(self), (str(self),)

    def __copy__(self: Decimal) -> Decimal:
        return self

    def __deepcopy__(self: Decimal, memo: Any) -> Decimal:
        return self

    to_integral = Decimal.to_integral_value


extend({name: member for name, member in vars(_Members).items()
        if callable(member) or isinstance(member, classmethod)})
numbers.Number.register(Decimal)
