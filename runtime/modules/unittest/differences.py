"""The messages that say how two unequal values differ. Only a failing test loads this."""

from difflib import ndiff
from os.path import commonprefix
from pprint import pformat

from .assertions import safe_repr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LINE, _PLACEHOLDER, _KEPT = 80, 12, 5
_LONGEST_TEXT_TO_DIFF = 1 << 16


def _elide(text: str, head: int, tail: int) -> str:
    hidden = len(text) - head - tail
    return f"{text[:head]}[{hidden} chars]{text[-tail:]}" if hidden > _PLACEHOLDER else text


def unequal(first: object, second: object) -> str:
    """'first != second', with long reprs cut down to the place where they part."""
    texts = [safe_repr(first), safe_repr(second)]
    longest, shared = max(map(len, texts)), commonprefix(texts)
    if longest > _LINE:
        room = _LINE - (longest - len(shared) + _KEPT + _PLACEHOLDER)
        rests = [text[len(shared):] for text in texts]
        if room <= _KEPT:
            room = _KEPT
            rests = [_elide(rest, _LINE - 3 * _KEPT - 2 * _PLACEHOLDER, _KEPT) for rest in rests]
        texts = [_elide(shared, _KEPT, room) + rest for rest in rests]
    return " != ".join(texts)


def _pretty_diff(first: object, second: object) -> str:
    return "\n" + "\n".join(ndiff(pformat(first).splitlines(), pformat(second).splitlines()))


# Each of the rest gives a summary, and details that `maxDiff` may hide.

def of_texts(first: str, second: str) -> tuple[str, str]:
    if max(len(first), len(second)) > _LONGEST_TEXT_TO_DIFF:
        return unequal(first, second), ""
    end = "" if all(text.endswith("\n") for text in (first, second) if text) else "\n"
    old, new = [(text and text + end).splitlines(keepends=True) for text in (first, second)]
    return unequal(first, second), "\n" + "".join(ndiff(old, new))


def of_dicts(first: dict, second: dict) -> tuple[str, str]:
    return unequal(first, second), _pretty_diff(first, second)


def of_sequences(first: Any, second: Any, kind: str) -> tuple[str, str]:
    summary = f"{kind.capitalize()}s differ: {unequal(first, second)}\n"
    for index, (left, right) in enumerate(zip(first, second)):
        if left != right:
            summary += (f"\nFirst differing element {index}:\n"
                        f"{safe_repr(left)}\n{safe_repr(right)}\n")
            break
    if extra := len(first) - len(second):
        which, longer = ("First", first) if extra > 0 else ("Second", second)
        index = len(longer) - abs(extra)
        summary += (f"\n{which} {kind} contains {abs(extra)} additional elements.\n"
                    f"First extra element {index}:\n{safe_repr(longer[index])}\n")
    return summary, _pretty_diff(first, second)


def of_sets(first: Any, second: Any) -> tuple[str, str]:
    lines = []
    for one, other, only in (("first", "second", first.difference(second)),
                             ("second", "first", second.difference(first))):
        if only:
            lines += [f"Items in the {one} set but not the {other}:", *map(repr, only)]
    return "\n".join(lines), ""
