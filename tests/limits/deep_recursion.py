# unsanitized: its C frames are several times larger
"""Recursion reaches the limit that the program sets, through C functions too.

CPython stops short of the last line, whose expected output is just the depths.
"""
import functools
import sys

sys.setrecursionlimit(2_000_000)


def plain(n):
    return plain(n - 1) + 1 if n else 0


@functools.lru_cache(maxsize=None)
def cached(n):
    return cached(n - 1) + 1 if n else 0


def mapped(n):
    return sum(map(mapped, [n - 1])) + 1 if n else 0


def generated(n):
    return max(generated(k) for k in [n - 1]) + 1 if n else 0


def delegated(n):
    yield from delegated(n - 1) if n else [0]


class Link:
    def __init__(self, n):
        self.depth = Link(n - 1).depth + 1 if n else 0


print(plain(1_000_000), Link(200_000).depth, list(delegated(5000)))
print(cached(100_000), mapped(100_000), generated(100_000))
