"""Recursive calls: Fibonacci and Takeuchi."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


def tak(x, y, z):
    if y >= x:
        return z
    return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))


for _ in range(2 * SCALE):
    print(fib(31), tak(23, 16, 8))
