"""Reading annotations that may name things which do not exist yet."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AS_SOURCE = 4


def annotations_of(owner: "Any") -> "dict[str, Any]":
    """A class's annotations. One that cannot be evaluated yet is given as its source text."""
    try:
        return owner.__annotations__
    except NameError:
        hints = owner.__annotate__(_AS_SOURCE)
    names = dict(getattr(sys.modules.get(owner.__module__), "__dict__", {}))
    for name, source in hints.items():
        try:
            hints[name] = eval(source, names)
        except Exception:
            pass
    return hints


def outermost_name(source: str) -> str:
    """'ClassVar' for 'typing.ClassVar[int]'."""
    return source.partition("[")[0].rpartition(".")[2].strip()
