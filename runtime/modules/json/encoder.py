"""The options for writing JSON."""

import _json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


class JSONEncoder:
    """Writes JSON. Override default() to give it more types."""

    item_separator = ", "
    key_separator = ": "

    def __init__(self, *, skipkeys: bool = False, ensure_ascii: bool = True,
                 check_circular: bool = True, allow_nan: bool = True, sort_keys: bool = False,
                 indent: int | str | None = None, separators: tuple[str, str] | None = None,
                 default: "Callable[[Any], Any] | None" = None) -> None:
        self.skipkeys = skipkeys
        self.ensure_ascii = ensure_ascii
        self.check_circular = check_circular
        self.allow_nan = allow_nan
        self.sort_keys = sort_keys
        self.indent = indent
        if separators or indent is not None:
            self.item_separator, self.key_separator = separators or (",", self.key_separator)
        if default is not None:
            setattr(self, "default", default)

    def default(self, o: "Any") -> "Any":
        """Something that JSON can hold, in place of an object that it cannot."""
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o: object) -> str:
        """The JSON for an object."""
        return "".join(self.iterencode(o))

    def iterencode(self, o: object, _one_shot: bool = False) -> "Iterator[str]":
        """The same in pieces, of which there is only ever one."""
        indent = self.indent
        if indent is not None and not isinstance(indent, str):
            indent = " " * indent
        separators = self.item_separator, self.key_separator
        return iter((_json.encode(self, o, indent, *separators),))  # type: ignore[attr-defined]
