"""Tidy, convert and encipher lines of text with str methods."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
NAMES = ["ada LOVELACE", "  Alan   turing ", "grace_hopper", "EDSGER-dijkstra", "donald e. knuth"]


def tidy(name):
    return " ".join(name.replace("_", " ").replace("-", " ").split()).title()


def snake_case(name):
    return "".join("_" + c.lower() if c.isupper() else c for c in name if c.isalnum()).lstrip("_")


def caesar(text, shift):
    result = []
    for c in text:
        if c.isalpha():
            base = ord("A") if c.isupper() else ord("a")
            result.append(chr((ord(c) - base + shift) % 26 + base))
        else:
            result.append(c)
    return "".join(result)


def main():
    total = 0
    for i in range(90000 * SCALE):
        name = tidy(NAMES[i % 5])
        first, _, last = name.partition(" ")
        if last.endswith("ing") or first.startswith("Gr"):
            total += name.find("r")
        total += len(snake_case(name)) + caesar(name, i)[::-1].count("e")
    print(total, name)


main()
