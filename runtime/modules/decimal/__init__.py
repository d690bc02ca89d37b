"""Decimal floating point: a sign, an int and a power of ten.

Each operation works out its result exactly, or with a few digits to spare and a last one that is
not zero, and `_fitted` then rounds that once to the precision of the context.
"""

import numbers
import re
import sys
from collections import namedtuple
from math import gcd, isqrt

from ._context import (MAX_EMAX, MAX_PREC, MIN_EMIN, ROUND_05UP, ROUND_CEILING,  # noqa: F401
                       ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP,
                       ROUND_UP, Context, ConversionSyntax, DecimalException, DivisionByZero,
                       DivisionImpossible, DivisionUndefined, Inexact, InvalidOperation, Overflow,
                       Rounded, checked_rounding, current, getcontext, localcontext, rounds_away,
                       setcontext)
from ._digits import POWERS, exp_of, length_of, ln_of, number_of, shifted, ten_to, text_of
from ._format import formatted, lay_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = [name for name in dir() if name[0].isupper() and name not in ("POWERS", "TYPE_CHECKING")]
__all__ += "Decimal", "DecimalTuple", "getcontext", "localcontext", "setcontext"

DecimalTuple = namedtuple("DecimalTuple", "sign digits exponent")

_NAN, _INFINITY = "NaN", "Infinity"
_LITERAL = re.compile(r"(?i)([-+]?)(?:(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d+))?|(inf|infinity|nan))")
_SPARE_DIGITS = 30


def _new(sign: int, coefficient: int, exponent: int, special: str = "") -> "Decimal":
    number = object.__new__(Decimal)
    number._sign, number._special = sign, special
    number._coefficient, number._exponent = coefficient, exponent
    return number


def _signalled(event: type, sign: int = 0, special: str = _NAN) -> "Decimal":
    """The result of an operation that went wrong, unless the context raises."""
    current[0]._signal(event)
    return _new(sign, 0, 0, special)


def _fitted(sign: int, coefficient: int, exponent: int) -> "Decimal":
    context, number = current[0], _new(sign, coefficient, exponent)
    precision = context.prec
    if coefficient < POWERS[precision if precision < 99 else 99] \
            and context.Emin <= exponent <= context.Emax - precision:
        return number
    least = max(exponent + length_of(coefficient), context.Emin + 1) - precision
    if least > exponent:
        number = number._rescaled(least, context.rounding, context)
        if length_of(number._coefficient) > precision:
            number = number._rescaled(least + 1, ROUND_DOWN)
    if coefficient and number.adjusted() > context.Emax:
        return _signalled(Overflow, sign, _INFINITY)
    return number


def _nearly(value: int, exponent: int) -> "Decimal":
    return _fitted(int(value < 0), abs(value) * 10 + 1, exponent - 1)


def _trimmed(coefficient: int, exponent: int, most: float) -> tuple[int, int]:
    """Without its trailing zeros, as long as the exponent stays at or below `most`."""
    while exponent < most and coefficient % 10 == 0:
        coefficient, exponent = coefficient // 10, exponent + 1
    return coefficient, exponent


def _parts_of(value: Any) -> tuple:
    if isinstance(value, str):
        if not (match := _LITERAL.fullmatch(value.strip().replace("_", ""))):
            return _parts_of(_signalled(ConversionSyntax))
        sign, whole, fraction, exponent, word = match.groups()
        if word:
            return int(sign == "-"), 0, 0, _NAN if word[0] in "nN" else _INFINITY
        return int(sign == "-"), number_of(whole + fraction), int(exponent or 0) - len(fraction), ""
    if isinstance(value, int):
        return int(value < 0), abs(value), 0, ""
    if isinstance(value, Decimal):
        return value._sign, value._coefficient, value._exponent, value._special
    if isinstance(value, float):
        if value - value != 0:
            return _parts_of(repr(float(value)))
        numerator, denominator = abs(value).as_integer_ratio()
        twos = denominator.bit_length() - 1
        return int(repr(float(value))[0] == "-"), numerator * 5 ** twos, -twos, ""
    if isinstance(value, (tuple, list)):
        sign, digits, exponent = value
        word = {"F": "inf", "n": "nan"}.get(exponent)
        return _parts_of("+-"[sign] + (word or f"0{''.join(map(str, digits))}e{exponent}"))
    raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")


def _add(left: "Decimal", right: "Decimal") -> "Decimal":
    if left._special or right._special:
        if left._special == right._special and left._sign != right._sign:
            return _signalled(InvalidOperation)
        return left if left._special else right
    if left._exponent < right._exponent:
        left, right = right, left
    low, exponent = right._coefficient, right._exponent
    if left._coefficient and left._exponent - exponent > 99:
        # One that is too small to reach the last place counts only as a nudge.
        limit = left._exponent - current[0].prec - 2
        if right.adjusted() < limit:
            low, exponent = min(low, 1), limit
    high = left._coefficient and left._coefficient * ten_to(left._exponent - exponent)
    if left._sign == right._sign:
        return _fitted(left._sign, high + low, exponent)
    if high == low:
        return _fitted(int(current[0].rounding == ROUND_FLOOR), 0, exponent)
    return _fitted(left._sign if high > low else right._sign, abs(high - low), exponent)


