"""The match statement on classes, sequences and mappings."""
import sys
from dataclasses import dataclass

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


@dataclass
class Click:
    x: int
    y: int


@dataclass
class Key:
    name: str
    shift: bool = False


def score(event):
    match event:
        case Click(0, 0):
            return 1
        case Click(x, y) if x == y:
            return x
        case Key(name="q" | "x"):
            return -1
        case Key(name, shift=True):
            return len(name)
        case ["move", dx, dy]:
            return dx + dy
        case ["say", *words]:
            return len(words)
        case {"type": "scroll", "by": int(amount)}:
            return amount
        case str() | None:
            return 2
        case _:
            return 0


EVENTS = [Click(0, 0), Click(4, 4), Click(1, 2), Key("q"), Key("tab", True), ("move", 1, 2),
          ["say", "a", "b"], {"type": "scroll", "by": 3}, "idle", None, 2.5]
print(sum(score(event) for _ in range(105000 * SCALE) for event in EVENTS))
