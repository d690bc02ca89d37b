"""The tower of abstract number types: Number, Complex, Real, Rational, Integral."""

from abc import ABCMeta, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Number", "Complex", "Real", "Rational", "Integral"]


def _requires(unary: str, binary: str = "", attributes: str = "") -> "Any":
    """A decorator that declares abstract special methods (binary: both ways) and attributes."""
    @abstractmethod  # type: ignore[misc]
    def missing(self: object, *operands: object) -> None:
        raise NotImplementedError

    def decorate(cls: "Any") -> "Any":
        operations = unary.split() + [side + name for name in binary.split() for side in ("", "r")]
        members: "dict[str, Any]" = {f"__{name}__": missing for name in operations}
        members |= dict.fromkeys(attributes.split(), property(missing))
        for name, value in members.items():
            setattr(cls, name, value)
        cls.__abstractmethods__ |= members.keys()
        return cls
    return decorate


class Number(metaclass=ABCMeta):
    __slots__ = ()
    __hash__: "Any" = None


@_requires("complex neg pos abs eq", "add mul truediv pow", "real imag")
class Complex(Number):
    __slots__ = ()

    @abstractmethod
    def conjugate(self) -> "Any":
        raise NotImplementedError

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __sub__(self: "Any", other: "Any") -> "Any":
        return self + -other

    def __rsub__(self: "Any", other: "Any") -> "Any":
        return -self + other


@_requires("float trunc floor ceil round lt le", "floordiv mod")
class Real(Complex):
    __slots__ = ()
    real = property(lambda self: +self)
    imag = property(lambda self: 0)

    def conjugate(self: "Any") -> "Any":
        return +self

    def __complex__(self: "Any") -> complex:
        return complex(float(self))

    def __divmod__(self: "Any", other: "Any") -> tuple:
        return self // other, self % other

    def __rdivmod__(self: "Any", other: "Any") -> tuple:
        return other // self, other % self


@_requires("", attributes="numerator denominator")
class Rational(Real):
    __slots__ = ()

    def __float__(self: "Any") -> float:
        return int(self.numerator) / int(self.denominator)


@_requires("int invert", "lshift rshift and xor or")
class Integral(Rational):
    __slots__ = ()
    numerator = property(lambda self: +self)
    denominator = property(lambda self: 1)

    def __index__(self: "Any") -> int:
        return int(self)


Complex.register(complex)
Real.register(float)
Integral.register(int)
