"""The part of `typing` that builds classes or evaluates hints. `typing` loads it on first use."""

import sys
import typing as _typing_module
from _annotations import annotations_of, outermost_name
from abc import ABCMeta
from types import GenericAlias
from typing import Any, TypeVar

typing: Any = _typing_module  # its private names are unknown to type checkers
Generic: Any = typing.Generic
AnyStr = TypeVar("AnyStr", bytes, str)


def _caller_module() -> str:
    return sys._getframe(2).f_globals.get("__name__", "__main__")


def _declared_hints(name: str, namespace: dict[str, Any]) -> dict[str, Any]:
    """The annotations in a class body. Only a class knows how to read them, so one is made."""
    annotations = {key: value for key, value in namespace.items()
                   if key.startswith(("__annotat", "__module__"))}
    hints = annotations_of(type(name, (), annotations))
    return {key: typing._as_hint(hint) for key, hint in hints.items()}


class _NamedTupleMeta(type):
    def __new__(cls, name: str, bases: tuple, namespace: dict[str, Any]) -> Any:
        from collections import namedtuple
        if not set(bases) <= {_NamedTuple, Generic}:
            raise TypeError("can only inherit from a NamedTuple type and Generic")
        hints = _declared_hints(name, namespace)
        defaulted: list[str] = []
        for field in hints:
            if field in namespace:
                defaulted.append(field)
            elif defaulted:
                raise TypeError(f"Non-default namedtuple field {field} cannot follow default "
                                f"field{'s' * (len(defaulted) > 1)} {', '.join(defaulted)}")
        make: Any = namedtuple
        result = make(name, hints, defaults=map(namespace.get, defaulted),
                      module=namespace["__module__"])
        for key, value in namespace.items():
            if key in ("__new__", "__init__", "__slots__", "__getnewargs__", "_fields",
                       "_field_defaults", "_make", "_replace", "_asdict"):
                raise AttributeError("Cannot overwrite NamedTuple attribute " + key)
            if key == "__classcell__":
                raise TypeError("uses of super() and __class__ are unsupported in methods of "
                                "NamedTuple subclasses")
            if key not in hints and not key.startswith(("__annotat", "__classdict")):
                setattr(result, key, value)
                if hasattr(type(value), "__set_name__"):
                    value.__set_name__(result, key)
        result.__annotations__ = hints
        if Generic in bases:
            result.__bases__ = tuple(tuple if base is _NamedTuple else base for base in bases)
            result.__class_getitem__ = vars(Generic)["__class_getitem__"]
            result.__init_subclass__()
        return result


def NamedTuple(typename: str, fields: Any, /) -> Any:
    namespace = {"__annotations__": dict(fields), "__module__": _caller_module()}
    return _NamedTupleMeta(typename, (), namespace)


def _qualifiers(hint: Any) -> set[str]:
    """The names of the forms such as `Required` that are wrapped around a hint."""
    if isinstance(hint, typing.ForwardRef):
        return set(map(outermost_name, hint.__forward_arg__.split("[")))
    form = typing.get_origin(hint)
    if isinstance(form, typing._SpecialForm):
        return {form.__name__} | _qualifiers(typing.get_args(hint)[0])
    return set()


class _TypedDictMeta(type):
    """A TypedDict describes keys and has no instances: calling it makes a plain dict."""

    def __new__(cls, name: str, bases: tuple, namespace: dict[str, Any], total: bool = True) -> Any:
        if not all(base is Generic or isinstance(base, cls) for base in bases):
            raise TypeError("cannot inherit from both a TypedDict type and a non-TypedDict "
                            "base class")
        generic = any(issubclass(base, Generic) for base in bases)
        result: Any = type.__new__(cls, name, (Generic, dict) if generic else (dict,), namespace)
        hints: dict[str, Any] = {}
        required: set[str] = set()
        read_only: set[str] = set()
        for base in filter(is_typeddict, bases):
            hints |= base.__annotations__
            required = required - base.__optional_keys__ | base.__required_keys__
            read_only |= base.__readonly_keys__
        for key, hint in _declared_hints(name, namespace).items():
            hints[key], qualifiers = hint, _qualifiers(hint)
            needed = "NotRequired" not in qualifiers if total else "Required" in qualifiers
            (required.add if needed else required.discard)(key)
            (read_only.add if "ReadOnly" in qualifiers else read_only.discard)(key)
        result.__annotations__, result.__total__ = hints, total
        result.__required_keys__ = frozenset(required)
        result.__optional_keys__ = frozenset(hints.keys() - required)
        result.__readonly_keys__ = frozenset(read_only)
        result.__mutable_keys__ = frozenset(hints.keys() - read_only)
        return result

    def __subclasscheck__(cls, other: object) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    __instancecheck__ = __subclasscheck__
    __call__: Any = dict


