"""What the tests of containers share: a way to run lines, and items that misbehave."""
import sys

HUGE = 10 ** 30


def run(text):
    """Run each case, and print the value of what follows its last `; `, or its error.

    Cases are parted by newlines and ` ;; `. After a `?` only the type of an error counts.
    """
    names = sys._getframe(1).f_globals
    for name in "HUGE", "Index", "Meddler", "Mortal", "fails", "nest":
        names.setdefault(name, globals()[name])
    for case in filter(None, map(str.strip, text.replace(" ;; ", "\n").split("\n"))):
        statements, _, expression = case.lstrip("?").rpartition("; ")
        try:
            exec(statements, names)
            result = repr(eval(expression, names))
        except Exception as error:
            result = type(error).__name__ + ("" if case[0] == "?" else f": {error}")
        print(case, "->", result)


class Index:
    def __init__(self, value, action=lambda: None):
        self.value, self.action = value, action

    def __index__(self):
        self.action()
        return self.value


class Meddler:
    """Runs an action the first time that it is compared. All have the same hash."""

    def __init__(self, action=None, answer=False):
        self.action, self.answer = action, answer

    def __eq__(self, other):
        action, self.action = self.action, None
        if action:
            action()
        return self.answer

    __lt__ = __gt__ = __eq__

    def __hash__(self):
        return 7

    def __repr__(self):
        return "Meddler"


class Mortal:
    """Runs an action as it dies."""

    def __init__(self, action):
        self.action = action

    def __del__(self):
        self.action()


def fails(*items):
    """An iterator that raises after these items."""
    yield from items
    raise ZeroDivisionError("from the iterator")


def nest(wrap, depth=200_000):
    value = ()
    for _ in range(depth):
        value = wrap(value)
    return value


class Chance:
    """A seeded generator that needs no module."""

    def __init__(self, seed):
        self.state = seed

    def below(self, limit):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2 ** 64
        return (self.state >> 20) % limit

    def pick(self, *choices):
        return choices[self.below(len(choices))]


def digest(value):
    return int.from_bytes(repr(value).encode()) % (2 ** 61 - 1)
