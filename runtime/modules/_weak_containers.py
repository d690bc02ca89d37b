"""Dicts and sets that let go of an entry when its object dies. `weakref` loads this on first use.

An entry can vanish at any moment, so each loop runs over a copy. A container's callback holds the
container weakly, or it would be part of a cycle and outlive its last user.
"""

from _weakref import ref
from collections.abc import Mapping, MutableMapping, MutableSet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

__name__ = "weakref"


class KeyedRef(ref):
    """A weak reference that knows the key that it is filed under."""

    __slots__ = ("key",)
    key: "Any"


def _remover(container: "Any", remove: "Any") -> "Any":
    """A callback that calls remove(container.data, reference) while the container lives."""
    container_reference = ref(container)

    def callback(reference: "Any") -> None:
        container = container_reference()
        if container is not None:
            remove(container.data, reference)
    return callback


class _WeakMapping(MutableMapping):
    """What the two dictionaries share. Each supplies items()."""

    data: dict

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> "Iterator":
        for key, value in self.items():
            yield key

    keys: "Any" = __iter__

    def values(self) -> "Any":
        for key, value in self.items():
            yield value

    def clear(self) -> None:
        self.data.clear()

    def update(self, other: "Any" = None, /, **kwargs: object) -> None:
        if other is not None:
            for key, value in (other if hasattr(other, "items") else dict(other)).items():
                self[key] = value
        for key, value in kwargs.items():
            self[key] = value

    def copy(self) -> "Any":
        copy = type(self)()
        copy.update(self)
        return copy

    __copy__ = copy

    def __or__(self, other: "Any") -> "Any":
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: "Any") -> "Any":
        if not isinstance(other, Mapping):
            return NotImplemented
        return type(self)().__ior__(other).__ior__(self)

    def __ior__(self, other: "Any") -> "Any":
        self.update(other)
        return self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {id(self):#x}>"


def _remove_value(data: dict, reference: KeyedRef) -> None:
    if data.get(reference.key) is reference:
        del data[reference.key]


class WeakValueDictionary(_WeakMapping):
    """A mapping that does not keep its values alive."""

    def __init__(self, other: "Any" = (), /, **kwargs: object) -> None:
        self.data = {}
        self._remove = _remover(self, _remove_value)
        self.update(other, **kwargs)

    def __getitem__(self, key: object) -> "Any":
        value = self.data[key]()
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: object, value: object) -> None:
        reference = KeyedRef(value, self._remove)
        reference.key = key
        self.data[key] = reference

    def __delitem__(self, key: object) -> None:
        del self.data[key]

    def __contains__(self, key: object) -> bool:
        reference = self.data.get(key)
        return reference is not None and reference() is not None

    def get(self, key: object, default: object = None) -> "Any":
        reference = self.data.get(key)
        value = None if reference is None else reference()
        return default if value is None else value

    def items(self) -> "Any":
        for key, reference in self.data.copy().items():
            if (value := reference()) is not None:
                yield key, value

    def popitem(self) -> "tuple[Any, Any]":
        while True:
            key, reference = self.data.popitem()
            if (value := reference()) is not None:
                return key, value

    def valuerefs(self) -> list:
        return list(self.data.values())

    def itervaluerefs(self) -> "Iterator":
        return iter(self.valuerefs())

    def __deepcopy__(self, memo: dict) -> "WeakValueDictionary":
        from copy import deepcopy
        return type(self)((deepcopy(key, memo), value) for key, value in self.items())


class WeakKeyDictionary(_WeakMapping):
    """A mapping that does not keep its keys alive."""

    def __init__(self, dict: "Any" = None) -> None:
        self.data = {}
        self._remove = _remover(self, lambda data, reference: data.pop(reference, None))
        self.update(dict)

    def __getitem__(self, key: object) -> "Any":
        return self.data[ref(key)]

    def __setitem__(self, key: object, value: object) -> None:
        self.data[ref(key, self._remove)] = value

    def __delitem__(self, key: object) -> None:
        del self.data[ref(key)]

    def __contains__(self, key: object) -> bool:
        try:
            reference = ref(key)
        except TypeError:
            return False
        return reference in self.data

    def get(self, key: object, default: object = None) -> "Any":
        return self.data.get(ref(key), default)

    def items(self) -> "Any":
        for reference, value in self.data.copy().items():
            if (key := reference()) is not None:
                yield key, value

    def popitem(self) -> "tuple[Any, Any]":
        while True:
            reference, value = self.data.popitem()
            if (key := reference()) is not None:
                return key, value

    def keyrefs(self) -> list:
        return list(self.data)

    def __deepcopy__(self, memo: dict) -> "WeakKeyDictionary":
        from copy import deepcopy
        return type(self)((key, deepcopy(value, memo)) for key, value in self.items())


class WeakSet(MutableSet):
    """A set that does not keep its items alive."""

    def __init__(self, data: "Any" = None) -> None:
        self.data: set = set()
        self._remove = _remover(self, set.discard)
        self.update(() if data is None else data)

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> "Iterator":
        for reference in self.data.copy():
            if (item := reference()) is not None:
                yield item

    __contains__: "Any" = WeakKeyDictionary.__contains__

    def add(self, item: object) -> None:
        self.data.add(ref(item, self._remove))

    def discard(self, item: object) -> None:
        self.data.discard(ref(item))

    def remove(self, item: object) -> None:
        self.data.remove(ref(item))

    def pop(self) -> "Any":
        while self.data:
            if (item := self.data.pop()()) is not None:
                return item
        raise KeyError("pop from empty WeakSet")

    def clear(self) -> None:
        self.data.clear()

    def copy(self) -> "WeakSet":
        return type(self)(self)

    def update(self, other: "Any") -> None:
        for item in other:
            self.add(item)

    def intersection_update(self, other: "Any") -> None:
        self.data -= self.data - set(map(ref, other))

    def issubset(self, other: "Any") -> bool:
        return self.data.issubset(map(ref, other))

    def issuperset(self, other: "Any") -> bool:
        return self.data.issuperset(map(ref, other))

    union, intersection = MutableSet.__or__, MutableSet.__and__
    difference, symmetric_difference = MutableSet.__sub__, MutableSet.__xor__

    def difference_update(self, other: "Any") -> None:
        self -= other

    def symmetric_difference_update(self, other: "Any") -> None:
        self ^= other

    def __eq__(self, other: object) -> "Any":
        return self.data == other.data if isinstance(other, WeakSet) else NotImplemented

    def __reduce__(self: "Any") -> tuple:
        return type(self), (list(self),), self.__getstate__()

    def __repr__(self) -> str:
        return repr(self.data)
