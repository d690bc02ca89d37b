"""Enumerations: classes whose instances are a fixed set of named constants.

Each value has one member, so members compare with `is`. A second name for a value is an alias.
"""

import sys
from builtins import property as property
from types import MappingProxyType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

__all__ = """EnumType EnumMeta Enum ReprEnum IntEnum StrEnum Flag IntFlag auto unique property
    member nonmember FlagBoundary STRICT CONFORM EJECT KEEP""".split()

_MISSING: "Any" = object()
_SPECIAL = "_order_", "_missing_", "_numeric_repr_", "_add_alias_", "_add_value_alias_"


class auto:
    """Stands for the next value, which `_generate_next_value_` chooses."""

    def __init__(self) -> None:
        self.value = _MISSING


class member:
    def __init__(self, value: "Any") -> None:
        self.value = value


class nonmember:
    def __init__(self, value: "Any") -> None:
        self.value = value


class _Body(dict):
    """The namespace of an enum's class body, which notes the members as they are assigned."""

    def __init__(self, class_name: str, next_value: "Any") -> None:
        self.class_name = class_name
        self.next_value = next_value
        self.members: "dict[str, Any]" = {}
        self.history: list = []
        self.ignored: list[str] = []
        self.has_auto = False

    def _fill_in(self, name: str, value: "Any") -> "Any":
        if not isinstance(value, auto):
            return value
        if value.value is _MISSING:
            self.has_auto = True
            value.value = self.next_value(name, 1, len(self.members), self.history[:])
        return value.value

    def _is_member(self, name: str, value: "Any") -> bool:
        is_nested = isinstance(value, type) \
            and f".{value.__qualname__}".endswith(f".{self.class_name}.{value.__name__}")
        return not (is_nested or hasattr(value, "__get__") or name in self.ignored)

    def _set_special(self, name: str, value: "Any") -> "Any":
        if name == "_generate_next_value_":
            if self.has_auto:
                raise TypeError("_generate_next_value_ must be defined before members")
            self.next_value = getattr(value, "__func__", value)
            return staticmethod(self.next_value)
        if name == "_ignore_":
            self.ignored = _names(value) + [name]
        elif name[1] != "_" != name[-2] and name not in _SPECIAL and name[:6] != "_repr_" \
                and self.get("__module__") != __name__:
            raise ValueError(f"_sunder_ names, such as {name!r}, are reserved for future Enum use")
        return value

    def update(self, *members: "Any", **more: "Any") -> None:
        for name, value in dict(*members, **more).items():
            self[name] = value

    def __setitem__(self, name: str, value: "Any") -> None:
        if name in self.members:
            raise TypeError(f"{name!r} already defined as {self[name]!r}")
        if name.startswith(f"_{self.class_name}__"):
            pass
        elif len(name) > 2 and name[0] == name[-1] == "_":
            value = self._set_special(name, value)
        elif isinstance(value, nonmember):
            value = value.value
        elif self._is_member(name, value):
            if name in self:
                raise TypeError(f"{name!r} already defined as {self[name]!r}")
            value = value.value if isinstance(value, member) else value
            if isinstance(value, tuple) and any(isinstance(part, auto) for part in value):
                self.history.extend(self._fill_in(name, part) for part in value
                                    if isinstance(part, auto))
                value = tuple.__new__(type(value), [self._fill_in(name, part) for part in value])
            else:
                value = self._fill_in(name, value)
                self.history.append(value)
            self.members[name] = value
        super().__setitem__(name, value)


def _names(names: "Any") -> list:
    return names.replace(",", " ").split() if isinstance(names, str) else list(names)


class _Shadowing:
    """A member named like an attribute (`name`): the class sees one, and members the other."""

    def __init__(self, member: "Enum", shadowed: "Any") -> None:
        self.member, self.shadowed = member, shadowed

    def __get__(self, instance: "Any", owner: type) -> "Any":
        return self.member if instance is None else self.shadowed.__get__(instance, owner)


def _data_type(cls: type) -> "Any":
    """The class that is mixed in to hold the value, as `int` is in `IntEnum`."""
    return next((base for base in cls.__mro__ if not isinstance(base, EnumType)
                 and ("__new__" in base.__dict__ or "__dataclass_fields__" in base.__dict__)))


