"""Ordering tasks by their dependencies, with dataclasses, sets and a queue."""
import sys
from collections import deque
from dataclasses import dataclass, field

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


@dataclass
class Task:
    name: str
    cost: int
    needs: set[str] = field(default_factory=set)


def schedule(tasks: dict[str, Task]) -> list[str]:
    waiting = {name: len(task.needs) for name, task in tasks.items()}
    users: dict[str, list[str]] = {name: [] for name in tasks}
    for task in tasks.values():
        for need in task.needs:
            users[need].append(task.name)
    ready = deque(name for name, count in waiting.items() if count == 0)
    order = []
    while ready:
        order.append(ready.popleft())
        for user in users[order[-1]]:
            waiting[user] -= 1
            if not waiting[user]:
                ready.append(user)
    return order


def finishing_time(tasks: dict[str, Task]) -> int:
    done: dict[str, int] = {}
    for name in schedule(tasks):
        task = tasks[name]
        done[name] = task.cost + max((done[need] for need in task.needs), default=0)
    return max(done.values())


total = 0
for size in range(1500, 1500 + 100):
    for _ in range(SCALE):
        tasks = {f"t{n}": Task(f"t{n}", n % 9 + 1, {f"t{n * k // 7}" for k in (2, 3, 5) if n})
                 for n in range(size)}
        total += finishing_time(tasks)
print(total)
