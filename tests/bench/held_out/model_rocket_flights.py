"""Simulate model rocket flights with drag, wind and a parachute."""
import math
import random
import statistics
import sys
from dataclasses import dataclass

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
DT = 0.02


@dataclass
class Rocket:
    name: str
    mass: float
    thrust: float
    burn: float
    diameter: float = 0.03


def fly(rocket: Rocket, tilt: float, wind: float):
    x = y = vx = vy = t = apogee = 0.0
    area = math.pi * (rocket.diameter / 2) ** 2
    while y >= 0:
        burning = t < rocket.burn
        mass = rocket.mass + 0.012 * max(0.0, 1 - t / rocket.burn)
        thrust = rocket.thrust if burning else 0.0
        density = 1.225 * math.exp(-y / 8500)
        drag_area = 0.04 if vy < 0 else 0.7 * area  # the parachute opens at the top
        drag = 0.5 * density * drag_area * math.hypot(vx - wind, vy)
        vx += (thrust * math.sin(tilt) - drag * (vx - wind)) / mass * DT
        vy += ((thrust * math.cos(tilt) - drag * vy) / mass - 9.81) * DT
        x, y, t = x + vx * DT, y + vy * DT, t + DT
        apogee = max(apogee, y)
    return apogee, abs(x), t


random.seed(4)
for rocket in [Rocket("Sparrow", 0.06, 5, 0.8), Rocket("Heron", 0.11, 6, 1.6),
               Rocket("Condor", 0.2, 12, 1.7, diameter=0.05)]:
    flights = [fly(rocket, math.radians(random.gauss(0, 4)), random.uniform(-5, 5))
               for _ in range(150 * SCALE)]
    heights, walks, times = zip(*flights)
    print(f"{rocket.name:8} apogee {statistics.mean(heights):.1f} ± "
          f"{statistics.stdev(heights):.1f} m, median walk {statistics.median(walks):.0f} m, "
          f"longest flight {max(times):.1f} s")
