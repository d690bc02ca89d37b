"""Exact rational numbers. A Fraction is always in lowest terms, with a positive denominator."""

import operator
import sys
from math import gcd, inf, isfinite
from numbers import Complex, Rational, Real

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = ["Fraction"]

_allocate = object.__new__
_MODULUS = sys.hash_info.modulus
_LITERAL = (r"\s*([-+]?)(?=\.?\d)(DIGITS)?"
            r"(?:\s*/\s*(DIGITS)|(?:\.(DIGITS)?)?(?:[eE]([-+]?DIGITS))?)\s*"
            ).replace("DIGITS", r"\d+(?:_\d+)*")
_FORMAT = (r"(?as)(?:(.)?([<>=^]))?([-+ ]?)(z?)(#?)(0(?=\d))?(\d*)([,_]?)"
           r"(?:(?:\.(\d+))?([eEfFgG%]))?")


def _parse(text: str) -> tuple[int, int]:
    import re
    match = re.fullmatch(_LITERAL, text)
    if match is None:
        raise ValueError(f"Invalid literal for Fraction: {text!r}")
    sign, whole, below, decimals, exponent = match.groups("")
    shift = int(exponent or 0) - len(decimals.replace("_", ""))
    return int(sign + whole + decimals) * 10 ** max(shift, 0), int(below or 10 ** max(-shift, 0))


def _lowest(numerator: int, denominator: int) -> "Fraction":
    """A Fraction from terms that are known to be in order."""
    fraction = _allocate(Fraction)
    fraction._numerator = numerator
    fraction._denominator = denominator
    return fraction


# Arithmetic on a/b and c/d. Common factors are taken out early, to keep the products small.

