"""Write floats as text and read them back."""
import math
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def table(rows):
    for i in range(1, rows):
        x = i / 37
        yield ",".join([str(x), repr(math.sqrt(x)), f"{math.sin(x):.5f}", "%g" % (x * 1e6),
                        str(round(math.log(x), 3))])


total = 0.0
for row in table(130000 * SCALE):
    total += max(float(cell) for cell in row.split(",")[:3])
print(row, round(total, 2))
