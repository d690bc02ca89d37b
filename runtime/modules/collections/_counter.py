"""Counter: a dict from items to their counts, in which an absent item counts as zero."""

from _collections import _count_elements  # type: ignore[attr-defined]
from itertools import chain, repeat, starmap
from operator import add, itemgetter, sub

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections"
_count_of = itemgetter(1)


def _is_mapping(source: object) -> bool:
    if not hasattr(source, "items"):
        return False
    if isinstance(source, dict):
        return True
    from collections.abc import Mapping
    return isinstance(source, Mapping)


def _arithmetic(combine: "Any") -> "Any":
    """An operator and its in-place form, which combine counts and keep the positive results."""
    def operate(self: "Counter", other: "Any") -> "Any":
        if not isinstance(other, Counter):
            return NotImplemented
        result = Counter()
        for item in self if combine is min else dict.__or__(self, other):
            if (count := combine(self.get(item, 0), other.get(item, 0))) > 0:
                result[item] = count
        return result

    def operate_in_place(self: "Counter", other: "Any") -> "Counter":
        for item in list(self) if combine is min else list(other.keys()):
            self[item] = combine(self.get(item, 0), other[item])
        for item in [item for item, count in self.items() if not count > 0]:
            del self[item]
        return self

    return operate, operate_in_place


def _includes(larger: "Counter", smaller: "Counter") -> bool:
    for item, count in smaller.items():
        if not count <= larger.get(item, 0):
            return False
    for item, count in larger.items():
        if not count >= 0 and item not in smaller:
            return False
    return True


class Counter(dict):
    """Counts the items of an iterable, or takes its counts from a mapping or from keywords."""

    def __init__(self, iterable: "Any" = None, /, **keywords: "Any") -> None:
        super().__init__()
        if keywords:
            self.update(iterable, **keywords)
        elif iterable is not None:
            self.update(iterable)

    def __missing__(self, key: object) -> int:
        return 0

    def __delitem__(self, item: object) -> None:
        if item in self:
            super().__delitem__(item)

    def update(self, iterable: "Any" = None, /, **keywords: "Any") -> None:
        """Add to the counts, where dict.update() would replace them."""
        if iterable is None:
            pass
        elif not _is_mapping(iterable):
            _count_elements(self, iterable)
        elif self:
            for item, count in iterable.items():
                self[item] = count + self.get(item, 0)
        else:
            super().update(iterable)
        if keywords:
            self.update(keywords)

    def subtract(self, iterable: "Any" = None, /, **keywords: "Any") -> None:
        """Take away from the counts, which may fall below zero."""
        if iterable is not None:
            pairs = iterable.items() if _is_mapping(iterable) else zip(iterable, repeat(1))
            for item, count in pairs:
                self[item] = self.get(item, 0) - count
        if keywords:
            self.subtract(keywords)

    def total(self) -> "Any":
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list:
        """The n (item, count) pairs with the highest counts; ties keep their order."""
        if n is None or n >= 0 and len(self) < 100:
            return sorted(self.items(), key=_count_of, reverse=True)[:n]
        from heapq import nlargest
        return nlargest(n, self.items(), _count_of)

    def elements(self) -> "Any":
        """Each item, as many times as it was counted."""
        return chain.from_iterable(starmap(repeat, self.items()))

    @classmethod
    def fromkeys(cls, iterable: "Any", v: "Any" = None) -> "Any":
        raise NotImplementedError(
            "Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def copy(self) -> "Counter":
        return type(self)(self)

    def __reduce__(self) -> tuple:
        return type(self), (dict(self),)

    def __repr__(self) -> str:
        try:
            entries = dict(self.most_common())
        except TypeError:
            entries = dict(self)
        return f"{type(self).__name__}({entries or ''})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return NotImplemented
        if dict.__eq__(self, other):
            return True
        for item in self:
            if self[item] != other.get(item, 0):
                return False
        return all(self[item] == other[item] for item in other)

    def __ne__(self, other: object) -> "Any":
        return not self == other if isinstance(other, Counter) else NotImplemented

    def __le__(self, other: object) -> "Any":
        return _includes(other, self) if isinstance(other, Counter) else NotImplemented

    def __ge__(self, other: object) -> "Any":
        return _includes(self, other) if isinstance(other, Counter) else NotImplemented

    def __lt__(self, other: object) -> "Any":
        return self <= other and self != other if isinstance(other, Counter) else NotImplemented

    def __gt__(self, other: object) -> "Any":
        return self >= other and self != other if isinstance(other, Counter) else NotImplemented

    def __pos__(self) -> "Counter":
        return Counter() + self

    def __neg__(self) -> "Counter":
        return Counter() - self

    __add__, __iadd__ = _arithmetic(add)
    __sub__, __isub__ = _arithmetic(sub)
    __or__, __ior__ = _arithmetic(max)
    __and__, __iand__ = _arithmetic(min)
    __xor__, __ixor__ = _arithmetic(lambda first, second: abs(first - second))
