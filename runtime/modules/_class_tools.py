"""The part of `functools` that serves classes. `functools` loads it on first use."""

from functools import partial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "functools"
_class_getitem: "Any" = classmethod(type(list[int]))

# Which of less, equal and greater make each comparison true.
_MEANINGS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}


def _derive(name: str, root: str) -> "Any":
    """The comparison `name`, worked out from the comparison `root` and equality."""
    agrees = _MEANINGS[name][0] == _MEANINGS[root][0]
    root_allows_equal, allows_equal = "=" in _MEANINGS[root], "=" in _MEANINGS[name]

    def compare(self: "Any", other: "Any") -> "Any":
        result = getattr(type(self), root)(self, other)
        if result is NotImplemented:
            return result
        answer = result if agrees else not result
        if agrees or root_allows_equal == allows_equal:
            return answer or self == other if allows_equal else answer and self != other
        return answer

    compare.__name__ = name
    return compare


def total_ordering(cls: type) -> type:
    """A decorator that works out a class's missing comparisons from one of them and `==`."""
    given = [name for name in _MEANINGS if getattr(cls, name) is not getattr(object, name)]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in _MEANINGS:
        if name not in given:
            setattr(cls, name, _derive(name, given[0]))
    return cls


class cached_property:
    """A property that is worked out once. It has no setter, so the stored value then hides it."""

    __class_getitem__ = _class_getitem

    def __init__(self, func: "Any") -> None:
        self.func = func
        self.attrname: str | None = None
        self.__doc__ = func.__doc__
        self.__module__ = func.__module__

    def __set_name__(self, owner: type, name: str) -> None:
        if self.attrname not in (None, name):
            raise TypeError("Cannot assign the same cached_property to two different names "
                            f"({self.attrname!r} and {name!r}).")
        self.attrname = name

    def __get__(self, instance: "Any", owner: type | None = None) -> "Any":
        if instance is None:
            return self
        name = self.attrname
        if name is None:
            raise TypeError("Cannot use cached_property instance without calling __set_name__ "
                            "on it.")
        values = getattr(instance, "__dict__", None)
        if values is None:
            raise TypeError(f"No '__dict__' attribute on {type(instance).__name__!r} instance to "
                            f"cache {name!r} property.")
        if name in values:
            return values[name]
        value = self.func(instance)
        try:
            values[name] = value
        except TypeError:
            raise TypeError(f"The '__dict__' attribute on {type(instance).__name__!r} instance "
                            f"does not support item assignment for caching {name!r} property."
                            ) from None
        return value


class partialmethod:
    """Like `partial`, but the instance goes before the arguments that are already given."""

    __class_getitem__ = _class_getitem

    def __init__(self, func: "Any", /, *args: "Any", **keywords: "Any") -> None:
        if not callable(func) and not hasattr(func, "__get__"):
            raise TypeError(f"the first argument {func!r} must be a callable or a descriptor")
        given = partial(print, *args, **keywords)  # for its rules about Placeholder
        if isinstance(func, partialmethod):
            given = partial(partial(print, *func.args, **func.keywords), *args, **keywords)
            func = func.func
        self.func: "Any" = func
        self.args: tuple = given.args
        self.keywords: dict = given.keywords

    def __get__(self, instance: "Any", owner: type | None = None) -> "Any":
        bound = self.func
        if hasattr(bound, "__get__"):
            bound = bound.__get__(instance, owner)
        if bound is self.func:
            def method(first: "Any", /, *args: "Any", **keywords: "Any") -> "Any":
                return partial(self.func, first, *self.args, **self.keywords)(*args, **keywords)
            vars(method).update(__isabstractmethod__=self.__isabstractmethod__)
            return method.__get__(instance, owner)
        result = partial(bound, *self.args, **self.keywords)
        if hasattr(bound, "__self__"):
            vars(result).update(__self__=bound.__self__)
        return result

    @property
    def __isabstractmethod__(self) -> bool:
        return getattr(self.func, "__isabstractmethod__", False)

    def __repr__(self) -> str:
        parts = [repr(self.func), *map(repr, self.args)]
        parts += [f"{name}={value!r}" for name, value in self.keywords.items()]
        return f"{type(self).__module__}.{type(self).__qualname__}({', '.join(parts)})"
