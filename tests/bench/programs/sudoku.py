"""Solve a sudoku with set arithmetic and backtracking."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
PUZZLE = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
DIGITS = set(range(1, 10))


def candidates(grid, row, column):
    top, left = row - row % 3, column - column % 3
    box = {grid[r][c] for r in range(top, top + 3) for c in range(left, left + 3)}
    return DIGITS - set(grid[row]) - {line[column] for line in grid} - box


def solve(grid):
    options = [(candidates(grid, r, c), r, c) for r in range(9) for c in range(9) if not grid[r][c]]
    if not options:
        return True
    digits, row, column = min(options, key=lambda option: len(option[0]))
    for digit in sorted(digits):
        grid[row][column] = digit
        if solve(grid):
            return True
    grid[row][column] = 0
    return False


for _ in range(40 * SCALE):
    grid = [[int(c) for c in PUZZLE[n:n + 9].replace(".", "0")] for n in range(0, 81, 9)]
    solved = solve(grid)
print(solved, grid[0])
