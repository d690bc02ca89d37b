"""Decimal's operators, roundings, flags and formats, near the edges of small contexts."""
import copy
import decimal
import operator
from decimal import Decimal

from _chance import chance, run, text_of

ROUNDINGS = sorted(name for name in dir(decimal) if name.startswith("ROUND_"))
SIGNALS = (decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow, decimal.Inexact,
           decimal.Rounded)
BINARY = [getattr(operator, name) for name in "add sub mul truediv floordiv mod".split()]
EXACT = [operator.lt, operator.ge, operator.eq, operator.ne, Decimal.copy_sign, Decimal.compare]
UNARY = [abs, operator.neg, operator.pos, int, float, round, bool, repr, Decimal.normalize,
         Decimal.to_integral_value, lambda number: round(number, 3),
         lambda number: number.is_nan() or hash(number)]


def pick():
    if chance.random() < 0.1:
        return Decimal(chance.choice("0 -0 0.00 0e9 1 1.0 -1 Inf -Inf NaN -NaN".split()))
    digits = "1" + text_of(chance.choice(["0123456789", "09", "0", "50"]), chance.choice([3, 45]))
    return Decimal(f"{chance.choice('++-')}{digits[chance.random() < 0.5:] or 9}"
                   f"e{chance.randint(-50, 20) // chance.choice([1, 10])}")


def spec():
    parts = (["", "*<", "^", "0="], ["", "+", " "], ["", "z"], ["", "", "012", "30"], ["", ","],
             ["", ".0", ".2", ".30"], ["", *"feEgG%d"])
    return "".join(map(chance.choice, parts))


def task():
    return chance.choice([
        (chance.choice(BINARY), pick(), pick()), (chance.choice(BINARY), pick(), pick()),
        (chance.choice(BINARY), chance.randint(-9, 9) << chance.choice([0, 70]), pick()),
        (chance.choice(EXACT), pick(), pick()), (operator.le, pick(), float(pick())),
        (Decimal.quantize, pick(), pick()), (chance.choice(UNARY), pick()),
        (pow, pick(), chance.randint(-12, 12)), (format, pick(), spec()),
        (Decimal, text_of(["1", "00", ".", "e", "-", "inf", "_", "\u0663"], 4))])


def case():
    function, *arguments = task()
    limit = 999 if function is pow else chance.choice([999, 999, 30])
    context = decimal.Context(chance.choice([1, 3, 9, 28, 60]), chance.choice(ROUNDINGS), -limit,
                              limit, traps=[])
    with decimal.localcontext(context) as context:
        try:
            result = function(*arguments)
        except (ArithmeticError, ValueError) as error:
            result = type(error)
    return ascii((function.__name__, arguments, context.prec, context.rounding, context.Emax,
                  result, [int(context.flags[signal]) for signal in SIGNALS]))


run(case, 4000)

context = decimal.getcontext()
context.traps[decimal.Inexact] = True
for wrong in (lambda: Decimal(1) / 3, lambda: Decimal(2) ** Decimal("1e120"),
              lambda: Decimal((2, (), 0)), lambda: Decimal((0, (10,), 0)),
              lambda: Decimal("1e" + "9" * 30), lambda: round(Decimal(1), 1.5)):
    try:
        wrong()
    except (ArithmeticError, TypeError, ValueError) as error:
        print(type(error).__name__, context.flags[decimal.Inexact])


class Money(Decimal):
    pass


price = Money("1.50")
print(type(price), type(price + 1), copy.deepcopy(price) is price, price == 1.5 + 0j)
