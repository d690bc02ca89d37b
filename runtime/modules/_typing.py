"""Type variables, and the finding and replacing of variables in a hint.

The compiler's code for `def f[T]` calls in here, as do `list[T]` and `T | None`.
"""

import sys
from _named_alias import TypeAliasType
from types import GenericAlias, UnionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Union: "Any" = UnionType


def _typing() -> "Any":
    return __import__("typing")


def _caller_module() -> "Any":
    return sys._getframe(2).f_globals.get("__name__")


class NoDefaultType:
    __slots__ = ()

    def __repr__(self) -> str:
        return "typing.NoDefault"

    def __reduce__(self) -> str:
        return "NoDefault"


NoDefault = NoDefaultType()


class _Lazy:
    """An attribute that is worked out when first read, by a function in `_pending`."""

    def __init__(self, otherwise: object = None) -> None:
        self.otherwise = otherwise

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: "Any", owner: type) -> "Any":
        if instance is None or self.name not in instance._pending:
            return self if instance is None else self.otherwise
        value = instance._pending[self.name]()
        object.__setattr__(instance, self.name, value)
        return value


class _Variable:
    """What the three sorts of type variable share."""

    __name__: str
    _pending: dict = {}
    __bound__: "Any" = _Lazy()
    __default__: "Any" = _Lazy(NoDefault)
    __covariant__ = __contravariant__ = __infer_variance__ = False

    def __init_subclass__(cls) -> None:
        if cls.__module__ != __name__:
            raise TypeError(f"type 'typing.{cls.__base__.__name__}' is not an acceptable base type")
        cls.__module__ = "typing"

    def __init__(self, name: str, *, bound: object = None, default: object = NoDefault,
                 covariant: bool = False, contravariant: bool = False,
                 infer_variance: bool = False) -> None:
        if not isinstance(name, str):
            raise TypeError(f"{type(self).__name__.lower()}() argument 'name' must be str, "
                            f"not {type(name).__name__}")
        self.__name__, self.__module__ = name, _caller_module()
        if covariant and contravariant:
            raise ValueError("Bivariant types are not supported.")
        if infer_variance and (covariant or contravariant):
            raise ValueError("Variance cannot be specified with infer_variance.")
        self.__bound__ = forward_reference(bound) if isinstance(bound, str) else bound
        self.__default__ = default
        self.__covariant__, self.__contravariant__ = bool(covariant), bool(contravariant)
        self.__infer_variance__ = bool(infer_variance)

    def __or__(self, other: object) -> "Any":
        return Union[self, other]

    def __ror__(self, other: object) -> "Any":
        return Union[other, self]

    def __reduce__(self) -> str:
        return self.__name__

    def __mro_entries__(self, bases: tuple) -> tuple:
        raise TypeError(f"Cannot subclass an instance of {type(self).__name__}")

    def has_default(self) -> bool:
        return "__default__" in self._pending or self.__default__ is not NoDefault

    def __repr__(self) -> str:
        sign = "+" if self.__covariant__ else "-" if self.__contravariant__ else "~"
        return self.__name__ if self.__infer_variance__ else sign + self.__name__


class TypeVar(_Variable):
    """A variable that stands for one type."""

    __constraints__: "Any" = _Lazy(())

    def __init__(self, name: str, *constraints: object, bound: object = None,
                 default: object = NoDefault, covariant: bool = False, contravariant: bool = False,
                 infer_variance: bool = False) -> None:
        super().__init__(name, bound=bound, default=default, covariant=covariant,
                         contravariant=contravariant, infer_variance=infer_variance)
        self.__module__ = _caller_module()
        if len(constraints) == 1:
            raise TypeError("A single constraint is not allowed")
        if constraints and bound is not None:
            raise TypeError("Constraints cannot be combined with bound=...")
        self.__constraints__ = constraints


class _ParamSpecPart:
    def __init__(self, origin: "ParamSpec") -> None:
        self.__origin__ = origin

    def __eq__(self, other: "Any") -> bool:
        return self.__origin__ == other.__origin__ if type(other) is type(self) else NotImplemented

    def __repr__(self) -> str:
        return f"{self.__origin__.__name__}.{type(self).__name__[len('ParamSpec'):].lower()}"


class ParamSpecArgs(_ParamSpecPart):
    __module__ = "typing"


class ParamSpecKwargs(_ParamSpecPart):
    __module__ = "typing"


class ParamSpec(_Variable):
    """A variable that stands for the parameters of a callable."""

    args = property(ParamSpecArgs)
    kwargs = property(ParamSpecKwargs)


class TypeVarTuple(_Variable):
    """A variable that stands for any number of types."""

    def __iter__(self) -> "Any":
        yield _typing().Unpack[self]


