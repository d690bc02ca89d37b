"""Reading annotations that may name things which do not exist yet."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AS_SOURCE = 4


def annotations_of(owner: "Any") -> "dict[str, Any]":
    """Evaluate the annotations if that is possible by now, and give their source text if not."""
    try:
        return owner.__annotations__
    except NameError:
        return owner.__annotate__(_AS_SOURCE)


def outermost_name(source: str) -> str:
    """'ClassVar' for 'typing.ClassVar[int]'."""
    return source.partition("[")[0].rpartition(".")[2].strip()
