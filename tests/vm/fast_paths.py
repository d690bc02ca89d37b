"""Each fast path agrees with the general rule at its edges, and when it has to give up."""
from collections import namedtuple

EDGES = [0, 1, -1, 7, -7, 256, 257, 2 ** 53 + 1, 2 ** 63 - 1, -2 ** 63, 2 ** 64, True, 2.5, -7.5]
for x in EDGES:
    print(x % 8, x // 8, x % 1, x // 1, x % 3, x // -4, x % -4, x / 4, -x, x + 1, x - 1, x * 2,
          x * 1.0 == x, x < 9007199254740993, x + 0.5, (x + 1) * (x - 1) > x, (x * x) ** 2 > 0)

WORDS = ["", "\0", "a", "ab", "b", "é", "ā", "ȁ", "😀", "a" * 20, "a" * 19 + "b"]
for left in WORDS:
    print(*(f"{left < right:d}{left == right:d}{left >= right:d}" for right in WORDS))


class Spy(list):
    def __getitem__(self, key):
        return key


def cut(sequence, start, stop):
    return sequence[start:stop], sequence[:stop] + sequence[start:], sequence[::-1]


for sequence in ([1, 2, 3, 4], (1, 2, 3, 4), "abcd", b"abcd"):
    print(cut(sequence, 1, -1), cut(sequence, True, 10 ** 30))
print(Spy()[1:2], {slice(1, 2): "found"}[1:2])


def defaults(a, b=2, c=3):
    d = e = f = g = h = i = j = k = a
    return a, b, c, d + e + f + g + h + i + j + k


class Holder:
    def __init__(self, a=0, b=1):
        self.pair = a, b

    def method(self, a=5):
        return self.pair, a


bound = Holder(7).method
for _ in range(2):
    print(defaults(1), defaults(1, 5), defaults(1, 5, 6), bound(), bound(1), Holder().method())
    defaults.__defaults__ = (0, 8, 9, 10)
defaults.__defaults__ = None
try:
    defaults(1)
except TypeError as error:
    print(error)


class Backwards(tuple):
    def __iter__(self):
        return reversed(self[:])


for pair in ((1, 2), [1, 2], namedtuple("Pair", "a b")(1, 2), Backwards((1, 2)), "12"):
    a, b = pair
    print(a, b)
for arguments in ((3,), (5, 2), (5, 0, -2), (True, 3), (2 ** 63 - 2, 2 ** 63)):
    print([number for number in range(*arguments)])
for step in (2, -2, 0):
    try:
        print([number for number in range(0, 5, step)])
    except ValueError as error:
        print(error)
print(list(zip(range(2), [word for word in WORDS])))


def noisy(items):
    for item in items:
        print("yield", item, end=", ")
        yield item


class Loud(int):
    def __radd__(self, other):
        print("add", end=", ")
        return other + int(self)

    def __bool__(self):
        print("test", end=", ")
        return int(self) != 0


for consume in (sum, all, any, min, max, list):
    print(consume(noisy([0, 2 ** 62, 2 ** 62, Loud(1), 0.1, 0.2, Loud(0), True])))
print(sum(0.1 for _ in range(10)), max(x for x in (1, 1.0, True)), min(x for x in (0.0, -0.0)))
grown = [1, 2]
grown.extend(item + 1 for item in grown if item < 4)
print(grown)


def selfish():
    yield 1
    yield sum(running)


running = selfish()
try:
    sum(running)
except ValueError as error:
    print(error)
rest = iter(x for x in (0, 1, 0, 2))
print(any(rest), list(rest))
