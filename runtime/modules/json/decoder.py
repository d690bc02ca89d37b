"""The options for reading JSON, and its error."""

import _json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Hook = Callable[[Any], Any] | None


class JSONDecodeError(ValueError):
    """What is wrong with a document, and where."""

    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg, self.doc, self.pos = msg, doc, pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")

    def __reduce__(self) -> "tuple[Any, ...]":
        return type(self), (self.msg, self.doc, self.pos)


class JSONDecoder:
    """Reads JSON. Each hook is given what was read, and returns what to use in its place."""

    def __init__(self, *, object_hook: "Hook" = None, parse_float: "Hook" = None,
                 parse_int: "Hook" = None, parse_constant: "Hook" = None, strict: bool = True,
                 object_pairs_hook: "Hook" = None, array_hook: "Hook" = None) -> None:
        self.object_hook = object_hook
        self.parse_float = parse_float
        self.parse_int = parse_int
        self.parse_constant = parse_constant
        self.strict = strict
        self.object_pairs_hook = object_pairs_hook
        self.array_hook = array_hook

    def decode(self, s: str) -> "Any":
        """The value of a whole document."""
        return _json.decode(self, s, 0, True)  # type: ignore[attr-defined]

    def raw_decode(self, s: str, idx: int = 0) -> "tuple[Any, int]":
        """The value that starts at an index, and the index after it."""
        return _json.decode(self, s, idx, False)  # type: ignore[attr-defined]
