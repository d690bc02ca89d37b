"""Method calls and attribute updates."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Counter:
    def __init__(self, step):
        self.value = 0
        self.step = step

    def advance(self):
        self.value += self.step
        return self

    def exceeds(self, limit):
        return self.value > limit

    def reset(self):
        self.value = 0


def run(count):
    counter, laps = Counter(7), 0
    for _ in range(count):
        if counter.advance().exceeds(5000):
            counter.reset()
            laps += 1
    return laps


print(run(6000000 * SCALE))
