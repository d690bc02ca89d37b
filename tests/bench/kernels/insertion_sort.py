"""List indexing, comparing and swapping."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def insertion_sort(items):
    for i in range(1, len(items)):
        j = i
        while j > 0 and items[j - 1] > items[j]:
            items[j - 1], items[j] = items[j], items[j - 1]
            j -= 1
    return items


for seed in range(8 * SCALE):
    print(insertion_sort([(i * 7919 + seed) % 10007 for i in range(1600)])[::400])
