"""The functions that `__reduce_ex__` names, and the table of ways to copy other people's types."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["pickle", "constructor", "dispatch_table"]

_HEAP_TYPE = 1 << 9

dispatch_table: "dict[type, Any]" = {}


def pickle(ob_type: type, pickle_function: "Any", constructor_ob: "Any" = None) -> None:
    """Have a function stand in for the `__reduce__` of a type."""
    if not callable(pickle_function):
        raise TypeError("reduction functions must be callable")
    dispatch_table[ob_type] = pickle_function
    if constructor_ob is not None:
        constructor(constructor_ob)


def constructor(object: "Any") -> None:
    if not callable(object):
        raise TypeError("constructors must be callable")


def __newobj__(cls: "Any", *args: object) -> "Any":
    return cls.__new__(cls, *args)


def __newobj_ex__(cls: "Any", args: tuple, kwargs: dict) -> "Any":
    return cls.__new__(cls, *args, **kwargs)


def _reconstructor(cls: type, base: "Any", state: object) -> "Any":
    if base is object:
        return object.__new__(cls)
    instance = base.__new__(cls, state)
    if base.__init__ is not object.__init__:
        base.__init__(instance, state)
    return instance


def _reduce_ex(self: "Any") -> tuple:
    """Protocols 0 and 1: convert the object to its built-in base, and add its attributes."""
    cls = self.__class__
    base = next(base for base in cls.__mro__ if not base.__flags__ & _HEAP_TYPE)
    if base is cls is not object:
        raise TypeError(f"cannot pickle {cls.__name__!r} object")
    if cls.__getstate__ is vars(object)["__getstate__"] and getattr(self, "__slots__", None):
        raise TypeError("a class that defines __slots__ without defining __getstate__ cannot be "
                        "pickled")
    recipe = _reconstructor, (cls, base, None if base is object else base(self))
    state = self.__getstate__()
    return (*recipe, state) if state else recipe
