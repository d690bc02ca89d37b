# flake8: noqa: E999, F821, F841
"""Comprehensions run inline, but keep their variables to themselves."""
x = "outer"
print([x for x in range(3)], x, {x: y for x in "ab" for y in (1, 2) if y > 1},
      {x % 2 for x in [1, 3]})
print([[x * y for x in range(y)] for y in range(4) if y if y != 2], [x for x in x], x)
print([(a, b) for a, *b in ["xyz", "k"]], [x for x in [[1], [2]] for x in x], "y" in globals())


def hidden(x):
    inside = [sorted(locals()) for y in "a"]
    return [x for x in x], x, inside, sorted(locals())


print(hidden("ab"))


def fresh_cells():
    rounds = []
    for limit in 2, 3:
        rounds.append([lambda: n for n in range(limit)])
    return [f() for functions in rounds for f in functions]


print(fresh_cells())


class Mortal:
    def __del__(self):
        print("released")


def released():
    [0 for item in [Mortal()]]
    print("after")
    try:
        [1 / 0 for item in [Mortal()]]
    except ZeroDivisionError:
        pass
    print("after the error", sorted(locals()))


released()


def walrus():
    total = 0
    sums = [total := total + n for n in range(4)]
    lazy = (last := n for n in "ab")
    nested = [[(deep := a + b) for a in "x"] for b in "y"]
    return sums, total, list(lazy), last, nested, deep


print(walrus(), [top := n for n in range(2)], top, any((found := n) > 1 for n in range(9)), found)


def seen(value):
    print("seen", value)
    return value


lazy = (seen(a + b) for a in seen("ab") for b in seen("c"))
print("made", lazy.__name__, next(lazy), list(lazy))
print({seen("key"): seen("value") for _ in "a"})
target = {}
print([0 for target["k"] in "ab"], target, sum(n for n in range(4)))


class Body:
    width = 2
    firsts = [n for n in range(width)]
    try:
        [width for _ in "a"]
    except NameError as error:
        print(error)
    names = [name for name in dir() if not name.startswith("__")]


print(Body.firsts, Body.names)
try:
    [y for x in "a" for y in y]
except UnboundLocalError as error:
    print(error)


def inside_generator():
    yield [n for n in (yield)]


generator = inside_generator()
print(next(generator), generator.send("ab"))
rows = ["ab", "", "c"]
print([*row for row in rows], sorted({*row for row in rows}), list(*row for row in rows))
print({**{row: 1} for row in rows})
