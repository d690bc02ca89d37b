"""K-means on points held as tuples of floats."""
import sys
from math import sqrt
from random import gauss, seed

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def distance(p, q):
    return sqrt(sum((a - b) ** 2 for a, b in zip(p, q)))


def centre(points):
    return tuple(sum(values) / len(points) for values in zip(*points))


def cluster(points, k, rounds):
    centres = points[:k]
    for _ in range(rounds):
        groups = [[] for _ in centres]
        for point in points:
            nearest = min(range(k), key=lambda index: distance(point, centres[index]))
            groups[nearest].append(point)
        centres = [centre(group) for group in groups if group]
    return centres


seed(2)
points = [tuple(gauss(n % 5 * 3, 1) for _ in range(3)) for n in range(6000 * SCALE)]
for point in sorted(cluster(points, 5, 25)):
    print(", ".join("%.3f" % value for value in point))
