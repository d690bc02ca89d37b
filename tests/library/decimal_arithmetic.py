import decimal
import math
import operator
import random
import statistics
import sys
from decimal import Decimal
from fractions import Fraction

ROUNDINGS = sorted(name for name in dir(decimal) if name.startswith("ROUND_"))
BINARY = [getattr(operator, name) for name in "add sub mul truediv floordiv mod pow lt eq".split()]
UNARY = [abs, operator.neg, int, float, round, math.floor, math.ceil, Decimal.sqrt, Decimal.ln,
         Decimal.log10, Decimal.exp, Decimal.normalize, Decimal.to_integral_value, Decimal.as_tuple,
         Decimal.as_integer_ratio, lambda number: round(number, 2)]
FORMATS = "", ".2f", "+,.1f", "012,f", ".3e", "E", ".2g", ".1%", "*^12", "=+9.0f", "z.0f"


def pick():
    if random.random() < 0.15:
        return Decimal(random.choice("0 -0 0.00 1 10 -1 2 0.5 Inf -Inf NaN 1e120".split()))
    digits = random.randrange(10 ** random.randint(1, 7))
    return Decimal(f"{random.choice('++-')}{digits}e{random.randint(-8, 1)}")


def outcome(function, *arguments):
    try:
        return str(function(*arguments))
    except (ArithmeticError, ValueError) as error:
        return type(error).__name__


random.seed(3)
for _ in range(int(sys.argv[1]) if sys.argv[1:] else 60):
    left, right = pick(), pick()
    with decimal.localcontext(prec=random.choice([3, 9]), rounding=random.choice(ROUNDINGS)):
        print(left, right, *(outcome(function, left, right) for function in BINARY),
              *(outcome(function, left) for function in UNARY), outcome(left.quantize, right),
              format(left, random.choice(FORMATS)))

print(Decimal(0.1), Decimal((1, (2, 5), -1)), Decimal(" 1_0 "), repr(1 - Decimal("0.9")))
print(Decimal("0.5") == Fraction(1, 2) == 0.5, hash(Decimal("-2.50")) == hash(-2.5))
print(divmod(Decimal(-7), 2), sum(map(Decimal, ["0.1"] * 3)), decimal.Context(2).create_decimal(15))
print(statistics.stdev([Decimal(1), Decimal("2.5")]), statistics.pstdev([Decimal(1), Decimal(5)]))
for wrong in (lambda: Decimal("x"), lambda: Decimal(1) / 0, lambda: Decimal(0) % 0,
              lambda: Decimal(None), lambda: setattr(decimal.getcontext(), "prec", 0)):
    try:
        wrong()
    except (ArithmeticError, TypeError, ValueError) as error:
        print(repr(error))
decimal.getcontext().prec = 5000
root = Decimal(2).sqrt()
print(str(root)[-20:], Decimal(str(root)) == root)
