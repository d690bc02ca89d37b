"""Freeing or collecting a long chain takes no C stack."""
import gc
import types


class Node:
    def __init__(self, next):
        self.next = next


class Mortal(Node):
    deaths = 0

    def __del__(self):
        Mortal.deaths += 1


def with_context(inner):
    error = ValueError()
    error.__context__ = inner
    return error


def suspended(inner):
    yield inner


for wrap in (Node, Mortal, with_context, suspended, slice, lambda inner: [inner],
             lambda inner: (inner,), lambda inner: {0: inner}, lambda inner: lambda: inner,
             lambda inner: iter([inner]), lambda inner: types.SimpleNamespace(a=inner)):
    chain = None
    for _ in range(1_000_000 if wrap is Node else 100_000):
        chain = wrap(chain)
    print(type(chain).__name__, gc.collect() >= 0)
    del chain

first = last = Mortal(None)
for _ in range(200_000):
    last = Mortal(last)
first.next = last
del first, last
print(gc.collect() > 200_000, Mortal.deaths)