class EnumType(type):
    _member_map_: "dict[str, Any]"
    _value2member_map_: dict
    _member_names_: list[str]
    _member_type_: "Any"
    _generate_next_value_: "Any"
    _missing_: "Any"
    _boundary_: str
    _is_flag_: bool

    @classmethod
    def __prepare__(metaclass, name: str, bases: tuple, /, **keywords: "Any") -> "Any":
        for base in bases:
            if isinstance(base, EnumType) and base._member_map_:
                raise TypeError(f"<enum {name!r}> cannot extend {base!r}")
        return _Body(name, getattr(bases[-1], "_generate_next_value_", None) if bases else None)

    def __new__(metaclass, name: str, bases: tuple, body: _Body, *, boundary: "Any" = None,
                **keywords: "Any") -> "Any":
        if invalid := body.members.keys() & {"mro", ""}:
            raise ValueError(f"invalid enum member name(s) {','.join(map(repr, invalid))}")
        if bases and not isinstance(bases[-1], EnumType):
            raise TypeError("new enumerations should be created as "
                            "`EnumName([mixin_type, ...] [data_type,] enum_type)`")
        namespace = {key: value for key, value in body.items()
                     if key not in body.members and key not in body.ignored}
        namespace |= {"_member_map_": {}, "_value2member_map_": {}, "_member_names_": []}
        if boundary is not None:
            namespace["_boundary_"] = boundary
        cls: "Any" = super().__new__(metaclass, name, bases, namespace, **keywords)
        cls._member_type_ = data_type = _data_type(cls)
        if bases:
            # The mixed-in type comes first in the MRO, but a member should still look like one.
            for method in "__repr__", "__str__", "__format__", "__reduce_ex__":
                if method not in namespace \
                        and getattr(cls, method) is getattr(data_type, method):
                    setattr(cls, method, getattr(bases[-1], method))
            if "ReprEnum" in globals() and ReprEnum in bases and "__str__" not in namespace:
                plain = data_type.__str__ is object.__str__
                cls.__str__ = data_type.__repr__ if plain else data_type.__str__
                cls.__format__ = data_type.__format__
        for member_name, value in body.members.items():
            cls._add_member(member_name, value)
        if order := _names(namespace.get("_order_", ())):
            listed = [key for key in order if key in cls._member_names_ or key not in body.members]
            if listed != cls._member_names_:
                raise TypeError(f"member order does not match _order_:\n  {cls._member_names_!r}\n"
                                f"  {listed!r}")
        return cls

    def _add_member(cls: "Any", name: str, value: "Any") -> None:
        data_type = cls._member_type_
        arguments = value if isinstance(value, tuple) and data_type is not tuple else (value,)
        new = object.__new__(cls) if cls.__new__ is object.__new__ else cls.__new__(cls, *arguments)
        if not hasattr(new, "_value_"):
            new._value_ = value if data_type is object else data_type(*arguments)
        new._name_ = name
        if cls.__init__ is not object.__init__:
            new.__init__(*arguments)
        known = cls._find(new._value_)
        if known is not None:
            new = known
        else:
            if new._is_listed_():
                cls._member_names_.append(name)
            try:
                cls._value2member_map_[new._value_] = new
            except TypeError:
                pass  # an unhashable value is found by searching
        cls._name_member(name, new)

    def _name_member(cls, name: str, new: "Enum") -> None:
        shadowed = next((vars(base)[name] for base in cls.__mro__ if name in vars(base)), None)
        setattr(cls, name, _Shadowing(new, shadowed) if hasattr(shadowed, "__get__") else new)
        cls._member_map_[name] = new

    def _find(cls, value: object) -> "Any":
        try:
            return cls._value2member_map_.get(value)
        except TypeError:
            return next((found for found in cls._member_map_.values() if found._value_ == value),
                        None)

    def __call__(cls, value: "Any", *rest: "Any", **options: "Any") -> "Any":
        """Find a member by its value or, on a class with no members, make a new enum."""
        if rest or options:
            if not cls._member_map_:
                options.setdefault("module", sys._getframe(1).f_globals.get("__name__"))
                return cls._create(value, *rest, **options)
            value = (value, *rest)
        try:
            return cls._value2member_map_[value]
        except (KeyError, TypeError):
            found = value if type(value) is cls else cls._find(value)
        if found is None:
            if not cls._member_map_:
                raise TypeError(f"{cls} has no members; specify `names=()` if you meant to "
                                "create a new, empty, enum")
            found = cls._missing_(value)
            if found is None:
                raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
            if not isinstance(found, (cls, int) if cls._boundary_ == "eject" else cls):
                raise TypeError(f"error in {cls.__name__}._missing_: returned {found!r} instead "
                                "of None or a valid member")
        return found

    def _create(cls: "Any", name: str, names: "Any" = (), *, module: str,
                qualname: str | None = None, type: "Any" = None, start: int = 1,
                boundary: "Any" = None) -> "Any":
        bases = (cls,) if type is None else (type, cls)
        body = cls.__class__.__prepare__(name, bases)
        body["__module__"], body["__qualname__"] = module, qualname or name
        for item in names.items() if hasattr(names, "items") else _names(names or ()):
            if isinstance(item, str):
                item = item, body.next_value(item, start, len(body.members), body.history[:])
            body[item[0]] = item[1]
        return cls.__class__.__new__(cls.__class__, name, bases, body, boundary=boundary)

    @property
    def __members__(cls) -> "MappingProxyType[str, Any]":
        return MappingProxyType(cls._member_map_)

    def __getitem__(cls, name: str) -> "Any":
        return cls._member_map_[name]

    def __iter__(cls) -> "Iterator":
        return map(cls._member_map_.__getitem__, cls._member_names_)

    def __reversed__(cls) -> "Iterator":
        return reversed(list(cls))

    def __len__(cls) -> int:
        return len(cls._member_names_)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, value: object) -> bool:
        if isinstance(value, cls) or cls._find(value) is not None:
            return True
        try:
            return cls._is_flag_ and isinstance(cls._missing_(value), cls)
        except ValueError:
            return False

    def __dir__(cls) -> list[str]:
        names = {*cls._member_names_, "__name__", "__qualname__", "__module__", "__class__",
                 "__doc__", "__members__", "__contains__", "__getitem__", "__iter__", "__len__",
                 "__init_subclass__", "_generate_next_value_", "_missing_"}
        return sorted(names if cls._member_type_ is object else names | {*dir(cls._member_type_)})

    def __setattr__(cls, name: str, value: object) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member {name!r}")
        super().__setattr__(name, value)

    def __delattr__(cls, name: str) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"{cls.__name__!r} cannot delete member {name!r}.")
        super().__delattr__(name)

    def __repr__(cls) -> str:
        return f"<{'flag' if cls._is_flag_ else 'enum'} {cls.__name__!r}>"


