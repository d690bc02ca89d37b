"""Sets of ASCII characters, $-templates, and str.format as a class to extend."""

import _string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from re import Match, Pattern
    from typing import Any

__all__ = ["ascii_letters", "ascii_lowercase", "ascii_uppercase", "capwords", "digits", "hexdigits",
           "octdigits", "printable", "punctuation", "whitespace", "Formatter", "Template"]

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
octdigits = digits[:8]
hexdigits = digits + "abcdefABCDEF"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    """Capitalize each word."""
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class _PlaceholderPattern:
    """Compiled for each class when first wanted, so that importing string does not import re."""

    def __init__(self, source: "Any" = None) -> None:
        self.source = source
        self.compiled: dict[type, Pattern[str]] = {}

    def __get__(self, instance: object, owner: "type[Template]") -> "Pattern[str]":
        if owner not in self.compiled:
            import re
            mark = re.escape(owner.delimiter)
            braced = owner.braceidpattern or owner.idpattern
            source = self.source or (f"{mark}(?:(?P<escaped>{mark})|(?P<named>{owner.idpattern})"
                                     f"|{{(?P<braced>{braced})}}|(?P<invalid>))")
            flags = re.IGNORECASE if owner.flags is None else owner.flags
            self.compiled[owner] = (re.compile(source, flags | re.VERBOSE)
                                    if isinstance(source, str) else source)
        return self.compiled[owner]


class Template:
    """Text with $name and ${name} placeholders."""

    delimiter = "$"
    idpattern = "(?a:[_a-z][_a-z0-9]*)"
    braceidpattern: str | None = None
    flags: int | None = None
    pattern = _PlaceholderPattern()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.pattern = _PlaceholderPattern(vars(cls).get("pattern"))

    def __init__(self, template: str) -> None:
        self.template = template

    @staticmethod
    def _name_in(match: "Match[str]") -> str | None:
        name = match["named"] or match["braced"]
        if name is None and match["escaped"] is None and match["invalid"] is None:
            raise ValueError("Unrecognized named group in pattern", match.re)
        return name

    def _fill(self, mapping: "Any", keywords: "dict[str, Any]", is_safe: bool) -> str:
        def replace(match: "Match[str]") -> str:
            name = self._name_in(match)
            if name is not None:
                try:
                    return str((keywords if name in keywords else mapping)[name])
                except KeyError:
                    if not is_safe:
                        raise
            elif match["escaped"] is not None:
                return self.delimiter
            elif not is_safe:
                lines = self.template[:match.start("invalid")].splitlines(True) or [" "]
                raise ValueError("Invalid placeholder in string: "
                                 f"line {len(lines)}, col {len(lines[-1])}")
            return match[0]

        return self.pattern.sub(replace, self.template)

    def substitute(self, mapping: "Mapping[str, Any]" = {}, /, **keywords: "Any") -> str:
        return self._fill(mapping, keywords, False)

    def safe_substitute(self, mapping: "Mapping[str, Any]" = {}, /, **keywords: "Any") -> str:
        return self._fill(mapping, keywords, True)

    def is_valid(self) -> bool:
        return all(self._name_in(match) is not None or match["invalid"] is None
                   for match in self.pattern.finditer(self.template))

    def get_identifiers(self) -> list[str]:
        names = map(self._name_in, self.pattern.finditer(self.template))
        return [name for name in dict.fromkeys(names) if name is not None]


def _split_field(name: str) -> "tuple[int | str, str]":
    """The argument that a field names, and the attributes and keys after it."""
    first = name.partition(".")[0].partition("[")[0]
    return int(first) if first.isdecimal() else first, name[len(first):]


class Formatter:
    """str.format, with a method for each step."""

    def format(self, format_string: str, /, *args: "Any", **kwargs: "Any") -> str:
        return self.vformat(format_string, args, kwargs)

    def vformat(self, format_string: str, args: "Sequence[Any]",
                kwargs: "Mapping[str, Any]") -> str:
        used = set()
        numbered: list[bool] = []  # for each positional field, whether it was done automatically

        def fill(template: str, depth: int) -> "Iterator[str]":
            if depth > 2:
                raise ValueError("Max string recursion exceeded")
            for literal, name, spec, conversion in self.parse(template):
                yield literal or ""
                if name is None:
                    continue
                first = _split_field(name)[0]
                if first == "" or isinstance(first, int):
                    ways = ["manual field specification", "automatic field numbering"]
                    if numbered and numbered[0] != (first == ""):
                        raise ValueError(f"cannot switch from {ways[numbered[0]]} "
                                         f"to {ways[not numbered[0]]}")
                    name = f"{len(numbered)}{name}" if first == "" else name
                    numbered.append(first == "")
                value, key = self.get_field(name, args, kwargs)
                used.add(key)
                value = self.convert_field(value, conversion)
                yield self.format_field(value, "".join(fill(spec, depth + 1)))

        result = "".join(fill(format_string, 0))
        self.check_unused_args(used, args, kwargs)
        return result

    def parse(self, format_string: str) -> "Iterator[tuple[str, str | None, str, str | None]]":
        return iter(_string.pieces(format_string))

    def get_field(self, field_name: str, args: "Sequence[Any]",
                  kwargs: "Mapping[str, Any]") -> "tuple[Any, int | str]":
        first, rest = _split_field(field_name)
        value = self.get_value(first, args, kwargs)
        while rest:
            if rest[0] == "[":
                key, _, rest = rest[1:].partition("]")
                value = value[int(key) if key.isdecimal() else key]
            elif rest[0] == ".":
                attribute, rest = _split_field(rest[1:])
                value = getattr(value, str(attribute))
            else:
                raise ValueError("Only '.' or '[' may follow ']' in format field specifier")
        return value, first

    def get_value(self, key: int | str, args: "Sequence[Any]",
                  kwargs: "Mapping[str, Any]") -> "Any":
        return args[key] if isinstance(key, int) else kwargs[key]

    def check_unused_args(self, used_args: "set[int | str]", args: "Sequence[Any]",
                          kwargs: "Mapping[str, Any]") -> None:
        """Accepts them all; a subclass may complain."""

    def convert_field(self, value: "Any", conversion: str | None) -> "Any":
        if conversion not in (None, "s", "r", "a"):
            raise ValueError(f"Unknown conversion specifier {conversion}")
        return f"{{!{conversion}}}".format(value) if conversion else value

    def format_field(self, value: "Any", format_spec: str) -> str:
        return format(value, format_spec)
