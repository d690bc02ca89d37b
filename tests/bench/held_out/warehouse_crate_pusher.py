"""Solve small Sokoban rooms with A* search."""
import heapq
import random
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
MOVES = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def estimate(crates, goals):
    return sum(min(abs(r - gr) + abs(c - gc) for gr, gc in goals) for r, c in crates)


def solve(floor, player, crates, goals):
    queue = [(0, "", player, crates)]
    best = {(player, crates): 0}
    while queue:
        _, path, (r, c), crates = heapq.heappop(queue)
        if crates == goals:
            return path, len(best)
        for letter, (dr, dc) in MOVES.items():
            step, moved = (r + dr, c + dc), crates
            if step not in floor:
                continue
            if step in crates:
                beyond = (r + 2 * dr, c + 2 * dc)
                if beyond not in floor or beyond in crates:
                    continue
                moved = crates - {step} | {beyond}
                letter = letter.upper()
            if len(path) + 1 < best.get((step, moved), 999):
                best[step, moved] = len(path) + 1
                guess = len(path) + 1 + estimate(moved, goals)
                heapq.heappush(queue, (guess, path + letter, step, moved))
    return None, len(best)


def main():
    rng = random.Random(11)
    squares = [(r, c) for r in range(6) for c in range(6)]
    inner = [(r, c) for r, c in squares if 0 < r < 5 and 0 < c < 5]
    for room in range(65 * SCALE):
        a, b, goal_a, goal_b, player = used = rng.sample(inner, 5)
        floor = set(squares).difference(rng.sample(squares, 5)).union(used)
        path, seen = solve(floor, player, frozenset([a, b]), {goal_a, goal_b})
        print("room %2d: %5d positions, %s" % (room + 1, seen, path or "impossible"))


if __name__ == "__main__":
    main()
