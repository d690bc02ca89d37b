"""List, set and dict comprehensions over small tables."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def analyse(n):
    grid = [[(row * column + n) % 23 for column in range(30)] for row in range(30)]
    transposed = [list(column) for column in zip(*grid)]
    evens = [cell for row in transposed for cell in row if cell % 2 == 0]
    squares = {cell: cell ** 2 for cell in evens}
    pairs = {(a, b) for a in squares for b in squares if a < b}
    sums = {index: sum(row) for index, row in enumerate(grid) if any(cell > 20 for cell in row)}
    return len(evens) + len(pairs) + len(sums) + all(len(row) == 30 for row in grid)


print(sum(analyse(n) for n in range(3400 * SCALE)))
