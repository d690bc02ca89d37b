"""Abstract base classes for containers. The simplest are in _interfaces.py.

`Sequence`, `Set` and `Mapping` promise more than method names can show, so a class must inherit
from them or be registered; inheriting also supplies the derived methods.
"""

import types
from abc import ABCMeta, abstractmethod
from array import array
from collections import deque

from ._interfaces import (  # noqa: F401
    AsyncGenerator, AsyncIterable, AsyncIterator, Awaitable, Buffer, Callable, Collection,
    Container, Coroutine, Generator, Hashable, Iterable, Iterator, Reversible, Sized,
    _class_getitem)

TYPE_CHECKING = False
if TYPE_CHECKING:
    import typing
    from typing import Any

_MISSING: "Any" = object()


class Set(Collection):
    """Subclasses supply `__contains__`, `__iter__` and `__len__`."""

    __slots__ = ()

    @classmethod
    def _from_iterable(cls: "Any", items: "typing.Iterable") -> "Any":
        return cls(items)

    def _as_set(self, other: "Any") -> "Any":
        return other if isinstance(other, Set) else self._from_iterable(other)

    def isdisjoint(self, other: "typing.Iterable") -> bool:
        return not any(item in self for item in other)

    def __le__(self, other: "Any") -> "Any":
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) <= len(other) and all(item in other for item in self)

    def __ge__(self, other: "Any") -> "Any":
        return Set.__le__(other, self) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: "Any") -> "Any":
        return len(self) < len(other) and self <= other if isinstance(other, Set) \
            else NotImplemented

    def __gt__(self, other: "Any") -> "Any":
        return len(self) > len(other) and self >= other if isinstance(other, Set) \
            else NotImplemented

    def __eq__(self, other: object) -> "Any":
        return len(self) == len(other) and self <= other if isinstance(other, Set) \
            else NotImplemented

    def __and__(self, other: "Any") -> "Any":
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in other if item in self)

    def __or__(self, other: "Any") -> "Any":
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for part in (self, other) for item in part)

    def __sub__(self, other: "Any") -> "Any":
        if not isinstance(other, Iterable):
            return NotImplemented
        unwanted = self._as_set(other)
        return self._from_iterable(item for item in self if item not in unwanted)

    def __rsub__(self, other: "Any") -> "Any":
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in self._as_set(other) if item not in self)

    def __xor__(self, other: "Any") -> "Any":
        if not isinstance(other, Iterable):
            return NotImplemented
        other = self._as_set(other)
        return (self - other) | (other - self)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    def _hash(self) -> int:
        return hash(frozenset(self))


class MutableSet(Set):
    __slots__ = ()

    @abstractmethod
    def add(self, value: "Any") -> None:
        raise NotImplementedError

    @abstractmethod
    def discard(self, value: "Any") -> None:
        raise NotImplementedError

    def remove(self, value: "Any") -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> "Any":
        for item in self:
            self.discard(item)
            return item
        raise KeyError

    def clear(self) -> None:
        while len(self):
            self.pop()

    def __ior__(self, other: "Any") -> "Any":
        for item in other:
            self.add(item)
        return self

    def __isub__(self, other: "Any") -> "Any":
        for item in list(other):
            self.discard(item)
        return self

    def __iand__(self, other: "Any") -> "Any":
        return self.__isub__(self - other)

    def __ixor__(self, other: "Any") -> "Any":
        for item in list(self._as_set(other)):
            (self.discard if item in self else self.add)(item)
        return self


class Mapping(Collection):
    """Subclasses supply `__getitem__`, `__iter__` and `__len__`."""

    __slots__ = ()
    __abc_tpflags__ = 1 << 6  # matched by mapping patterns
    __reversed__ = None

    @abstractmethod
    def __getitem__(self, key: "Any") -> "Any":
        raise KeyError

    def get(self, key: "Any", default: "Any" = None) -> "Any":
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key: object) -> bool:
        return Mapping.get(self, key, _MISSING) is not _MISSING

    def keys(self) -> "Any":
        return KeysView(self)

    def items(self) -> "Any":
        return ItemsView(self)

    def values(self) -> "Any":
        return ValuesView(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Mapping):
            return dict(self.items()) == dict(other.items())
        return NotImplemented


class MappingView(Sized):
    __slots__ = ("_mapping",)
    __class_getitem__ = _class_getitem

    def __init__(self, mapping: "Any") -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    __slots__ = ()
    _from_iterable: "Any" = set

    def __contains__(self, key: object) -> bool:
        return key in self._mapping

    def __iter__(self) -> "typing.Iterator":
        yield from self._mapping