EnumMeta = EnumType


def _read_only(attribute: str) -> "Any":
    def refuse(self: "Enum", value: object) -> None:
        raise AttributeError(f"<enum 'Enum'> cannot set attribute {attribute!r}")
    return refuse


class Enum(metaclass=EnumType):
    _name_: "Any"
    _value_: "Any"
    _boundary_, _is_flag_ = "strict", False

    name = property(lambda self: self._name_, _read_only("name"))
    value = property(lambda self: self._value_, _read_only("value"))

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> "Any":
        try:
            return max(last_values) + 1 if last_values else start
        except TypeError:
            raise TypeError(f"unable to increment {last_values[-1]!r}") from None

    @classmethod
    def _missing_(cls, value: "Any") -> "Any":
        return None

    def _is_listed_(self) -> bool:
        """Whether iterating over the class yields this member."""
        return True

    def _add_alias_(self, name: str) -> None:
        if type(self)._member_map_.get(name, self) is not self:
            raise NameError(f"{name!r} is already bound: {type(self)[name]!r}")
        if name not in type(self)._member_map_:
            type(self)._name_member(name, self)

    def _add_value_alias_(self, value: object) -> None:
        if (known := type(self)._value2member_map_.setdefault(value, self)) is not self:
            raise ValueError(f"{value!r} is already bound: {known!r}")

    def __dir__(self) -> list[str]:
        public = {name for name in object.__dir__(self)
                  if name[0] != "_" and name not in type(self)._member_map_}
        return sorted(public | {"__class__", "__doc__", "__eq__", "__hash__", "__module__"})

    def __repr__(self) -> str:
        shown = repr(self._value_)
        if hasattr(self, "__dataclass_fields__") and "(" in shown:
            shown = shown[shown.index("(") + 1:-1]
        name = "" if self._name_ is None else "." + self._name_
        return f"<{type(self).__name__}{name}: {shown}>"

    def __str__(self) -> str:
        if self._name_ is None:
            return f"{type(self).__name__}({self._value_!r})"
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def __hash__(self) -> int:
        return hash(self._name_)

    def __reduce_ex__(self, protocol: object) -> tuple:
        return type(self), (self._value_,)

    def __deepcopy__(self, memo: object = None) -> "Any":
        return self

    __copy__ = __deepcopy__


class ReprEnum(Enum):
    """An enum whose members print and format as their values do."""


class IntEnum(int, ReprEnum):
    pass


class StrEnum(str, ReprEnum):  # type: ignore[misc]
    def __new__(cls, *arguments: "Any") -> "StrEnum":
        if len(arguments) == 1 and not isinstance(arguments[0], str):
            raise TypeError(f"{arguments[0]!r} is not a string")
        return str.__new__(cls, *arguments)

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> "Any":
        return name.lower()


def unique(enumeration: EnumType) -> EnumType:
    aliases = [f"{name} -> {found.name}" for name, found in enumeration.__members__.items()
               if name != found.name]
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration


def __getattr__(name: str) -> "Any":
    if name not in __all__:
        raise AttributeError(f"module 'enum' has no attribute {name!r}")
    globals()[name] = getattr(__import__("_enum_flags"), name)
    return globals()[name]
