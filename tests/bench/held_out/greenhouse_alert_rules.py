"""Watch greenhouse readings with alert rules built from closures and decorators."""
import functools
import random
import sys
from collections import defaultdict, deque

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
RULES = []


def rule(*, after=1, level="warning"):
    def decorate(check):
        streak = 0

        @functools.wraps(check)
        def wrapper(*args, **kwargs):
            nonlocal streak
            streak = streak + 1 if check(*args, **kwargs) else 0
            return level if streak == after else None
        RULES.append(wrapper)
        return wrapper
    return decorate


def smoother(size=4):
    recent = deque(maxlen=size)

    def smooth(value):
        recent.append(value)
        return sum(recent) / len(recent)
    return smooth


@rule(after=3, level="urgent")
def overheating(temperature, vents_open=False, **others):
    return temperature > (30 if vents_open else 27)


@rule(after=5)
def mould_risk(temperature, humidity, **others):
    return humidity > 70 and 15 < temperature < 26


@rule(level="note")
def wasting_heat(*, temperature, vents_open, **others):
    return vents_open and temperature < 17


random.seed(3)
air, damp = smoother(), smoother(size=8)
alerts = defaultdict(list)
for minute in range(160000 * SCALE):
    reading = dict(temperature=air(random.uniform(8, 38)), humidity=damp(random.uniform(35, 95)))
    for check in RULES:
        if level := check(vents_open=minute % 60 < 20, **reading):
            alerts[level, check.__name__].append(minute)
for (level, name), minutes in sorted(alerts.items()):
    print(level.upper(), name.replace("_", " "), len(minutes), minutes[:4], sep=" | ")
