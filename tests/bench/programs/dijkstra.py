"""Shortest paths with heapq."""
import heapq
import random
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random.seed(3)
NODES = 5000
graph = {node: [(random.randrange(NODES), random.randint(1, 99)) for _ in range(6)]
         for node in range(NODES)}


def shortest(source):
    best, heap = {source: 0}, [(0, source)]
    while heap:
        cost, node = heapq.heappop(heap)
        if cost > best[node]:
            continue
        for other, weight in graph[node]:
            if cost + weight < best.get(other, float("inf")):
                best[other] = cost + weight
                heapq.heappush(heap, (cost + weight, other))
    return best


print(sum(max(shortest(source).values()) for source in range(50 * SCALE)))
