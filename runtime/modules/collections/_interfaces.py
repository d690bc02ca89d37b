"""The part of collections.abc whose classes are nothing but a few methods, such as `Sized`.

Each counts every class that has those methods as a subclass.
"""

import types
from abc import ABCMeta, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    import typing
    from typing import Any

__name__ = "collections.abc"
_class_getitem: "Any" = classmethod(types.GenericAlias)


def _provides(candidate: type, name: str) -> bool:
    """Whether the class has this method. Setting a method to None withdraws it."""
    for base in candidate.__mro__:
        if name in base.__dict__:
            return base.__dict__[name] is not None
    return False


def _structural(*methods: str) -> "Any":
    """A decorator that makes any class with these methods a subclass of the interface."""
    def decorate(interface: "Any") -> "Any":
        def hook(cls: type, candidate: type) -> "Any":
            if cls is interface and all(_provides(candidate, name) for name in methods):
                return True
            return NotImplemented
        interface.__subclasshook__ = classmethod(hook)
        return interface
    return decorate


@_structural("__hash__")
class Hashable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __hash__(self) -> int:
        return 0


@_structural("__len__")
class Sized(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __len__(self) -> int:
        return 0


@_structural("__contains__")
class Container(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = _class_getitem

    @abstractmethod
    def __contains__(self, value: object) -> bool:
        return False


@_structural("__buffer__")
class Buffer(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __buffer__(self, flags: int, /) -> memoryview:
        raise NotImplementedError


class _CallableAlias(types.GenericAlias):
    """`Callable[[int], str]`, whose `__args__` are flat but are shown in two parts."""

    __slots__ = ()

    def __repr__(self) -> str:
        from typing import _callable_repr  # type: ignore[attr-defined]
        return f"collections.abc.Callable[{_callable_repr(self.__args__)}]"

    def __getitem__(self, arguments: "Any") -> "Any":
        from typing import _flat_parameters  # type: ignore[attr-defined]
        *parameters, result = super().__getitem__(arguments).__args__
        return _CallableAlias(Callable, (*_flat_parameters(tuple(parameters)), result))


@_structural("__call__")
class Callable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __call__(self, *args: "Any", **kwargs: "Any") -> "Any":
        return False

    def __class_getitem__(cls, arguments: "Any") -> "Any":
        if not isinstance(arguments, tuple) or len(arguments) != 2:
            raise TypeError("Callable must be used as Callable[[arg, ...], result].")
        parameters, result = arguments
        if isinstance(parameters, (list, tuple)):
            arguments = (*parameters, result)
        return _CallableAlias(cls, arguments)


@_structural("__iter__")
class Iterable(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = _class_getitem

    @abstractmethod
    def __iter__(self) -> "typing.Iterator":
        return iter(())


@_structural("__iter__", "__next__")
class Iterator(Iterable):
    __slots__ = ()

    @abstractmethod
    def __next__(self) -> "Any":
        raise StopIteration

    def __iter__(self) -> "typing.Iterator":
        return self


@_structural("__iter__", "__reversed__")
class Reversible(Iterable):
    __slots__ = ()

    @abstractmethod
    def __reversed__(self) -> "typing.Iterator":
        return iter(())


def _close(resumable: "Any", kind: str) -> None:
    try:
        resumable.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError(f"{kind} ignored GeneratorExit")


def _exception(kind: "Any", value: "Any", traceback: "Any") -> BaseException:
    """The exception that the arguments of a `throw` method describe."""
    if value is None:
        value = kind() if isinstance(kind, type) else kind
    return value if traceback is None else value.with_traceback(traceback)


@_structural("__iter__", "__next__", "send", "throw", "close")
class Generator(Iterator):
    __slots__ = ()

    @abstractmethod
    def send(self, value: "Any") -> "Any":
        raise StopIteration

    @abstractmethod
    def throw(self, typ: "Any", val: "Any" = None, tb: "Any" = None) -> "Any":
        raise _exception(typ, val, tb)

    def __next__(self) -> "Any":
        return self.send(None)

    def close(self) -> None:
        _close(self, "generator")


@_structural("__await__")
class Awaitable(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = _class_getitem

    @abstractmethod
    def __await__(self) -> "typing.Generator":
        yield


@_structural("__await__", "send", "throw", "close")
class Coroutine(Awaitable):
    __slots__ = ()
    send = Generator.send
    throw = Generator.throw

    def close(self) -> None:
        _close(self, "coroutine")


@_structural("__aiter__")
class AsyncIterable(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = _class_getitem

    @abstractmethod
    def __aiter__(self) -> "Any":
        raise NotImplementedError


@_structural("__aiter__", "__anext__")
class AsyncIterator(AsyncIterable):
    __slots__ = ()

    @abstractmethod
    async def __anext__(self) -> "Any":
        raise StopAsyncIteration

    def __aiter__(self) -> "Any":
        return self


@_structural("__aiter__", "__anext__", "asend", "athrow", "aclose")
class AsyncGenerator(AsyncIterator):
    __slots__ = ()

    @abstractmethod
    async def asend(self, value: "Any") -> "Any":
        raise StopAsyncIteration

    @abstractmethod
    async def athrow(self, typ: "Any", val: "Any" = None, tb: "Any" = None) -> "Any":
        raise _exception(typ, val, tb)

    async def __anext__(self) -> "Any":
        return await self.asend(None)

    async def aclose(self) -> None:
        try:
            await self.athrow(GeneratorExit)
        except (GeneratorExit, StopAsyncIteration):
            return
        raise RuntimeError("asynchronous generator ignored GeneratorExit")


@_structural("__len__", "__iter__", "__contains__")
class Collection(Sized, Iterable, Container):
    __slots__ = ()
