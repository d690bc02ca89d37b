"""Random patterns on random subjects of every width, and random strings as patterns."""
import io
import re
import sys

from _chance import chance, run, text_of
from _expressions import outcome

ALPHABETS = ["ab", "abA1 _\n", "aéÉ1 \xa0_", "aKkKſs€ ٣\n", "ab🐍 Σς\ud800"]
CLASSES = r". \d \D \w \W \s \S [ab] [^a] [^\W\d] [\S\n] [a-z] [^\s_] [\Wb] [é-я]".split()
ANCHORS = r"^ $ \A \Z \b \B".split()
sys.stderr = io.StringIO()  # for the warnings about sets


class Maker:
    """Each method gives a pattern, and whether it can match nothing."""

    def __init__(self, alphabet):
        self.alphabet, self.opened, self.closed = alphabet, 0, []

    def character(self):
        return chance.choice([re.escape(chance.choice(self.alphabet)), chance.choice(CLASSES)])

    def item(self, depth):
        sort = chance.random()
        if sort < 0.55 or not depth:
            return self.character(), False
        if sort < 0.6 and self.closed:
            return f"(?:\\{chance.choice(self.closed)})", True
        if sort < 0.63 and self.closed:
            return f"(?({chance.choice(self.closed)}){self.character()}|{self.character()})", False
        if sort < 0.67:
            return f"(?<{chance.choice('=!')}{self.character()})", True
        if sort < 0.85:
            number = self.opened = self.opened + 1
            inner, is_empty = self.alternatives(depth - 1)
            self.closed.append(number)
            return f"({inner})", is_empty
        opening = chance.choice([":", ":", "=", "!", ">", "i:", "s:", "m:"])
        inner, is_empty = self.alternatives(depth - 1)
        return f"(?{opening}{inner})", is_empty or opening in "=!"

    def repeat(self, depth):
        if chance.random() < 0.1:
            return chance.choice(ANCHORS), True
        item, is_empty = self.item(depth)
        if chance.random() < 0.55:
            return item, is_empty
        count = chance.choice(["*", "?", "{2}"] + ([] if is_empty else ["+", "+", "{1,3}", "{,2}"]))
        manner = chance.choice(["", "", "", "?", "+"])
        return item + count + manner, is_empty or count in ("*", "?", "{,2}")

    def alternatives(self, depth):
        branches = [[self.repeat(depth) for _ in range(chance.choice([0, 1, 1, 2, 2, 3]))]
                    for _ in range(chance.choice([1, 1, 2]))]
        return ("|".join("".join(text for text, _ in branch) for branch in branches),
                any(all(is_empty for _, is_empty in branch) for branch in branches))


def describe(match):
    return match and (match.regs, match.lastindex)


def use(source, flags, subject, pos, endpos):
    pattern = re.compile(source, flags)
    return ([describe(match) for match in pattern.finditer(subject)],
            describe(pattern.match(subject, pos)), describe(pattern.fullmatch(subject)),
            pattern.findall(subject, pos, endpos), pattern.split(subject, 2),
            pattern.subn(subject[:1], subject))


def case():
    if chance.random() < 0.3:
        source = text_of(r"(((?)))[]\\*+{},12|^-:P<>=!#aixN ", 7)
        return f"{source!a} {outcome(lambda: re.compile(source).findall('a1-,{ (x)'))}"
    alphabet = chance.choice(ALPHABETS)
    source, subject = Maker(alphabet).alternatives(2)[0], text_of(alphabet, 8)
    if source.isascii() and chance.random() < 0.15:
        source, subject = source.encode(), subject.encode("latin-1", "replace")
    flags = chance.choice([0, 0, 0, 2, 8, 16, 256, 258])
    pos = chance.randint(0, 2)
    arguments = source, flags, subject, pos, pos + chance.randint(0, 7)
    return f"{arguments!a} {outcome(use, *arguments)}"


run(case, 500)
