# flake8: noqa: E711, E712, E713, E714, E731, F632
"""Precedence, the order of evaluation, and how often a value's truth is asked for."""


class Loud:
    def __init__(self, name, truth=True):
        self.name, self.truth = name, truth

    def __bool__(self):
        print(f"bool({self.name})", end=" ")
        return self.truth

    def __lt__(self, other):
        print(f"{self.name}<{other.name}", end=" ")
        return Loud(f"({self.name}<{other.name})", self.truth)

    def __repr__(self):
        return self.name


def seen(value):
    print(f"<{value}>", end="")
    return value


two, three = 2, 3
print(-two ** 2, two ** -1, two ** three ** two, -(-two), ~two + 1, +two, not two == three)
print(1 + two * three - 7 // two % three, 1 << two + 1, 7 & three | 8 ^ two, 7 - two - three)
print(1 if two else 2 if three else 3, 1 if not two else 2 if three else 3)
print(two is not None, two not in [1, 2], not two in (1, 2), two in {1, 2, 3}, two in [two])
print(0x_ff, 0o17, 0b1_01, 1_000, 00, 1., .5, 1e3, 1_0.0_1e-1_0, 2J, 1e999, 0XA, 1E2j, 0e0)

for bits in range(8):
    a, b, c = (Loud(name, bool(bits >> i & 1)) for i, name in enumerate("abc"))
    print(a and b or c, a or b and c, (a or b) and c, a and (b or c), not (a and b))
    print("yes" if a and not b or c else "no", "yes" if not (a or b) else "no")
    print(a < b < c, "yes" if a < b < c else "no", "no" if not a < seen(b) < c else "yes")


def between(low, x, high):
    count = 0
    while low <= x < high != 99:
        x += 1
        count += 1
    return count, low < x <= high, [n for n in range(9) if not low < n + 1 < high]


print(between(0, 2, 5), between(3, 2, 5), between(0, 2, 99))
print(seen(1) + seen(2) * seen(3), {seen(4): seen(5), seen(6): seen(7)}, [seen(8), *seen("ab")])
print(seen("abcdef")[seen(1):seen(5):seen(2)], seen(0) if seen(1) else seen(2))


class Keys:
    def __getitem__(self, key):
        return key


keys, pair = Keys(), (1, 2)
print(keys[:], keys[1:], keys[::-1], keys[:two], keys[5000:], keys[1:2, ...], keys[1,], keys[()])
print(keys[*pair], keys[0, *pair], keys[x := 4], keys[(y := 1):x], keys[::], keys[None:None:None])


def walrus(x):
    return x + (x := 5) + x, (y := x * 2, y), [z := 1, z + 1]


print(walrus(1), (lambda: (w := 3) + w)())
print((*pair, *pair), [*pair, 3, *"ab"], sorted({*pair, 3}), {**{1: 2}, 3: 4, **{1: 5}})
print({3, 1, 2}, {100, 8, 16, 24, 0, 32}, {1, 1.0, True}, {5000, 5000, 6000}, {two, 10, 18})
print([n for n in {50, 20, 10, 40, 30, 60, 70}])
for source in ["[*1]", "{*1}", "{**1}", "{[]: 1}", "{[]}", "[] in {1, 2}", "1 // 0", "-'a'",
               "'a'[1]"]:
    try:
        print(eval(source))
    except Exception as error:
        print(source, type(error).__name__)

for count in 29, 30, 31, 100:
    items = ", ".join(f"two + {n}" for n in range(count))
    pairs = ", ".join(f"{n}: two" for n in range(count))
    numbers = str(list(range(count)))
    print([sum(eval(text)) for text in (f"[{items}]", f"({items})", "{" + items + "}", numbers)],
          len(eval("{" + pairs + "}")), eval(f"max({items})"))
print(eval("1"), eval("  1 + 1\n\n"), eval("1, 2"), eval("(1 +\n 2)"), __debug__, ...)
for sequence in "abcd", "aé€", [1, 2, 3], (1, 2, 3), b"abc":
    bounds = None, -9, -2, 0, True, 2, 9, 10 ** 30, -2 ** 63
    print(*(sequence[start:stop] for start in bounds for stop in bounds[::2]))
