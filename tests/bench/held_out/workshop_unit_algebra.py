"""Check physics worksheet answers with quantities that know their units."""
import random
import sys
from functools import total_ordering

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


@total_ordering
class Quantity:
    def __init__(self, value, powers):
        self.value = value
        self.powers = tuple(powers)

    @property
    def unit(self):
        return "·".join(f"{u}^{p}" for u, p in zip(("kg", "m", "s"), self.powers) if p)

    def __add__(self, other):
        if self.powers != other.powers:
            raise TypeError(f"cannot add {self.unit} to {other.unit}")
        return Quantity(self.value + other.value, self.powers)

    def __mul__(self, other):
        if not isinstance(other, Quantity):
            return Quantity(self.value * other, self.powers)
        return Quantity(self.value * other.value, map(sum, zip(self.powers, other.powers)))

    __rmul__ = __mul__

    def __pow__(self, n):
        return Quantity(self.value ** n, [p * n for p in self.powers])

    def __eq__(self, other):
        return (self.powers, self.value) == (other.powers, other.value)

    def __lt__(self, other):
        return self.value < other.value


class Mass(Quantity):
    def __init__(self, grams):
        super().__init__(grams / 1000, (1, 0, 0))


random.seed(9)
METRE, SECOND = Quantity(1, (0, 1, 0)), Quantity(1, (0, 0, 1))
GRAVITY = 9.81 * METRE * SECOND ** -2
energies, mistakes = [], []
for pupil in range(48000 * SCALE):
    mass, height = Mass(random.randint(50, 900)), random.uniform(1, 20) * METRE
    speed = random.uniform(1, 9) * METRE * SECOND ** -1
    try:
        energies.append(mass * GRAVITY * height + 0.5 * mass * speed ** (2 if pupil % 7 else 1))
    except TypeError as error:
        mistakes.append(str(error))
print(f"Largest energy: {max(energies).value:.2f} {energies[0].unit}")
print(sum(e >= energies[0] for e in energies), "at least as large as the first")
print(len(mistakes), "mistakes, such as:", mistakes[0])
