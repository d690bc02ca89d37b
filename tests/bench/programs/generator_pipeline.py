"""A chain of generators, and a recursive one."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def readings(count):
    value = 17
    for tick in range(count):
        value = (value * 1103 + 12345) % 65536
        yield tick, value


def above(limit, pairs):
    return (value for _, value in pairs if value > limit)


def batches(values, size):
    batch = []
    for value in values:
        batch.append(value)
        if len(batch) == size:
            yield batch
            batch = []


def flatten(nested):
    for item in nested:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            yield item


print(sum(max(batch) - min(batch) for batch in batches(above(9000, readings(1800000 * SCALE)), 8)))
tree = [1, 2]
for depth in range(12):
    tree = [tree, depth, tree]
print([sum(flatten(tree)) for _ in range(30 * SCALE)][-1])
