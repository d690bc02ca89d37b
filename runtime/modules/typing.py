"""Type hints as objects: they record what was written and check nothing.

Nearly every typed program imports this module, so it holds only the cheap part. The aliases of
classes (`List`, `Mapping`) and the names in `_typing` and `_typing_classes` are made on first use.
"""

import sys
from types import GenericAlias, UnionType

TYPE_CHECKING = False
Text = str


class _AnyMeta(type):
    def __instancecheck__(cls, instance: object) -> bool:
        if cls is Any:
            raise TypeError("typing.Any cannot be used with isinstance()")
        return super().__instancecheck__(instance)

    def __repr__(cls) -> str:
        return "typing.Any" if cls is Any else super().__repr__()


if TYPE_CHECKING:
    from typing import Any  # a type checker knows only its own
else:
    class Any(metaclass=_AnyMeta):
        """The type that is compatible with every other."""

        def __new__(cls, *args: object, **kwargs: object) -> "Any":
            if cls is Any:
                raise TypeError("Any cannot be instantiated")
            return super().__new__(cls)

Union: Any = UnionType


def _sort_of(hint: object) -> str:
    """'TypeVar' for a TypeVar and so on. Going by name spares the import of `_typing`."""
    return type(hint).__name__ if type(hint).__module__ == "typing" else ""


def _parameters_in(hints: Any) -> tuple:
    return GenericAlias(tuple, tuple(hints)).__parameters__


def _type_repr(hint: Any) -> str:
    if isinstance(hint, (list, tuple)):
        return f"[{', '.join(map(_type_repr, hint))}]"
    if isinstance(hint, type):
        return f"{hint.__module__}.{hint.__qualname__}".removeprefix("builtins.")
    return "..." if hint is ... else repr(hint)


def _callable_repr(arguments: tuple) -> str:
    *parameters, result = arguments
    whole = len(parameters) == 1 and (
        parameters[0] is ... or _sort_of(parameters[0]) == "ParamSpec"
        or get_origin(parameters[0]) is Concatenate)
    return f"{_type_repr(parameters[0] if whole else parameters)}, {_type_repr(result)}"


def _flat_parameters(hints: tuple) -> tuple:
    """A ParamSpec is replaced by a tuple of types, which a Callable holds spread out."""
    return (*hints[:-1], *hints[-1]) if hints and type(hints[-1]) is tuple else hints


def _as_tuple(arguments: Any) -> tuple:
    return arguments if isinstance(arguments, tuple) else (arguments,)


def _as_hint(value: Any) -> Any:
    if isinstance(value, str):
        return ForwardRef(value)
    return type(None) if value is None else tuple(value) if type(value) is list else value


_subscripts: dict = {}


def _subscript_once(generic: Any, subscript: Any, arguments: Any, label: object = None) -> Any:
    """Keep recent results, so that `List[int] is List[int]`."""
    key = id(generic), arguments, label
    try:
        return _subscripts[key][0]
    except TypeError:
        return subscript(generic, _as_tuple(arguments))
    except KeyError:
        if len(_subscripts) >= 256:
            _subscripts.clear()
    result = subscript(generic, _as_tuple(arguments))
    _subscripts[key] = result, generic  # held, so that its id is not reused
    return result


