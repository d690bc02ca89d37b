"""Dice, cards and darts with the random module."""
import math
import random
import statistics
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random.seed(5)


def darts(count):
    return 4 * sum(math.hypot(random.random(), random.random()) < 1 for _ in range(count)) / count


def game_length():
    square = turns = 0
    while square < 100:
        square += random.randint(1, 6) + random.choice([0, 0, 0, -3, 5])
        turns += 1
    return turns


def pairs_dealt(deals):
    deck, found = [(rank, suit) for rank in range(13) for suit in "SHDC"], 0
    for _ in range(deals):
        random.shuffle(deck)
        found += len({rank for rank, _ in deck[:5]}) < 5
    return found


lengths = [game_length() for _ in range(14000 * SCALE)]
print(darts(800000 * SCALE), pairs_dealt(12000 * SCALE))
print(statistics.median(lengths), round(statistics.mean(lengths), 3))
