"""Recursion with lru_cache and with a dict."""
import sys
from functools import lru_cache

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


@lru_cache(maxsize=None)
def partitions(n, largest):
    if n == 0:
        return 1
    if n < 0 or largest == 0:
        return 0
    return partitions(n - largest, largest) + partitions(n, largest - 1)


def paths(x, y, memo):
    if x == 0 or y == 0:
        return 1
    if (x, y) not in memo:
        memo[x, y] = (paths(x - 1, y, memo) + paths(x, y - 1, memo)) % 1000003
    return memo[x, y]


for _ in range(40 * SCALE):
    partitions.cache_clear()
    answers = partitions(150, 150), paths(120, 120, {})
print(answers)
