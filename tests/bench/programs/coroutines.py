"""A round-robin scheduler of async tasks, and generators fed by send."""
import sys
from collections import deque

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Pause:
    def __await__(self):
        yield


async def fetch(n):
    await Pause()
    return n % 17


async def worker(number, results):
    for job in range(6000 * SCALE):
        results[number] += await fetch(job + number)


def run(tasks):
    ready = deque(tasks)
    while ready:
        task = ready.popleft()
        try:
            task.send(None)
        except StopIteration:
            continue
        ready.append(task)


def running_mean():
    total = count = 0
    while True:
        total += yield total / (count or 1)
        count += 1


results = [0] * 150
run(worker(number, results) for number in range(150))
mean = running_mean()
next(mean)
print(sum(results), max(mean.send(n % 1000) for n in range(1200000 * SCALE)))
