"""Dataclasses, enums and named tuples."""
import sys
from collections import defaultdict, namedtuple
from dataclasses import dataclass, field
from enum import Enum

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
Movement = namedtuple("Movement", "kind place amount")


class Kind(Enum):
    IN = 1
    OUT = 2


@dataclass(frozen=True, order=True)
class Place:
    aisle: int
    shelf: str


@dataclass
class Stock:
    count: int = 0
    recent: list = field(default_factory=list)

    def apply(self, movement):
        self.count += movement.amount if movement.kind is Kind.IN else -movement.amount
        self.recent = self.recent[-3:] + [movement]


stocks = defaultdict(Stock)
for n in range(340000 * SCALE):
    movement = Movement(Kind.OUT if n % 3 == 0 else Kind.IN, Place(n % 41, "abc"[n % 3]), n % 10)
    stocks[movement.place].apply(movement)
print(max(stocks), stocks[min(stocks)])
