"""os.environ and os.PathLike, which os loads when they are first asked for."""

import posix
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, MutableMapping
from types import GenericAlias


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"str expected, not {type(text).__name__}")
    return text


class _Environ(MutableMapping[str, str]):
    """The environment variables. A change here reaches the commands that os.system() runs."""

    __module__ = "os"

    def __init__(self) -> None:
        self._variables: dict[str, str] = posix._environment()  # type: ignore[attr-defined]

    def __getitem__(self, key: str) -> str:
        return self._variables[_checked(key)]

    def __setitem__(self, key: str, value: str) -> None:
        posix.putenv(_checked(key), _checked(value))
        self._variables[key] = value

    def __delitem__(self, key: str) -> None:
        del self._variables[_checked(key)]
        posix.unsetenv(key)

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._variables))

    def __len__(self) -> int:
        return len(self._variables)

    def __repr__(self) -> str:
        return f"environ({self._variables!r})"

    def copy(self) -> dict[str, str]:
        return dict(self._variables)

    def __or__(self, other: Mapping[str, str]) -> dict[str, str]:
        return {**self, **other} if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Mapping[str, str]) -> dict[str, str]:
        return {**other, **self} if isinstance(other, Mapping) else NotImplemented

    def __ior__(self, other: Mapping[str, str]) -> "_Environ":  # type: ignore[misc]
        self.update(other)
        return self


environ = _Environ()


class PathLike(ABC):
    """Anything that can say which path it stands for."""

    __module__ = "os"
    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    @abstractmethod
    def __fspath__(self) -> str | bytes:
        raise NotImplementedError

    @classmethod
    def __subclasshook__(cls, subclass: type) -> bool:
        if cls is PathLike and getattr(subclass, "__fspath__", None) is not None:
            return True
        return NotImplemented
