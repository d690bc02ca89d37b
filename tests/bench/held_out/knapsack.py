"""Three classic dynamic programs: knapsack, coin change and longest rising run."""
import sys
from functools import cache

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def knapsack(items, capacity):
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + value)
    return best[capacity]


def ways_to_pay(amount, coins):
    @cache
    def count(rest, index):
        if rest == 0:
            return 1
        if rest < 0 or index == len(coins):
            return 0
        return count(rest - coins[index], index) + count(rest, index + 1)
    return count(amount, 0)


def longest_rising(numbers):
    lengths = []
    for i, number in enumerate(numbers):
        lengths.append(1 + max((lengths[j] for j in range(i) if numbers[j] < number), default=0))
    return max(lengths)


for turn in range(12 * SCALE):
    packed = knapsack([(n * 7 % 23 + 1, n * 13 % 97 + turn) for n in range(100)], 1500)
    ways = sum(ways_to_pay(amount, (5, 10, 20, 50, 100, 200)) for amount in range(0, 1500, 50))
    rising = longest_rising([(n * 7919 + turn) % 1009 for n in range(600)])
print(packed, ways, rising)
