"""Seeded cases, summed up so that a few lines of expected output stand for thousands.

To see each case, and to compare a longer run with CPython's, give a number of cases and a seed.
"""
import sys
from random import Random

chance = Random(int(sys.argv[2]) if len(sys.argv) > 2 else 1)


def text_of(alphabet, longest):
    return "".join(chance.choices(alphabet, k=chance.randint(0, longest)))


def run(make_case, count):
    is_shown = len(sys.argv) > 1
    digest = 0
    for number in range(1, int(sys.argv[1]) if is_shown else count + 1):
        line = make_case()
        if is_shown:
            print(line)
        digest = (digest * 31 + int.from_bytes(line.encode())) % (2**61 - 1)
        if number % 250 == 0 and not is_shown:
            print(number, digest)
