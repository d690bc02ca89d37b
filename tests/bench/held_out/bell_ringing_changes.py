"""Generate change-ringing touches lazily and look for true, musical ones."""
import sys
from collections import Counter
from itertools import chain, cycle, groupby, islice, product, takewhile, tee

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
ROUNDS = (1, 2, 3, 4, 5, 6)
LEAD_ENDS = {"p": (1, 2), "b": (1, 4), "s": (1, 2, 3, 4)}


def notation(calling):
    for call in cycle(calling):
        yield from islice(cycle([(), (1, 6)]), 11)
        yield LEAD_ENDS[call]


def change(row, places):
    bells = enumerate(row, start=1)
    for place, bell in bells:
        if place not in places:
            yield next(bells)[1]
        yield bell


def ring(calling):
    row = ROUNDS
    for places in notation(calling):
        row = tuple(change(row, places))
        yield row


def longest_run(row):
    left, right = tee(row)
    steps = (b - a for a, b in zip(left, islice(right, 1, None)))
    return max((len(list(g)) + 1 for step, g in groupby(steps) if abs(step) == 1), default=1)


for practice in range(2 * SCALE):
    lengths = Counter()
    true_touches = []
    for calling in chain.from_iterable(product("pbs", repeat=n) for n in range(1, 7)):
        rows = list(islice(takewhile(lambda row: row != ROUNDS, ring(calling)), 240))
        if len(rows) < 240 and len(set(rows)) == len(rows):
            lengths[len(rows) + 1] += 1
            true_touches.append((sum(longest_run(r) >= 4 for r in rows), "".join(calling)))
    print("Common lengths:", lengths.most_common(5))
    for music, calling in sorted(true_touches, reverse=True)[:5]:
        print(f"  {calling:8}{music:3} musical rows")
