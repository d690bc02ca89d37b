"""Contexts, which say how to round and which events to raise, and the events themselves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ROUND_UP, ROUND_DOWN, ROUND_CEILING = "ROUND_UP", "ROUND_DOWN", "ROUND_CEILING"
ROUND_FLOOR, ROUND_HALF_UP, ROUND_HALF_DOWN = "ROUND_FLOOR", "ROUND_HALF_UP", "ROUND_HALF_DOWN"
ROUND_HALF_EVEN, ROUND_05UP = "ROUND_HALF_EVEN", "ROUND_05UP"
MAX_PREC = MAX_EMAX = 10 ** 18 - 1
MIN_EMIN = -MAX_EMAX


def rounds_away(rounding: str, is_negative: int, kept: int, past_half: int) -> bool:
    """Whether to add one to the `kept` digits. `past_half` compares the loss with a half."""
    if rounding == ROUND_HALF_EVEN:
        return past_half > 0 or past_half == 0 and kept & 1 == 1
    return {ROUND_HALF_UP: past_half >= 0, ROUND_HALF_DOWN: past_half > 0, ROUND_UP: True,
            ROUND_DOWN: False, ROUND_CEILING: not is_negative, ROUND_FLOOR: bool(is_negative),
            ROUND_05UP: kept % 5 == 0}[rounding]


def checked_rounding(rounding: Any) -> str:
    try:
        rounds_away(rounding, 0, 0, 0)
    except KeyError:
        raise TypeError(f"{rounding!r} is not one of the ROUND_ constants") from None
    return rounding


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
_SIGNALS = InvalidOperation, DivisionByZero, Overflow, Inexact, Rounded
_RANGES = {"prec": (1, MAX_PREC, "[1, MAX_PREC]"), "Emin": (MIN_EMIN, 0, "[MIN_EMIN, 0]"),
           "Emax": (0, MAX_EMAX, "[0, MAX_EMAX]")}


class Context:
    __module__ = "decimal"
    __slots__ = "prec", "rounding", "Emin", "Emax", "flags", "traps"

    def __init__(self, prec: int = 28, rounding: str = ROUND_HALF_EVEN, Emin: int = -999_999,
                 Emax: int = 999_999, *, traps: Any = _SIGNALS[:3]) -> None:
        self.prec, self.rounding, self.Emin, self.Emax = prec, rounding, Emin, Emax
        self.flags = dict.fromkeys(_SIGNALS, False)
        self.traps = dict(traps) if isinstance(traps, dict) \
            else {signal: signal in traps for signal in _SIGNALS}

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _RANGES:
            least, most, words = _RANGES[name]
            if not isinstance(value, int):
                raise TypeError("an integer is required")
            if not least <= value <= most:
                raise ValueError(f"valid range for {name} is {words}")
        super().__setattr__(name, checked_rounding(value) if name == "rounding" else value)

    def _signal(self, event: Any) -> None:
        signal = InvalidOperation if issubclass(event, InvalidOperation) else event
        self.flags[signal] = True
        if self.traps[signal]:
            raise signal([event])

    def clear_flags(self) -> None:
        self.flags.update(dict.fromkeys(_SIGNALS, False))

    def clear_traps(self) -> None:
        self.traps.update(dict.fromkeys(_SIGNALS, False))

    def copy(self) -> "Context":
        twin = Context(self.prec, self.rounding, self.Emin, self.Emax, traps=self.traps)
        twin.flags.update(self.flags)
        return twin

    def create_decimal(self, num: Any = "0") -> Any:
        from . import Decimal
        with localcontext() as context:
            for name in self.__slots__:
                setattr(context, name, getattr(self, name))
            return Decimal(num) * 1

    def __repr__(self) -> str:
        flags, traps = (", ".join(signal.__name__ for signal in _SIGNALS if table[signal])
                        for table in (self.flags, self.traps))
        return (f"Context(prec={self.prec}, rounding={self.rounding}, Emin={self.Emin}, "
                f"Emax={self.Emax}, capitals=1, clamp=0, flags=[{flags}], traps=[{traps}])")


current = [Context()]  # a list, so that other modules see it change


def getcontext() -> Context:
    return current[0]


def setcontext(context: Context, /) -> None:
    if not isinstance(context, Context):
        raise TypeError("argument must be a context")
    current[0] = context


class localcontext:
    def __init__(self, ctx: Context | None = None, **settings: Any) -> None:
        self._inner = (ctx or getcontext()).copy()
        for name, value in settings.items():
            setattr(self._inner, name, value)

    def __enter__(self) -> Context:
        self._outer, current[0] = current[0], self._inner
        return self._inner

    def __exit__(self, *details: object) -> None:
        current[0] = self._outer
