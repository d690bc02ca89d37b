"""Functions that choose their body by their first argument's class. `functools` loads this."""

from abc import get_cache_token
from functools import update_wrapper
from types import GenericAlias, MappingProxyType, MethodType, UnionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "functools"


def _classes_in(hint: "Any") -> tuple:
    """The classes that a class or a union names; none if it is anything else."""
    classes = hint.__args__ if isinstance(hint, UnionType) else (hint,)
    is_plain = all(isinstance(cls, type) and not isinstance(cls, GenericAlias) for cls in classes)
    return classes if is_plain else ()


def _annotated_classes(function: "Any") -> tuple:
    """The classes in the function's first annotation."""
    if not getattr(function, "__annotations__", None):
        raise TypeError(f"Invalid first argument to `register()`: {function!r}. Use either "
                        "`@register(some_class)` or plain `@register` on an annotated function.")
    from typing import get_type_hints
    name, hint = next(iter(get_type_hints(function).items()))
    if not _classes_in(hint):
        fault = "not all arguments are classes" if isinstance(hint, UnionType) else "is not a class"
        raise TypeError(f"Invalid annotation for {name!r}. {hint!r} {fault}.")
    return _classes_in(hint)


def _nearest(cls: type, registered: dict) -> type:
    """The registered class that is closest to `cls`.

    That is the first in the MRO, unless `cls` is a virtual subclass of something more particular.
    """
    inherited = next(base for base in cls.__mro__ if base in registered)
    is_abstract = hasattr(inherited, "__abstractmethods__")
    virtual = [base for base in registered if base not in cls.__mro__ and issubclass(cls, base)
               and (inherited is object or not issubclass(inherited, base))
               and (not is_abstract or issubclass(base, inherited))]
    if inherited is cls or not virtual:
        return inherited
    # The fewer of the bases that share one, the nearer to `cls` it came in.
    sharers = {base: sum(issubclass(each, base) for each in cls.__mro__) for base in virtual
               if not any(other is not base and issubclass(other, base) for other in virtual)}
    best = [base for base in sharers if sharers[base] == min(sharers.values())]
    if len(best) > 1:
        raise RuntimeError(f"Ambiguous dispatch: {best[0]} or {best[1]}")
    return best[0]


def singledispatch(func: "Any") -> "Any":
    """A decorator. The result's `register` adds a body for a class and its subclasses."""
    registry: dict = {object: func}
    chosen: dict = {}
    token = None  # says when an abstract class has gained a subclass, once that can matter

    def dispatch(cls: type) -> "Any":
        nonlocal token
        if token is not None and token != get_cache_token():
            chosen.clear()
            token = get_cache_token()
        if cls not in chosen:
            chosen[cls] = registry[_nearest(cls, registry)]
        return chosen[cls]

    def register(cls: "Any", func: "Any" = None) -> "Any":
        nonlocal token
        classes = _classes_in(cls)
        if classes and func is None:
            return lambda body: register(cls, body)
        if not classes:
            if func is not None:
                raise TypeError(f"Invalid first argument to `register()`. {cls!r} is not a class "
                                "or union type.")
            classes, func = _annotated_classes(cls), cls
        registry.update(dict.fromkeys(classes, func))
        if any(hasattr(each, "__abstractmethods__") for each in classes):
            token = get_cache_token()
        chosen.clear()
        return func

    def wrapper(*args: "Any", **keywords: "Any") -> "Any":
        if not args:
            raise _no_argument(func)
        return dispatch(args[0].__class__)(*args, **keywords)

    vars(wrapper).update(register=register, dispatch=dispatch, registry=MappingProxyType(registry))
    return update_wrapper(wrapper, func)


def _no_argument(function: "Any") -> TypeError:
    name = getattr(function, "__name__", "singledispatch function")
    return TypeError(f"{name} requires at least 1 positional argument")


class singledispatchmethod:
    """`singledispatch` for a method, which goes by the first argument after the instance."""

    def __init__(self, func: "Any") -> None:
        if not callable(func) and not hasattr(func, "__get__"):
            raise TypeError(f"{func!r} is not callable or a descriptor")
        self.dispatcher = singledispatch(func)
        self.func = func
        dispatch = self.dispatcher.dispatch

        def method(binding: tuple, /, *args: "Any", **keywords: "Any") -> "Any":
            skipped = binding[0] is None and type(func) is type(method)  # Class.method(self, ...)
            if len(args) <= skipped:
                raise _no_argument(func)
            body = dispatch(args[skipped].__class__)
            return (body.__get__(*binding) if hasattr(body, "__get__") else body)(*args, **keywords)

        vars(method).update(register=self.register, __isabstractmethod__=self.__isabstractmethod__)
        self._method = update_wrapper(method, func)

    def register(self, cls: "Any", method: "Any" = None) -> "Any":
        return self.dispatcher.register(cls, method)

    def __get__(self, instance: "Any", owner: type | None = None) -> "Any":
        return MethodType(self._method, (instance, owner))

    @property
    def __isabstractmethod__(self) -> bool:
        return getattr(self.func, "__isabstractmethod__", False)