_allocate, _SORTS = object.__new__, (TypeVar, ParamSpec, TypeVarTuple)


def declare_parameter(sort: int, name: str, bound: "Any", default: "Any") -> "Any":
    """`bound` and `default` are None, or functions that give them; a tuple gives constraints."""
    variable: "Any" = _allocate(_SORTS[sort])
    variable.__name__, variable.__infer_variance__ = name, True
    if default or bound:
        variable._pending = {}
    if default:
        variable._pending["__default__"] = default
    if bound:
        variable._pending.update(__bound__=_part_of(bound, False, None),
                                 __constraints__=_part_of(bound, True, ()))
    return variable


def _part_of(bound: "Any", wants_tuple: bool, otherwise: object) -> "Any":
    return lambda: value if isinstance(value := bound(), tuple) == wants_tuple else otherwise


def unpacked(parameters: tuple) -> tuple:
    return tuple(_typing().Unpack[variable] if type(variable) is TypeVarTuple else variable
                 for variable in parameters)


def generic_base(parameters: tuple) -> "Any":
    return _typing().Generic[unpacked(parameters)]


def starred_alias(origin: type, arguments: tuple) -> "Any":
    alias: "Any" = GenericAlias(origin, arguments)
    return next(iter(alias))


def forward_reference(source: str) -> "Any":
    return _typing().ForwardRef(source)


def _parameters_of(hint: "Any") -> tuple:
    if isinstance(hint, _Variable):
        return (hint,)
    if isinstance(hint, (tuple, list)):
        return find_parameters(hint)
    found = () if isinstance(hint, (type, TypeAliasType)) else getattr(hint, "__parameters__", ())
    return found if isinstance(found, tuple) else ()


def find_parameters(hints: "Any") -> tuple:
    """The type variables in some hints, each once, in order of first appearance."""
    return tuple({variable: None for hint in hints for variable in _parameters_of(hint)})


def _spread(arguments: tuple) -> list:
    """Write `*tuple[int, str]` out as `int, str`."""
    spread: list = []
    for argument in arguments:
        items = type(argument) is GenericAlias and argument.__typing_unpacked_tuple_args__
        spread += items if items and items[-1] is not ... else (argument,)
    return spread


def _match(generic: object, variables: tuple, given: list) -> dict:
    """What each variable stands for: a hint, or a tuple of them for the two that take several."""
    sorts = [type(variable) for variable in variables]
    if sorts.count(TypeVarTuple) > 1:
        raise TypeError(f"More than one TypeVarTuple parameter in {generic}")
    if sorts == [ParamSpec] and not (len(given) == 1 and _is_parameter_list(given[0])):
        given = [given]
    elif TypeVarTuple in sorts and len(given) >= len(sorts) - 1:
        start = sorts.index(TypeVarTuple)
        end = start + len(given) - len(sorts) + 1
        given[start:end] = [tuple(given[start:end])]
    count = len(given)
    least = sum(not variable.has_default() and sort is not TypeVarTuple
                for variable, sort in zip(variables, sorts))
    given += [variable.__default__ for variable in variables[count:] if variable.has_default()]
    if len(given) != len(variables):
        raise TypeError(f"Too {'many' if count > len(variables) else 'few'} arguments for "
                        f"{generic}; actual {count}, expected "
                        f"{'at least ' * (count < least)}{least if count < least else len(sorts)}")
    return {variable: tuple(value) if type(value) is list else value
            for variable, value in zip(variables, given)}


def _is_parameter_list(hint: object) -> bool:
    return hint is ... or isinstance(hint, (list, tuple, ParamSpec)) \
        or repr(getattr(hint, "__origin__", None)) == "typing.Concatenate"


def _replace(hints: "Any", values: dict) -> "Any":
    result: list = []
    for hint in hints:
        variables = _parameters_of(hint)
        if not variables:
            result.append(hint)
        elif isinstance(hint, _Variable):
            result.append(type(None) if values[hint] is None else values[hint])
        elif isinstance(hint, (tuple, list)):
            result.append(_replace(hint, values))
        elif type(variables[0]) is TypeVarTuple and hint == _typing().Unpack[variables[0]]:
            result += values[variables[0]]
        else:
            result.append(hint[_replace(unpacked(variables), values)])
    return result if type(hints) is list else tuple(result)


def substitute(generic: "Any", key: object) -> tuple:
    """The arguments of generic[key]."""
    if not generic.__parameters__:
        raise TypeError(f"{generic!r} is not a generic class")
    given = _spread(key if isinstance(key, tuple) else (key,))
    return _replace(generic.__args__, _match(generic, generic.__parameters__, given))
