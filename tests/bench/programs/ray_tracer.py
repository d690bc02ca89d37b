"""Operator overloading: vectors in a small ray tracer."""
import math
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Vector:
    def __init__(self, x, y, z):
        self.x, self.y, self.z = x, y, z

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    __rmul__ = __mul__

    def __matmul__(self, other):
        return self.x * other.x + self.y * other.y + self.z * other.z

    def __abs__(self):
        return math.sqrt(self @ self)

    def unit(self):
        return self * (1 / abs(self))


SPHERES = [(Vector(n - 2.0, n % 2 - 0.5, 4.0 + n % 3), 0.8) for n in range(5)]
LIGHT = Vector(1.0, 1.0, -1.0).unit()


def shade(origin, direction, bounces):
    hits = []
    for centre, radius in SPHERES:
        offset = centre - origin
        along = offset @ direction
        gap = radius * radius - offset @ offset + along * along
        if along > 0 and gap > 0:
            hits.append((along - math.sqrt(gap), centre))
    if not hits or bounces == 0:
        return 0.1
    distance, centre = min(hits, key=lambda hit: hit[0])
    point = origin + distance * direction
    normal = (point - centre).unit()
    reflected = direction - 2 * (direction @ normal) * normal
    return max(0.0, normal @ LIGHT) + 0.5 * shade(point, reflected, bounces - 1)


eye, rows = Vector(0.0, 0.0, 0.0), 400 * SCALE
print(round(sum(shade(eye, Vector(x / 200 - 0.5, y / rows - 0.5, 1.0).unit(), 3)
                for x in range(200) for y in range(rows)), 3))
