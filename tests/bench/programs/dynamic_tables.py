"""Edit distance and the knapsack problem, on tables of lists."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def edit_distance(a, b):
    table = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        for j in range(len(b) + 1):
            if i == 0 or j == 0:
                table[i][j] = i + j
            else:
                table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1,
                                  table[i - 1][j - 1] + (a[i - 1] != b[j - 1]))
    return table[-1][-1]


def knapsack(items, capacity):
    best = [[0] * (capacity + 1)]
    for weight, value in items:
        row = best[-1][:]
        for room in range(weight, capacity + 1):
            row[room] = max(row[room], best[-1][room - weight] + value)
        best.append(row)
    return best[-1][capacity]


for n in range(6 * SCALE):
    print(edit_distance("kitten sitting " * 30, "smitten knitting " * 28),
          knapsack([(i * 13 % 47 + 1, i * 29 % 101 + n) for i in range(150)], 2000))
