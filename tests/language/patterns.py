# flake8: noqa: F821, F841
"""The match statement."""


class Point:
    __match_args__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y


class Colour:
    RED = "red"


def describe(subject):
    match subject:
        case None | True:
            return "singleton"
        case 0 | -1 | 2.5 | 1 + 2j | -1 - 2j | b"b" | "a" "b":
            return "literal"
        case Colour.RED:
            return "value"
        case []:
            return "empty"
        case [x]:
            return "one", x
        case [x, y, 0] | [0, y, x]:
            return "zero at an end", x, y
        case ("go", ("n" | "s") as way):
            return "go", way
        case ["first", *_, last]:
            return "last", last
        case [first, *middle, "end"]:
            return "middle", first, middle
        case [_, _]:
            return "two"
        case [[a, b], {"k": c}, *rest] if a < b:
            return "nested", a, b, c, rest
        case [*everything]:
            return "sequence", everything
        case {"kind": "dot", "at": Point(x, y=0), **others}:
            return "dot", x, others
        case {Colour.RED: shade, 1: _}:
            return "keyed", shade
        case {}:
            return "mapping"
        case Point(0, 0):
            return "origin"
        case Point(x=x, y=y) if x == y:
            return "diagonal", x
        case Point(x, z=z):
            return "never"
        case int(n) | float(n) if n > 9:
            return "large", n
        case str() as text:
            return "text", text
        case _:
            return "other"


for subject in [None, True, 1, False, -1, 1 + 2j, b"b", "ab", "red", (), [7], (1, 2, 0), [0, 1, 2],
                ["go", "s"], ["go", "e"], ["first", 1, 2, 3], [1, 2, 3, "end"], range(4), "xy",
                [[1, 2], {"k": 3}, 4], [[2, 1], {"k": 3}, 4], {"red": 1, 1: 2}, {"red": 1}, {1},
                {"kind": "dot", "at": Point(3, 0), "z": 1}, {"kind": "dot", "at": Point(3, 1)},
                Point(0, 0), Point(2, 2), Point(1, 2), 10, 10.5, bytearray(b"xy"), iter([])]:
    print(describe(subject))


def binds_nothing_on_failure(subject):
    match subject:
        case [a, b, 0]:
            pass
        case [c, *_] if c > 5:
            pass
    return sorted(locals())


print([binds_nothing_on_failure(subject) for subject in ([1, 2, 0], [1, 2, 3], 5)])
match 1, 2, 3:
    case first, second, 3:
        print([name for name in globals() if name in ("first", "second")])

for pattern in "Point(1, 2, 3)", "Point(1, x=1)", "len()", "int(1, 2)", "Colour(1)":
    try:
        exec(f"for s in Point(1, 2), 1, Colour():\n match s:\n  case {pattern}: pass")
    except TypeError as error:
        print(error)
try:
    match {"red": 1, 2: 3}:
        case {Colour.RED: 1, "red": 1}:
            pass
except ValueError as error:
    print(error)

match = case = type = [1]
match[0] = 2
match[0]: int = 3
print(match, case, type)
match match:
    case case:
        print(case)
