"""Priority queues kept in lists, and what can be built on them. heapq.c moves the items."""

from _heapq import (  # type: ignore[attr-defined]
    heapify, heapify_max, heappop, heappop_max, heappush, heappush_max, heappushpop,
    heappushpop_max, heapreplace, heapreplace_max)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__all__ = ["heapify", "heapify_max", "heappop", "heappop_max", "heappush", "heappush_max",
           "heappushpop", "heappushpop_max", "heapreplace", "heapreplace_max", "merge",
           "nlargest", "nsmallest"]

# Programs used these names before the public ones existed.
_heapify_max, _heappop_max, _heapreplace_max = heapify_max, heappop_max, heapreplace_max


def merge(*iterables: "Iterable", key: "Any" = None, reverse: bool = False) -> "Iterator":
    """Iterate over sorted iterables as one. Of equal items, the earlier iterable's come first."""
    push, pop, replace = (heappush_max, heappop_max, heapreplace_max) if reverse else (
        heappush, heappop, heapreplace)
    heap: "list[Any]" = []
    for order, source in enumerate(iter(iterable) for iterable in iterables):
        for item in source:
            push(heap, (item if key is None else key(item), -order if reverse else order,
                        item, source))
            break
    while len(heap) > 1:
        _, order, item, source = heap[0]
        yield item
        for item in source:
            replace(heap, (item if key is None else key(item), order, item, source))
            break
        else:
            pop(heap)
    for _, _, item, source in heap:
        yield item
        yield from source


def _best(n: int, iterable: "Any", key: "Any", largest: bool) -> list:
    """Keeps the best n so far in a heap, with the worst of them at its root."""
    if n <= 0:
        return []
    if n == 1:
        best = (max if largest else min)(iterable, key=key, default=_best)
        return [] if best is _best else [best]
    if hasattr(iterable, "__len__") and len(iterable) <= 8 * n:
        return sorted(iterable, key=key, reverse=largest)[:n]
    source = iter(iterable)
    step, replace = (-1, heapreplace) if largest else (1, heapreplace_max)
    heap = [(item if key is None else key(item), step * order, item)
            for order, item in zip(range(n), source)]
    if len(heap) == n:
        (heapify if largest else heapify_max)(heap)
        worst, order = heap[0][0], step * n
        for item in source:
            score = item if key is None else key(item)
            if worst < score if largest else score < worst:
                replace(heap, (score, order, item))
                worst, order = heap[0][0], order + step
    heap.sort(reverse=largest)
    return [entry[2] for entry in heap]


def nlargest(n: int, iterable: "Iterable", key: "Any" = None) -> list:
    """The same as sorted(iterable, key=key, reverse=True)[:n]."""
    return _best(n, iterable, key, True)


def nsmallest(n: int, iterable: "Iterable", key: "Any" = None) -> list:
    """The same as sorted(iterable, key=key)[:n]."""
    return _best(n, iterable, key, False)
