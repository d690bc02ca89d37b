# unsanitized: it needs a cap on memory
"""A program that fills memory gets a MemoryError, and can go on.

CPython crashes here, so the expected output is just that each check holds.
"""


def fill(make):
    ballast.pop()
    hoard = []
    try:
        while True:
            hoard.append(make(len(hoard)))
    except MemoryError:
        count = len(hoard)
    return count > 100


def double(value):
    try:
        while True:
            value = 2 * value
    except MemoryError:
        return len(value) > 100


# Untouched, so it costs no time, and it leaves little of the cap to fill.
ballast = []
try:
    while True:
        ballast.append(bytes(20_000_000))
except MemoryError:
    ballast.pop()

print(double("ab"), double([0]), double(b"ab"))
print(fill(lambda n: "x" * 1000 + str(n)), fill(lambda n: 7 << 100_000 + n))
print(fill(lambda n: [n] * 100), fill(lambda n: {n: n, "a": (n, 1.5 * n)}), fill(lambda n: n))
print(sum(range(100)))
