"""Helpers for writing and combining context managers."""

import sys
from abc import ABC, abstractmethod
from functools import wraps
from types import GenericAlias

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def _has_methods(candidate: type, *names: str) -> "Any":
    return all(getattr(candidate, name, None) for name in names) or NotImplemented


class AbstractContextManager(ABC):
    __slots__ = ()
    __class_getitem__: "Any" = classmethod(GenericAlias)

    def __enter__(self) -> "Any":
        return self

    @abstractmethod
    def __exit__(self, kind: "Any", error: "Any", traceback: "Any") -> "Any":
        return None

    @classmethod
    def __subclasshook__(cls, candidate: type) -> "Any":
        if cls is AbstractContextManager:
            return _has_methods(candidate, "__enter__", "__exit__")
        return NotImplemented


class AbstractAsyncContextManager(ABC):
    __slots__ = ()
    __class_getitem__: "Any" = classmethod(GenericAlias)

    async def __aenter__(self) -> "Any":
        return self

    @abstractmethod
    async def __aexit__(self, kind: "Any", error: "Any", traceback: "Any") -> "Any":
        return None

    @classmethod
    def __subclasshook__(cls, candidate: type) -> "Any":
        if cls is AbstractAsyncContextManager:
            return _has_methods(candidate, "__aenter__", "__aexit__")
        return NotImplemented


class ContextDecorator:
    """Lets a context manager decorate a function, around each call of which it is entered."""

    def _for_one_call(self) -> "Any":
        return self

    def __call__(self, function: "Callable") -> "Callable":
        @wraps(function)
        def managed(*args: "Any", **kwargs: "Any") -> "Any":
            with self._for_one_call():
                return function(*args, **kwargs)
        return managed


class _FromGenerator:
    def __init__(self, function: "Callable", args: tuple, kwargs: dict) -> None:
        self.gen = function(*args, **kwargs)
        self._call = function, args, kwargs

    def _for_one_call(self) -> "Any":
        return type(self)(*self._call)  # a generator runs only once


def _came_back(thrown: BaseException, raised: BaseException, traceback: "Any") -> bool:
    """Whether a generator only let through what was thrown into it, which then goes on as it was.

    A StopIteration that leaves a generator is turned into a RuntimeError on the way.
    """
    if raised is thrown or (isinstance(thrown, (StopIteration, StopAsyncIteration))
                            and type(raised) is RuntimeError and raised.__cause__ is thrown):
        thrown.__traceback__ = traceback
        return True
    return False


class _GeneratorContextManager(_FromGenerator, ContextDecorator):
    def __enter__(self) -> "Any":
        del self._call  # the arguments should live no longer than the generator wants them
        for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    def __exit__(self, kind: "Any", error: "Any", traceback: "Any") -> bool:
        if kind is None:
            for _ in self.gen:
                self.gen.close()
                raise RuntimeError("generator didn't stop")
            return False
        error = kind() if error is None else error
        try:
            self.gen.throw(error)
        except StopIteration as stop:
            return stop is not error
        except BaseException as raised:
            if _came_back(error, raised, traceback):
                return False
            raise
        self.gen.close()
        raise RuntimeError("generator didn't stop after throw()")


class _AsyncGeneratorContextManager(_FromGenerator):
    async def __aenter__(self) -> "Any":
        async for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    async def __aexit__(self, kind: "Any", error: "Any", traceback: "Any") -> bool:
        try:
            await (anext(self.gen) if kind is None else self.gen.athrow(error))
        except StopAsyncIteration as stop:
            return kind is not None and stop is not error
        except BaseException as raised:
            if _came_back(error, raised, traceback):
                return False
            raise
        await self.gen.aclose()
        raise RuntimeError("generator didn't stop" + (" after athrow()" if kind else ""))


def contextmanager(func: "Callable") -> "Callable":
    return wraps(func)(lambda *args, **kwargs: _GeneratorContextManager(func, args, kwargs))


