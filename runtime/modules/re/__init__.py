"""Regular expressions."""

from _re import (Match, Pattern, compile, escape, findall, finditer, fullmatch, match, purge,
                 search, split, sub, subn)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LATE = ("RegexFlag NOFLAG A ASCII I IGNORECASE L LOCALE M MULTILINE S DOTALL U UNICODE "
         "X VERBOSE").split()
__all__ = ["Match", "Pattern", "PatternError", "compile", "error", "escape", "findall", "finditer",
           "fullmatch", "match", "prefixmatch", "purge", "search", "split", "sub", "subn"]
__all__ += _LATE


class PatternError(Exception):
    """What is wrong with a pattern, and where."""

    def __init__(self, msg: str, pattern: "Any" = None, pos: int | None = None) -> None:
        self.msg, self.pattern, self.pos = msg, pattern, pos
        self.lineno = self.colno = None
        if pattern is not None and pos is not None:
            lines = pattern[:pos].split("\n" if isinstance(pattern, str) else b"\n")
            self.lineno, self.colno = len(lines), len(lines[-1]) + 1
            msg += f" at position {pos}"
            if ("\n" if isinstance(pattern, str) else b"\n") in pattern:
                msg += f" (line {self.lineno}, column {self.colno})"
        super().__init__(msg)


error = PatternError
prefixmatch = match


def __getattr__(name: str) -> "Any":
    """The flags need `enum`, which costs more than all the rest, so they wait until wanted."""
    if name not in _LATE and name != "DEBUG":
        raise AttributeError(f"module 're' has no attribute {name!r}")
    from ._flags import RegexFlag
    globals().update(RegexFlag.__members__, RegexFlag=RegexFlag)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_LATE})
