"""Tools for functions. The hot ones are in C, and those for classes are loaded on first use."""

from _functools import (  # type: ignore[attr-defined]
    Placeholder, _lru_cache_wrapper, cmp_to_key, partial, reduce)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HOMES = {"cached_property": "_class_tools", "partialmethod": "_class_tools",
          "total_ordering": "_class_tools", "singledispatch": "_single_dispatch",
          "singledispatchmethod": "_single_dispatch"}
__all__ = ["Placeholder", "WRAPPER_ASSIGNMENTS", "WRAPPER_UPDATES", "cache", "cmp_to_key",
           "lru_cache", "partial", "reduce", "update_wrapper", "wraps", *_HOMES]

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotate__",
                       "__type_params__")
WRAPPER_UPDATES = ("__dict__",)


def update_wrapper(wrapper: "Any", wrapped: "Any", assigned: "Any" = WRAPPER_ASSIGNMENTS,
                   updated: "Any" = WRAPPER_UPDATES) -> "Any":
    """Give a wrapper the name, the documentation and the attributes of what it wraps."""
    for name in assigned:
        value = getattr(wrapped, name, Placeholder)
        if value is not Placeholder:
            setattr(wrapper, name, value)
    for name in updated:
        getattr(wrapper, name).update(getattr(wrapped, name, ()))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: "Any", assigned: "Any" = WRAPPER_ASSIGNMENTS,
          updated: "Any" = WRAPPER_UPDATES) -> "Any":
    """update_wrapper() as a decorator."""
    return partial(update_wrapper, wrapped=wrapped, assigned=assigned, updated=updated)


def lru_cache(maxsize: "Any" = 128, typed: bool = False) -> "Any":
    """A decorator that remembers the latest `maxsize` results, or all of them for None."""
    if isinstance(maxsize, int):
        maxsize = max(maxsize, 0)
    elif callable(maxsize) and isinstance(typed, bool):
        return lru_cache(128, typed)(maxsize)
    elif maxsize is not None:
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    return lambda function: update_wrapper(_lru_cache_wrapper(function, maxsize, typed), function)


def cache(user_function: "Any", /) -> "Any":
    """A decorator that remembers every result."""
    return lru_cache(None)(user_function)


def __getattr__(name: str) -> "Any":
    if name == "_CacheInfo":
        from collections import namedtuple
        make: "Any" = namedtuple
        globals()[name] = make("CacheInfo", "hits misses maxsize currsize")
    elif name in _HOMES:
        globals()[name] = getattr(__import__(_HOMES[name]), name)
    else:
        raise AttributeError(f"module 'functools' has no attribute {name!r}")
    return globals()[name]


def __dir__() -> list[str]:
    return list(globals() | _HOMES)
