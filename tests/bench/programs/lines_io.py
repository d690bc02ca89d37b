"""Write a file, read it line by line, and print many lines."""
import os
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1

with open("readings.csv", "w") as file:
    for n in range(300000 * SCALE):
        file.write(f"{n},station{n % 50},{n * 7 % 400 - 100}\n")

highest = {}
with open("readings.csv") as file:
    for line in file:
        number, station, value = line.rstrip("\n").split(",")
        highest[station] = max(highest.get(station, 0), int(value))
        print(number, station, highest[station])
os.remove("readings.csv")
