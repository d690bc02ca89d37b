"""Polynomials as a class with overloaded operators, and Newton's method."""
import sys
from itertools import zip_longest

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Polynomial:
    def __init__(self, *coefficients):
        self.coefficients = list(coefficients)

    def __add__(self, other):
        pairs = zip_longest(self.coefficients, other.coefficients, fillvalue=0)
        return Polynomial(*(a + b for a, b in pairs))

    def __mul__(self, other):
        result = [0] * (len(self.coefficients) + len(other.coefficients) - 1)
        for i, a in enumerate(self.coefficients):
            for j, b in enumerate(other.coefficients):
                result[i + j] += a * b
        return Polynomial(*result)

    def __call__(self, x):
        value = 0
        for coefficient in reversed(self.coefficients):
            value = value * x + coefficient
        return value

    def derivative(self):
        return Polynomial(*[i * c for i, c in enumerate(self.coefficients)][1:])

    def __str__(self):
        return " + ".join(f"{c}x^{i}" for i, c in enumerate(self.coefficients) if c)


def root(p, x):
    slope = p.derivative()
    while abs(p(x)) > 1e-6:
        x -= p(x) / slope(x)
    return x


for n in range(12000 * SCALE):
    p = Polynomial(1)
    for k in range(1, 6):
        p = p * (Polynomial(-k, 0) + Polynomial(0, 1))
    found = root(p, 8.0 + n % 7)
print(p, round(found, 4))