class ItemsView(MappingView, Set):
    __slots__ = ()
    _from_iterable: "Any" = set

    def __contains__(self, item: "Any") -> bool:
        key, wanted = item
        found = Mapping.get(self._mapping, key, _MISSING)
        return found is not _MISSING and wanted in (found,)

    def __iter__(self) -> "typing.Iterator":
        return ((key, self._mapping[key]) for key in self._mapping)


class ValuesView(MappingView, Collection):
    __slots__ = ()

    def __contains__(self, value: object) -> bool:
        return value in iter(self)

    def __iter__(self) -> "typing.Iterator":
        return (self._mapping[key] for key in self._mapping)


class MutableMapping(Mapping):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, key: "Any", value: "Any") -> None:
        raise KeyError

    @abstractmethod
    def __delitem__(self, key: "Any") -> None:
        raise KeyError

    def pop(self, key: "Any", default: "Any" = _MISSING) -> "Any":
        value = self[key] if default is _MISSING else Mapping.get(self, key, _MISSING)
        if value is _MISSING:
            return default
        del self[key]
        return value

    def popitem(self) -> tuple:
        for key in self:
            return key, MutableMapping.pop(self, key)
        raise KeyError

    def clear(self) -> None:
        try:
            while True:
                self.popitem()
        except KeyError:
            pass

    def update(self, other: "Any" = (), /, **keywords: "Any") -> None:
        pairs = ((key, other[key]) for key in other.keys()) if hasattr(other, "keys") else other
        for source in pairs, keywords.items():
            for key, value in source:
                self[key] = value

    def setdefault(self, key: "Any", default: "Any" = None) -> "Any":
        value = Mapping.get(self, key, _MISSING)
        if value is _MISSING:
            value = self[key] = default
        return value


class Sequence(Reversible, Collection):
    """Subclasses supply `__getitem__` and `__len__`."""

    __slots__ = ()
    __abc_tpflags__ = 1 << 5  # matched by sequence patterns

    @abstractmethod
    def __getitem__(self, index: "Any") -> "Any":
        raise IndexError

    def __iter__(self) -> "typing.Iterator":
        return _items_from(self, 0)

    def __contains__(self, value: object) -> bool:
        return value in iter(self)

    def __reversed__(self) -> "typing.Iterator":
        return (self[index] for index in range(len(self) - 1, -1, -1))

    def index(self, value: "Any", start: int = 0, stop: int | None = None) -> int:
        start, stop, _ = slice(start, stop).indices(len(self))
        for index, item in zip(range(start, stop), _items_from(self, start)):
            if item is value or item == value:
                return index
        raise ValueError

    def count(self, value: "Any") -> int:
        return list(self).count(value)


def _items_from(sequence: Sequence, index: int) -> "typing.Iterator":
    while True:
        try:
            item = sequence[index]
        except IndexError:
            return
        yield item
        index += 1


class MutableSequence(Sequence):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, index: "Any", value: "Any") -> None:
        raise IndexError

    @abstractmethod
    def __delitem__(self, index: "Any") -> None:
        raise IndexError

    @abstractmethod
    def insert(self, index: int, value: "Any") -> None:
        raise IndexError

    def append(self, value: "Any") -> None:
        self.insert(len(self), value)

    def extend(self, values: "typing.Iterable") -> None:
        for value in list(values) if values is self else values:
            self.append(value)

    def pop(self, index: int = -1) -> "Any":
        item = self[index]
        del self[index]
        return item

    def remove(self, value: "Any") -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        while len(self):
            self.pop()

    def reverse(self) -> None:
        last = len(self) - 1
        for index in range(len(self) // 2):
            self[index], self[last - index] = self[last - index], self[index]

    def __iadd__(self, values: "typing.Iterable") -> "Any":
        self.extend(values)
        return self


def _register(interface: ABCMeta, *classes: type) -> None:
    for cls in classes:
        interface.register(cls)


_register(Buffer, bytes, bytearray, memoryview)
_register(Sequence, tuple, str, bytes, range, memoryview)
_register(MutableSequence, list, bytearray, deque, array)
_register(Set, frozenset)
_register(MutableSet, set)
_register(Mapping, types.MappingProxyType)
_register(MutableMapping, dict)
_register(KeysView, type({}.keys()))
_register(ItemsView, type({}.items()))
_register(ValuesView, type({}.values()))

__all__ = [name for name, value in globals().copy().items()
           if type(value) is ABCMeta and name[0] != "_"]
