"""Classes whose `__init__`, `__repr__` and comparisons follow from their annotations.

The methods are written as source text and compiled together, so they run as fast as
hand-written ones.
"""

import sys
from _annotations import annotations_of, outermost_name
from types import GenericAlias, MappingProxyType, MemberDescriptorType, SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = """dataclass field Field FrozenInstanceError InitVar KW_ONLY MISSING fields asdict astuple
    make_dataclass replace is_dataclass""".split()


class FrozenInstanceError(AttributeError):
    pass


class _Marker:
    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name

    __reduce__ = __repr__


MISSING: "Any" = _Marker("MISSING")
KW_ONLY, _FACTORY, _FIELD, _CLASS_VARIABLE, _INIT_VARIABLE = map(
    _Marker, ("KW_ONLY", "<factory>", "_FIELD", "_FIELD_CLASSVAR", "_FIELD_INITVAR"))
_KINDS_BY_NAME = {"ClassVar": _CLASS_VARIABLE, "InitVar": _INIT_VARIABLE, "KW_ONLY": KW_ONLY}


class InitVar:
    def __init__(self, type: "Any") -> None:
        self.type = type

    def __class_getitem__(cls, type: "Any") -> "InitVar":
        return cls(type)

    def __repr__(self) -> str:
        shown = self.type.__name__ if isinstance(self.type, type) else repr(self.type)
        return f"dataclasses.InitVar[{shown}]"


class Field:
    __class_getitem__: "Any" = classmethod(GenericAlias)

    def __init__(self, *, default: "Any" = MISSING, default_factory: "Any" = MISSING,
                 init: bool = True, repr: bool = True, hash: bool | None = None,
                 compare: bool = True, metadata: "Any" = None, kw_only: bool = MISSING,
                 doc: str | None = None) -> None:
        if default is not MISSING and default_factory is not MISSING:
            raise ValueError("cannot specify both default and default_factory")
        self.name: "Any" = None
        self.type: "Any" = None
        self.default, self.default_factory = default, default_factory
        self.init, self.repr, self.hash, self.compare = init, repr, hash, compare
        self.metadata = MappingProxyType({} if metadata is None else metadata)
        self.kw_only, self.doc = kw_only, doc
        self._field_type = _FIELD

    def __set_name__(self, owner: "Any", name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)

    def __repr__(self) -> str:
        return f"Field({','.join(f'{key}={value!r}' for key, value in vars(self).items())})"


def field(**options: "Any") -> "Any":
    return Field(**options)


def _kind(hint: "Any", cls: type) -> _Marker:
    """What an annotation declares. If `typing` was never imported, it cannot be a ClassVar."""
    if isinstance(hint, str):
        name = outermost_name(hint)
        hint = getattr(sys.modules.get(cls.__module__), name, None)  # it may be an alias
        if name in _KINDS_BY_NAME:
            return _KINDS_BY_NAME[name]
    if "typing" in sys.modules \
            and getattr(hint, "__origin__", hint) is sys.modules["typing"].ClassVar:
        return _CLASS_VARIABLE
    if hint is InitVar or isinstance(hint, InitVar):
        return _INIT_VARIABLE
    return KW_ONLY if hint is KW_ONLY else _FIELD


def _own_fields(cls: type, kw_only: bool) -> dict[str, Field]:
    """Read the fields of the class body, leaving their plain defaults as class attributes."""
    found, hints = {}, annotations_of(cls)
    for name, value in cls.__dict__.items():
        if isinstance(value, Field) and name not in hints:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    for name, hint in hints.items():
        kind = _kind(hint, cls)
        if kind is KW_ONLY:
            kw_only = True
            continue
        entry = getattr(cls, name, MISSING)
        if not isinstance(entry, Field):
            entry = Field(default=MISSING if isinstance(entry, MemberDescriptorType) else entry)
        elif entry.default is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, entry.default)
        entry.name, entry.type, entry._field_type = name, hint, kind
        if entry.kw_only is MISSING:
            entry.kw_only = kw_only
        if kind is not _FIELD and entry.default_factory is not MISSING:
            raise TypeError(f"field {name} cannot have a default factory")
        if kind is _FIELD and type(entry.default).__hash__ is None:
            raise ValueError(f"mutable default {type(entry.default)} for field {name} is not "
                             "allowed: use default_factory")
        found[name] = entry
    return found


