"""`+=` on a string in an attribute or an item may grow it in place, and nobody may notice."""
import collections
import sys


class Page:
    def __init__(self):
        self.text, self.rows = "-" * len(__name__), ["a" + __name__, "b" + __name__]

    def write(self, index):
        self.text += "t"
        self.rows[index] += "r"
        self.rows[-1] += "l"


class Watched(Page):
    def __setattr__(self, name, value):
        print(getattr(self, name, None), "->", value)
        super().__setattr__(name, value)


def fill(table, key):
    table[key] += "x"
    table["fixed"] += str(key)


page, watched, table, copies = Page(), Watched(), collections.defaultdict(str), []
for turn in range(6):
    page.write(turn % 2)
    watched.write(0)
    page.text += "g"
    page.rows[turn - turn] += "\u20ac"
    fill(table, (1, "k", (2,))[turn // 2])
    if turn % 2:
        copies.append((page.text, page.rows[0], table["fixed"]))
page.rows.append("c" + __name__)
page.write(-1)
print(page.text, page.rows, dict(table), copies)

for _ in range(300):
    page.write(0)
print([sys.getsizeof(text) == sys.getsizeof("".join(list(text)))
       for text in (page.text, *page.rows)])

# CPython copies here, so the address changes.
for _ in range(3):
    before = id(page.text)
    page.write(0)
    print(id(page.text) != before)
