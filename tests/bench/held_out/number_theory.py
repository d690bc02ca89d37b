"""Puzzles about primes, digits and divisors."""
import sys
from math import gcd, isqrt

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def primes_below(limit):
    flags = [True] * limit
    for n in range(2, isqrt(limit) + 1):
        if flags[n]:
            flags[n * n::n] = [False] * len(range(n * n, limit, n))
    return [n for n in range(2, limit) if flags[n]]


def rotations(number):
    text = str(number)
    return {int(text[i:] + text[:i]) for i in range(len(text))}


def divisor_sum(n):
    total = 1
    for d in range(2, isqrt(n) + 1):
        if n % d == 0:
            total += d if d * d == n else d + n // d
    return total


for _ in range(2 * SCALE):
    primes = set(primes_below(500000))
    circular = sum(rotations(p) <= primes for p in primes)
    amicable = [n for n in range(2, 12000) if n != (m := divisor_sum(n)) and divisor_sum(m) == n]
    triples = sum(1 for m in range(2, 700) for n in range(1, m) if (m - n) % 2 and gcd(m, n) == 1)
    digits = sum(map(int, str(7 ** 4000)))
print(circular, amicable, triples, digits)
