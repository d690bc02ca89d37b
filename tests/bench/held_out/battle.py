"""A turn-based game with inheritance, properties and a log."""
import sys
import random

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Fighter:
    power = 8

    def __init__(self, name, health=100):
        self.name, self._health, self.log = name, health, []

    @property
    def health(self):
        return self._health

    @health.setter
    def health(self, value):
        self._health = max(0, min(100, value))

    def damage(self):
        return random.randint(1, self.power)

    def attack(self, other):
        hit = self.damage()
        other.health -= hit
        self.log.append(f"{self.name} hits {other.name} for {hit}")


class Knight(Fighter):
    power = 10


class Rogue(Fighter):
    def damage(self):
        return super().damage() * (3 if random.random() < 0.15 else 1)


class Cleric(Fighter):
    def attack(self, other):
        super().attack(other)
        self.health += 1


random.seed(4)
wins = {}
for _ in range(15000 * SCALE):
    first, second = (kind(kind.__name__) for kind in random.sample([Knight, Rogue, Cleric], 2))
    while first.health > 0:
        first.attack(second)
        first, second = second, first
    wins[second.name] = wins.get(second.name, 0) + 1
print(sorted(wins.items()))
