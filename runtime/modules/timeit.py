"""Timing small pieces of code. The statement is pasted into a loop, so no call is added to it."""

import gc
import sys
from itertools import repeat as _repeat
from time import perf_counter as default_timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = ["Timer", "default_timer", "repeat", "timeit"]

default_number, default_repeat = 1_000_000, 5

_TIMED_LOOP = """
def inner(_rounds, _timer, _setup, _stmt):
    {setup}
    _start = _timer()
    for _round in _rounds:
        {stmt}
        pass
    return _timer() - _start
"""


def _source_of(piece: Any, name: str, indent: int) -> str:
    if callable(piece):
        return f"_{name}()"
    if not isinstance(piece, str):
        raise ValueError(f"{name} is neither a string nor callable")
    compile(piece, "<timeit-src>", "exec")  # a stray `return` or `break` would pass in the loop
    return piece.replace("\n", "\n" + " " * indent)


class Timer:
    def __init__(self, stmt: Any = "pass", setup: Any = "pass", timer: Callable = default_timer,
                 globals: dict | None = None) -> None:
        self.timer, self._pieces = timer, (setup, stmt)
        self.src = _TIMED_LOOP.format(setup=_source_of(setup, "setup", 4),
                                      stmt=_source_of(stmt, "stmt", 8))
        defined: dict[str, Any] = {}
        names = dict(gc=gc, sys=sys, __name__=__name__) if globals is None else globals
        exec(compile(self.src, "<timeit-src>", "exec"), names, defined)
        self.inner = defined["inner"]

    def timeit(self, number: int = default_number) -> float:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return self.inner(_repeat(None, number), self.timer, *self._pieces)
        finally:
            if was_collecting:
                gc.enable()

    def repeat(self, repeat: int = default_repeat, number: int = default_number) -> list[float]:
        return [self.timeit(number) for _ in range(repeat)]

    def autorange(self, callback: Callable | None = None,
                  target_time: float = 0.2) -> tuple[int, float]:
        scale = 1
        while True:
            for number in scale, 2 * scale, 5 * scale:
                taken = self.timeit(number)
                if callback:
                    callback(number, taken)
                if taken >= target_time:
                    return number, taken
            scale *= 10

    def print_exc(self, file: Any = None) -> None:
        from traceback import print_exc
        print_exc(file=file)


def timeit(stmt: Any = "pass", setup: Any = "pass", timer: Callable = default_timer,
           number: int = default_number, globals: dict | None = None) -> float:
    return Timer(stmt, setup, timer, globals).timeit(number)


def repeat(stmt: Any = "pass", setup: Any = "pass", timer: Callable = default_timer,
           repeat: int = default_repeat, number: int = default_number,
           globals: dict | None = None) -> list[float]:
    return Timer(stmt, setup, timer, globals).repeat(repeat, number)


if __name__ == "__main__":
    sys.exit("timeit: ispy has no command line for this module; call timeit.timeit()")
