"""Dict stores and lookups with int keys."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def tally(count):
    seen = {}
    for i in range(count):
        key = i * i % 20011
        if key in seen:
            seen[key] += 1
        else:
            seen[key] = 1
    return len(seen), seen[1]


print(tally(4000000 * SCALE))
