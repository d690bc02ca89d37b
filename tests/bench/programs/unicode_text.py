"""Search, fold and encode text in several scripts."""
import sys
from collections import defaultdict

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
LINES = ["Größere Übungen für naïve Café-Gäste", "Съешь ещё этих мягких булок, да выпей чаю",
         "字符串 对象 的 共享 机制 很 有趣", "Γαζίες και μυρτιές δεν θα βρω", "snake 🐍 eats 🍎 daily"]


def main():
    by_initial, size = defaultdict(int), 0
    for i in range(120000 * SCALE):
        line = f"{LINES[i % 5]} №{i}"
        for word in line.casefold().split():
            by_initial[word[0]] += len(word)
        data = line.upper().encode("utf-8")
        size += len(data) + data.decode("utf-8").replace("Е", "Э").find("№")
        size += sum(1 for c in line[:12] if ord(c) > 127)
    print(size, sorted(by_initial.items())[-6:])


main()
