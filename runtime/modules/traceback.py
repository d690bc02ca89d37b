"""Exceptions and call stacks as text. The words come from the code that reports uncaught errors."""

import _traceback
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from types import FrameType, TracebackType
    from typing import Any

__all__ = ["FrameSummary", "StackSummary", "TracebackException", "clear_frames", "extract_stack",
           "extract_tb", "format_exc", "format_exception", "format_exception_only", "format_list",
           "format_stack", "format_tb", "print_exc", "print_exception", "print_list", "print_stack",
           "print_tb", "walk_stack", "walk_tb"]

_ABSENT: "Any" = object()


class FrameSummary:
    """Where one call had got to. It unpacks to (filename, lineno, name, line)."""

    def __init__(self, filename: str, lineno: int, name: str, *, line: str | None = None) -> None:
        self.filename, self.lineno, self.name, self._line = filename, lineno, name, line
        self.locals = None
        self._entry: TracebackType | None = None  # knows the columns

    @property
    def line(self) -> str:
        if self._line is None:
            self._line = _traceback.file_line(self.filename, self.lineno or 0)
        return self._line.strip()

    def __iter__(self) -> "Iterator[Any]":
        return iter((self.filename, self.lineno, self.name, self.line))

    def __getitem__(self, index: "Any") -> "Any":
        return tuple(self)[index]

    def __len__(self) -> int:
        return 4

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (FrameSummary, tuple)):
            return tuple(self) == tuple(other)
        return NotImplemented

    def __repr__(self) -> str:
        return f"<FrameSummary file {self.filename}, line {self.lineno} in {self.name}>"


def _limit(limit: int | None) -> int:
    return max(getattr(sys, "tracebacklimit", sys.maxsize), 0) if limit is None else limit


def _limited(items: "Iterable[Any]", limit: int | None) -> "list[Any]":
    """The first `limit` items, or the last ones if it is negative."""
    limit = _limit(limit)
    return list(items)[limit:] if limit < 0 else list(items)[:limit]


def _summary(frame: "FrameType", lineno: int) -> FrameSummary:
    code = frame.f_code
    return FrameSummary(code.co_filename, lineno, code.co_name,
                        line=_traceback.code_line(code, lineno))


class StackSummary(list[FrameSummary]):
    """A list of calls, the outermost first."""

    @classmethod
    def extract(cls, frame_gen: "Iterable[tuple[FrameType, int]]", *,
                limit: int | None = None) -> "StackSummary":
        return cls([_summary(*place) for place in _limited(frame_gen, limit)])

    @classmethod
    def from_list(cls, a_list: "Iterable[Any]") -> "StackSummary":
        return cls([item if isinstance(item, FrameSummary)
                    else FrameSummary(item[0], item[1], item[2], line=item[3]) for item in a_list])

    def format_frame_summary(self, frame_summary: FrameSummary) -> str:
        if frame_summary._entry is not None:
            return _traceback.format_entry(frame_summary._entry)
        filename, lineno, name, line = frame_summary
        return f'  File "{filename}", line {lineno}, in {name}\n' + (line and f"    {line}\n")

    def format(self) -> list[str]:
        texts = _traceback.format_calls([call[:3] for call in self],
                                        lambda index: self.format_frame_summary(self[index]))
        return [text for text in texts if text is not None]


def _entries(tb: "TracebackType | None") -> "Iterator[TracebackType]":
    while tb is not None:
        yield tb
        tb = tb.tb_next


def walk_tb(tb: "TracebackType | None") -> "Iterator[tuple[FrameType, int]]":
    """Each frame of a traceback with its line, from the outermost."""
    return ((entry.tb_frame, entry.tb_lineno) for entry in _entries(tb))


def walk_stack(f: "FrameType | None") -> "Iterator[tuple[FrameType, int]]":
    """Each frame with its line, from this one or the caller's outwards."""
    places = []
    f = f or sys._getframe(1)
    while f is not None:
        places.append((f, f.f_lineno))
        f = f.f_back
    return iter(places)


def clear_frames(tb: "TracebackType | None") -> None:
    """Release the locals of the frames that have ended."""
    for frame, _ in walk_tb(tb):
        try:
            frame.clear()
        except RuntimeError:
            pass


def extract_tb(tb: "TracebackType | None", limit: int | None = None) -> StackSummary:
    """The calls of a traceback."""
    stack = StackSummary()
    for entry in _limited(_entries(tb), limit):
        stack.append(_summary(entry.tb_frame, entry.tb_lineno))
        stack[-1]._entry = entry
    return stack


