"""Containers beyond the built-in ones. Those written in Python are loaded on first use."""

from _collections import OrderedDict, defaultdict, deque  # type: ignore[attr-defined]

_HOMES = {"Counter": "_counter", "namedtuple": "_named_tuple", "ChainMap": "_wrappers",
          "UserDict": "_wrappers", "UserList": "_wrappers", "UserString": "_wrappers"}
__all__ = ["OrderedDict", "defaultdict", "deque", *_HOMES]


def __getattr__(name: str) -> object:
    if name == "abc":
        __import__("collections.abc")
    elif name in _HOMES:
        globals()[name] = getattr(__import__(_HOMES[name], globals(), level=1), name)
    else:
        raise AttributeError(f"module 'collections' has no attribute {name!r}")
    return globals()[name]


def __dir__() -> list[str]:
    return list(globals() | _HOMES)
