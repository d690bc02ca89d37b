"""Files, folders and the environment. The system calls themselves are in the posix module."""

import posix
import posixpath as path
import sys
from posix import *  # noqa: F401, F403
from posixpath import (altsep, curdir, defpath, devnull, extsep,  # type: ignore  # noqa: F401
                       fsdecode, fsencode, pardir, pathsep, sep)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

sys.modules["os.path"] = path
name, linesep, error = "posix", "\n", OSError  # type: ignore[misc]
fstat = posix.stat  # type: ignore[assignment]


def __getattr__(attribute: str) -> "Any":
    """These two need abstract classes, which most programs that import os have no use for."""
    if attribute not in ("environ", "PathLike"):
        raise AttributeError(attribute)
    import _os_classes
    globals().update(environ=_os_classes.environ, PathLike=_os_classes.PathLike)
    return globals()[attribute]


def __dir__() -> list[str]:
    return list({*globals(), "environ", "PathLike"})


def getenv(key: str, default: "Any" = None) -> "Any":
    """An environment variable, or the default."""
    return sys.modules["os"].environ.get(key, default)


def getcwdb() -> bytes:  # type: ignore[no-redef]
    """The path of the current folder, as bytes."""
    return fsencode(posix.getcwd())


def fdopen(fd: int, *args: "Any", **kwargs: "Any") -> "Any":
    """A file object over a descriptor."""
    import io
    if not isinstance(fd, int):
        raise TypeError(f"invalid fd type ({type(fd)}, expected integer)")
    return io.open(fd, *args, **kwargs)


def _parent(name: "Any") -> "Any":
    head, tail = path.split(name)
    return head if tail else path.dirname(head)


def makedirs(name: "Any", mode: int = 0o777, exist_ok: bool = False) -> None:
    """Make a folder, and any that are missing above it."""
    parent = _parent(name)
    if parent and not path.exists(parent):
        makedirs(parent, exist_ok=True)
        if path.basename(name) in (".", b"."):
            return
    try:
        posix.mkdir(name, mode)
    except OSError:
        if not exist_ok or not path.isdir(name):
            raise


def removedirs(name: "Any") -> None:
    """Delete an empty folder, and those above it that this leaves empty."""
    posix.rmdir(name)
    try:
        while name := _parent(name):
            posix.rmdir(name)
    except OSError:
        pass


class DirEntry:  # type: ignore[no-redef]
    """One name in a folder. Its type usually comes with the listing, and costs no system call."""

    __slots__ = "name", "path", "_type"

    def __init__(self, prefix: "Any", name: "Any", type_bits: int) -> None:
        self.name, self.path, self._type = name, prefix + name, type_bits

    def _type_bits(self, follow_symlinks: bool) -> int:
        if self._type and not (follow_symlinks and self._type == 0o120000):
            return self._type
        return posix._file_type(self.path, follow_symlinks)  # type: ignore[attr-defined]

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return self._type_bits(follow_symlinks) == 0o040000

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return self._type_bits(follow_symlinks) == 0o100000

    def is_symlink(self) -> bool:
        return self._type_bits(False) == 0o120000

    def stat(self, *, follow_symlinks: bool = True) -> posix.stat_result:
        return posix.stat(self.path, follow_symlinks=follow_symlinks)

    def inode(self) -> int:
        return posix.lstat(self.path).st_ino

    def __fspath__(self) -> "Any":
        return self.path

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"


class _Entries:
    def __init__(self, entries: "list[Any]") -> None:
        self._entries = iter(entries)

    def __iter__(self) -> "_Entries":
        return self

    def __next__(self) -> "Any":
        return next(self._entries)

    def __enter__(self) -> "_Entries":
        return self

    def close(self, *exception: object) -> None:
        self._entries = iter(())

    __exit__ = close


def _entries_of(folder: "Any") -> "list[Any]":
    listing = posix._list_with_types(folder)  # type: ignore[attr-defined]
    prefix = path.join(folder, posix.fspath(folder)[:0])
    return [DirEntry(prefix, name, bits) for name, bits in listing]  # type: ignore[call-arg]


def scandir(path: "Any" = None) -> _Entries:  # type: ignore[no-redef]
    """An iterator of a DirEntry for each name in a folder."""
    return _Entries(_entries_of("." if path is None else path))


def walk(top: "Any", topdown: bool = True, onerror: "Callable[[OSError], object] | None" = None,
         followlinks: bool = False) -> "Iterator[tuple[Any, ...]]":
    """Yield (path, folders, files) for each folder of a tree. Prune `folders` to skip some."""
    waiting: list[Any] = [posix.fspath(top)]
    while waiting:
        folder = waiting.pop()
        if isinstance(folder, tuple):
            yield folder
            continue
        try:
            entries = _entries_of(folder)
        except OSError as problem:
            if onerror is not None:
                onerror(problem)
            continue
        folders: list[Any] = []
        files: list[Any] = []
        for entry in entries:
            (folders if entry.is_dir() else files).append(entry.name)
        if topdown:
            yield folder, folders, files
        else:
            waiting.append((folder, folders, files))
        inner = [path.join(folder, name) for name in reversed(folders)]
        waiting += [each for each in inner if followlinks or not path.islink(each)]


__all__ = [name for name in __dir__()
           if name[0] != "_" and name not in ("posix", "sys", "TYPE_CHECKING")]
