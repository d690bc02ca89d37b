"""Digits of pi, factorials and modular powers."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def arctan_inverse(x, unity):
    total = term = unity // x
    n, sign = 1, 1
    while term:
        term //= x * x
        n, sign = n + 2, -sign
        total += sign * (term // n)
    return total


def probably_prime(n):
    return all(pow(base, n - 1, n) == 1 for base in (2, 3, 5))


for _ in range(10 * SCALE):
    unity = 10 ** 4000
    pi = 4 * (4 * arctan_inverse(5, unity) - arctan_inverse(239, unity))
    factorial = 1
    for n in range(2, 1400):
        factorial *= n
    a, b = 0, 1
    for _ in range(30000):
        a, b = b, a + b
    prime = next(n for n in range(2 ** 400 + 1, 2 ** 401, 2) if probably_prime(n))
print(str(pi)[3000:3020], sum(map(int, str(factorial))), a % 10 ** 12, prime - 2 ** 400)
