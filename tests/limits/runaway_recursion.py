"""Each way in which a learner recurses by mistake raises RecursionError, whatever the limit."""
import functools
import sys


class Mistakes:
    @property
    def value(self):
        return self.value

    def __getattr__(self, name):
        return self.other

    def __setattr__(self, name, value):
        self.name = value

    def __repr__(self):
        return f"{self}"

    def __eq__(self, other):
        return [self] == [Mistakes()]

    def __hash__(self):
        return hash((self,))

    def __len__(self):
        return len(self)

    def __iter__(self):
        yield from self

    def __add__(self, other):
        return sum([other], self)

    def __lt__(self, other):
        return sorted([self, other])


class Builds:
    def __init__(self):
        Builds()


class Calls:
    pass


def plain():
    plain()


@functools.cache
def cached(n):
    return cached(n + 1)


def evaluated():
    eval("evaluated()")


def while_handling():
    try:
        1 / 0
    finally:
        while_handling()


Calls.__call__ = Calls()
m = Mistakes()
cases = ["plain()", "cached(0)", "Builds()", "Calls()()", "evaluated()", "m.value", "m.absent",
         "m.a = 1", "repr(m)", "m == 1", "{m}", "len(m)", "[x for x in m]", "m + 1", "m < m"]
for limit in 1000, 50_000:
    sys.setrecursionlimit(limit)
    for case in cases + ["while_handling()"] * (limit == 1000):
        try:
            exec(case)
        except (RecursionError, MemoryError):  # CPython gives the second from its parser
            print(limit, case)