def TypedDict(typename: str, fields: dict[str, Any], /, *, total: bool = True) -> Any:
    namespace = {"__annotations__": dict(fields), "__module__": _caller_module()}
    return _TypedDictMeta(typename, (), namespace, total=total)


def is_typeddict(tp: Any) -> bool:
    return isinstance(tp, _TypedDictMeta) and tp is not _TypedDict


# Named as a base class, each of the two functions stands for a class with the right metaclass.
_NamedTuple = type.__new__(_NamedTupleMeta, "NamedTuple", (), {})
_TypedDict = type.__new__(_TypedDictMeta, "TypedDict", (), {})
setattr(NamedTuple, "__mro_entries__", lambda bases: (_NamedTuple,))
setattr(TypedDict, "__mro_entries__", lambda bases: (_TypedDict,))

_NOT_MEMBERS = frozenset("""__abstractmethods__ __annotations__ __annotate__ __annotate_func__
    __annotations_cache__ __class_getitem__ __dict__ __doc__ __firstlineno__ __init__
    __match_args__ __module__ __new__ __orig_bases__ __parameters__ __qualname__ __slots__
    __static_attributes__ __subclasshook__ __type_params__ __weakref__ _is_protocol
    _is_runtime_protocol _members""".split())


def _defines(cls: type, name: str, is_method: bool) -> bool:
    for base in cls.__mro__:
        if name in base.__dict__:
            return not is_method or base.__dict__[name] is not None
    return False


class _ProtocolMeta(ABCMeta):
    _is_protocol = _is_runtime_protocol = False
    _members: dict[str, bool]  # for each name that the protocol asks for, whether it is a method

    def _require_runtime(cls) -> None:
        if not cls._is_runtime_protocol:
            raise TypeError("Instance and class checks can only be used with "
                            "@runtime_checkable protocols")

    def __instancecheck__(cls, instance: Any) -> bool:
        if cls in type(instance).__mro__ or not is_protocol(cls):
            return super().__instancecheck__(instance)
        cls._require_runtime()
        for name, is_method in cls._members.items():
            own = getattr(instance, "__dict__", {})
            if not (own[name] is not None or not is_method if name in own
                    else _defines(type(instance), name, is_method)):
                return super().__subclasscheck__(type(instance))
        return True

    def __subclasscheck__(cls, other: Any) -> bool:
        if cls is Protocol:
            return type.__subclasscheck__(cls, other)
        if is_protocol(cls) and isinstance(other, type):
            # An ABC asks its subclasses in turn, and that question must not fail.
            asked_by_program = sys._getframe(1).f_globals is not globals() \
                and ABCMeta not in map(type, cls.__mro__)
            if asked_by_program and cls not in other.__mro__:
                cls._require_runtime()
                if data := sorted(name for name, method in cls._members.items() if not method):
                    raise TypeError("Protocols with non-method members don't support issubclass()."
                                    f" Non-method members: {str(data)[1:-1]}.")
            if cls._is_runtime_protocol and all(
                    _defines(other, name, True) for name in cls._members):
                return True
        return super().__subclasscheck__(other)


