"""The flags of `re`."""

import enum


class RegexFlag(enum.IntFlag):
    """Options for a pattern, which combine with `|`."""

    __module__ = "re"

    NOFLAG = 0
    ASCII = A = 256
    IGNORECASE = I = 2  # noqa: E741
    LOCALE = L = 4
    UNICODE = U = 32
    MULTILINE = M = 8
    DOTALL = S = 16
    VERBOSE = X = 64
    DEBUG = 128

    def __repr__(self) -> str:
        names = [f"re.{flag.name}" for flag in RegexFlag if self & flag]
        unknown = self.value & ~sum(RegexFlag)
        if not names:
            return f"re.RegexFlag({unknown})" if unknown else "re.NOFLAG"
        return "|".join(names + [hex(unknown)] if unknown else names)

    def __str__(self) -> str:
        return repr(self)
