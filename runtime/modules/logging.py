"""Messages with levels. A logger passes a record to its own handlers, and then to its parent's."""

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = range(0, 60, 10)
WARN, FATAL = WARNING, CRITICAL
BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"

_names = dict(zip(range(0, 60, 10), "NOTSET DEBUG INFO WARNING ERROR CRITICAL".split()))
_levels = {name: level for level, name in _names.items()} | {"WARN": WARN, "FATAL": FATAL}
_started = time.time()
_disabled_up_to = NOTSET


def addLevelName(level: int, levelName: str) -> None:
    _names[level], _levels[levelName] = levelName, level


def getLevelName(level: Any) -> Any:
    return _names.get(level) or _levels.get(level, f"Level {level}")


def _as_level(level: Any) -> int:
    if isinstance(level, str) and level not in _levels:
        raise ValueError(f"Unknown level: {level!r}")
    if not isinstance(level, (int, str)):
        raise TypeError(f"Level not an integer or a valid string: {level!r}")
    return _levels[level] if isinstance(level, str) else level


def disable(level: Any = CRITICAL) -> None:
    global _disabled_up_to
    _disabled_up_to = _as_level(level)


class LogRecord:
    def __init__(self, name: str, level: int, pathname: str, lineno: int, msg: object, args: Any,
                 exc_info: Any, func: str | None = None) -> None:
        self.name, self.levelno, self.levelname = name, level, getLevelName(level)
        self.pathname, self.lineno, self.funcName = pathname, lineno, func
        self.filename = pathname.rpartition("/")[2]
        self.module = self.filename.removesuffix(".py")
        is_mapping = args and len(args) == 1 and isinstance(args[0], dict) and args[0]
        self.msg, self.args, self.exc_info = msg, args[0] if is_mapping else args, exc_info
        self.created = time.time()
        self.msecs = self.created % 1 * 1000 // 1
        self.relativeCreated = (self.created - _started) * 1000
        self.process, self.processName, self.threadName = os.getpid(), "MainProcess", "MainThread"

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class Formatter:
    converter: Any = time.localtime

    def __init__(self, fmt: str | None = None, datefmt: str | None = None,
                 style: str = "%") -> None:
        if style not in ("%", "{"):
            raise ValueError("Style must be one of: %,{")
        self._fmt = fmt or ("%(message)s" if style == "%" else "{message}")
        self.datefmt, self._style = datefmt, style

    def formatTime(self, record: Any, datefmt: str | None = None) -> str:
        layout = datefmt or f"%Y-%m-%d %H:%M:%S,{record.msecs:03.0f}"
        return time.strftime(layout, self.converter(record.created))

    def formatException(self, ei: tuple) -> str:
        from traceback import format_exception
        return "".join(format_exception(*ei)).removesuffix("\n")

    def format(self, record: Any) -> str:
        record.message = record.getMessage()
        if "asctime" in self._fmt:
            record.asctime = self.formatTime(record, self.datefmt)
        text = self._fmt % vars(record) if self._style == "%" else self._fmt.format(**vars(record))
        if record.exc_info:
            return text.removesuffix("\n") + "\n" + self.formatException(record.exc_info)
        return text


class Filter:
    def __init__(self, name: str = "") -> None:
        self.name = name

    def filter(self, record: LogRecord) -> bool:
        return not self.name or (record.name + ".").startswith(self.name + ".")


class _Gate:
    """What loggers and handlers share: a level and filters."""

    def __init__(self, level: Any = NOTSET) -> None:
        self.level = _as_level(level)
        self.filters: list = []

    def setLevel(self, level: Any) -> None:
        self.level = _as_level(level)

    def addFilter(self, filter: Any) -> None:
        if filter not in self.filters:
            self.filters.append(filter)

    def removeFilter(self, filter: Any) -> None:
        self.filters = [other for other in self.filters if other != filter]

    def filter(self, record: LogRecord) -> bool:
        return all(getattr(test, "filter", test)(record) for test in self.filters)


class Handler(_Gate):
    formatter: Formatter | None = None

    def setFormatter(self, fmt: Formatter | None) -> None:
        self.formatter = fmt

    def format(self, record: LogRecord) -> str:
        return (self.formatter or Formatter()).format(record)

    def handle(self, record: LogRecord) -> None:
        if self.filter(record):
            self.emit(record)

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def flush(self) -> None:
        """For subclasses that hold records back."""

    def close(self) -> None:
        """For subclasses that hold a resource."""


class NullHandler(Handler):
    def emit(self, record: LogRecord) -> None:
        pass


class StreamHandler(Handler):
    terminator = "\n"

    def __init__(self, stream: Any = None) -> None:
        super().__init__()
        self.stream = sys.stderr if stream is None else stream

    def emit(self, record: LogRecord) -> None:
        try:
            self.stream.write(self.format(record) + self.terminator)
            self.flush()
        except Exception:  # a faulty message should not end the program
            from traceback import format_exc
            print(f"--- Logging error ---\n{format_exc()}"
                  f"Message: {record.msg!r}\nArguments: {record.args}", file=sys.stderr)

    def flush(self) -> None:
        if hasattr(self.stream, "flush"):
            self.stream.flush()