def _init_source(cls: type, entries: list[Field], options: SimpleNamespace, scope: dict) -> str:
    """The source of `__init__`. Defaults and factories are put in `scope`, its globals."""
    this = "__self" if any(entry.name == "self" for entry in entries) else "self"
    positional, keywords, body, last_default = [this], ["*"], [], None
    for entry in entries:
        name = parameter = value = entry.name
        if entry.default_factory is not MISSING:
            scope["__make_" + name] = entry.default_factory
            parameter += "=__FACTORY"
            value = f"__make_{name}()" + f" if {name} is __FACTORY else {name}" * entry.init
        elif entry.default is not MISSING:
            scope["__default_" + name] = entry.default
            parameter += "=__default_" + name
            value = name if entry.init else options.slots and "__default_" + name
        elif not entry.init:
            continue
        elif last_default and not entry.kw_only:
            raise TypeError(f"non-default argument {name!r} follows default argument "
                            f"{last_default!r}")
        if entry.init:
            (keywords if entry.kw_only else positional).append(parameter)
            if parameter != name and not entry.kw_only:
                last_default = name
        if value and entry._field_type is _FIELD:
            body.append(f"__set({this}, {name!r}, {value})" if options.frozen
                        else f"{this}.{name} = {value}")
    if hasattr(cls, "__post_init__"):
        passed = [entry.name for entry in entries if entry._field_type is _INIT_VARIABLE]
        body.append(f"{this}.__post_init__({', '.join(passed)})")
    parameters = ", ".join(positional + (keywords if len(keywords) > 1 else []))
    return f"def __init__({parameters}): {'; '.join(body) or 'pass'}"


_being_shown: list[object] = []

_REPR = """def __repr__(self):
    for outer in __shown:
        if outer is self:
            return "..."
    __shown.append(self)
    try:
        return f"{type(self).__qualname__}(%s)"
    finally:
        __shown.pop()"""


class _Signature:
    """The docstring of a class that was given none, put into words only if somebody asks."""

    def __get__(self, instance: object, cls: "Any") -> str:
        from inspect import signature
        try:
            return cls.__name__ + str(signature(cls)).removesuffix(" -> None")
        except (NameError, TypeError, ValueError):
            return cls.__name__


def _get_state(self: object) -> list:
    return [getattr(self, entry.name) for entry in fields(self)]


def _set_state(self: object, state: list) -> None:
    for entry, value in zip(fields(self), state):
        object.__setattr__(self, entry.name, value)


def _method_sources(cls: "Any", options: SimpleNamespace) -> dict[str, str]:
    """The source of every method but `__init__`, by name."""
    own, real, sources = cls.__dict__, fields(cls), {}

    def values(owner: str, names: list[str]) -> str:
        return f"({''.join(f'{owner}.{name}, ' for name in names)})"

    def comparison(name: str, test: str) -> str:
        return (f"def {name}(self, other): "
                f"return ({test}) if type(other) is type(self) else NotImplemented")

    def refuse_own(name: str, advice: str = "") -> None:
        if name in own:
            raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}{advice}")

    compared = [entry.name for entry in real if entry.compare]
    if options.repr and "__repr__" not in own:
        sources["__repr__"] = _REPR % ", ".join(f"{entry.name}={{self.{entry.name}!r}}"
                                                for entry in real if entry.repr)
    if options.eq and "__eq__" not in own:
        equal = " and ".join(f"self.{name} == other.{name}" for name in compared)
        sources["__eq__"] = comparison("__eq__", f"self is other or {equal or True}")
    if options.order:
        for name, sign in ("__lt__", "<"), ("__le__", "<="), ("__gt__", ">"), ("__ge__", ">="):
            refuse_own(name, ". Consider using functools.total_ordering")
            test = values("self", compared) + sign + values("other", compared)
            sources[name] = comparison(name, test)
    if options.frozen:
        for name, rest, verb in ("__setattr__", ", value", "assign to"), \
                                ("__delattr__", "", "delete"):
            refuse_own(name)
            sources[name] = f"""def {name}(self, name{rest}):
                if type(self) is __class or name in {tuple(entry.name for entry in real)}:
                    raise __Frozen(f"cannot {verb} field {{name!r}}")
                super(__class, self).{name}(name{rest})"""
    # A class that defines only __eq__ gets `__hash__ = None` without asking for it.
    has_hash = "__hash__" in own and not (own["__hash__"] is None and "__eq__" in own)
    if options.unsafe_hash and has_hash:
        refuse_own("__hash__")
    if options.unsafe_hash or options.eq and options.frozen and not has_hash:
        hashed = [entry.name for entry in real if entry.hash or entry.hash is None
                  and entry.compare]
        sources["__hash__"] = f"def __hash__(self): return hash({values('self', hashed)})"
    elif options.eq and not has_hash:
        cls.__hash__ = None
    return sources


