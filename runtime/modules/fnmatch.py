"""Matching names against shell patterns: `*`, `?`, `[abc]` and `[!abc]`."""

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

_TOKEN = r"(?s)\*+|\[(?:!.|[^!])[^]]*\]|."
_matchers: dict[str, Any] = {}


def _character_set(members: str) -> str:
    is_negated = members.startswith("!")
    ranges = "".join(re.escape(low) + (high and "-" + re.escape(high))
                     for low, high in re.findall(r"(?s)(.)(?:-(.))?", members[is_negated:])
                     if not high or low <= high)
    if not ranges:
        return "." if is_negated else "(?!)"
    return f"[{'^' * is_negated}{ranges}]"


def translate(pat: str) -> str:
    runs = [""]  # what lies between the stars
    for token in re.findall(_TOKEN, pat):
        if token[0] == "*":
            runs.append("")
        elif len(token) > 1:
            runs[-1] += _character_set(token[1:-1])
        else:
            runs[-1] += "." if token == "?" else re.escape(token)
    # An inner run takes its first match and never gives it back, or failing would take forever.
    inner = "".join(f"(?>.*?{run})" for run in runs[1:-1])
    return f"(?s:{runs[0]}{inner}{'.*' + runs[-1] if len(runs) > 1 else ''})\\z"


def _matcher(pattern: str) -> Any:
    if pattern not in _matchers:
        if len(_matchers) >= 512:
            _matchers.clear()
        _matchers[pattern] = re.compile(translate(pattern)).match
    return _matchers[pattern]


def fnmatchcase(name: str, pat: str) -> bool:
    return _matcher(pat)(name) is not None


def fnmatch(name: Any, pat: str) -> bool:
    from posix import fspath
    return fnmatchcase(fspath(name), pat)


def filter(names: Iterable[Any], pat: str) -> list:
    from posix import fspath
    matches = _matcher(pat)
    return [name for name in names if matches(fspath(name))]