class FileHandler(StreamHandler):
    def __init__(self, filename: Any, mode: str = "a", encoding: str | None = None) -> None:
        self.baseFilename = os.path.abspath(filename)
        super().__init__(open(filename, mode, encoding=encoding))

    def close(self) -> None:
        self.stream.close()


def _at_level(level: int, **defaults: Any) -> Callable:
    def log(self: "Logger", msg: object, *args: object, **options: Any) -> None:
        if self.isEnabledFor(level):
            self._log(level, msg, args, **defaults | options)
    return log


class Logger(_Gate):
    propagate, disabled = True, False
    parent: "Logger | None" = None

    def __init__(self, name: str, level: Any = NOTSET) -> None:
        super().__init__(level)
        self.name = name
        self.handlers: list[Handler] = []

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def getChild(self, suffix: str) -> "Logger":
        return getLogger(suffix if self is root else f"{self.name}.{suffix}")

    def addHandler(self, hdlr: Handler) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Handler) -> None:
        self.handlers = [other for other in self.handlers if other is not hdlr]

    def _reachable_handlers(self) -> Iterator[Handler]:
        yield from self.handlers
        if self.propagate and self.parent:
            yield from self.parent._reachable_handlers()

    def hasHandlers(self) -> bool:
        return any(self._reachable_handlers())

    def getEffectiveLevel(self) -> int:
        return self.level or (self.parent.getEffectiveLevel() if self.parent else NOTSET)

    def isEnabledFor(self, level: int) -> bool:
        return level >= self.getEffectiveLevel() and level > _disabled_up_to and not self.disabled

    def _log(self, level: int, msg: object, args: tuple, exc_info: Any = None,
             extra: dict | None = None, stacklevel: int = 1) -> None:
        frame: Any = sys._getframe(1)
        while frame.f_back and (frame.f_globals is globals() or (stacklevel := stacklevel - 1) > 0):
            frame = frame.f_back
        if isinstance(exc_info, BaseException):
            exc_info = type(exc_info), exc_info, exc_info.__traceback__
        elif exc_info and not isinstance(exc_info, tuple):
            exc_info = sys.exc_info()
        record = LogRecord(self.name, level, frame.f_code.co_filename, frame.f_lineno, msg, args,
                           exc_info, frame.f_code.co_name)
        if extra:
            vars(record).update(extra)
        self.handle(record)

    def handle(self, record: LogRecord) -> None:
        if not self.filter(record):
            return
        if not (handlers := list(self._reachable_handlers())) and record.levelno >= WARNING:
            handlers = [StreamHandler()]
        for handler in handlers:
            if record.levelno >= handler.level:
                handler.handle(record)

    def log(self, level: int, msg: object, *args: object, **options: Any) -> None:
        _at_level(level)(self, msg, *args, **options)

    debug, info, warning = _at_level(DEBUG), _at_level(INFO), _at_level(WARNING)
    error, critical = _at_level(ERROR), _at_level(CRITICAL)
    exception, fatal = _at_level(ERROR, exc_info=True), critical


class RootLogger(Logger):
    pass


root = RootLogger("root", WARNING)
_loggers: dict[str, Logger] = {"": root, "root": root}


def getLogger(name: str | None = None) -> Logger:
    name = name or ""
    if name not in _loggers:
        logger = _loggers[name] = Logger(name)
        logger.parent = getLogger(name.rpartition(".")[0])
    return _loggers[name]


def basicConfig(*, filename: Any = None, filemode: str = "a", format: str | None = None,
                datefmt: str | None = None, style: str = "%", level: Any = None, stream: Any = None,
                handlers: Iterable[Handler] | None = None, force: bool = False,
                encoding: str | None = None) -> None:
    while force and root.handlers:
        root.handlers.pop().close()
    if root.handlers:
        return
    if sum(option is not None for option in (filename, stream, handlers)) > 1:
        raise ValueError("only one of 'stream', 'filename' and 'handlers' may be specified")
    if handlers is None:
        handlers = [FileHandler(filename, filemode, encoding) if filename
                    else StreamHandler(stream)]
    usual = BASIC_FORMAT if style == "%" else "{levelname}:{name}:{message}"
    for handler in handlers:
        handler.formatter = handler.formatter or Formatter(format or usual, datefmt, style)
        root.addHandler(handler)
    if level is not None:
        root.setLevel(level)


def shutdown() -> None:
    for logger in _loggers.values():
        for handler in logger.handlers:
            try:
                handler.flush()
                handler.close()
            except (OSError, ValueError):  # it may be closed already
                pass


def _on_root(method: str) -> Callable:
    def log(*args: Any, **options: Any) -> None:
        if not root.handlers:
            basicConfig()
        getattr(root, method)(*args, **options)
    return log


debug, info, warning, error, exception, critical, fatal, log = map(
    _on_root, "debug info warning error exception critical fatal log".split())
