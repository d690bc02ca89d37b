"""Operators on instances run as calls. They must still decline, raise and count as usual."""
import sys


class Picky:
    def __init__(self, name):
        self.name = name

    def __add__(self, other):
        other = other if isinstance(other, int) else None
        return NotImplemented if other is None else 10 / other

    def __mul__(self, other):
        return NotImplemented

    def __index__(self):
        return 2

    def __lt__(self, other):
        for _ in "ab":
            return NotImplemented

    def __gt__(self, other):
        return "reflected" if isinstance(other, Picky) else NotImplemented

    def __eq__(self, other):
        return NotImplemented

    def __sub__(self, other, extra="default"):
        yield extra

    def __getitem__(self, key):
        return NotImplemented if key is None else self[key - 1] + 1 if key else 0

    def __del__(self):
        print("end of", self.name)


class Child(Picky):
    def __radd__(self, other):
        return "child first"


def add_in_place(left, right):
    left += right
    return left


one, other, child = Picky("one"), Picky("other"), Child("child")
for _ in range(2):
    for attempt in (lambda: one + 4, lambda: one + 0, lambda: one + "x", lambda: one + other,
                    lambda: one + child, lambda: one * [7], lambda: add_in_place(one, 5),
                    lambda: add_in_place(one, 1.5), lambda: one < other, lambda: one < 3,
                    lambda: one == one, lambda: one == other, lambda: one != 2 * 1000,
                    lambda: list(one - 1), lambda: one[None], lambda: one[50], lambda: one[-1],
                    lambda: Picky("left") < other):
        try:
            print(attempt())
        except (TypeError, ZeroDivisionError, RecursionError) as error:
            print(type(error).__name__, str(error)[:70] * isinstance(error, TypeError))
print(sys.getrefcount(one), sys.getrefcount(other))
one = other = child = None