def asynccontextmanager(func: "Callable") -> "Callable":
    return wraps(func)(lambda *args, **kwargs: _AsyncGeneratorContextManager(func, args, kwargs))


class nullcontext(AbstractContextManager):
    def __init__(self, enter_result: "Any" = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> "Any":
        return self.enter_result

    def __exit__(self, *details: object) -> None:
        pass

    async def __aenter__(self) -> "Any":
        return self.enter_result

    async def __aexit__(self, *details: object) -> None:
        pass


class closing(AbstractContextManager):
    def __init__(self, thing: "Any") -> None:
        self.thing = thing

    def __enter__(self) -> "Any":
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


class aclosing(AbstractAsyncContextManager):
    def __init__(self, thing: "Any") -> None:
        self.thing = thing

    async def __aenter__(self) -> "Any":
        return self.thing

    async def __aexit__(self, *details: object) -> None:
        await self.thing.aclose()


class suppress(AbstractContextManager):
    def __init__(self, *exceptions: type[BaseException]) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: "Any", error: "Any", traceback: "Any") -> bool:
        if kind is None or issubclass(kind, self._exceptions):
            return kind is not None
        if not isinstance(error, BaseExceptionGroup):
            return False
        _, others = error.split(self._exceptions)
        if others is not None:
            raise others
        return True


class _Swap(AbstractContextManager):
    """Puts a value in force for a while. `_swap` installs one and returns the one before."""

    _swap: "Callable[[Any], Any]"

    def __init__(self, new_target: "Any") -> None:
        self._target = new_target
        self._earlier: list = []

    def __enter__(self) -> "Any":
        self._earlier.append(self._swap(self._target))
        return self._target

    def __exit__(self, *details: object) -> None:
        self._swap(self._earlier.pop())


class redirect_stdout(_Swap):
    def _swap(self, stream: "Any") -> "Any":
        earlier, sys.stdout = sys.stdout, stream
        return earlier


class redirect_stderr(_Swap):
    def _swap(self, stream: "Any") -> "Any":
        earlier, sys.stderr = sys.stderr, stream
        return earlier


class chdir(_Swap):
    def _swap(self, path: "Any") -> str:
        import os
        earlier = os.getcwd()
        os.chdir(path)
        return earlier


class ExitStack(AbstractContextManager):
    """Any number of `with` statements, nested at run time."""

    def __init__(self) -> None:
        self._exits: "list[Callable]" = []

    def enter_context(self, cm: "Any") -> "Any":
        cls = type(cm)
        if not (hasattr(cls, "__enter__") and hasattr(cls, "__exit__")):
            raise TypeError(f"'{cls.__module__}.{cls.__qualname__}' object does not support the "
                            "context manager protocol")
        value = cls.__enter__(cm)
        self.push(cm)
        return value

    def push(self, exit: "Any") -> "Any":
        method: "Any" = getattr(type(exit), "__exit__", None)
        self._exits.append(exit if method is None else lambda *details: method(exit, *details))
        return exit

    def callback(self, callback: "Callable", /, *args: "Any", **kwargs: "Any") -> "Callable":
        def call(*details: object) -> None:
            callback(*args, **kwargs)
        self._exits.append(call)
        return callback

    def pop_all(self) -> "ExitStack":
        heir = type(self)()
        heir._exits, self._exits = self._exits, []
        return heir

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __exit__(self, kind: "Any", error: "Any", traceback: "Any") -> bool:
        original, outer = error, sys.exception()
        while self._exits:
            details = (None,) * 3 if error is None else (type(error), error, error.__traceback__)
            try:
                if self._exits.pop()(*details):
                    error = None
            except BaseException as raised:
                # Chain it as real nesting would: to the error in flight, not the one we began in.
                link = raised
                while link.__context__ not in (None, outer, error):
                    link = link.__context__  # type: ignore[assignment]
                if link.__context__ is outer and link is not error:
                    link.__context__ = error
                error = raised
        if error is None or error is original:
            return error is not original
        context = error.__context__
        try:
            raise error
        finally:
            error.__context__ = context
