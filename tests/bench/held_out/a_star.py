"""Path finding on a weighted grid, with a heap and dicts keyed by position."""
import sys
from heapq import heappop, heappush

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def neighbours(position, size):
    x, y = position
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        if 0 <= x + dx < size and 0 <= y + dy < size:
            yield x + dx, y + dy


def cheapest(costs, goal):
    frontier, best, came_from = [(0, (0, 0))], {(0, 0): 0}, {}
    while frontier:
        _, current = heappop(frontier)
        if current == goal:
            break
        for following in neighbours(current, len(costs)):
            cost = best[current] + costs[following[1]][following[0]]
            if following not in best or cost < best[following]:
                best[following], came_from[following] = cost, current
                estimate = abs(goal[0] - following[0]) + abs(goal[1] - following[1])
                heappush(frontier, (cost + estimate, following))
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return best[goal], len(path)


for turn in range(30 * SCALE):
    grid = [[(x * y + x + turn) % 9 + 1 for x in range(100)] for y in range(100)]
    result = cheapest(grid, (99, 99))
print(result)