def _multiply(left: "Decimal", right: "Decimal") -> "Decimal":
    sign = left._sign ^ right._sign
    if left._special or right._special:
        return _new(sign, 0, 0, _INFINITY) if left and right else _signalled(InvalidOperation)
    return _fitted(sign, left._coefficient * right._coefficient, left._exponent + right._exponent)


def _divide(left: "Decimal", right: "Decimal") -> "Decimal":
    sign, ideal = left._sign ^ right._sign, left._exponent - right._exponent
    if right._special:
        return _signalled(InvalidOperation) if left._special \
            else _new(sign, 0, current[0].Emin - current[0].prec + 1)
    if left._special:
        return _new(sign, 0, 0, _INFINITY)
    if not right:
        return _signalled(DivisionByZero, sign, _INFINITY) if left \
            else _signalled(DivisionUndefined)
    quotient, remainder = divmod(left._coefficient, right._coefficient)
    if not remainder:
        return _fitted(sign, quotient, ideal)
    places = current[0].prec + length_of(right._coefficient) + 1
    quotient, remainder = divmod(left._coefficient * ten_to(places), right._coefficient)
    if remainder:
        return _fitted(sign, quotient * 10 + 1, ideal - places - 1)
    return _fitted(sign, *_trimmed(quotient, ideal - places, ideal))


def _whole_part(left: "Decimal", right: "Decimal") -> "Decimal":
    sign = left._sign ^ right._sign
    if left._special or not right:
        return _divide(left, right)
    if right._special or not left or left.adjusted() < right.adjusted():
        return _new(sign, 0, 0)
    if left.adjusted() - right.adjusted() <= current[0].prec:
        quotient = abs(left._scaled(-right._exponent)) // right._coefficient
        if length_of(quotient) <= current[0].prec:
            return _new(sign, quotient, 0)
    return _signalled(DivisionImpossible)


def _remainder(left: "Decimal", right: "Decimal") -> "Decimal":
    if left._special or not right:
        return _signalled(InvalidOperation if left else DivisionUndefined)
    if right._special:
        return left * 1
    if (times := _whole_part(left, right))._special:
        return times
    taken = _new(1 - left._sign, times._coefficient * right._coefficient, right._exponent)
    return _add(left, taken).copy_sign(left)


def _power(base: "Decimal", power: "Decimal") -> "Decimal":
    is_whole = not power._special and power == power.to_integral_value()
    if not (base or power) or base._sign and base and not is_whole:
        return _signalled(InvalidOperation)
    sign, size = base._sign and is_whole and int(power) & 1, base.copy_abs()
    if not power:
        return _new(0, 1, 0)
    if not base or base._special or power._special and size != 1:
        return _new(int(sign), 0, 0, _INFINITY if (size > 1) != power._sign else "")
    if is_whole and abs(times := int(power)) * (base._coefficient - 1).bit_length() < 10 ** 6:
        exact = _new(int(sign), base._coefficient ** abs(times), base._exponent * abs(times))
        return exact * 1 if times > 0 else 1 / exact
    places = current[0].prec + _SPARE_DIGITS + max(power.adjusted(), 0)
    logarithm = ln_of(base._coefficient, base._exponent, places) * power._scaled(places)
    value, exponent = exp_of(shifted(logarithm, -places), places)
    return (_nearly if logarithm else _to_nearest)(-value if sign else value, exponent)


def _operator(operation: Callable, is_reflected: bool = False) -> Callable:
    def method(self: "Decimal", other: Any) -> Any:
        if type(other) is not Decimal:
            if not isinstance(other, (int, Decimal)):
                return NotImplemented
            other = _new(*_parts_of(other))
        if is_reflected:
            self, other = other, self
        if self._special is _NAN or other._special is _NAN:
            return self if self._special is _NAN else other
        return operation(self, other)
    return method


def _operators(operation: Callable) -> tuple[Callable, Callable]:
    return _operator(operation), _operator(operation, True)


def _order(left: "Decimal", right: "Decimal") -> int:
    """-1, 0 or 1."""
    gap = 0
    if left._special or right._special or abs(left._exponent - right._exponent) > 99:
        # Signs and lengths may settle it, which spares building a huge int.
        sign, other_sign = (bool(number) * (1 - 2 * number._sign) for number in (left, right))
        gap = sign - other_sign or sign * (len(left._special) - len(right._special)
                                           or left.adjusted() - right.adjusted())
    if not gap:
        places = -min(left._exponent, right._exponent)
        gap = left._scaled(places) - right._scaled(places)
    return (gap > 0) - (gap < 0)