def _with_slots(cls: "Any", weakref_slot: bool) -> "Any":
    """A copy of the class with `__slots__`, which cannot be added once a class exists."""
    if "__slots__" in cls.__dict__:
        raise TypeError(f"{cls.__name__} already specifies __slots__")
    names = [entry.name for entry in fields(cls)]
    inherited = {name for base in cls.__mro__[1:] for name, member in vars(base).items()
                 if isinstance(member, MemberDescriptorType) or name == "__weakref__"}
    namespace = {key: value for key, value in cls.__dict__.items()
                 if key not in (*names, "__dict__", "__weakref__")}
    namespace["__slots__"] = tuple(name for name in names + ["__weakref__"] * weakref_slot
                                   if name not in inherited)
    namespace["__qualname__"] = cls.__qualname__
    if cls.__dataclass_params__.frozen:  # or a copy could not be filled in
        namespace = {"__getstate__": _get_state, "__setstate__": _set_state} | namespace
    copy = type(cls)(cls.__name__, cls.__bases__, namespace)
    for member in namespace.values():  # let super() find the new class
        function = getattr(member, "__func__", None) or getattr(member, "fget", member)
        if cells := getattr(function, "__closure__", None):
            cell = dict(zip(function.__code__.co_freevars, cells)).get("__class__")
            if cell is not None and cell.cell_contents is cls:
                cell.cell_contents = copy
    return copy


def _transform(cls: "Any", options: SimpleNamespace) -> "Any":
    if options.order and not options.eq:
        raise ValueError("eq must be true if order is true")
    if options.weakref_slot and not options.slots:
        raise TypeError("weakref_slot is True but slots is False")
    declared: dict[str, Field] = {}
    for base in filter(is_dataclass, cls.__mro__[:0:-1]):
        declared |= base.__dataclass_fields__
        if base.__dataclass_params__.frozen != options.frozen:
            raise TypeError("cannot inherit frozen dataclass from a non-frozen one"
                            if options.frozen else
                            "cannot inherit non-frozen dataclass from a frozen one")
    declared |= _own_fields(cls, options.kw_only)
    cls.__dataclass_fields__, cls.__dataclass_params__ = declared, options
    entries = [entry for entry in declared.values() if entry._field_type is not _CLASS_VARIABLE]
    scope = {"__name__": cls.__module__, "__FACTORY": _FACTORY, "__set": object.__setattr__,
             "__shown": _being_shown, "__Frozen": FrozenInstanceError}
    sources = _method_sources(cls, options)
    if options.init and "__init__" not in cls.__dict__:
        sources["__init__"] = _init_source(cls, entries, options, scope)
    exec("\n".join(sources.values()), scope)
    for name in sources:
        scope[name].__qualname__ = f"{cls.__qualname__}.{name}"
        setattr(cls, name, scope[name])
    if "__init__" in sources:
        cls.__init__.__annotations__ = {entry.name: entry.type for entry in entries if entry.init} \
            | {"return": None}
    if not cls.__doc__:
        cls.__doc__ = _Signature()
    if getattr(cls, "__abstractmethods__", None):
        cls.__abstractmethods__ -= sources.keys()
    if "__replace__" not in cls.__dict__:
        cls.__replace__ = replace
    if options.match_args and "__match_args__" not in cls.__dict__:
        setattr(cls, "__match_args__",
                tuple(entry.name for entry in entries if entry.init and not entry.kw_only))
    scope["__class"] = _with_slots(cls, options.weakref_slot) if options.slots else cls
    return scope["__class"]