class Protocol(typing.Generic, metaclass=_ProtocolMeta):
    """The base of classes that describe what an object has, whatever it inherits from."""

    __module__ = "typing"
    __slots__ = ()

    def __init_subclass__(cls: Any, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        cls._is_protocol = False
        if Protocol not in cls.__bases__:
            return
        for base in cls.__bases__:
            if not (base in (Protocol, Generic, object) or is_protocol(base)
                    or base.__module__ in ("collections.abc", "contextlib", "os")):
                raise TypeError(f"Protocols can only inherit from other protocols, got {base!r}")
        cls._members = {name: callable(getattr(cls, name, None))
                        for base in cls.__mro__ if base not in (Protocol, Generic, object)
                        for name in (*base.__dict__, *annotations_of(base))
                        if name not in _NOT_MEMBERS and not name.startswith("_abc_")}
        cls._is_protocol = True
        if cls.__init__ is object.__init__:
            cls.__init__ = _protocol_init


def _protocol_init(self: Any, *args: object, **kwargs: object) -> None:
    cls = type(self)
    if cls._is_protocol:
        raise TypeError("Protocols cannot be instantiated")
    for base in cls.__mro__:
        initialise = base.__dict__.get("__init__", _protocol_init)
        if initialise is not _protocol_init and cls.__init__ is _protocol_init:
            cls.__init__ = initialise  # later instances go straight there
            return initialise(self, *args, **kwargs)


def is_protocol(tp: Any, /) -> bool:
    return isinstance(tp, _ProtocolMeta) and tp._is_protocol


def get_protocol_members(tp: Any, /) -> frozenset[str]:
    if not is_protocol(tp):
        raise TypeError(f"{tp!r} is not a Protocol")
    return frozenset(tp._members)


def runtime_checkable(cls: Any) -> Any:
    if not is_protocol(cls):
        raise TypeError(f"@runtime_checkable can be only applied to protocol classes, got {cls!r}")
    cls._is_runtime_protocol = True
    return cls


def _supports(operation: str) -> Any:
    namespace = {f"__{operation.lower()}__": lambda self: None, "__module__": "typing",
                 "__class_getitem__": classmethod(GenericAlias), "__slots__": ()}
    return runtime_checkable(_ProtocolMeta("Supports" + operation, (Protocol,), namespace))


(SupportsAbs, SupportsBytes, SupportsComplex, SupportsFloat, SupportsIndex, SupportsInt,
 SupportsRound) = map(_supports, "Abs Bytes Complex Float Index Int Round".split())


class IO(Generic[AnyStr]):
    __module__ = "typing"


class TextIO(IO[str]):
    __module__ = "typing"


class BinaryIO(IO[bytes]):
    __module__ = "typing"


def _resolve(hint: Any, scopes: tuple[dict, dict], extras: bool, open_names: tuple = ()) -> Any:
    """Evaluate the strings in a hint. `open_names` ends the recursion of a recursive alias."""
    if isinstance(hint, (str, typing.ForwardRef)):
        source = hint if isinstance(hint, str) else hint.__forward_arg__
        if source in open_names:
            return typing.ForwardRef(source)
        value = eval(f"({source},)[0]" if source.startswith("*") else source, *scopes)
        return _resolve(typing._as_hint(value), scopes, extras, (*open_names, source))
    origin = typing.get_origin(hint)
    if origin in (None, typing.Literal) or not hasattr(hint, "__args__"):
        return hint
    arguments = tuple(_resolve(part, scopes, extras, open_names) for part in hint.__args__)
    if not extras and origin in (typing.Annotated, typing.Required, typing.NotRequired,
                                 typing.ReadOnly):
        return arguments[0]
    if isinstance(hint, GenericAlias):
        return type(hint)(origin, arguments)
    return origin[arguments] if origin is typing.Union else hint._with(arguments)


def get_type_hints(obj: Any, globalns: dict | None = None, localns: dict | None = None,
                   include_extras: bool = False) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    if getattr(obj, "__no_type_check__", False):
        return hints
    for owner in reversed(obj.__mro__) if isinstance(obj, type) else [obj]:
        source = owner
        while hasattr(source, "__wrapped__"):
            source = source.__wrapped__
        module = sys.modules.get(getattr(source, "__module__", ""), source)
        names = globalns or getattr(source, "__globals__", None) or getattr(module, "__dict__", {})
        inner = {key: value for key, value in vars(owner).items() if key not in names} \
            if isinstance(owner, type) else {}
        inner |= {variable.__name__: variable for variable in getattr(owner, "__type_params__", ())}
        for name, hint in getattr(owner, "__annotations__", {}).items():
            hints[name] = _resolve(typing._as_hint(hint), (names, inner | dict(localns or {})),
                                   include_extras)
    return hints


_Marked = TypeVar("_Marked")


def _mark(target: _Marked, attribute: str, value: object = True) -> _Marked:
    try:
        setattr(target, attribute, value)
    except (AttributeError, TypeError):
        pass  # a property or a built-in cannot carry the mark
    return target


def final(f: _Marked) -> _Marked:
    return _mark(f, "__final__")


def override(method: _Marked, /) -> _Marked:
    return _mark(method, "__override__")


def no_type_check(arg: _Marked) -> _Marked:
    return _mark(arg, "__no_type_check__")


def dataclass_transform(*, eq_default: bool = True, order_default: bool = False,
                        kw_only_default: bool = False, frozen_default: bool = False,
                        field_specifiers: tuple = (), **kwargs: object) -> Any:
    options = dict(locals())
    return lambda target: _mark(target, "__dataclass_transform__", options)


def assert_type(val: _Marked, typ: Any, /) -> _Marked:
    return val


def assert_never(arg: object, /) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {arg!r}")


def reveal_type(obj: _Marked, /) -> _Marked:
    print(f"Runtime type is {type(obj).__name__!r}", file=sys.stderr)
    return obj
