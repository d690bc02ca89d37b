"""Integer arithmetic in while and for loops."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def longest_collatz(limit):
    best = 0
    for start in range(1, limit):
        n, steps = start, 0
        while n != 1:
            n = n // 2 if n % 2 == 0 else 3 * n + 1
            steps += 1
        if steps > best:
            best = steps
    return best


def checksum(count):
    value = 0
    for i in range(count):
        value = (value * 31 + (i ^ (i >> 3))) & 0xFFFFFF
    return value


print(longest_collatz(60000 * SCALE), checksum(3000000 * SCALE))
