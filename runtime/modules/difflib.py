"""Comparing sequences: find the longest shared block, then do the same on each side of it."""

from collections import Counter, namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator, Sequence

    Opcode = tuple[str, int, int, int, int]

Match = namedtuple("Match", "a b size")

_LEAST_FOR_AUTOJUNK = 200
_SIMILAR = 0.74999  # lines that are more alike than this are shown with their changes marked
_NEARBY = 10  # how many lines away a similar one is looked for


class SequenceMatcher:
    def __init__(self, isjunk: Callable | None = None, a: Sequence = "", b: Sequence = "",
                 autojunk: bool = True) -> None:
        self.isjunk, self.autojunk = isjunk, autojunk
        self.set_seqs(a, b)

    def set_seqs(self, a: Sequence, b: Sequence) -> None:
        self.set_seq1(a)
        self.set_seq2(b)

    def set_seq1(self, a: Sequence) -> None:
        self.a = a
        self._blocks: list[Match] | None = None

    def set_seq2(self, b: Sequence) -> None:
        """Index where each item is, leaving out junk and items too common to be telling."""
        self.b, self._blocks, self._counts = b, None, Counter(b)
        self.bjunk = set(filter(self.isjunk, self._counts)) if self.isjunk else set()
        most = len(b) // 100 + 1 if self.autojunk and len(b) >= _LEAST_FOR_AUTOJUNK else len(b)
        self.bpopular = {item for item, count in self._counts.items() if count > most} - self.bjunk
        self.b2j: dict[Any, list[int]] = {}
        for j, item in enumerate(b):
            self.b2j.setdefault(item, []).append(j)
        for item in self.bjunk | self.bpopular:
            del self.b2j[item]

    def find_longest_match(self, alo: int = 0, ahi: int | None = None, blo: int = 0,
                           bhi: int | None = None) -> Match:
        a, b, places = self.a, self.b, self.b2j
        ahi, bhi = len(a) if ahi is None else ahi, len(b) if bhi is None else bhi
        a_start, b_start, size = alo, blo, 0
        lengths: dict[int, int] = {}  # of the matches that end at a[i] and at each b[j]
        for i in range(alo, ahi):
            earlier, lengths = lengths, {}
            for j in places.get(a[i], ()):
                if j >= bhi:
                    break
                if j >= blo:
                    lengths[j] = length = earlier.get(j - 1, 0) + 1
                    if length > size:
                        a_start, b_start, size = i - length + 1, j - length + 1, length
        for is_junk in False, True:  # take in the neighbours that the index leaves out
            while a_start > alo and b_start > blo and a[a_start - 1] == b[b_start - 1] \
                    and (b[b_start - 1] in self.bjunk) == is_junk:
                a_start, b_start, size = a_start - 1, b_start - 1, size + 1
            while a_start + size < ahi and b_start + size < bhi \
                    and a[a_start + size] == b[b_start + size] \
                    and (b[b_start + size] in self.bjunk) == is_junk:
                size += 1
        return Match(a_start, b_start, size)

    def get_matching_blocks(self) -> list[Match]:
        if self._blocks is None:
            found, waiting = [], [(0, len(self.a), 0, len(self.b))]
            while waiting:
                alo, ahi, blo, bhi = area = waiting.pop()
                if alo < ahi and blo < bhi and (match := self.find_longest_match(*area)).size:
                    i, j, size = match
                    found.append(match)
                    waiting += (alo, i, blo, j), (i + size, ahi, j + size, bhi)
            blocks: list[Match] = []
            for match in sorted(found):
                if blocks and match.a - blocks[-1].a == match.b - blocks[-1].b == blocks[-1].size:
                    blocks[-1] = Match(blocks[-1].a, blocks[-1].b, blocks[-1].size + match.size)
                else:
                    blocks.append(match)
            self._blocks = blocks + [Match(len(self.a), len(self.b), 0)]
        return self._blocks

    def get_opcodes(self) -> list[Opcode]:
        opcodes, i, j = [], 0, 0
        for a_start, b_start, size in self.get_matching_blocks():
            if i < a_start or j < b_start:
                tag = "insert" if i == a_start else "delete" if j == b_start else "replace"
                opcodes.append((tag, i, a_start, j, b_start))
            i, j = a_start + size, b_start + size
            if size:
                opcodes.append(("equal", a_start, i, b_start, j))
        return opcodes

    def get_grouped_opcodes(self, n: int = 3) -> Iterator[list[Opcode]]:
        """The runs of changes, each with up to `n` equal items on both sides."""
        opcodes = self.get_opcodes()
        group: list[Opcode] = []
        for count, (tag, i1, i2, j1, j2) in enumerate(opcodes, 1):
            is_last, kept = count == len(opcodes), min(n, i2 - i1)
            if tag != "equal" or group and not is_last and i2 - i1 <= 2 * n:
                group.append((tag, i1, i2, j1, j2))
                continue
            if group:
                yield group + [(tag, i1, i1 + kept, j1, j1 + kept)]
            group = [] if is_last else [(tag, i2 - kept, i2, j2 - kept, j2)]
        if group:
            yield group

    def _share(self, matches: int) -> float:
        total = len(self.a) + len(self.b)
        return 2 * matches / total if total else 1.0

    def ratio(self) -> float:
        return self._share(sum(block.size for block in self.get_matching_blocks()))

    def quick_ratio(self) -> float:
        return self._share(sum([min(count, self._counts.get(item, 0))
                                for item, count in Counter(self.a).items()]))

    def real_quick_ratio(self) -> float:
        return self._share(min(len(self.a), len(self.b)))

    def _ratio_from(self, a: Sequence, least: float) -> float:
        """The ratio for a new first sequence, or -1 if a cheap bound puts it under `least`."""
        self.set_seq1(a)
        return -1 if self.real_quick_ratio() < least or self.quick_ratio() < least else self.ratio()


