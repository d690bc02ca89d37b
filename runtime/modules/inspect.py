"""Asking live objects what they are, and functions what they take."""

import sys
import types
from enum import IntEnum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

CO_VARARGS, CO_VARKEYWORDS, CO_GENERATOR, CO_COROUTINE, CO_ASYNC_GENERATOR = 4, 8, 32, 128, 512


def _is_a(*classes: type) -> Callable[[object], bool]:
    return lambda object: isinstance(object, classes)


def _has_flag(flag: int) -> Callable[[Any], bool]:
    def test(obj: Any) -> bool:
        function = getattr(obj, "__func__", None) or getattr(obj, "func", obj)
        return isfunction(function) and bool(function.__code__.co_flags & flag)
    return test


isclass, ismodule, isfunction = _is_a(type), _is_a(types.ModuleType), _is_a(types.FunctionType)
ismethod, isbuiltin = _is_a(types.MethodType), _is_a(types.BuiltinFunctionType)
isgenerator, iscoroutine = _is_a(types.GeneratorType), _is_a(types.CoroutineType)
isasyncgen, iscode = _is_a(types.AsyncGeneratorType), _is_a(types.CodeType)
isframe, istraceback = _is_a(types.FrameType), _is_a(types.TracebackType)
isgeneratorfunction, iscoroutinefunction = _has_flag(CO_GENERATOR), _has_flag(CO_COROUTINE)
isasyncgenfunction = _has_flag(CO_ASYNC_GENERATOR)


def isdatadescriptor(object: Any) -> bool:
    return hasattr(type(object), "__set__") or hasattr(type(object), "__delete__")


def isroutine(object: Any) -> bool:
    return isbuiltin(object) or ismethod(object) \
        or hasattr(type(object), "__get__") and not isdatadescriptor(object)


def isawaitable(object: Any) -> bool:
    return hasattr(type(object), "__await__")


def isabstract(object: Any) -> bool:
    return isclass(object) and bool(getattr(object, "__abstractmethods__", None))


def getmembers(object: Any, predicate: Callable | None = None) -> list[tuple[str, Any]]:
    members = [(name, getattr(object, name)) for name in dir(object) if hasattr(object, name)]
    return [member for member in members if predicate is None or predicate(member[1])]


def getmro(cls: type) -> tuple[type, ...]:
    return cls.__mro__


def getmodule(object: Any) -> Any:
    return object if ismodule(object) else sys.modules.get(getattr(object, "__module__", ""))


def currentframe() -> types.FrameType:
    return sys._getframe(1)


def getgeneratorstate(generator: Any) -> str:
    return "GEN_RUNNING" if generator.gi_running else "GEN_SUSPENDED" if generator.gi_suspended \
        else "GEN_CLOSED" if generator.gi_frame is None else "GEN_CREATED"


def cleandoc(doc: str) -> str:
    first, *rest = doc.expandtabs().split("\n")
    margin = min((len(line) - len(line.lstrip(" ")) for line in rest if line.strip(" ")), default=0)
    return "\n".join([first.lstrip(" ")] + [line[margin:] for line in rest]).strip("\n")


def getdoc(object: Any) -> str | None:
    """The docstring. A class or a bound method that has none gets the one that it overrides."""
    holders = object.__mro__[:-1] or [object] if isclass(object) else [object]
    if ismethod(object):
        holders += [getattr(base, object.__name__, object)
                    for base in type(object.__self__).__mro__]
    return next((cleandoc(holder.__doc__) for holder in holders
                 if isinstance(holder.__doc__, str)), None)


def unwrap(func: Any) -> Any:
    for _ in range(sys.getrecursionlimit()):
        if isclass(func) or not hasattr(func, "__wrapped__"):
            return func
        func = func.__wrapped__
    raise ValueError(f"wrapper loop when unwrapping {func!r}")


class _empty:
    """Stands for a default or an annotation that was not given."""


class _ParameterKind(IntEnum):
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = range(5)

    def __str__(self) -> str:
        return self.name


def formatannotation(annotation: Any) -> str:
    if isinstance(annotation, type):
        return f"{annotation.__module__}.{annotation.__qualname__}".removeprefix("builtins.")
    text = repr(annotation)
    return text.replace("typing.", "") if type(annotation).__module__ == "typing" else text


class Parameter:
    empty = _empty
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = \
        list(_ParameterKind)

    def __init__(self, name: str, kind: int, *, default: Any = _empty,
                 annotation: Any = _empty) -> None:
        self.name, self.kind = name, _ParameterKind(kind)
        self.default, self.annotation = default, annotation

    def replace(self, **changes: Any) -> "Parameter":
        return type(self)(**vars(self) | changes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parameter) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.name, self.kind))

    def __str__(self) -> str:
        text = {self.VAR_POSITIONAL: "*", self.VAR_KEYWORD: "**"}.get(self.kind, "") + self.name
        if self.annotation is not _empty:
            text += ": " + formatannotation(self.annotation)
        if self.default is not _empty:
            text += ("=" if self.annotation is _empty else " = ") + repr(self.default)
        return text

    def __repr__(self) -> str:
        return f'<Parameter "{self}">'