def dataclass(cls: type | None = None, /, *, init: bool = True, repr: bool = True, eq: bool = True,
              order: bool = False, unsafe_hash: bool = False, frozen: bool = False,
              match_args: bool = True, kw_only: bool = False, slots: bool = False,
              weakref_slot: bool = False) -> "Any":
    options = SimpleNamespace(
        init=init, repr=repr, eq=eq, order=order, unsafe_hash=unsafe_hash, frozen=frozen,
        match_args=match_args, kw_only=kw_only, slots=slots, weakref_slot=weakref_slot)
    return (lambda cls: _transform(cls, options)) if cls is None else _transform(cls, options)


def make_dataclass(cls_name: str, fields: "Any", *, bases: tuple = (), namespace: "Any" = None,
                   module: str | None = None, **options: bool) -> type:
    from keyword import iskeyword
    from types import new_class
    from typing import Any
    hints: dict[str, Any] = {}
    body = {"__module__": module or sys._getframe(1).f_globals.get("__name__"),
            "__annotations__": hints, **(namespace or {})}
    for item in fields:
        name, hint, *default = (item, Any) if isinstance(item, str) else item
        if iskeyword(name):
            raise TypeError(f"Field names must not be keywords: {name!r}")
        if not (isinstance(name, str) and name.isidentifier()):
            raise TypeError(f"Field names must be valid identifiers: {name!r}")
        if name in hints:
            raise TypeError(f"Field name duplicated: {name!r}")
        hints[name] = hint
        if default:
            body[name], = default
    return dataclass(new_class(cls_name, bases, {}, lambda scope: scope.update(body)), **options)


def is_dataclass(obj: object) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def fields(class_or_instance: "Any") -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([entry for entry in class_or_instance.__dataclass_fields__.values()
                  if entry._field_type is _FIELD])


def _require_instance(obj: object, function: str) -> None:
    if not hasattr(type(obj), "__dataclass_fields__"):
        raise TypeError(f"{function}() should be called on dataclass instances")


_ATOMS = frozenset((int, str, float, bool, type(None)))


def _unpack(value: "Any", build: "Callable[[list], Any]") -> "Any":
    """A deep copy in which each dataclass instance has become `build([(name, value), ...])`."""
    cls = type(value)
    if cls in _ATOMS:
        return value
    if hasattr(cls, "__dataclass_fields__"):
        return build([(entry.name, _unpack(getattr(value, entry.name), build))
                      for entry in fields(cls)])
    if isinstance(value, (list, tuple)):
        items = [_unpack(item, build) for item in value]
        return cls(*items) if hasattr(cls, "_fields") else cls(items)
    if isinstance(value, dict):
        pairs = {_unpack(key, build): _unpack(item, build) for key, item in value.items()}
        return cls(value.default_factory, pairs) if hasattr(value, "default_factory") \
            else cls(pairs)
    from copy import deepcopy
    return deepcopy(value)


def asdict(obj: object, *, dict_factory: "Callable[[list], Any]" = dict) -> "Any":
    _require_instance(obj, "asdict")
    return _unpack(obj, dict_factory)


def astuple(obj: object, *, tuple_factory: "Callable[[list], Any]" = tuple) -> "Any":
    _require_instance(obj, "astuple")
    return _unpack(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: "Any", /, **changes: "Any") -> "Any":
    _require_instance(obj, "replace")
    for name, entry in obj.__dataclass_fields__.items():
        if not entry.init and name in changes:
            raise TypeError(f"field {name} is declared with init=False, it cannot be specified "
                            "with replace()")
        if entry.init and name not in changes and entry._field_type is not _CLASS_VARIABLE:
            if entry._field_type is _INIT_VARIABLE and entry.default is MISSING:
                raise TypeError(f"InitVar {name!r} must be specified with replace()")
            changes[name] = getattr(obj, name)
    return type(obj)(**changes)