def extract_stack(f: "FrameType | None" = None, limit: int | None = None) -> StackSummary:
    """The calls that are running."""
    stack = StackSummary.extract(walk_stack(f or sys._getframe(1)), limit=limit)
    stack.reverse()
    return stack


def format_list(extracted_list: "Iterable[Any]") -> list[str]:
    """A string for each call."""
    return StackSummary.from_list(extracted_list).format()


def format_tb(tb: "TracebackType | None", limit: int | None = None) -> list[str]:
    """A string for each call of a traceback."""
    return extract_tb(tb, limit).format()


def format_stack(f: "FrameType | None" = None, limit: int | None = None) -> list[str]:
    """A string for each running call."""
    return extract_stack(f or sys._getframe(1), limit).format()


def _exception_of(exc: "Any", value: "Any", tb: "Any") -> "tuple[Any, Any]":
    """The exception and its traceback, from either form of arguments."""
    if (value is _ABSENT) != (tb is _ABSENT):
        raise ValueError("Both or neither of value and tb must be given")
    if value is _ABSENT:
        value, tb = exc, getattr(exc, "__traceback__", None)
    if value is not None and not isinstance(value, BaseException):
        raise TypeError(f"Exception expected for value, {type(value).__name__} found")
    return value, tb


def format_exception(exc: "Any", /, value: "Any" = _ABSENT, tb: "Any" = _ABSENT,
                     limit: int | None = None, chain: bool = True) -> list[str]:
    """The whole report of an exception, in pieces."""
    value, tb = _exception_of(exc, value, tb)
    if value is None:
        return ["NoneType: None\n"]
    return _traceback.format_exception(value, tb, _limit(limit), chain)


def format_exception_only(exc: "Any", /, value: "Any" = _ABSENT) -> list[str]:
    """The last part of the report: the class, the message and the notes."""
    value = _exception_of(exc if value is _ABSENT else value, _ABSENT, _ABSENT)[0]
    return ["NoneType: None\n"] if value is None else _traceback.format_exception_only(value)


def format_exc(limit: int | None = None, chain: bool = True) -> str:
    """The report of the exception being handled."""
    return "".join(format_exception(sys.exception(), limit=limit, chain=chain))


def _print(pieces: "Iterable[str]", file: "Any") -> None:
    print(*pieces, sep="", end="", file=sys.stderr if file is None else file)


def print_list(extracted_list: "Iterable[Any]", file: "Any" = None) -> None:
    """Write format_list() to a file, or to sys.stderr."""
    _print(format_list(extracted_list), file)


def print_tb(tb: "TracebackType | None", limit: int | None = None, file: "Any" = None) -> None:
    """Write format_tb() to a file, or to sys.stderr."""
    _print(format_tb(tb, limit), file)


def print_stack(f: "FrameType | None" = None, limit: int | None = None, file: "Any" = None) -> None:
    """Write format_stack() to a file, or to sys.stderr."""
    _print(format_stack(f or sys._getframe(1), limit), file)


def print_exception(exc: "Any", /, value: "Any" = _ABSENT, tb: "Any" = _ABSENT,
                    limit: int | None = None, file: "Any" = None, chain: bool = True) -> None:
    """Write format_exception() to a file, or to sys.stderr."""
    _print(format_exception(exc, value, tb, limit, chain), file)


def print_exc(limit: int | None = None, file: "Any" = None, chain: bool = True) -> None:
    """Write format_exc() to a file, or to sys.stderr."""
    print_exception(sys.exception(), limit=limit, file=file, chain=chain)


class TracebackException:
    """The report of an exception, worded now and kept for later."""

    def __init__(self, exc_type: "Any", exc_value: "Any", exc_traceback: "Any", *,
                 limit: int | None = None, compact: bool = False) -> None:
        self.exc_type = exc_type
        self.exc_type_str = getattr(exc_type, "__qualname__", None)
        self.stack = extract_tb(exc_traceback, limit)
        self._message = exc_value
        self._summary = format_exception_only(exc_value)
        self._reports = [format_exception(exc_type, exc_value, exc_traceback, limit, chain)
                         for chain in (False, True)]

    @classmethod
    def from_exception(cls, exc: BaseException, **options: "Any") -> "TracebackException":
        return cls(type(exc), exc, exc.__traceback__, **options)

    def format(self, *, chain: bool = True) -> "Iterator[str]":
        return iter(self._reports[bool(chain)])

    def format_exception_only(self) -> "Iterator[str]":
        return iter(self._summary)

    def print(self, *, file: "Any" = None, chain: bool = True) -> None:
        _print(self.format(chain=chain), file)

    def __str__(self) -> str:
        return str(self._message)
