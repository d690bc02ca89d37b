"""The rarer names of the `types` module, which loads this on first use."""

import sys as _sys
import types as _module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GENERATOR, _COROUTINE, _ITERABLE_COROUTINE = 0x20, 0x80, 0x100


def _generator() -> "Any":
    yield


async def _coroutine() -> None:
    pass


async def _async_generator() -> "Any":
    yield


_unstarted = _coroutine()
_unstarted.close()
GeneratorType = type(_generator())
CoroutineType = type(_unstarted)
AsyncGeneratorType = type(_async_generator())
FrameType = type(_sys._getframe())


def resolve_bases(bases: "Any") -> "Any":
    """Replace each base that is no class by what its __mro_entries__ gives."""
    resolved: list = []
    changed = False
    for base in bases:
        if isinstance(base, type) or not hasattr(base, "__mro_entries__"):
            resolved.append(base)
            continue
        entries = base.__mro_entries__(bases)
        if not isinstance(entries, tuple):
            raise TypeError("__mro_entries__ must return a tuple")
        resolved += entries
        changed = True
    return tuple(resolved) if changed else bases


def prepare_class(name: str, bases: tuple = (), kwds: "Any" = None) -> "tuple[Any, Any, dict]":
    """The metaclass, the empty namespace and the other keywords for a class."""
    keywords = dict(kwds or {})
    metaclass = keywords.pop("metaclass", type(bases[0]) if bases else type)
    for other in map(type, bases) if isinstance(metaclass, type) else ():
        if issubclass(other, metaclass):
            metaclass = other
        elif not issubclass(metaclass, other):
            raise TypeError("metaclass conflict: the metaclass of a derived class must be a "
                            "(non-strict) subclass of the metaclasses of all its bases")
    if hasattr(metaclass, "__prepare__"):
        return metaclass, metaclass.__prepare__(name, bases, **keywords), keywords
    return metaclass, {}, keywords


def new_class(name: str, bases: tuple = (), kwds: "Any" = None, exec_body: "Any" = None) -> "Any":
    """Do what a class statement does, with `exec_body(namespace)` for its body."""
    resolved = resolve_bases(bases)
    metaclass, namespace, keywords = prepare_class(name, resolved, kwds)
    if exec_body is not None:
        exec_body(namespace)
    if resolved is not bases:
        namespace["__orig_bases__"] = bases
    return metaclass(name, resolved, namespace, **keywords)


def get_original_bases(cls: type, /) -> tuple:
    """The bases as they were written, such as list[int]."""
    if not isinstance(cls, type):
        raise TypeError(f"Expected an instance of type, not {type(cls).__name__!r}")
    return cls.__dict__.get("__orig_bases__", cls.__bases__)


class DynamicClassAttribute(property):
    """A property of instances that leaves the same name on the class to the metaclass."""

    __module__ = "types"
    __isabstractmethod__ = False

    def __init__(self, fget: "Any" = None, *args: "Any", **kwargs: "Any") -> None:
        super().__init__(fget, *args, **kwargs)
        self.__isabstractmethod__ = bool(getattr(fget, "__isabstractmethod__", False))

    def __get__(self, instance: object, owner: "Any" = None) -> "Any":
        if instance is None and not self.__isabstractmethod__:
            raise AttributeError()
        return super().__get__(instance, owner)


def coroutine(func: "Any") -> "Any":
    """Let `await` take what a generator function returns."""
    if not callable(func):
        raise TypeError("types.coroutine() expects a callable")
    make_awaitable = getattr(_module, "_make_awaitable")
    flags = func.__code__.co_flags if isinstance(func, _module.FunctionType) else 0
    if flags & (_GENERATOR | _COROUTINE):
        return func if flags & _COROUTINE else make_awaitable(func)
    from functools import wraps

    @make_awaitable
    def delegate(generator: "Any") -> "Any":
        return (yield from generator)

    @wraps(func)
    def wrapper(*args: object, **kwargs: object) -> "Any":
        result = func(*args, **kwargs)
        needs_help = type(result) is GeneratorType \
            and not result.gi_code.co_flags & _ITERABLE_COROUTINE
        return delegate(result) if needs_help else result
    return wrapper


del TYPE_CHECKING
__all__ = sorted(name for name in {*vars(_module), *globals()} if name[0] != "_")
