"""Breadth-first search of a grid, with tuples as keys of dicts and sets."""
import random
import sys
from collections import deque

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
SIZE = 150
random.seed(2)
walls = {(random.randrange(SIZE), random.randrange(SIZE)) for _ in range(SIZE * SIZE // 4)}


def neighbours(x, y):
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE:
            yield x + dx, y + dy


def distances(start):
    distance, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in neighbours(*cell):
            if other not in walls and other not in distance:
                distance[other] = distance[cell] + 1
                queue.append(other)
    return distance


print(sum(max(distances((n * 7 % SIZE, 75)).values()) for n in range(24 * SCALE)))