def _comparison(*orders: int) -> Callable:
    def method(self: "Decimal", other: Any) -> Any:
        if isinstance(other, (int, float)):
            other = Decimal(other)
        elif not isinstance(other, Decimal):
            if not isinstance(other, numbers.Rational):
                return NotImplemented
            self = _new(self._sign, self._coefficient * int(other.denominator), self._exponent,
                        self._special)
            other = Decimal(other.numerator)
        if self._special is not _NAN and other._special is not _NAN:
            return _order(self, other) in orders
        if orders != (0,):
            _signalled(InvalidOperation)
        return False
    return method


class Decimal:
    __slots__ = "_sign", "_coefficient", "_exponent", "_special"
    _sign: int
    _coefficient: int
    _exponent: int
    _special: str

    def __new__(cls, value: Any = "0") -> "Decimal":
        self = object.__new__(cls)
        self._sign, self._coefficient, self._exponent, self._special = _parts_of(value)
        return self

    @classmethod
    def from_float(cls, f: float, /) -> "Decimal":
        if not isinstance(f, (int, float)):
            raise TypeError("argument must be int or float")
        return cls(f)

    __add__, __radd__ = _operators(_add)
    __sub__, __rsub__ = _operators(lambda left, right: _add(left, right.copy_negate()))
    __mul__, __rmul__ = _operators(_multiply)
    __truediv__, __rtruediv__ = _operators(_divide)
    __floordiv__, __rfloordiv__ = _operators(_whole_part)
    __mod__, __rmod__ = _operators(_remainder)
    __divmod__, __rdivmod__ = _operators(lambda left, right: (left // right, left % right))
    __pow__, __rpow__ = _operators(_power)
    __lt__, __le__, __eq__ = _comparison(-1), _comparison(-1, 0), _comparison(0)
    __gt__, __ge__ = _comparison(1), _comparison(1, 0)
    compare = _operator(lambda left, right: Decimal(_order(left, right)))

    def __pos__(self) -> "Decimal":
        return self + _new(0, 0, self._exponent)

    def __neg__(self) -> "Decimal":
        return _new(0, 0, self._exponent) - self

    def __abs__(self) -> "Decimal":
        return +self.copy_abs()

    def copy_sign(self, other: Any) -> "Decimal":
        return _new(Decimal(other)._sign, self._coefficient, self._exponent, self._special)

    def copy_abs(self) -> "Decimal":
        return _new(0, self._coefficient, self._exponent, self._special)

    def copy_negate(self) -> "Decimal":
        return _new(1 - self._sign, self._coefficient, self._exponent, self._special)

    def _moved(self, places: int) -> "Decimal":
        return _new(self._sign, self._coefficient, self._exponent + places, self._special)

    def _scaled(self, places: int) -> int:
        """int(self * 10 ** places)."""
        size = self._coefficient and shifted(self._coefficient, self._exponent + places)
        return -size if self._sign else size

    def _rescaled(self, exponent: int, rounding: str, context: Any = None) -> "Decimal":
        """With this exponent. A context is told of any digits that are lost."""
        lost = exponent - self._exponent
        if lost <= 0 or not self._coefficient:
            padded = self._coefficient and self._coefficient * ten_to(-lost)
            return _new(self._sign, padded, exponent)
        unit = ten_to(min(lost, self._coefficient.bit_length() + 1))
        kept, rest = divmod(self._coefficient, unit)
        if rest and rounds_away(rounding, self._sign, kept, 2 * rest - unit):
            kept += 1
        if context:
            for event in (Inexact, Rounded) if rest else (Rounded,):
                context._signal(event)
        return _new(self._sign, kept, exponent)

    def quantize(self, exp: Any, rounding: str | None = None) -> "Decimal":
        if not isinstance(exp, (int, Decimal)):
            raise TypeError(f"conversion from {type(exp).__name__} to Decimal is not supported")
        exp, context = Decimal(exp), current[0]
        if self._special or exp._special:
            return self + exp if _NAN in (self._special, exp._special) \
                else self if self._special == exp._special else _signalled(InvalidOperation)
        if not self or self.adjusted() - exp._exponent < context.prec:
            number = self._rescaled(exp._exponent, checked_rounding(rounding or context.rounding),
                                    context)
            if length_of(number._coefficient) <= context.prec:
                return number
        return _signalled(InvalidOperation)

    def to_integral_value(self, rounding: str | None = None) -> "Decimal":
        if self._exponent >= 0:
            return self
        return self._rescaled(0, checked_rounding(rounding or current[0].rounding))

    to_integral = to_integral_value

    def normalize(self) -> "Decimal":
        number = self * 1
        if not number._coefficient:
            return number._moved(-number._exponent)
        return _new(number._sign, *_trimmed(number._coefficient, number._exponent, MAX_EMAX))

    def scaleb(self, other: Any) -> "Decimal":
        return self._moved(int(other)) * 1 if other == int(other) else _signalled(InvalidOperation)

    def sqrt(self) -> "Decimal":
        if self._special is not _NAN and self._sign and self:
            return _signalled(InvalidOperation)
        if self._special:
            return self
        ideal, places = self._exponent // 2, current[0].prec + 1
        square = self._coefficient * ten_to(self._exponent % 2 + 2 * places)
        if (root := isqrt(square)) ** 2 == square:
            return _fitted(self._sign, *_trimmed(root, ideal - places, ideal))
        return _to_nearest(root, ideal - places)

    def exp(self) -> "Decimal":
        if self._special or not self:
            return self if self._special is _NAN else Decimal(2) ** self
        places = current[0].prec + _SPARE_DIGITS
        return _to_nearest(*exp_of(self._scaled(places), places))

    def _logarithm(self, is_decimal: bool) -> "Decimal":
        if self._special is not _NAN and self._sign and self:
            return _signalled(InvalidOperation)
        if self._special or not self:
            return self or _new(1, 0, 0, _INFINITY)
        length = length_of(self._coefficient)
        if self._coefficient == ten_to(length - 1) and (is_decimal or not self.adjusted()):
            return Decimal(self.adjusted()) * 1
        places = current[0].prec + _SPARE_DIGITS + length  # near 1, that many digits may cancel
        value = ln_of(self._coefficient, self._exponent, places)
        return _to_nearest(value * ten_to(places) // ln_of(10, 0, places) if is_decimal else value,
                           -places)

    def ln(self) -> "Decimal":
        return self._logarithm(False)

    def log10(self) -> "Decimal":
        return self._logarithm(True)

    def adjusted(self) -> int:
        return self._exponent + length_of(self._coefficient) - 1

    def is_nan(self) -> bool:
        return self._special is _NAN

    def is_infinite(self) -> bool:
        return self._special is _INFINITY

    def is_finite(self) -> bool:
        return not self._special

    def is_signed(self) -> bool:
        return bool(self._sign)

    def is_zero(self) -> bool:
        return not self

    def as_tuple(self) -> DecimalTuple:
        digits = () if self.is_nan() else tuple(map(int, text_of(self._coefficient)))
        exponent = {_NAN: "n", _INFINITY: "F"}.get(self._special, self._exponent)
        return DecimalTuple(self._sign, digits, exponent)

    def _require_finite(self, goal: str) -> None:
        if self._special:
            raise (ValueError if self.is_nan() else OverflowError)(
                f"cannot convert {self._special} to {goal}")

    def as_integer_ratio(self) -> tuple[int, int]:
        self._require_finite("integer ratio")
        places = max(-self._exponent, 0)
        common = gcd(self._scaled(places), ten_to(places))
        return self._scaled(places) // common, ten_to(places) // common

    def _to_int(self, rounding: str) -> int:
        self._require_finite("integer")
        return self._rescaled(0, rounding)._scaled(0)

    def __int__(self) -> int:
        return self._to_int(ROUND_DOWN)

    __trunc__ = __int__

    def __floor__(self) -> int:
        return self._to_int(ROUND_FLOOR)

    def __ceil__(self) -> int:
        return self._to_int(ROUND_CEILING)

    def __round__(self, ndigits: int | None = None) -> Any:
        return self._to_int(ROUND_HALF_EVEN) if ndigits is None \
            else self.quantize(_new(0, 1, -ndigits))

    def __float__(self) -> float:
        return float(str(self))

    def __bool__(self) -> bool:
        return bool(self._coefficient or self._special)

    def __hash__(self) -> int:
        if self._special:
            return object.__hash__(self) if self.is_nan() else hash(float(self))
        size = self._coefficient * pow(10, self._exponent, sys.hash_info.modulus)
        return hash(-size if self._sign else size)

    def __str__(self) -> str:
        return "-" * self._sign + (
            self._special or "".join(lay_out(self._coefficient, self._exponent, "G")))

    def __repr__(self) -> str:
        return f"Decimal('{Decimal.__str__(self)}')"

    __format__ = formatted

    def __reduce__(self) -> tuple:
        return type(self), (str(self),)


def _to_nearest(value: int, exponent: int) -> Decimal:
    """Roots, logarithms and exp() ignore the context's way of rounding."""
    context = current[0]
    rounding, context.rounding = context.rounding, ROUND_HALF_EVEN
    try:
        return _nearly(value, exponent)
    finally:
        context.rounding = rounding


numbers.Number.register(Decimal)
