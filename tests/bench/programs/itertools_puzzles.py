"""Brute force with itertools."""
import sys
from itertools import accumulate, chain, combinations, count, cycle, islice, permutations, product

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
TOWNS = [(0, 0), (3, 9), (8, 2), (5, 5), (1, 7), (9, 9), (4, 1), (7, 6)]
DISTANCE = [[abs(a - c) + abs(b - d) for c, d in TOWNS] for a, b in TOWNS]


def tour_length(order):
    return sum(DISTANCE[a][b] for a, b in zip(order, order[1:]))


for _ in range(4 * SCALE):
    print(min(permutations(range(8)), key=tour_length))
    print(sum(1 for dice in product(range(1, 7), repeat=7) if sum(dice) == 24))
    print(len([trio for trio in combinations(range(90), 3) if sum(trio) % 11 == 0]))
    signed = (n * sign for n, sign in zip(count(1), cycle([1, -1, 1])))
    print(max(accumulate(chain(range(1000), islice(signed, 200000)))))