def get_close_matches(word: Sequence, possibilities: Iterable, n: int = 3,
                      cutoff: float = 0.6) -> list:
    if not n > 0:
        raise ValueError(f"n must be > 0: {n!r}")
    if not 0 <= cutoff <= 1:
        raise ValueError(f"cutoff must be in [0.0, 1.0]: {cutoff!r}")
    matcher = SequenceMatcher(b=word)
    scored = [(score, candidate) for candidate in possibilities
              if (score := matcher._ratio_from(candidate, cutoff)) >= cutoff]
    return [candidate for _, candidate in sorted(scored, reverse=True)[:n]]


def IS_CHARACTER_JUNK(ch: str, ws: str = " \t") -> bool:
    return ch in ws


def IS_LINE_JUNK(line: str) -> bool:
    return line.strip() in "#"


def _marked(mark: str, lines: Iterable[str]) -> list[str]:
    return [mark + line for line in lines]


def _swapped(old: Sequence[str], new: Sequence[str]) -> list[str]:
    removed, added = _marked("- ", old), _marked("+ ", new)
    return added + removed if len(added) < len(removed) else removed + added


class Differ:
    def __init__(self, linejunk: Callable | None = None, charjunk: Callable | None = None) -> None:
        self.linejunk, self.charjunk = linejunk, charjunk

    def compare(self, a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
        for tag, i1, i2, j1, j2 in SequenceMatcher(self.linejunk, a, b).get_opcodes():
            yield from _marked("  ", a[i1:i2]) if tag == "equal" \
                else self._changed(a[i1:i2], b[j1:j2])

    def _changed(self, old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
        """Pair each new line with the most similar old one nearby, if there is one."""
        old_done = new_done = 0
        for j, line in enumerate(new):
            matcher, best, partner = SequenceMatcher(self.charjunk, b=line), _SIMILAR, None
            for i in range(max(j - _NEARBY, old_done), min(j + _NEARBY + 1, len(old))):
                if (score := matcher._ratio_from(old[i], best)) > best:
                    best, partner = score, i
            if partner is not None:
                yield from _swapped(old[old_done:partner], new[new_done:j])
                matcher.set_seq1(old[partner])
                yield from self._edited(matcher)
                old_done, new_done = partner + 1, j + 1
        yield from _swapped(old[old_done:], new[new_done:])

    def _edited(self, matcher: Any) -> Iterator[str]:
        if matcher.a == matcher.b:
            yield "  " + matcher.a
            return
        old_marks = new_marks = ""
        for tag, i1, i2, j1, j2 in matcher.get_opcodes():
            mark = {"replace": "^", "delete": "-", "insert": "+", "equal": " "}[tag]
            old_marks, new_marks = old_marks + mark * (i2 - i1), new_marks + mark * (j2 - j1)
        for sign, line, marks in ("- ", matcher.a, old_marks), ("+ ", matcher.b, new_marks):
            yield sign + line
            if guide := "".join(letter if mark == " " and letter.isspace() else mark
                                for letter, mark in zip(line, marks)).rstrip():
                yield f"? {guide}\n"


def ndiff(a: Sequence[str], b: Sequence[str], linejunk: Callable | None = None,
          charjunk: Callable | None = IS_CHARACTER_JUNK) -> Iterator[str]:
    return Differ(linejunk, charjunk).compare(a, b)


def restore(delta: Iterable[str], which: int) -> Iterator[str]:
    if which not in (1, 2):
        raise ValueError(f"unknown delta choice (must be 1 or 2): {which!r}")
    return (line[2:] for line in delta if line[:2] in ("  ", "- " if which == 1 else "+ "))


def _file_line(mark: str, name: str, date: str, end: str) -> str:
    return f"{mark} {name}" + (date and "\t" + date) + end


def _unified_range(start: int, end: int) -> str:
    return str(end) if end - start == 1 else f"{min(start + 1, end)},{end - start}"


def unified_diff(a: Sequence[str], b: Sequence[str], fromfile: str = "", tofile: str = "",
                 fromfiledate: str = "", tofiledate: str = "", n: int = 3,
                 lineterm: str = "\n") -> Iterator[str]:
    for count, group in enumerate(SequenceMatcher(None, a, b).get_grouped_opcodes(n)):
        if count == 0:
            yield _file_line("---", fromfile, fromfiledate, lineterm)
            yield _file_line("+++", tofile, tofiledate, lineterm)
        yield (f"@@ -{_unified_range(group[0][1], group[-1][2])} "
               f"+{_unified_range(group[0][3], group[-1][4])} @@{lineterm}")
        for tag, i1, i2, j1, j2 in group:
            yield from _marked(" ", a[i1:i2]) if tag == "equal" \
                else _marked("-", a[i1:i2]) + _marked("+", b[j1:j2])


def _context_side(lines: Sequence[str], spans: list, frame: str, absent: str) -> Iterator[str]:
    start, end = spans[0][1], spans[-1][2]
    yield frame.format(end if end - start <= 1 else f"{start + 1},{end}")
    if any(tag not in ("equal", absent) for tag, _, _ in spans):
        marks = {"replace": "! ", "delete": "- ", "insert": "+ ", "equal": "  "}
        for tag, first, last in spans:
            yield from _marked(marks[tag], lines[first:last])


def context_diff(a: Sequence[str], b: Sequence[str], fromfile: str = "", tofile: str = "",
                 fromfiledate: str = "", tofiledate: str = "", n: int = 3,
                 lineterm: str = "\n") -> Iterator[str]:
    for count, group in enumerate(SequenceMatcher(None, a, b).get_grouped_opcodes(n)):
        if count == 0:
            yield _file_line("***", fromfile, fromfiledate, lineterm)
            yield _file_line("---", tofile, tofiledate, lineterm)
        yield "*" * 15 + lineterm
        yield from _context_side(a, [op[:3] for op in group], "*** {} ****" + lineterm, "insert")
        yield from _context_side(b, [op[:1] + op[3:] for op in group], "--- {} ----" + lineterm,
                                 "delete")
