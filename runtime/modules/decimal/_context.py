"""Contexts, which say how to round and which events to raise, and the events themselves."""

from collections.abc import MutableMapping

from _decimal_core import Decimal, _Settings, getcontext, setcontext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

ROUND_UP, ROUND_DOWN, ROUND_CEILING = "ROUND_UP", "ROUND_DOWN", "ROUND_CEILING"
ROUND_FLOOR, ROUND_HALF_UP, ROUND_HALF_DOWN = "ROUND_FLOOR", "ROUND_HALF_UP", "ROUND_HALF_DOWN"
ROUND_HALF_EVEN, ROUND_05UP = "ROUND_HALF_EVEN", "ROUND_05UP"
MAX_PREC = MAX_EMAX = 10 ** 18 - 1
MIN_EMIN = -MAX_EMAX


def _event(name: str, *bases: type) -> Any:
    return type(name, bases, {"__module__": "decimal"})


DecimalException = _event("DecimalException", ArithmeticError)
InvalidOperation = _event("InvalidOperation", DecimalException)
ConversionSyntax = _event("ConversionSyntax", InvalidOperation)
DivisionImpossible = _event("DivisionImpossible", InvalidOperation)
DivisionUndefined = _event("DivisionUndefined", InvalidOperation, ZeroDivisionError)
DivisionByZero = _event("DivisionByZero", DecimalException, ZeroDivisionError)
Inexact, Rounded = _event("Inexact", DecimalException), _event("Rounded", DecimalException)
Overflow = _event("Overflow", Inexact, Rounded)

# In the order of the bits in decimal.h.
_SIGNALS = InvalidOperation, DivisionByZero, Overflow, Inexact, Rounded
_EVENTS = *_SIGNALS, ConversionSyntax, DivisionImpossible, DivisionUndefined


def _error_for(bits: int) -> Exception:
    events = [event for place, event in enumerate(_EVENTS) if bits >> place & 1]
    return events[0](events[-1:] if events[-1] not in _SIGNALS else events)


def _bits_of(signals: Any) -> int:
    """From a mapping to truths, or from a list."""
    chosen = filter(signals.get, signals) if hasattr(signals, "get") else signals
    return sum({1 << _place_of(signal) for signal in chosen})


def _place_of(signal: type) -> int:
    if signal not in _SIGNALS:
        raise KeyError(signal)
    return _SIGNALS.index(signal)


class _Switches(MutableMapping):
    """A context's flags or traps, which it keeps as the bits of an int."""

    def __init__(self, context: "Context", field: str) -> None:
        self._context, self._field = context, field

    def __getitem__(self, signal: type) -> bool:
        return bool(getattr(self._context, self._field) >> _place_of(signal) & 1)

    def __setitem__(self, signal: type, is_on: Any) -> None:
        setattr(self._context, self._field, _bits_of({**self, _SIGNALS[_place_of(signal)]: is_on}))

    def __delitem__(self, signal: type) -> None:
        raise ValueError("signal keys cannot be deleted")

    def __iter__(self) -> Iterator[type]:
        return iter(_SIGNALS)

    def __len__(self) -> int:
        return len(_SIGNALS)

    def __repr__(self) -> str:
        return repr(self.copy())

    def copy(self) -> dict:
        return dict(self)


def _switches(field: str) -> Any:
    return property(lambda self: _Switches(self, field),
                    lambda self, signals: setattr(self, field, _bits_of(signals)))


class Context(_Settings):
    __module__ = "decimal"
    __slots__ = tuple[str, ...]()  # so that a misspelt setting is an error
    flags, traps = _switches("_flags"), _switches("_traps")

    def __init__(self, prec: int = 28, rounding: str = ROUND_HALF_EVEN, Emin: int = -999_999,
                 Emax: int = 999_999, *, traps: Any = _SIGNALS[:3]) -> None:
        self.prec, self.rounding, self.Emin, self.Emax = prec, rounding, Emin, Emax
        self._traps = traps if isinstance(traps, int) else _bits_of(traps)

    def clear_flags(self) -> None:
        self._flags = 0

    def clear_traps(self) -> None:
        self._traps = 0

    def copy(self) -> "Context":
        twin = Context(self.prec, self.rounding, self.Emin, self.Emax, traps=self._traps)
        twin._flags = self._flags
        return twin

    __copy__ = copy

    def create_decimal(self, num: Any = "0") -> Decimal:
        outer = getcontext()
        setcontext(self)
        try:
            return Decimal(num) * 1
        finally:
            setcontext(outer)

    def __repr__(self) -> str:
        flags, traps = (", ".join(signal.__name__ for signal in _SIGNALS if table[signal])
                        for table in (self.flags, self.traps))
        return (f"Context(prec={self.prec}, rounding={self.rounding}, Emin={self.Emin}, "
                f"Emax={self.Emax}, capitals=1, clamp=0, flags=[{flags}], traps=[{traps}])")


class localcontext:
    def __init__(self, ctx: Context | None = None, **settings: Any) -> None:
        self._inner = (ctx or getcontext()).copy()
        for name, value in settings.items():
            setattr(self._inner, name, value)

    def __enter__(self) -> Context:
        self._outer = getcontext()
        setcontext(self._inner)
        return self._inner

    def __exit__(self, *details: object) -> None:
        setcontext(self._outer)


setcontext(Context())
