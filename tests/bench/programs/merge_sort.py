"""Textbook algorithms on lists: merge sort, quicksort and binary search."""
import bisect
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def merge_sort(items):
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    left, right = merge_sort(items[:middle]), merge_sort(items[middle:])
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


def quicksort(items):
    if len(items) < 2:
        return items
    pivot, *rest = items
    return (quicksort([x for x in rest if x < pivot]) + [pivot]
            + quicksort([x for x in rest if x >= pivot]))


data = [n * n * 7919 % 1000003 for n in range(500, 141000 * SCALE)]
ordered = merge_sort(data)
print(ordered == quicksort(data), sum(bisect.bisect_left(ordered, x) for x in data))
