"""Float arithmetic on nested lists."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def multiply(a, b, n):
    result = [[0.0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            total = 0.0
            for k in range(n):
                total += a[i][k] * b[k][j]
            result[i][j] = total
    return result


matrix = [[(i - j) / (i + j + 1) for j in range(100)] for i in range(100)]
for _ in range(10 * SCALE):
    print("%.6f" % multiply(matrix, matrix, 100)[17][42])
