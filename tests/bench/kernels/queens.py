"""Backtracking: calls, loops and flags in lists."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def place(row, n, columns, rising, falling):
    if row == n:
        return 1
    found = 0
    for c in range(n):
        if not (columns[c] or rising[row + c] or falling[row - c + n]):
            columns[c] = rising[row + c] = falling[row - c + n] = True
            found += place(row + 1, n, columns, rising, falling)
            columns[c] = rising[row + c] = falling[row - c + n] = False
    return found


for _ in range(24 * SCALE):
    print(place(0, 10, [False] * 10, [False] * 20, [False] * 20))
