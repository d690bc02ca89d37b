"""JSON text to and from Python's dicts, lists, strings and numbers."""

from .decoder import JSONDecodeError, JSONDecoder
from .encoder import JSONEncoder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

__all__ = ["dump", "dumps", "load", "loads", "JSONDecoder", "JSONDecodeError", "JSONEncoder"]

_plain_decoder = JSONDecoder()
_plain_encoder = JSONEncoder()


def dumps(obj: object, *, cls: type[JSONEncoder] | None = None, **options: "Any") -> str:
    """The JSON for an object. The options are those of JSONEncoder, or of `cls`."""
    if cls or options:
        return (cls or JSONEncoder)(**options).encode(obj)
    return _plain_encoder.encode(obj)


def dump(obj: object, fp: "IO[str]", *, cls: type[JSONEncoder] | None = None,
         **options: "Any") -> None:
    """Write what dumps() gives to a text file."""
    for piece in (cls or JSONEncoder)(**options).iterencode(obj):
        fp.write(piece)


def _encoding_of(data: bytes | bytearray) -> str:
    """JSON starts with ASCII, so a byte order mark or the place of the zeros tells."""
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return "utf-32"
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "utf-16"
    if data[:1] == b"\0":
        return "utf-32-be" if data[1:2] == b"\0" else "utf-16-be"
    if data[1:2] == b"\0":
        return "utf-32-le" if data[2:4] == b"\0\0" else "utf-16-le"
    return "utf-8-sig"


def loads(s: str | bytes | bytearray, *, cls: type[JSONDecoder] | None = None,
          **options: "Any") -> "Any":
    """The object that a JSON document describes. The options are JSONDecoder's, or `cls`'s."""
    if not isinstance(s, str):
        if not isinstance(s, (bytes, bytearray)):
            raise TypeError("the JSON object must be str, bytes or bytearray, "
                            f"not {type(s).__name__}")
        s = s.decode(_encoding_of(s), "surrogatepass")
    elif s.startswith("\ufeff"):
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    if cls or options:
        return (cls or JSONDecoder)(**options).decode(s)
    return _plain_decoder.decode(s)


def load(fp: "IO[Any]", **options: "Any") -> "Any":
    """loads() of a whole file."""
    return loads(fp.read(), **options)