class _Hint:
    """What all hints share: `|`, equality by `_key()`, and a subscript by `_subscript`."""

    def __iter__(self) -> Any:  # or __getitem__ would make it look like a sequence
        raise TypeError(f"{type(self).__name__!r} object is not iterable")

    def _subscript(self, arguments: tuple) -> Any:
        raise TypeError(f"{self} is not subscriptable")

    def __getitem__(self, arguments: Any) -> Any:
        holds_values = self is Literal or self is Annotated  # where 1 must not pass for True
        label = tuple(map(type, _as_tuple(arguments))) if holds_values else None
        return _subscript_once(self, type(self)._subscript, arguments, label)

    def __mro_entries__(self, bases: tuple) -> tuple:
        raise TypeError(f"Cannot subclass {self}")

    def __deepcopy__(self, memo: object = None) -> Any:
        return self

    __copy__ = __deepcopy__

    def _key(self) -> object:
        return repr(self)

    def __eq__(self, other: Any) -> bool:
        return self._key() == other._key() if type(self) is type(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __or__(self, other: Any) -> Any:
        return Union[self, _as_hint(other)]

    def __ror__(self, other: Any) -> Any:
        return Union[_as_hint(other), self]


class ForwardRef(_Hint):
    def __init__(self, arg: str) -> None:
        self.__forward_arg__ = arg

    def __repr__(self) -> str:
        return f"ForwardRef({self.__forward_arg__!r})"


class NewType(_Hint):
    def __init__(self, name: str, tp: Any) -> None:
        self.__name__ = self.__qualname__ = name
        self.__supertype__ = tp
        self.__module__ = sys._getframe(1).f_globals.get("__name__", "__main__")

    def __call__(self, value: Any, /) -> Any:
        return value

    def __repr__(self) -> str:
        return f"{self.__module__}.{self.__qualname__}"


class _SpecialForm(_Hint):
    """A word of the type language. `subscript(form, arguments)` is what `form[...]` means."""

    def __init__(self, name: str, subscript: Any = None) -> None:
        self.__name__ = self._name = name
        self._meaning = subscript or _Hint._subscript

    def _subscript(self, arguments: tuple) -> Any:
        return self._meaning(self, arguments)

    def __call__(self, *args: object, **kwargs: object) -> None:
        raise TypeError(f"Cannot instantiate {self}")

    def __subclasscheck__(self, cls: type) -> bool:
        raise TypeError(f"{self} cannot be used with issubclass()")

    def __instancecheck__(self, instance: object) -> bool:
        raise TypeError(f"{self} cannot be used with isinstance()")

    def __repr__(self) -> str:
        return "typing." + self._name


class _Alias(_Hint):
    """A hint that stands for `__origin__`, and hands calls and public attributes on to it."""

    def __init__(self, origin: Any, name: str | None) -> None:
        self.__origin__, self._name = origin, name

    def __getattr__(self, name: str) -> Any:
        if name in ("__name__", "__qualname__"):
            return self._name or self.__origin__.__name__
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.__origin__, name)

    def __call__(self, *args: object, **kwargs: object) -> Any:
        if self._name and self.__origin__ in (list, dict, set, frozenset, tuple, type):
            raise TypeError(f"Type {self._name} cannot be instantiated; "
                            f"use {self.__origin__.__name__}() instead")
        instance = self.__origin__(*args, **kwargs)
        try:
            instance.__orig_class__ = self
        except Exception:
            pass  # it is frozen, or has slots
        return instance

    def __mro_entries__(self, bases: tuple) -> tuple:
        origin = self.__origin__
        if isinstance(origin, _SpecialForm):
            return super().__mro_entries__(bases)
        generic_follows = any(
            isinstance(base, _Alias) or isinstance(base, type) and issubclass(base, Generic)
            for base in bases[bases.index(self) + 1:])
        if origin is Generic and (generic_follows or any(map(_is_protocol_root, bases))):
            return ()
        own = () if self._name and origin in bases else (origin,)
        return (*own, Generic) if self._name and not generic_follows else own

    def __instancecheck__(self, instance: object) -> bool:
        return self.__subclasscheck__(type(instance))

    def __subclasscheck__(self, cls: type) -> bool:
        raise TypeError("Subscripted generics cannot be used with class and instance checks")

    def __repr__(self) -> str:
        return f"typing.{self._name}" if self._name else _type_repr(self.__origin__)


def _is_protocol_root(base: Any) -> bool:
    return isinstance(base, type) and _type_repr(base) == "typing.Protocol"


class _SpecialGenericAlias(_Alias):
    """`List` and the like, before a subscript. They take `least` to `most` arguments."""

    def __init__(self, origin: type, name: str, least: int, most: int) -> None:
        super().__init__(origin, name)
        self._least, self._most = least, most

    def _subscript(self, arguments: tuple) -> "_GenericAlias":
        if self._name == "Callable":
            arguments = self.__origin__[arguments].__args__
        _check_count(self, len(arguments), self._least, self._most)
        if self._most < sys.maxsize:
            default = bool | None if "ContextManager" in self.__name__ else None
            arguments += (default,) * (self._most - len(arguments))
        return _subscripted(self.__origin__, arguments, self._name)

    def __subclasscheck__(self, cls: Any) -> bool:
        return issubclass(cls.__origin__ if type(cls) is type(self) else cls, self.__origin__)


class _GenericAlias(_Alias):
    """Something with a subscript. Its type variables are found and replaced as in `list[T]`."""

    def __init__(self, origin: Any, arguments: tuple, name: str | None = None) -> None:
        super().__init__(origin, name)
        self.__args__ = arguments
        self.__parameters__ = _parameters_in(arguments)

    def _with(self, arguments: tuple) -> "_GenericAlias":
        alias = object.__new__(type(self))
        alias.__dict__.update(self.__dict__)
        _GenericAlias.__init__(alias, self.__origin__, arguments, self._name)
        return alias

    def _subscript(self, arguments: tuple) -> Any:
        from _typing import substitute
        filled = substitute(self, tuple(map(_as_hint, arguments)))
        if self._name == "Callable":
            filled = _flat_parameters(filled[:-1]) + filled[-1:]
        elif self.__origin__ is Concatenate and type(filled[-1]) is tuple:
            return _flat_parameters(filled)
        return self._with(filled)

    def __iter__(self) -> Any:
        yield Unpack[self]

    def _key(self) -> object:
        if self.__origin__ is Literal:
            return frozenset((type(value), value) for value in self.__args__)
        return self.__origin__, self.__args__

    def __repr__(self) -> str:
        shown = _callable_repr(self.__args__) if self._name == "Callable" \
            else _type_repr(self.__args__)[1:-1]
        return f"{super().__repr__()}[{shown or '()'}]"


