"""fractions and numbers: exact arithmetic, mixed operands, text, and the numeric tower."""
import copy
import math
import numbers
import operator
import random
from fractions import Fraction as F

from _numbers import cases, sample, some_int


class Share(F):
    pass


TOWER = [numbers.Number, numbers.Complex, numbers.Real, numbers.Rational, numbers.Integral]
cases(r"""
F(), F(3), F(6, -4), F(F(1, 2), F(3, 4)), F(0.75), F(True), F(numerator=2, denominator=4) ;; F(1, 0)
F(' -3/6 '), F('1.25'), F('.5e-2'), F('1_0/4'), F('7.'), F('1E3') ;; F('1/') ;; F('1.5/2')
F('1/0') ;; F(1.5, 2) ;; F(None) ;; F(nan) ;; F(inf) ;; F.from_float(0.1) ;; F.from_float('1')
F.from_decimal(3) ;; F.from_decimal(1.5) ;; F.from_number(2.5)
str(F(1, 2)), str(F(21)), str(F(1, 11)), Share(1, 2), Share(1, 2) + 1 ;; F(1, 2) / 0 ;; F(1, 2) % 0
F(1, 2) + 1, 1 - F(1, 3), F(1, 2) * 0.5, 1j * F(1, 2), 2.5 // F(1, 2), True + F(1, 2) ;; F(1) + 'a'
F(1) % 1j
F(2, 3) ** 2, F(2, 3) ** -2, F(4) ** F(1, 2), 2 ** F(3), 2 ** F(-1), 4 ** F(1, 2), 2.0 ** F(2)
F(0) ** -1
F(1, 2) == 0.5, F(1, 10) == 0.1, F(1, 2) == 0.5 + 0j, F(1) < inf, F(1) > nan, F(1) == 'a'
F(1) < 'a' ;; hash(F(1, 2)) == hash(0.5), hash(F(-1)), hash(F(1, 2 ** 61 - 1))
bool(F(0)), complex(F(1, 2))
round(F(5, 2)), round(F(7, 2)), round(F(1234, 100), 1), round(F(1250), -2) ;; F(3).is_integer()
F(math.pi).limit_denominator(1000), F(1, 3).limit_denominator() ;; F(1).limit_denominator(0)
copy.copy(F(1, 2)), copy.deepcopy(Share(1, 2)) ;; ?setattr(F(1), 'numerator', 2)
sum([F(1, 3)] * 3) ;; f'{F(1, 3)} {F(1, 3):>8} {F(3):#} {F(10 ** 6, 7):+,}' ;; format(F(1), 'd')
format(F(1), '05')
[[isinstance(value, kind) for kind in TOWER] for value in (1, True, 1.0, 1j, F(1), 'a')]
[sorted(kind.__abstractmethods__) for kind in TOWER] ;; ?numbers.Real()
""", globals() | {"copy": copy})

random.seed(8)


def fraction():
    if random.random() < 0.3:
        return F(some_int(random), some_int(random) or 1)
    return F(random.randint(-60, 60), random.randint(1, 60))


def operand():
    return random.choice([fraction(), fraction(), random.randint(-3, 3), some_int(random)])


def spec():
    return "".join(map(random.choice, (["", "+"], ["", "z"], ["", "#"], ["", "12", "012", "012,"],
                                       ["", ".0", ".3"], "feg%")))


for name in "add sub mul truediv floordiv mod lt ge eq".split():
    sample(name, getattr(operator, name), fraction, operand)
    sample(f"reflected {name}", getattr(operator, name), operand, fraction)
sample("divmod", divmod, fraction, operand)
sample("unary", lambda x: (-x, +x, abs(x), hash(x), int(x), round(x), math.floor(x), math.ceil(x),
                           x.limit_denominator(10), F(str(x)), float(x)), fraction)
sample("format", format, fraction, spec)
