"""strptime(): a format becomes a regular expression with a named group for each directive."""

import re
import time
from _datetime import date, timedelta, timezone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MONTHS = """january february march april may june july august september october november
    december""".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_NUMBERS = {name[:3]: number for names in (_MONTHS, _WEEKDAYS) for number, name in enumerate(names)}
_ZONES = sorted({"UTC", "GMT", *time.tzname}, key=len, reverse=True)
_OFFSET = r"[+-]\d\d{0}[0-5]\d(?:{0}[0-5]\d(?:\.\d{{1,6}})?)?|(?-i:Z)|"

# Where a number may have one digit or two, the longer reading comes first.
_GROUPS = {letter: pattern for letters, pattern in {
    "YG": r"\d{4}", "y": r"\d\d", "m": r"1[0-2]|0?[1-9]", "d": r"3[01]|[12]\d|[0 ]?[1-9]",
    "H": r"2[0-3]|[01 ]?\d", "I": r"1[0-2]|[0 ]?[1-9]", "M": r"[0-5]?\d", "S": r"6[01]|[0-5]?\d",
    "f": "[0-9]{1,6}", "p": "am|pm", "w": "[0-6]", "u": "[1-7]", "UW": r"5[0-3]|[0-4]?\d",
    "V": r"5[0-3]|[1-4]\d|0?[1-9]", "j": r"36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0?0?[1-9]",
    "B": "|".join(_MONTHS), "b": "|".join(name[:3] for name in _MONTHS),
    "A": "|".join(_WEEKDAYS), "a": "|".join(name[:3] for name in _WEEKDAYS),
    "z": _OFFSET.format(":?"), "Z": "|".join(map(re.escape, _ZONES)),
}.items() for letter in letters}
_SHORTHANDS = {
    "c": "%a %b %d %H:%M:%S %Y", "x": "%m/%d/%y", "D": "%m/%d/%y", "F": "%Y-%m-%d", "R": "%H:%M",
    "X": "%H:%M:%S", "T": "%H:%M:%S", "r": "%I:%M:%S %p", "e": "%d", "k": "%H", "l": "%I",
    "h": "%b", "P": "%p", "n": " ", "t": " ", ":z": "%z"}

_patterns: dict[str, Any] = {}


def _translate(format: str) -> str:
    def piece(found: Any) -> str:
        letter = found[1]
        if letter is None or letter == "%":
            return r"\s+" if found[0].isspace() else re.escape(letter or found[0])
        if letter in _SHORTHANDS:
            return _translate(_SHORTHANDS[letter])
        if letter in _GROUPS:
            return f"(?P<{letter}>{_GROUPS[letter]})"
        raise ValueError(f"{found[0][1:]!r} is a bad directive in format {format!r}"
                         if letter.strip() else f"stray % in format {format!r}")
    return re.sub(r"(?s)%[-_0^#]*[OE]?(:z|.?)|\s+|.", piece, format)


def _zone(offset: str, name: str | None) -> timezone:
    digits, _, fraction = offset[1:].replace(":", "").partition(".")
    hours, minutes, seconds = (int(digits[at:at + 2] or 0) for at in (0, 2, 4))
    span = timedelta(0, seconds, int(fraction.ljust(6, "0")), 0, minutes, hours)
    span = -span if offset[0] == "-" else span
    return timezone(span, name) if name else timezone(span)


def _counted_day(year: int, found: dict[str, str]) -> Any:
    """The date that is given by a week and a weekday or by a day of the year, if one is."""
    name = found.get("A") or found.get("a")
    number = found.get("u") or found.get("w")
    weekday = _NUMBERS[name[:3].lower()] if name else (int(number) - 1) % 7 if number else None
    if "G" in found or "V" in found:
        if weekday is None or "G" not in found or "V" not in found or "j" in found:
            raise ValueError("ISO year directive '%G' and ISO week directive '%V' must be used "
                             "together, and with a weekday directive ('%A', '%a', '%w', or '%u').")
        return date.fromisocalendar(int(found["G"]), int(found["V"]), weekday + 1)
    new_year = date(year, 1, 1)
    if "j" in found:
        return new_year + timedelta(int(found["j"]) - 1)
    if weekday is None or not (week := found.get("U") or found.get("W")):
        return None
    first = 6 if "U" in found else 0  # the weekday that a week starts with
    start = (first - new_year.weekday()) % 7 + 7 * (int(week) - 1)
    return new_year + timedelta((0 if start == -7 else start) + (weekday - first) % 7)


def parse(string: str, format: str) -> tuple:
    """The arguments for datetime()."""
    for position, argument in (1, string), (2, format):
        if not isinstance(argument, str):
            raise TypeError(f"strptime() argument {position} must be str, "
                            f"not {type(argument).__name__}")
    if format not in _patterns:
        if len(_patterns) >= 64:
            _patterns.clear()
        _patterns[format] = re.compile("(?i)" + _translate(format))
    if not (match := _patterns[format].match(string)):
        raise ValueError(f"time data {string!r} does not match format {format!r}")
    if match.end() < len(string):
        raise ValueError(f"unconverted data remains: {string[match.end():]}")
    found = match.groupdict()
    get = found.get
    if "d" in found and found.keys().isdisjoint("YyG"):
        raise ValueError("Day of month directive '%d' may not be used without a year directive.")
    year = 1969 + (int(found["y"]) - 69) % 100 if "y" in found else int(get("Y", 1900))
    name = get("B") or get("b")
    month, day = _NUMBERS[name[:3].lower()] + 1 if name else int(get("m", 1)), int(get("d", 1))
    if not found.keys().isdisjoint("jUWVG") and (counted := _counted_day(year, found)):
        year, month, day = counted.year, counted.month, counted.day
    hour = int(found["I"]) % 12 + 12 * (get("p", "").lower() == "pm") if "I" in found \
        else int(get("H", 0))
    return (year, month, day, hour, int(get("M", 0)), int(get("S", 0)),
            int(get("f", "").ljust(6, "0")), _zone(found["z"], get("Z")) if get("z") else None)