class _AnnotatedAlias(_GenericAlias):
    def __init__(self, form: Any, arguments: tuple) -> None:
        if len(arguments) < 2:
            raise TypeError("Annotated[...] should be used with at least two arguments "
                            "(a type and an annotation).")
        hint = _as_hint(arguments[0])
        self.__metadata__: tuple = arguments[1:]
        if isinstance(hint, _AnnotatedAlias):
            hint, self.__metadata__ = hint.__origin__, hint.__metadata__ + self.__metadata__
        super().__init__(hint, (hint,))

    def _with(self, arguments: tuple) -> _GenericAlias:
        return Annotated[arguments + self.__metadata__]

    def _key(self) -> object:
        return self.__origin__, self.__metadata__

    def __repr__(self) -> str:
        return f"typing.Annotated[{_type_repr(self.__origin__)}, {repr([*self.__metadata__])[1:]}"


def _check_count(generic: Any, count: int, least: int, most: int) -> None:
    if not least <= count <= most:
        amount, expected = ("few", least) if count < least else ("many", most)
        bound = "at least " if count < least < most else ""
        raise TypeError(f"Too {amount} arguments for {generic}; actual {count}, "
                        f"expected {bound}{expected}")


def _subscripted(origin: Any, arguments: tuple, name: str | None = None) -> _GenericAlias:
    return _GenericAlias(origin, tuple(map(_as_hint, arguments)), name)


def _one_type(form: _SpecialForm, arguments: tuple) -> Any:
    if len(arguments) != 1:
        raise TypeError(f"{form} requires a single type. Got {arguments!r}.")
    return Union[_as_hint(arguments[0]), None] if form is Optional \
        else _subscripted(form, arguments)


def _literal(form: _SpecialForm, arguments: tuple) -> _GenericAlias:
    values: list = []
    for argument in arguments:
        for value in argument.__args__ if get_origin(argument) is Literal else (argument,):
            if not any(type(seen) is type(value) and seen == value for seen in values):
                values.append(value)
    return _GenericAlias(form, tuple(values))


Annotated = _SpecialForm("Annotated", _AnnotatedAlias)
Concatenate = _SpecialForm("Concatenate", _subscripted)
Literal = _SpecialForm("Literal", _literal)
Optional, ClassVar, Final, Required, NotRequired, ReadOnly, TypeGuard, TypeIs, Unpack = (
    _SpecialForm(name, _one_type) for name in
    "Optional ClassVar Final Required NotRequired ReadOnly TypeGuard TypeIs Unpack".split())
NoReturn, Never, Self, LiteralString, TypeAlias = map(
    _SpecialForm, "NoReturn Never Self LiteralString TypeAlias".split())