def _add(a: int, b: int, c: int, d: int) -> "Fraction":
    shared = gcd(b, d)
    if shared == 1:
        return _lowest(a * d + c * b, b * d)
    b //= shared
    top = a * (d // shared) + c * b
    shared = gcd(top, shared)
    return _lowest(top // shared, b * (d // shared))


def _multiply(a: int, b: int, c: int, d: int) -> "Fraction":
    first, second = gcd(a, d), gcd(c, b)
    return _lowest((a // first) * (c // second), (b // second) * (d // first))


def _divide(a: int, b: int, c: int, d: int) -> "Fraction":
    if c == 0:
        raise ZeroDivisionError("Fraction(1, 0)")
    return _multiply(a, b, d, c) if c > 0 else _multiply(a, b, -d, -c)


def _divmod(a: int, b: int, c: int, d: int) -> tuple:
    quotient, rest = divmod(a * d, c * b)
    return quotient, Fraction(rest, b * d)


def _power(a: int, b: int, c: int, d: int) -> "Any":
    if d != 1:
        return (a / b) ** (c / d)
    if c >= 0:
        return _lowest(a ** c, b ** c)
    return _divide(1, 1, a ** -c, b ** -c)


def _arithmetic(exact: "Callable", inexact: "Callable") -> "tuple[Any, Any]":
    """An operator and its reflection: exact among rationals, through float with other numbers."""
    takes_complex = inexact not in (operator.floordiv, operator.mod, divmod)

    def forward(self: "Fraction", other: "Any") -> "Any":
        if type(other) is Fraction:
            return exact(self._numerator, self._denominator, other._numerator, other._denominator)
        if type(other) is int:
            return exact(self._numerator, self._denominator, other, 1)
        if isinstance(other, Rational if exact is _power else (int, Fraction)):
            return exact(self._numerator, self._denominator, other.numerator, other.denominator)
        if isinstance(other, float) or takes_complex and isinstance(other, complex):
            return inexact(float(self), other)
        return NotImplemented

    def reflected(self: "Fraction", other: "Any") -> "Any":
        if type(other) is int or isinstance(other, Rational):
            return exact(other.numerator, other.denominator, self._numerator, self._denominator)
        if isinstance(other, Real):
            return inexact(float(other), float(self))
        if takes_complex and isinstance(other, Complex):
            return inexact(complex(other), float(self))
        return NotImplemented

    return forward, reflected


def _comparison(compare: "Callable") -> "Any":
    def method(self: "Fraction", other: "Any") -> "Any":
        if type(other) is Fraction:
            top, bottom = other._numerator, other._denominator
        elif type(other) is int or isinstance(other, Rational):
            top, bottom = other.numerator, other.denominator
        elif not isinstance(other, float):
            return NotImplemented
        elif isfinite(other):
            top, bottom = other.as_integer_ratio()
        else:
            return compare(0.0, other)
        return compare(self._numerator * bottom, top * self._denominator)
    return method


class Fraction(Rational):
    __slots__ = ("_numerator", "_denominator")
    _numerator: int
    _denominator: int

    def __new__(cls, numerator: "Any" = 0, denominator: "Any" = None) -> "Fraction":
        if type(numerator) is int and (denominator is None or type(denominator) is int):
            top, bottom = numerator, 1 if denominator is None else denominator
        elif denominator is not None:
            if not (isinstance(numerator, Rational) and isinstance(denominator, Rational)):
                raise TypeError("both arguments should be Rational instances")
            top = numerator.numerator * denominator.denominator
            bottom = denominator.numerator * numerator.denominator
        elif isinstance(numerator, str):
            top, bottom = _parse(numerator)
        elif hasattr(numerator, "as_integer_ratio") and not isinstance(numerator, type):
            top, bottom = numerator.as_integer_ratio()
        elif isinstance(numerator, Rational):
            top, bottom = numerator.numerator, numerator.denominator
        else:
            raise TypeError("argument should be a string or a Rational instance or have the "
                            "as_integer_ratio() method")
        if bottom == 0:
            raise ZeroDivisionError(f"Fraction({top}, 0)")
        shared = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
        self = _allocate(cls)
        self._numerator = top // shared
        self._denominator = bottom // shared
        return self

    @classmethod
    def from_float(cls, f: float) -> "Fraction":
        if not isinstance(f, (int, float)):
            raise TypeError(f"{cls.__name__}.from_float() only takes floats, not {f!r} "
                            f"({type(f).__name__})")
        return cls(f)

    @classmethod
    def from_decimal(cls, dec: "Any") -> "Fraction":
        from decimal import Decimal
        if not isinstance(dec, (int, Decimal)):
            raise TypeError(f"{cls.__name__}.from_decimal() only takes Decimals, not {dec!r} "
                            f"({type(dec).__name__})")
        return cls(dec)

    @classmethod
    def from_number(cls, number: "Any") -> "Fraction":
        if isinstance(number, str):
            raise TypeError("argument should be a Rational instance or have the "
                            "as_integer_ratio() method")
        return cls(number)

    @property
    def numerator(self) -> int:
        return self._numerator

    @property
    def denominator(self) -> int:
        return self._denominator

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._numerator, self._denominator

    def is_integer(self) -> bool:
        return self._denominator == 1

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        """The nearest fraction with a small denominator, from the continued fraction."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._denominator <= max_denominator:
            return Fraction(self)
        top, bottom = self.as_integer_ratio()
        older, newer = (0, 1), (1, 0)
        while older[1] + (term := top // bottom) * newer[1] <= max_denominator:
            older, newer = newer, (older[0] + term * newer[0], older[1] + term * newer[1])
            top, bottom = bottom, top % bottom
        term = (max_denominator - older[1]) // newer[1]
        between = _lowest(older[0] + term * newer[0], older[1] + term * newer[1])
        # The two lie on either side, and `bottom` measures how far off the convergent is.
        is_nearer = 2 * bottom * between._denominator <= self._denominator
        return _lowest(*newer) if is_nearer else between

    __add__, __radd__ = _arithmetic(_add, operator.add)
    __sub__, __rsub__ = _arithmetic(lambda a, b, c, d: _add(a, b, -c, d), operator.sub)
    __mul__, __rmul__ = _arithmetic(_multiply, operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(_divide, operator.truediv)
    __floordiv__, __rfloordiv__ = _arithmetic(lambda a, b, c, d: a * d // (b * c),
                                              operator.floordiv)
    __mod__, __rmod__ = _arithmetic(lambda a, b, c, d: Fraction(a * d % (c * b), b * d),
                                    operator.mod)
    __divmod__, __rdivmod__ = _arithmetic(_divmod, divmod)
    __pow__, _reflected_power = _arithmetic(_power, pow)
    __lt__, __le__, __gt__, __ge__, _equals = map(
        _comparison, (operator.lt, operator.le, operator.gt, operator.ge, operator.eq))

    def __rpow__(self, base: "Any") -> "Any":
        if self._denominator == 1 and self._numerator >= 0:
            return base ** self._numerator  # an int stays an int
        if isinstance(base, Rational):
            return self._reflected_power(base)
        return base ** (self._numerator if self._denominator == 1 else float(self))

    def __eq__(self, other: object) -> bool:
        if type(other) is Fraction:
            return self._numerator == other._numerator and self._denominator == other._denominator
        if type(other) is int:
            return self._numerator == other and self._denominator == 1
        return self._equals(other.real if isinstance(other, complex) and not other.imag else other)

    def __hash__(self) -> int:
        """The rule that all numbers share, so that equal numbers have equal hashes."""
        if self._denominator % _MODULUS:
            return hash(self._numerator * pow(self._denominator, -1, _MODULUS))
        return hash(inf if self._numerator > 0 else -inf)

    def __pos__(self) -> "Fraction":
        return _lowest(self._numerator, self._denominator)

    def __neg__(self) -> "Fraction":
        return _lowest(-self._numerator, self._denominator)

    def __abs__(self) -> "Fraction":
        return _lowest(abs(self._numerator), self._denominator)

    def __bool__(self) -> bool:
        return bool(self._numerator)

    def __float__(self) -> float:
        return self._numerator / self._denominator

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return -(-self._numerator // self._denominator)

    def __trunc__(self) -> int:
        return self.__ceil__() if self._numerator < 0 else self.__floor__()

    __int__ = __trunc__

    def __round__(self, ndigits: int | None = None) -> "Any":
        if ndigits is not None:
            scale = Fraction(10) ** ndigits
            return round(self * scale) / scale
        nearest, rest = divmod(2 * self._numerator + self._denominator, 2 * self._denominator)
        return nearest - 1 if rest == 0 and nearest % 2 else nearest

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._numerator}, {self._denominator})"

    def __str__(self) -> str:
        return f"{self._numerator}/{self._denominator}".removesuffix("/1")

    def __format__(self, specification: str) -> str:
        if not specification:
            return str(self)
        import re
        match = re.fullmatch(_FORMAT, specification)
        if match is None or (match[4] or match[6]) and not match[10] or match[6] and match[2]:
            raise ValueError(f"Invalid format specifier {specification!r} for object of type "
                             f"{type(self).__name__!r}")
        fill, align, sign, z, alternate, zeros, width, group, precision, style = match.groups("")
        if style:
            whole, tail = _decimal(abs(self), style, int(precision or 6), bool(alternate))
        else:
            whole = abs(self._numerator)
            tail = f"/{self._denominator:{group}}" if alternate or self._denominator > 1 else ""
        vanishes = z and not whole and not tail.strip(".0%")
        sign = "-" if self._numerator < 0 and not vanishes else sign.strip("-")
        room = max(int(width or 0) - len(sign), 0)
        body = f"{whole:0{max(room - len(tail), 1) if zeros else 1}{group}}{tail}"
        if align == "=":
            return sign + body.rjust(room, fill or " ")
        return format(sign + body, f"{fill}{align or '>'}{int(width or 0) or ''}")

    def __copy__(self) -> "Fraction":
        return self if type(self) is Fraction else type(self)(*self.as_integer_ratio())

    def __deepcopy__(self, memo: dict) -> "Fraction":
        return self.__copy__()

    def __reduce__(self) -> tuple:
        return type(self), self.as_integer_ratio()


def _decimal(size: Fraction, style: str, precision: int, keep_point: bool) -> tuple[int, str]:
    """Write a magnitude in a float style: the part before the point, and all that follows."""
    places, suffix = precision, ""
    if style == "%":
        size, suffix = size * 100, "%"
    elif style in "eEgG":
        places = max(precision - 1, 0) if style in "gG" else precision
        exponent = len(str(size.numerator)) - len(str(size.denominator)) if size else 0
        exponent -= 0 < size < Fraction(10) ** exponent
        exponent += round(size / Fraction(10) ** exponent, places) == 10
        if style in "gG" and -4 <= exponent <= places:
            places -= exponent
        else:
            size /= Fraction(10) ** exponent
            suffix = f"{'e' if style.islower() else 'E'}{exponent:+03}"
    whole, rest = divmod(round(size * 10 ** places), 10 ** places)
    decimals = f"{rest:0{places}}" if places else ""
    if style in "gG" and not keep_point:
        decimals = decimals.rstrip("0")
    return whole, "." * (keep_point or bool(decimals)) + decimals + suffix
