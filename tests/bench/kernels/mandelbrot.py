"""Float arithmetic on locals."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def escape_time(cx, cy):
    x = y = 0.0
    for step in range(100):
        if x * x + y * y > 4.0:
            return step
        x, y = x * x - y * y + cx, 2.0 * x * y + cy
    return 100


def render(width, height):
    total = 0
    for row in range(height):
        for column in range(width):
            total += escape_time(3.0 * column / width - 2.0, 2.0 * row / height - 1.0)
    return total


print(render(300, 480 * SCALE))
