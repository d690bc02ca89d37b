"""The containers that keep their items in other containers, and so are easy to subclass."""

from collections.abc import Mapping, MutableMapping, MutableSequence, Sequence
from operator import eq, ge, gt, le, lt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__name__ = "collections"
_being_shown: set[int] = set()


class ChainMap(MutableMapping):
    """Several mappings, searched in turn. Changes go to the first."""

    def __init__(self, *maps: "Any") -> None:
        self.maps = list(maps) or [{}]

    def __missing__(self, key: "Any") -> "Any":
        raise KeyError(key)

    def __getitem__(self, key: "Any") -> "Any":
        for mapping in self.maps:
            if type(mapping) is not dict or key in mapping:
                try:
                    return mapping[key]
                except KeyError:
                    pass
        return self.__missing__(key)

    def __contains__(self, key: object) -> bool:
        for mapping in self.maps:
            if key in mapping:
                return True
        return False

    def get(self, key: "Any", default: "Any" = None) -> "Any":
        return self[key] if key in self else default

    def __len__(self) -> int:
        return len(set().union(*self.maps))

    def __iter__(self) -> "Iterator":
        return iter({key: None for mapping in reversed(self.maps) for key in mapping})

    def __bool__(self) -> bool:
        return any(self.maps)

    def __repr__(self) -> str:
        if id(self) in _being_shown:
            return "..."
        _being_shown.add(id(self))
        try:
            return f"{type(self).__name__}({', '.join(map(repr, self.maps))})"
        finally:
            _being_shown.remove(id(self))

    @classmethod
    def fromkeys(cls, iterable: "Any", value: "Any" = None, /) -> "ChainMap":
        return cls(dict.fromkeys(iterable, value))

    def copy(self) -> "ChainMap":
        """A chain of a copy of the first mapping, and the others themselves."""
        return type(self)(self.maps[0].copy(), *self.maps[1:])

    __copy__ = copy

    def new_child(self, m: "Any" = None, **keywords: "Any") -> "ChainMap":
        """A chain with one more mapping in front."""
        if m is not None and keywords:
            m.update(keywords)
        return type(self)(keywords if m is None else m, *self.maps)

    @property
    def parents(self) -> "ChainMap":
        return type(self)(*self.maps[1:])

    def __setitem__(self, key: "Any", value: "Any") -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: "Any") -> None:
        ChainMap.pop(self, key)

    def pop(self, key: "Any", *default: "Any") -> "Any":
        try:
            return self.maps[0].pop(key, *default)
        except KeyError:
            raise KeyError(f"Key not found in the first mapping: {key!r}") from None

    def popitem(self) -> "Any":
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    def __ior__(self, other: "Any") -> "ChainMap":
        self.maps[0].update(other)
        return self

    def __or__(self, other: "Any") -> "Any":
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: "Any") -> "Any":
        return type(self)({**other, **self}) if isinstance(other, Mapping) else NotImplemented


def _unwrapped(value: "Any") -> "Any":
    return value.data if isinstance(value, _Wrapper) else value


def _on_data(name: str) -> "Any":
    """A method that does what the data's method of this name does."""
    def method(self: "Any", /, *args: "Any", **keywords: "Any") -> "Any":
        if isinstance(self, UserString):
            args = tuple(map(_unwrapped, args))
        return getattr(self.data, name)(*args, **keywords)
    method.__name__ = name
    return method


def _rewrapping(name: str) -> "Any":
    """The same, for a method whose result is wrapped in turn."""
    plain = _on_data(name)
    return lambda self, /, *args, **keywords: type(self)(plain(self, *args, **keywords))


def _wrapper(plain: str, rewrapping: str = "") -> "Any":
    """A decorator that gives a class the methods that just pass the work on to its data."""
    def decorate(cls: type) -> type:
        for name in plain.split():
            setattr(cls, name, _on_data(name))
        for name in rewrapping.split():
            setattr(cls, name, _rewrapping(name))
        return cls
    return decorate


def _comparison(compare: "Any") -> "Any":
    return lambda self, other: compare(self.data, _unwrapped(other))


def _shallow_copy(self: "Any") -> "Any":
    """A copy with data of its own, made without __init__."""
    result = self.__new__(type(self))
    vars(result).update(vars(self), data=self.data.copy())
    return result


