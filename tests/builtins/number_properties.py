"""Seeded operands for the arithmetic, hashing, rounding and formatting of numbers."""
import operator
import random

from _numbers import sample, some_float, some_int

random.seed(2)


def whole():
    return some_int(random)


def real():
    return some_float(random)


def pair():
    return complex(real(), real())


def between(low, high):
    return lambda: random.randint(low, high)


def spec(types, precisions):
    parts = (["", "", "<", "*^", "="], ["", "+", " "], ["", "#"], ["", "0"], ["", "9", "24"],
             ["", "", ",", "_"], precisions, ["", *types])
    return lambda: "".join(map(random.choice, parts))


def numeral():
    digits = str(random.getrandbits(random.choice([10, 50, 60, 64, 200])))
    point = random.randint(0, len(digits))
    return f"{digits[:point]}.{digits[point:]}e{random.choice([0, 0, 5, -9, 300, -330])}"


for name in "add sub mul truediv floordiv mod and_ or_ xor lt eq".split():
    sample(f"int {name}", getattr(operator, name), whole, whole)
sample("int divmod", divmod, whole, whole)
sample("int shifts", lambda a, n: (a << n, a >> n), whole, between(0, 200))
sample("int power", pow, whole, between(-2, 5))
sample("int modular power", pow, whole, whole, whole)
sample("int inverse", pow, between(0, 99), between(-3, 3), whole)
sample("int unary", lambda a: (-a, ~a, hash(a), a.bit_count(), hex(a), int(str(a))), whole)
sample("int to float", float, whole)
sample("int against float", lambda a, b: (a < float(a + b), a == float(a)), whole, between(-9, 9))
sample("int round", round, whole, between(-40, 1))
sample("int bytes", lambda a, n: (raw := a.to_bytes(n, signed=True), int.from_bytes(raw, "little")),
       whole, between(7, 18))
sample("int format", format, whole, spec("dxXobe", [""]))

for name in "add mul truediv floordiv mod pow".split():
    sample(f"float {name}", getattr(operator, name), real, real)
sample("float squares", lambda x: (x ** 2, abs(x) ** 0.5, x ** 0.5), real)
sample("float text", lambda x: (x, x.hex(), float.fromhex(x.hex()), float(repr(x))), real)
sample("float exact", lambda x: (hash(x), int(x), round(x), x.as_integer_ratio()), real)
sample("float round", round, real, between(-5, 25))
sample("float format", format, real, spec("feg%EG", ["", ".0", ".1", ".2", ".6", ".17", ".25"]))
sample("float reading", float, numeral)
sample("float sum", lambda *terms: sum(terms), real, real, between(-9, 9), real, whole, real)

for name in "mul truediv".split():
    sample(f"complex {name}", getattr(operator, name), pair, pair)
    sample(f"mixed {name}", getattr(operator, name), real, pair)
sample("complex whole power", pow, pair, between(-4, 6))
sample("complex power", pow, pair, lambda: complex(random.random(), random.randint(0, 1)))
sample("complex unary", lambda z: (abs(z), hash(z), complex(repr(z))), pair)
