"""Blurring, thresholding and flood-filling an image held as lists."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def blur(image):
    height, width = len(image), len(image[0])
    result = [row[:] for row in image]
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            total = 0
            for dy in (-1, 0, 1):
                for dx in (-1, 0, 1):
                    total += image[y + dy][x + dx]
            result[y][x] = total // 9
    return result


def count_regions(mask):
    regions = 0
    for y, row in enumerate(mask):
        for x, is_set in enumerate(row):
            regions += is_set
            stack = [(y, x)] if is_set else []
            while stack:
                r, c = stack.pop()
                if 0 <= r < len(mask) and 0 <= c < len(row) and mask[r][c]:
                    mask[r][c] = False
                    stack.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
    return regions


for shade in range(20 * SCALE):
    image = [[(x * x + y * 3 + x * y + shade) % 256 for x in range(150)] for y in range(150)]
    found = count_regions([[value > 128 for value in row] for row in blur(image)])
print(found)
