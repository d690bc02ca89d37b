"""Conway's Life on a set of live cells."""
import sys
from collections import Counter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def step(alive):
    counts = Counter((x + dx, y + dy) for x, y in alive
                     for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    return {cell for cell, n in counts.items() if n == 3 or (n == 2 and cell in alive)}


for _ in range(2 * SCALE):
    alive = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}
    for _ in range(900):
        alive = step(alive)
    print(len(alive), min(alive), max(alive))
