"""A float simulation: bodies under gravity, kept in lists."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
bodies = [([0.0, 0.0, 0.0], [0.0, 0.0, 0.0], 40.0)]
bodies += [([n + 1.0, 0.0, n / 10], [0.0, (40 / (n + 1)) ** 0.5, 0.0], 0.01) for n in range(5)]


def advance(dt):
    for i, ((x1, y1, z1), v1, m1) in enumerate(bodies):
        for (x2, y2, z2), v2, m2 in bodies[i + 1:]:
            dx, dy, dz = x1 - x2, y1 - y2, z1 - z2
            pull = dt / (dx ** 2 + dy ** 2 + dz ** 2) ** 1.5
            v1[0] -= dx * m2 * pull
            v1[1] -= dy * m2 * pull
            v1[2] -= dz * m2 * pull
            v2[0] += dx * m1 * pull
            v2[1] += dy * m1 * pull
            v2[2] += dz * m1 * pull
    for position, velocity, _ in bodies:
        for axis in range(3):
            position[axis] += dt * velocity[axis]


for _ in range(50000 * SCALE):
    advance(0.001)
print([round(coordinate, 4) for coordinate in bodies[3][0]])