class BoundArguments:
    def __init__(self, signature: "Signature", arguments: dict[str, Any]) -> None:
        self.signature, self.arguments = signature, arguments

    def _as_call(self) -> tuple[tuple, dict[str, Any]]:
        kwargs: dict[str, Any] = {}
        args, has_gap = [], False
        for name, parameter in self.signature.parameters.items():
            if name not in self.arguments:
                has_gap = True
            elif parameter.kind is Parameter.VAR_POSITIONAL:
                args += self.arguments[name]
            elif parameter.kind is Parameter.VAR_KEYWORD:
                kwargs |= self.arguments[name]
            elif has_gap or parameter.kind is Parameter.KEYWORD_ONLY:
                kwargs[name] = self.arguments[name]
            else:
                args.append(self.arguments[name])
        return tuple(args), kwargs

    args = property(lambda self: self._as_call()[0])
    kwargs = property(lambda self: self._as_call()[1])

    def apply_defaults(self) -> None:
        nothing: dict = {Parameter.VAR_POSITIONAL: (), Parameter.VAR_KEYWORD: {}}
        values = {name: self.arguments.get(name, nothing.get(parameter.kind, parameter.default))
                  for name, parameter in self.signature.parameters.items()}
        self.arguments = {name: value for name, value in values.items() if value is not _empty}

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
        return f"<BoundArguments ({shown})>"


class Signature:
    empty = _empty

    def __init__(self, parameters: Iterable[Parameter] = (), *,
                 return_annotation: Any = _empty) -> None:
        self.parameters = types.MappingProxyType({each.name: each for each in parameters})
        self.return_annotation = return_annotation

    def replace(self, **changes: Any) -> "Signature":
        return type(self)(**{"parameters": self.parameters.values(),
                             "return_annotation": self.return_annotation, **changes})

    def _bind(self, args: tuple, kwargs: dict[str, Any], is_partial: bool) -> BoundArguments:
        bound: dict[str, Any] = {}
        for index, (name, parameter) in enumerate(self.parameters.items()):
            kind = parameter.kind
            if kind is Parameter.VAR_POSITIONAL:
                bound, args = bound | {name: args} if args else bound, ()
            elif kind is Parameter.VAR_KEYWORD:
                bound, kwargs = bound | {name: kwargs} if kwargs else bound, {}
            elif args and kind is not Parameter.KEYWORD_ONLY:
                if name in kwargs and kind is not Parameter.POSITIONAL_ONLY:
                    raise TypeError(f"multiple values for argument {name!r}")
                bound[name], args = args[0], args[1:]
            elif name in kwargs and kind is not Parameter.POSITIONAL_ONLY:
                bound[name] = kwargs.pop(name)
            elif parameter.default is _empty and not is_partial and not args:
                sort = " keyword-only" * (kind is Parameter.KEYWORD_ONLY and index == len(bound))
                raise TypeError(f"missing a required{sort} argument: {name!r}")
        if args:
            raise TypeError("too many positional arguments")
        for name in kwargs:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
        return BoundArguments(self, bound)

    def bind(self, /, *args: Any, **kwargs: Any) -> BoundArguments:
        return self._bind(args, kwargs, False)

    def bind_partial(self, /, *args: Any, **kwargs: Any) -> BoundArguments:
        return self._bind(args, kwargs, True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Signature):
            return NotImplemented
        return [*self.parameters.values(), self.return_annotation] \
            == [*other.parameters.values(), other.return_annotation]

    def __hash__(self) -> int:
        return hash(tuple(self.parameters))

    def __str__(self) -> str:
        words = list(map(str, self.parameters.values()))
        kinds = [parameter.kind for parameter in self.parameters.values()]
        if Parameter.KEYWORD_ONLY in kinds and Parameter.VAR_POSITIONAL not in kinds:
            words.insert(kinds.index(Parameter.KEYWORD_ONLY), "*")
        if Parameter.POSITIONAL_ONLY in kinds:
            words.insert(kinds.count(Parameter.POSITIONAL_ONLY), "/")
        result = self.return_annotation
        return f"({', '.join(words)})" + f" -> {formatannotation(result)}" * (result is not _empty)

    def __repr__(self) -> str:
        return f"<Signature {self}>"


def _of_function(function: Any) -> Signature:
    code, hints, given = function.__code__, function.__annotations__, function.__defaults__ or ()
    kinds = [Parameter.POSITIONAL_ONLY] * code.co_posonlyargcount \
        + [Parameter.POSITIONAL_OR_KEYWORD] * (code.co_argcount - code.co_posonlyargcount) \
        + [Parameter.KEYWORD_ONLY] * code.co_kwonlyargcount \
        + [Parameter.VAR_POSITIONAL] * bool(code.co_flags & CO_VARARGS) \
        + [Parameter.VAR_KEYWORD] * bool(code.co_flags & CO_VARKEYWORDS)
    defaults = dict(zip(code.co_varnames[code.co_argcount - len(given):], given),
                    **function.__kwdefaults__ or {})
    parameters = [Parameter(name, kind, default=defaults.get(name, _empty),
                            annotation=hints.get(name, _empty))
                  for name, kind in zip(code.co_varnames, kinds)]
    return Signature(sorted(parameters, key=lambda parameter: parameter.kind),
                     return_annotation=hints.get("return", _empty))


def _without_self(function: Any) -> Signature:
    whole = signature(function)
    parameters = list(whole.parameters.values())
    has_self = bool(parameters) and parameters[0].kind is not Parameter.VAR_POSITIONAL
    return whole.replace(parameters=parameters[has_self:])


def signature(obj: Any, *, follow_wrapped: bool = True) -> Signature:
    if not callable(obj):
        raise TypeError(f"{obj!r} is not a callable object")
    if ismethod(obj):
        return _without_self(obj.__func__)
    if isinstance(own := getattr(obj, "__signature__", None), Signature):
        return own
    if isfunction(obj := unwrap(obj) if follow_wrapped else obj):
        return _of_function(obj)
    if isfunction(type(obj).__call__):
        return _without_self(type(obj).__call__)
    for base in obj.__mro__ if isclass(obj) else ():
        if base is object:
            return Signature()
        for name in "__new__", "__init__":
            if name in vars(base):
                return _without_self(getattr(base, name))
    raise ValueError(f"no signature found for builtin {obj!r}")
