"""textwrap, pprint, difflib and fnmatch."""
import collections
import dataclasses
import difflib
import fnmatch
import pprint
import random
import textwrap
import types

random.seed(1)
WORDS = "a|well-known|x-ray|so--on|End.|supercalifragilistic|\t|\n|  |e-mail-ed|1-2".split("|")
for _ in range(40):
    text = " ".join(random.choices(WORDS, k=7))
    options = {name: random.random() < 0.7 for name in (
        "expand_tabs", "replace_whitespace", "fix_sentence_endings", "break_long_words",
        "drop_whitespace", "break_on_hyphens")}
    print(textwrap.wrap(text, random.randint(8, 20), initial_indent=random.choice(["", "* "]),
                        max_lines=random.choice([None, None, 1, 3]), **options))
print(textwrap.shorten("The  quick brown fox", 15), textwrap.fill("one two three", 7))
print(repr(textwrap.dedent("    a\n  \n      b\n")), repr(textwrap.indent("a\n\nb", "> ")))


@dataclasses.dataclass
class Order:
    customer: str
    items: list


rows = list(range(1000, 1012))
for value in (
        {"b": rows, "a": {2: "x", None: (1,)}}, set(rows), frozenset(rows), (rows,),
        "some words that go on " * 3 + "\nnext", ["more words that go on " * 3], bytes(range(20)),
        bytearray(b"abc" * 15), collections.OrderedDict(z=rows, a=1), collections.deque(rows, 20),
        collections.defaultdict(list, a=rows), collections.Counter("mississippi river"),
        collections.ChainMap({1: rows}, {}), collections.UserList(rows), Order("Ann", rows),
        types.SimpleNamespace(rows=rows, n=1), types.MappingProxyType({1: rows})):
    pprint.pprint(value, width=36, compact=True)
pprint.pp({"z": [rows[:4], [[1]]], "a": 10 ** 6}, None, 4, 24, 3, underscore_numbers=True)
rows.append(rows)
print(pprint.isrecursive(rows), pprint.isreadable([1, "a"]), pprint.isreadable([len]))

for _ in range(8):
    old = [word + "\n" for word in random.choices(["one", "two", "three", "tree", "ones"], k=9)]
    new = [random.choice([line, line, line, "x" + line]) for line in old if random.random() < 0.9]
    print(list(difflib.unified_diff(old, new, "a", "b", n=1)))
    print(list(difflib.context_diff(old, new, n=1)))
    print(delta := list(difflib.ndiff(old, new)), list(difflib.restore(delta, 2)) == new)
matcher = difflib.SequenceMatcher(str.isspace, "private Thread x", "private volatile Thread y")
print(matcher.ratio(), matcher.quick_ratio(), matcher.get_matching_blocks(), matcher.get_opcodes())
print(difflib.get_close_matches("appel", ["ape", "apple", "peach", "puppy"]))

names = ["a.py", "b.txt", "ab]", "-", "[", "a.b.py"]
for pattern in "*.py", "?.*", "[!a]*", "[a-b]?[]]", "[", "*.*.*", "[z-a]", "[a-]":
    print(pattern, fnmatch.filter(names, pattern), fnmatch.fnmatch("a.py", pattern))