class Generic:
    """The base of classes that take type arguments."""

    __slots__ = ()

    def __init_subclass__(cls: Any, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        written = cls.__dict__.get("__orig_bases__", cls.__bases__)
        if Generic in written and type(cls).__module__ != "_typing_classes":
            raise TypeError("Cannot inherit from plain Generic")
        bases = [base for base in written if not isinstance(base, type)]
        declared = [base for base in bases
                    if get_origin(base) is Generic or _is_protocol_root(get_origin(base))]
        cls.__parameters__ = listed = _parameters_in(declared or bases)
        if unlisted := [variable for variable in _parameters_in(bases) if variable not in listed]:
            raise TypeError(f"Some type variables ({_type_repr(unlisted)[1:-1]}) are not listed in "
                            f"Generic{_type_repr(listed)}")

    def __class_getitem__(cls: Any, arguments: Any) -> _GenericAlias:
        return _subscript_once(cls, _generic_class, arguments)


def _generic_class(cls: Any, arguments: tuple) -> _GenericAlias:
    if cls is Generic or _is_protocol_root(cls):
        if not all(_sort_of(argument) in ("TypeVar", "ParamSpec", "TypeVarTuple")
                   or get_origin(argument) is Unpack for argument in arguments):
            raise TypeError(f"Parameters to {cls.__name__}[...] must all be type variables "
                            "or parameter specification variables.")
        if len(set(arguments)) < len(arguments):
            raise TypeError(f"Parameters to {cls.__name__}[...] must all be unique")
        if not arguments:
            raise TypeError(f"Parameter list to {cls.__name__}[...] cannot be empty")
        return _subscripted(cls, arguments)
    if not cls.__parameters__:
        raise TypeError(f"{cls} is not a generic class")
    if all(_sort_of(parameter) == "TypeVar" for parameter in cls.__parameters__):
        required = sum(not parameter.has_default() for parameter in cls.__parameters__)
        _check_count(cls, len(arguments), required, len(cls.__parameters__))
    variables = (Unpack[parameter] if _sort_of(parameter) == "TypeVarTuple" else parameter
                 for parameter in cls.__parameters__)
    return _GenericAlias(cls, tuple(variables))._subscript(arguments)


def get_origin(tp: Any) -> Any:
    if isinstance(tp, (_Alias, GenericAlias)):
        return Annotated if isinstance(tp, _AnnotatedAlias) else tp.__origin__
    if _sort_of(tp) in ("ParamSpecArgs", "ParamSpecKwargs"):
        return tp.__origin__
    return Union if isinstance(tp, Union) else Generic if tp is Generic else None


def get_args(tp: Any) -> tuple:
    if not isinstance(tp, (_GenericAlias, GenericAlias, Union)):
        return ()
    if isinstance(tp, _AnnotatedAlias):
        return tp.__args__ + tp.__metadata__
    if _type_repr(get_origin(tp)) == "collections.abc.Callable" \
            and _callable_repr(tp.__args__).startswith("["):
        return list(tp.__args__[:-1]), tp.__args__[-1]
    return tp.__args__


def cast(typ: Any, val: Any) -> Any:
    return val


def overload(func: Any) -> Any:
    def refuse(*args: object, **kwargs: object) -> None:
        raise NotImplementedError("You should not call an overloaded function. A series of "
                                  "@overload functions must end with one that is not.")
    return refuse


# The aliases of classes, by the module of the class and the least and most arguments they take.
_ALIASES = {
    name: place for place, names in {
        ("builtins", 1, 1): "List Set FrozenSet Type",
        ("builtins", 2, 2): "Dict",
        ("builtins", 0, sys.maxsize): "Tuple",
        ("collections", 1, 1): "Deque Counter",
        ("collections", 2, 2): "DefaultDict OrderedDict ChainMap",
        ("collections.abc", 0, 0): "Hashable Sized",
        ("collections.abc", 1, 1): """Container Iterable Iterator Reversible Collection Sequence
            MutableSequence AbstractSet MutableSet MappingView KeysView ValuesView Awaitable
            AsyncIterable AsyncIterator""",
        ("collections.abc", 1, 2): "AsyncGenerator",
        ("collections.abc", 1, 3): "Generator",
        ("collections.abc", 2, 2): "Mapping MutableMapping ItemsView",
        ("collections.abc", 3, 3): "Coroutine",
        ("collections.abc", 1, sys.maxsize): "Callable",
        ("contextlib", 1, 2): "ContextManager AsyncContextManager",
        ("re", 1, 1): "Pattern Match",
    }.items() for name in names.split()
}
_VARIABLES = "NoDefault ParamSpec ParamSpecArgs ParamSpecKwargs TypeAliasType TypeVar TypeVarTuple"
_CLASSES = """AnyStr NamedTuple TypedDict is_typeddict Protocol runtime_checkable is_protocol
    get_protocol_members SupportsAbs SupportsBytes SupportsComplex SupportsFloat SupportsIndex
    SupportsInt SupportsRound IO TextIO BinaryIO get_type_hints final override no_type_check
    dataclass_transform assert_type assert_never reveal_type"""
_ELSEWHERE = dict.fromkeys(_VARIABLES.split(), "_typing") \
    | dict.fromkeys(_CLASSES.split(), "_typing_classes")


def __getattr__(name: str) -> Any:
    if name in _ELSEWHERE:
        value = getattr(__import__(_ELSEWHERE[name]), name)
    elif name == "__all__":
        names = {*globals(), *_ELSEWHERE, *_ALIASES} - {"sys", "GenericAlias", "UnionType"}
        value = sorted(name for name in names if name[0] != "_")
    elif name in _ALIASES:
        module, least, most = _ALIASES[name]
        home = __import__(module, fromlist=["__name__"])
        spellings = name, "Abstract" + name, name.removeprefix("Abstract"), name.lower()
        origin = next(getattr(home, spelling) for spelling in spellings if hasattr(home, spelling))
        value = _SpecialGenericAlias(origin, name, least, most)
    else:
        raise AttributeError(f"module 'typing' has no attribute {name!r}")
    globals()[name] = value
    return value
