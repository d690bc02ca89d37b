"""Messages about doubtful things that do not stop the program, and filters for them."""

import _traceback
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["warn", "warn_explicit", "showwarning", "formatwarning", "filterwarnings",
           "simplefilter", "resetwarnings", "catch_warnings", "deprecated"]

# Each is (action, message, category, module, line). The first that matches decides.
filters: "list[tuple[str, Any, type[Warning], Any, int]]" = [
    ("default", None, DeprecationWarning, "__main__", 0),
    ("ignore", None, DeprecationWarning, None, 0),
    ("ignore", None, PendingDeprecationWarning, None, 0),
    ("ignore", None, ImportWarning, None, 0),
    ("ignore", None, ResourceWarning, None, 0),
]
_shown: set[tuple[object, ...]] = set()  # forgotten whenever the filters change
_log: "list[WarningMessage] | None" = None


class WarningMessage:
    """A warning that catch_warnings(record=True) has kept."""

    def __init__(self, message: Warning, category: type[Warning], filename: str,
                 lineno: int) -> None:
        self.message, self.category = message, category
        self.filename, self.lineno = filename, lineno
        self.file = self.line = self.source = None

    def __str__(self) -> str:
        return (f"{{message : {self.message!r}, category : {self.category.__name__!r}, "
                f"filename : {self.filename!r}, lineno : {self.lineno}, line : {self.line!r}}}")


def formatwarning(message: object, category: type[Warning], filename: str, lineno: int,
                  line: str | None = None) -> str:
    """The text that is shown for a warning."""
    if line is None:
        line = _traceback.file_line(filename, lineno)
    source = f"  {line.strip()}\n" if line else ""
    return f"{filename}:{lineno}: {category.__name__}: {message}\n{source}"


def showwarning(message: "Any", category: type[Warning], filename: str, lineno: int,
                file: "Any" = None, line: str | None = None) -> None:
    """Write a warning to sys.stderr. A program may replace this function."""
    file = sys.stderr if file is None else file
    if _log is not None:
        _log.append(WarningMessage(message, category, filename, lineno))
    elif file is not None:
        file.write(formatwarning(message, category, filename, lineno, line))


_usual_showwarning = showwarning


def _add_filter(rule: "tuple[str, Any, type[Warning], Any, int]", append: bool) -> None:
    if rule[0] not in ("error", "ignore", "always", "all", "default", "module", "once"):
        raise ValueError(f"invalid action: {rule[0]!r}")
    if not append:
        filters[:] = [rule, *[other for other in filters if other != rule]]
    elif rule not in filters:
        filters.append(rule)
    _shown.clear()


def simplefilter(action: str, category: type[Warning] = Warning, lineno: int = 0,
                 append: bool = False) -> None:
    """Say what to do with a category of warnings."""
    _add_filter((action, None, category, None, lineno), append)


def filterwarnings(action: str, message: str = "", category: type[Warning] = Warning,
                   module: str = "", lineno: int = 0, append: bool = False) -> None:
    """Like simplefilter(), with patterns for the start of the message and for the module."""
    import re
    if not isinstance(category, type) or not issubclass(category, Warning):
        raise TypeError("category must be a Warning subclass")
    _add_filter((action, re.compile(message, re.I) if message else None, category,
                 re.compile(module) if module else None, lineno), append)


def resetwarnings() -> None:
    """Remove all filters."""
    filters.clear()
    _shown.clear()


def _matches(pattern: "Any", text: str) -> bool:
    return pattern is None or (pattern == text if isinstance(pattern, str) else pattern.match(text))


def warn_explicit(message: "Any", category: "Any", filename: str, lineno: int,
                  module: str | None = None) -> None:
    """Issue a warning about the given place."""
    warning = message if isinstance(message, Warning) else category(message)
    text, category = str(warning), type(warning)
    module = module or filename.removesuffix(".py")
    for action, words, base, modules, line in filters:
        if (issubclass(category, base) and line in (0, lineno) and _matches(words, text)
                and _matches(modules, module)):
            break
    else:
        action = "default"
    if action == "error":
        raise warning
    scope = () if action == "once" else (module,) if action == "module" else (module, lineno)
    key = text, category, *scope
    if action == "ignore" or key in _shown:
        return
    if action not in ("always", "all"):
        _shown.add(key)
    showwarning(warning, category, filename, lineno)


def warn(message: "Any", category: "Any" = None, stacklevel: int = 1,
         source: object = None) -> None:
    """Issue a warning about the calling line, or about the line `stacklevel` calls out."""
    category = type(message) if isinstance(message, Warning) else category or UserWarning
    if not isinstance(category, type) or not issubclass(category, Warning):
        given = (f"class '{category.__name__}'" if isinstance(category, type)
                 else f"'{type(category).__name__}'")
        raise TypeError(f"category must be a Warning subclass, not {given}")
    try:
        frame = sys._getframe(max(stacklevel, 1))
    except ValueError:
        warn_explicit(message, category, "<sys>", 0, "sys")
    else:
        warn_explicit(message, category, frame.f_code.co_filename, frame.f_lineno,
                      frame.f_globals.get("__name__"))


class catch_warnings:
    """Restores the filters on exit. With record=True, gives a list that collects the warnings."""

    def __init__(self, *, record: bool = False, action: str | None = None,
                 category: type[Warning] = Warning, lineno: int = 0, append: bool = False) -> None:
        self._record, self._action, self._rest = record, action, (category, lineno, append)

    def __enter__(self) -> "list[WarningMessage] | None":
        global filters, _log, showwarning
        self._saved = filters, _log, showwarning
        filters = filters[:]
        _shown.clear()
        if self._action is not None:
            simplefilter(self._action, *self._rest)
        if not self._record:
            return None
        _log, showwarning = [], _usual_showwarning
        return _log

    def __exit__(self, *exception: object) -> None:
        global filters, _log, showwarning
        filters, _log, showwarning = self._saved
        _shown.clear()


class deprecated:
    """A decorator that warns when a function is called, or a class is instantiated."""

    def __init__(self, message: str, /, *, category: type[Warning] | None = DeprecationWarning,
                 stacklevel: int = 1) -> None:
        if not isinstance(message, str):
            raise TypeError("Expected an object of type str for 'message', "
                            f"not {type(message).__name__!r}")
        self.message, self.category, self.stacklevel = message, category, stacklevel

    def __call__(self, target: "Any", /) -> "Any":
        from functools import wraps
        target.__deprecated__ = self.message
        if self.category is None:
            return target
        is_class = isinstance(target, type)
        original = target.__new__ if is_class else target

        @wraps(original)
        def warning_first(*args: "Any", **kwargs: "Any") -> "Any":
            if not is_class or args[0] is target:
                warn(self.message, self.category, self.stacklevel + 1)
            return original(args[0]) if original is object.__new__ else original(*args, **kwargs)

        if not is_class:
            return warning_first
        target.__new__ = staticmethod(warning_first)
        return target
