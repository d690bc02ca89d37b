"""Inheritance, super, properties, and call sites that see many types."""
import math
import sys
from abc import ABC, abstractmethod

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Shape(ABC):
    made = 0

    def __init__(self, name):
        self.name = name
        Shape.made += 1

    @property
    @abstractmethod
    def area(self):
        """The area enclosed."""

    def cost(self):
        return self.area * 0.5


class Circle(Shape):
    def __init__(self, radius):
        super().__init__("circle")
        self.radius = radius

    @property
    def area(self):
        return math.pi * self.radius ** 2


class Rectangle(Shape):
    def __init__(self, width, height=2):
        super().__init__("rectangle")
        self.width, self.height = width, height

    @property
    def area(self):
        return self.width * self.height


class Square(Rectangle):
    def __init__(self, side):
        super().__init__(side, side)
        self.name = "square"


class Painted:
    def cost(self):
        return super().cost() + 3


class PaintedCircle(Painted, Circle):
    pass


class PaintedSquare(Painted, Square):
    pass


KINDS = [Circle, Rectangle, Square, PaintedCircle, PaintedSquare]
totals = {}
for _ in range(500 * SCALE):
    for shape in [KINDS[n % 5](n % 9 + 1) for n in range(1000)]:
        totals[shape.name] = totals.get(shape.name, 0) + shape.cost() + shape.area
print(Shape.made, {name: round(total) for name, total in totals.items()})