class UserDict(MutableMapping):
    """A mapping around the dict `data`. Every method goes through the few basic ones."""

    def __init__(self, dict: "Any" = None, /, **keywords: "Any") -> None:
        self.data: "Any" = {}
        if dict is not None:
            self.update(dict)
        if keywords:
            self.update(keywords)

    def __getitem__(self, key: "Any") -> "Any":
        if key in self.data:
            return self.data[key]
        missing = getattr(type(self), "__missing__", None)
        if missing is None:
            raise KeyError(key)
        return missing(self, key)

    def __setitem__(self, key: "Any", item: "Any") -> None:
        self.data[key] = item

    def __delitem__(self, key: "Any") -> None:
        del self.data[key]

    def __contains__(self, key: object) -> bool:
        return key in self.data

    def __iter__(self) -> "Iterator":
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return repr(self.data)

    get: "Any" = ChainMap.get
    __copy__ = _shallow_copy

    def copy(self) -> "UserDict":
        result = _shallow_copy(self)
        result.data.clear()
        result.update(self)
        return result

    def popitem(self) -> "Any":
        return self.data.popitem()

    def __or__(self, other: "Any") -> "Any":
        is_kin = isinstance(other, (UserDict, dict))
        return type(self)(self.data | _unwrapped(other)) if is_kin else NotImplemented

    def __ror__(self, other: "Any") -> "Any":
        is_kin = isinstance(other, (UserDict, dict))
        return type(self)(_unwrapped(other) | self.data) if is_kin else NotImplemented

    def __ior__(self, other: "Any") -> "Any":
        self.data |= _unwrapped(other)
        return self

    @classmethod
    def fromkeys(cls, iterable: "Any", value: "Any" = None) -> "UserDict":
        result = cls()
        for key in iterable:
            result[key] = value
        return result


@_wrapper("clear count index pop remove reverse sort", "__mul__ __rmul__")
class UserList(MutableSequence):
    """A sequence around the list `data`."""

    def __init__(self, initlist: "Any" = None) -> None:
        self.data = [] if initlist is None else list(_unwrapped(initlist))

    def __getitem__(self, index: "Any") -> "Any":
        return type(self)(self.data[index]) if isinstance(index, slice) else self.data[index]

    def __setitem__(self, index: "Any", item: "Any") -> None:
        self.data[index] = item

    def __delitem__(self, index: "Any") -> None:
        del self.data[index]

    def append(self, item: "Any") -> None:
        self.data.append(item)

    def insert(self, i: int, item: "Any") -> None:
        self.data.insert(i, item)

    def extend(self, other: "Any") -> None:
        self.data.extend(_unwrapped(other))

    def copy(self) -> "UserList":
        return type(self)(self)

    def __add__(self, other: "Any") -> "UserList":
        return type(self)([*self.data, *_unwrapped(other)])

    def __radd__(self, other: "Any") -> "UserList":
        return type(self)([*_unwrapped(other), *self.data])

    def __iadd__(self, other: "Any") -> "UserList":
        self.data += _unwrapped(other)
        return self

    def __imul__(self, times: int) -> "UserList":
        self.data *= times
        return self

    __contains__, __len__, __repr__ = UserDict.__contains__, UserDict.__len__, UserDict.__repr__
    __copy__ = _shallow_copy
    __eq__, __lt__, __le__, __gt__, __ge__ = map(_comparison, (eq, lt, le, gt, ge))


@_wrapper("__contains__ __hash__ count encode endswith find format format_map index isalnum "
          "isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace "
          "istitle isupper join partition rfind rindex rpartition rsplit split splitlines "
          "startswith",
          "__mod__ __mul__ __rmul__ capitalize casefold center expandtabs ljust lower lstrip "
          "removeprefix removesuffix replace rjust rstrip strip swapcase title translate upper "
          "zfill")
class UserString(Sequence):
    """A sequence around the str `data`."""

    def __init__(self, seq: object) -> None:
        self.data = seq if isinstance(seq, str) else str(seq)

    def __getitem__(self, index: "Any") -> "Any":
        return type(self)(self.data[index])

    def __str__(self) -> str:
        return str(self.data)

    def __int__(self) -> int:
        return int(self.data)

    def __float__(self) -> float:
        return float(self.data)

    def __complex__(self) -> complex:
        return complex(self.data)

    def __getnewargs__(self) -> tuple:
        return (self.data,)

    def __add__(self, other: object) -> "UserString":
        return type(self)(self.data + str(other))

    def __radd__(self, other: object) -> "UserString":
        return type(self)(str(other) + self.data)

    def __rmod__(self, template: object) -> "UserString":
        return type(self)(str(template) % self)

    maketrans = str.maketrans
    __len__, __repr__ = UserDict.__len__, UserDict.__repr__
    __eq__, __lt__, __le__, __gt__, __ge__ = map(_comparison, (eq, lt, le, gt, ge))


_Wrapper = (UserDict, UserList, UserString)
