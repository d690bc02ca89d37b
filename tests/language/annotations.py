# flake8: noqa: F821, F842
"""Annotations are evaluated when they are asked for, in the scope where they were written."""


def seen(value):
    print("evaluating", value)
    return value


def function(a: seen(1), /, b: Later = 0, *c: *[seen(2)], d: "text", **e: int) -> seen(3):
    local: Missing = 1
    return local


print(function(1, d=2))
try:
    function.__annotations__
except NameError as error:
    print(error)
Later = float
print(function.__annotations__, function.__annotations__ is function.__annotations__)
print(seen.__annotate__, function.__annotate__.__qualname__)
try:
    function.__annotate__(3)
except NotImplementedError:
    print("only values")


def enclosing():
    outer = "outer"

    class Record:
        own = "own"
        a: own
        b: outer = 5
        __hidden: Later
        (not_simple): Missing = 1
        if own:
            taken: int
        else:
            skipped: int
        for _ in range(2):
            repeated: [outer for _ in "a"]

        def method(self, __x: own) -> outer:
            pass
    outer = "rebound"
    return Record


Record = enclosing()
Record.own = "changed"
print(Record.__annotations__, Record.b, hasattr(Record, "a"), Record.method.__annotations__)
seen(Record).attribute: Missing
seen([0])[seen(0)]: Missing = 1

first: int = 1
if not first:
    second: str
print(__annotate__(1))
third: list[int] | None
print(__annotate__(1))

namespace = {}
exec("""'''Docstring.'''
from __future__ import annotations, division
def f(a: Missing, b: dict[str,int]|None, *c: *Ts, d: "Quoted") -> tuple[
    int,  # a comment
    ...]: pass
class C:
    x: Literal["a", -1] = 1
top: Missing
""", namespace)
print(namespace["f"].__annotations__, namespace["C"].__annotations__)
print(namespace["__annotations__"], vars(namespace["C"])["__annotations__"])
