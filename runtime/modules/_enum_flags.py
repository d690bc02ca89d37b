"""Enumerations whose members combine as bits. `enum` loads these on first use."""

from enum import Enum, ReprEnum, StrEnum, auto

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator


class FlagBoundary(StrEnum):  # type: ignore[misc]
    """What a flag does with bits that no member has: refuse, drop, give a plain int, or keep."""

    __module__ = "enum"
    STRICT, CONFORM, EJECT, KEEP = auto(), auto(), auto(), auto()


STRICT, CONFORM, EJECT, KEEP = FlagBoundary.__members__.values()


class Flag(Enum, boundary=STRICT):
    """Members are bits. A combination of them is made on first use, and then kept."""

    __module__ = "enum"
    _is_flag_ = True

    def __init_subclass__(cls, **keywords: object) -> None:
        """Put these operators before those of a mixed-in int, which would give plain ints."""
        super().__init_subclass__(**keywords)
        for name in "__or__ __and__ __xor__ __ror__ __rand__ __rxor__ __invert__".split():
            if getattr(cls, name) is getattr(int, name):
                setattr(cls, name, getattr(Flag, name))

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> "Any":
        return 1 << max(last_values).bit_length() if last_values else start

    def _is_listed_(self) -> bool:
        return isinstance(self._value_, int) and self._value_ > 0 and self._value_.bit_count() == 1

    @classmethod
    def _known_bits_(cls) -> int:
        bits = 0
        for flag in cls._member_map_.values():
            bits |= max(flag._value_ or 0, 0)
        return bits

    @classmethod
    def _missing_(cls: "Any", value: "Any") -> "Any":
        if not isinstance(value, int):
            return None
        known = cls._known_bits_()
        if value < 0:
            return cls(value + (1 << max(known.bit_length(), (~value).bit_length())))
        unknown = value & ~known
        if unknown and cls._boundary_ in (CONFORM, EJECT):
            return cls(value & known) if cls._boundary_ is CONFORM else value
        if unknown and cls._boundary_ is STRICT:
            width = max(value, known).bit_length()
            raise ValueError(f"{cls!r} invalid value {value}\n    given 0b0 {value:0{width}b}\n"
                             f"  allowed 0b0 {known:0{width}b}")
        new = object.__new__(cls) if cls._member_type_ is object else int.__new__(cls, value)
        new._value_ = value
        names = [flag._name_ for flag in new]
        new._name_ = "|".join(names + [repr(unknown)] * bool(unknown)) if names else None
        return cls._value2member_map_.setdefault(value, new)

    def _bits_of_(self, other: "Any") -> "Any":
        if isinstance(other, type(self)):
            return other._value_
        return int(other) if isinstance(self, int) and isinstance(other, int) else None

    def __or__(self: "Any", other: "Any") -> "Any":
        bits = self._bits_of_(other)
        return NotImplemented if bits is None else type(self)(self._value_ | bits)

    def __and__(self: "Any", other: "Any") -> "Any":
        bits = self._bits_of_(other)
        return NotImplemented if bits is None else type(self)(self._value_ & bits)

    def __xor__(self: "Any", other: "Any") -> "Any":
        bits = self._bits_of_(other)
        return NotImplemented if bits is None else type(self)(self._value_ ^ bits)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    def __invert__(self: "Any") -> "Any":
        is_open = self._boundary_ in (KEEP, EJECT)
        mask = -1 if is_open else sum(flag._value_ for flag in type(self))
        return type(self)(~self._value_ & mask)

    def __contains__(self, other: "Any") -> bool:
        if not isinstance(other, type(self)):
            raise TypeError("unsupported operand type(s) for 'in': "
                            f"{type(other).__qualname__!r} and {type(self).__qualname__!r}")
        return other._value_ & ~self._value_ == 0

    def __iter__(self) -> "Iterator":
        return (flag for flag in type(self) if flag._value_ & self._value_)

    def __len__(self) -> int:
        return self._value_.bit_count()

    def __bool__(self) -> bool:
        return self._value_ != 0


class IntFlag(int, ReprEnum, Flag, boundary=KEEP):  # type: ignore[misc]
    __module__ = "enum"
