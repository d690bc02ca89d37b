"""Float attributes of many objects."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Particle:
    def __init__(self, n):
        self.x, self.y = n * 0.1, n * 0.05
        self.dx, self.dy = 1.0 + n % 7, 0.0

    def move(self, dt):
        self.dy -= 9.8 * dt
        self.x += self.dx * dt
        self.y += self.dy * dt
        if self.y < 0.0:
            self.y = -self.y
            self.dy *= -0.9


def simulate(steps):
    particles = [Particle(n) for n in range(500)]
    for _ in range(steps):
        for particle in particles:
            particle.move(0.01)
    return particles[-1]


last = simulate(7000 * SCALE)
print("%.4f %.4f" % (last.x, last.y))
