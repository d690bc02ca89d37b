"""Encodings as functions, byte order marks, and the codecs rot13 and hex."""

import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

BOM_UTF8 = b"\xef\xbb\xbf"
BOM = BOM_UTF16 = BOM_LE = BOM_UTF16_LE = b"\xff\xfe"
BOM_BE = BOM_UTF16_BE = b"\xfe\xff"
BOM_UTF32 = BOM_UTF32_LE = b"\xff\xfe\0\0"
BOM_UTF32_BE = b"\0\0\xfe\xff"

_LOWER = "abcdefghijklmnopqrstuvwxyz"
_ROTATED = _LOWER[13:] + _LOWER[:13]
_ROT13 = str.maketrans(_LOWER + _LOWER.upper(), _ROTATED + _ROTATED.upper())


def _spelling(encoding: str) -> str:
    return str.lower(encoding).replace("-", "").replace("_", "").removesuffix("codec")


def encode(obj: "Any", encoding: str = "utf-8", errors: str = "strict") -> "Any":
    if _spelling(encoding) == "rot13":
        return str.translate(obj, _ROT13)
    if _spelling(encoding) == "hex":
        return memoryview(obj).hex().encode()
    return str.encode(obj, encoding, errors)


def decode(obj: "Any", encoding: str = "utf-8", errors: str = "strict") -> "Any":
    if _spelling(encoding) == "rot13":
        return str.translate(obj, _ROT13)
    if _spelling(encoding) == "hex":
        data = bytes.fromhex(obj)
        if 2 * len(data) != len(obj):
            raise ValueError("Non-hexadecimal digit found")
        return data
    if isinstance(obj, str) and _spelling(encoding).endswith("unicodeescape"):
        obj = obj.encode()
    return str(obj, encoding, errors)


def open(filename: "Any", mode: str = "r", encoding: str | None = None, errors: str = "strict",
         buffering: int = -1) -> "IO[Any]":
    """The built-in open(), except that with an encoding it never translates line ends."""
    if encoding is None:
        return builtins.open(filename, mode, buffering)
    return builtins.open(filename, mode.replace("b", ""), buffering, encoding, errors, newline="")
