"""Queues, for a Python with one thread.

Nobody else can fill or drain a queue, so a wait could only time out or last for ever. The first
is honoured; the second raises RuntimeError instead of hanging.
"""

from collections import deque
from heapq import heappop, heappush
from types import GenericAlias

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Empty", "Full", "ShutDown", "Queue", "LifoQueue", "PriorityQueue", "SimpleQueue"]


class Empty(Exception):
    pass


class Full(Exception):
    pass


class ShutDown(Exception):
    pass


def _wait_in_vain(call: str, block: bool, timeout: float | None) -> None:
    if not block:
        return
    if timeout is None:
        raise RuntimeError(f"{call} would wait for ever, because ispy has no threads")
    if timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")
    import time
    time.sleep(timeout)


class Queue:
    """First in, first out. Subclasses change the order through `_init`, `_put` and `_get`."""

    __class_getitem__: "Any" = classmethod(GenericAlias)

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
        self.is_shutdown = False
        self._init(maxsize)

    def _init(self, maxsize: int) -> None:
        self.queue: "Any" = deque()

    def _put(self, item: "Any") -> None:
        self.queue.append(item)

    def _get(self) -> "Any":
        return self.queue.popleft()

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return not self.queue

    def full(self) -> bool:
        return 0 < self.maxsize <= len(self.queue)

    def put(self, item: "Any", block: bool = True, timeout: float | None = None) -> None:
        if self.is_shutdown:
            raise ShutDown
        if 0 < self.maxsize <= len(self.queue):
            _wait_in_vain("put() on a full queue", block, timeout)
            raise Full
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: float | None = None) -> "Any":
        if self.queue:
            return self._get()
        if self.is_shutdown:
            raise ShutDown
        _wait_in_vain("get() on an empty queue", block, timeout)
        raise Empty

    def put_nowait(self, item: "Any") -> None:
        self.put(item, False)

    def get_nowait(self) -> "Any":
        return self.get(False)

    def task_done(self) -> None:
        if not self.unfinished_tasks:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        _wait_in_vain("join() with unfinished tasks", self.unfinished_tasks > 0, None)

    def shutdown(self, immediate: bool = False) -> None:
        self.is_shutdown = True
        if immediate:
            self.unfinished_tasks = max(self.unfinished_tasks - len(self.queue), 0)
            self.queue.clear()


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> "Any":
        return self.queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: "Any") -> None:
        heappush(self.queue, item)

    def _get(self) -> "Any":
        return heappop(self.queue)


class SimpleQueue(Queue):
    def __init__(self) -> None:
        super().__init__()
