"""Paths as objects. A pure path is a root and a tuple of names; a `Path` also reaches the disk."""

import os
import posixpath
import stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, Self

__all__ = ["Path", "PosixPath", "PurePath", "PurePosixPath"]


def _matches(names: tuple[str, ...], patterns: tuple[str, ...]) -> bool:
    """Whether all the names match, where `**` stands for any number of them."""
    from fnmatch import fnmatchcase
    reached = {0}  # how many names the patterns so far can use up
    for count, pattern in enumerate(patterns, 1):
        if pattern == "**" and reached:
            least = min(reached) + (1 < count == len(patterns))
            reached = set(range(least, len(names) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(names)
                       and (names[at] == pattern or names[at][0] != "/"
                            and fnmatchcase(names[at], pattern))}
    return len(names) in reached


class PurePath:
    __slots__ = "_root", "_names", "_text"
    parser, drive = posixpath, ""

    def __new__(cls, *segments: Any, **keywords: Any) -> Any:
        concrete: Any = PurePosixPath if cls is PurePath else PosixPath if cls is Path else cls
        return object.__new__(concrete)

    def __init__(self, *segments: Any) -> None:
        self._root: str = ""
        self._names: tuple[str, ...] = ()
        self._text: str | None = None
        for segment in segments:
            if isinstance(segment, PurePath):
                root, names = segment._root, segment._names
            else:
                root, names = _parse(segment)
            if root:
                self._root, self._names = root, names
            else:
                self._names += names

    def with_segments(self, *segments: Any) -> Self:
        return type(self)(*segments)

    def _with(self, root: str, names: tuple[str, ...]) -> Self:
        path = self.with_segments()
        path._root, path._names = root, names
        return path

    def __str__(self) -> str:
        if self._text is None:
            self._text = self._root + "/".join(self._names) or "."
        return self._text

    __fspath__ = as_posix = __str__

    def __bytes__(self) -> bytes:
        return os.fsencode(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple:
        return type(self), (str(self),)

    def __hash__(self) -> int:
        return hash(str(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PurePath):
            return NotImplemented
        return str(self) == str(other)

    def __lt__(self, other: "PurePath") -> bool:
        if not isinstance(other, PurePath):
            return NotImplemented
        return str(self).split("/") < str(other).split("/")

    def __le__(self, other: "PurePath") -> bool:
        return not other < self if isinstance(other, PurePath) else NotImplemented

    def joinpath(self, *segments: Any) -> Self:
        return self.with_segments(self, *segments)

    def __truediv__(self, segment: Any) -> Self:
        try:
            return self.with_segments(self, segment)
        except TypeError:
            return NotImplemented

    def __rtruediv__(self, segment: Any) -> Self:
        try:
            return self.with_segments(segment, self)
        except TypeError:
            return NotImplemented

    @property
    def root(self) -> str:
        return self._root

    anchor = root

    @property
    def parts(self) -> tuple[str, ...]:
        return (self._root, *self._names) if self._root else self._names

    @property
    def parent(self) -> Self:
        return self._with(self._root, self._names[:-1]) if self._names else self

    @property
    def parents(self) -> tuple[Self, ...]:
        return tuple([self._with(self._root, self._names[:count])
                      for count in reversed(range(len(self._names)))])

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffixes(self) -> list[str]:
        return ["." + word for word in self.name.lstrip(".").split(".")[1:]]

    @property
    def suffix(self) -> str:
        _, dot, word = self.name.lstrip(".").rpartition(".")
        return dot and dot + word

    @property
    def stem(self) -> str:
        return self.name.removesuffix(self.suffix)

    def with_name(self, name: str) -> Self:
        if not name or "/" in name or name == ".":
            raise ValueError(f"Invalid name {name!r}")
        if not self._names:
            raise ValueError(f"{self!r} has an empty name")
        return self._with(self._root, (*self._names[:-1], name))

    def with_stem(self, stem: str) -> Self:
        if self.suffix and not stem:
            raise ValueError(f"{self!r} has a non-empty suffix")
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> Self:
        if not self._names:
            raise ValueError(f"{self!r} has an empty name")
        if suffix and not suffix.startswith("."):
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return bool(self._root)

    def is_relative_to(self, other: Any) -> bool:
        other = PurePath(other)
        return other._root == self._root and other._names == self._names[:len(other._names)]

    def relative_to(self, other: Any, *, walk_up: bool = False) -> Self:
        base = PurePath(other)
        steps = 0
        while not self.is_relative_to(base):
            if not walk_up:
                raise ValueError(f"{str(self)!r} is not in the subpath of {str(base)!r}")
            if base.name == "..":
                raise ValueError(f"'..' segment in {str(other)!r} cannot be walked")
            if not base._names:
                raise ValueError(f"{str(self)!r} and {str(other)!r} have different anchors")
            base, steps = base.parent, steps + 1
        return self._with("", ("..",) * steps + self._names[len(base._names):])

    def full_match(self, pattern: Any) -> bool:
        return _matches(self.parts, PurePath(pattern).parts)

    def match(self, path_pattern: Any) -> bool:
        patterns = tuple("*" if part == "**" else part for part in PurePath(path_pattern).parts)
        if not patterns:
            raise ValueError("empty pattern")
        return _matches(self.parts[-len(patterns):], patterns)


def _parse(segment: Any) -> tuple[str, tuple[str, ...]]:
    text = segment.__fspath__() if hasattr(type(segment), "__fspath__") else segment
    if not isinstance(text, str):
        raise TypeError("argument should be a str or an os.PathLike object where __fspath__ "
                        f"returns a str, not {type(text).__name__!r}")
    slashes = len(text) - len(text.lstrip("/"))  # POSIX gives exactly two a meaning of their own
    return ("//" if slashes == 2 else "/" if slashes else "",
            tuple([name for name in text.split("/") if name and name != "."]))


def _is_a(test: Callable[[int], bool], follows: bool = True) -> Callable[..., bool]:
    def ask(self: "Path", *, follow_symlinks: bool = follows) -> bool:
        try:
            return test(os.stat(str(self), follow_symlinks=follow_symlinks).st_mode)
        except (OSError, ValueError):
            return False
    return ask


class Path(PurePath):
    __slots__ = ()

    exists, is_dir, is_file = _is_a(bool), _is_a(stat.S_ISDIR), _is_a(stat.S_ISREG)
    is_symlink = _is_a(stat.S_ISLNK, follows=False)
    is_fifo, is_socket = _is_a(stat.S_ISFIFO), _is_a(stat.S_ISSOCK)
    is_block_device, is_char_device = _is_a(stat.S_ISBLK), _is_a(stat.S_ISCHR)

    @classmethod
    def cwd(cls) -> Self:
        return cls(os.getcwd())

    @classmethod
    def home(cls) -> Self:
        return cls("~").expanduser()

    def expanduser(self) -> Self:
        text = posixpath.expanduser(self)
        if text.startswith("~"):
            raise RuntimeError("Could not determine home directory.")
        return self.with_segments(text)

    def absolute(self) -> Self:
        return self if self._root else self.with_segments(os.getcwd(), self)

    def resolve(self, strict: bool = False) -> Self:
        return self.with_segments(posixpath.realpath(self, strict=strict))

    def as_uri(self) -> str:
        if not self._root:
            raise ValueError("relative paths can't be expressed as file URIs")
        return "file://" + "".join(chr(byte) if bytes([byte]).isalnum() or byte in b"/_.-~"
                                   else f"%{byte:02X}" for byte in bytes(self))

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return os.stat(self, follow_symlinks=follow_symlinks)

    def lstat(self) -> os.stat_result:
        return os.lstat(self)

    def samefile(self, other_path: Any) -> bool:
        return posixpath.samefile(self, other_path)

    def is_mount(self) -> bool:
        return posixpath.ismount(self)

    def open(self, mode: str = "r", buffering: int = -1, encoding: str | None = None,
             errors: str | None = None, newline: str | None = None) -> Any:
        return open(self, mode, buffering, encoding, errors, newline)

    def read_bytes(self) -> bytes:
        with self.open("rb") as file:
            return file.read()

    def read_text(self, encoding: str | None = None, errors: str | None = None,
                  newline: str | None = None) -> str:
        with self.open("r", -1, encoding, errors, newline) as file:
            return file.read()

    def write_bytes(self, data: bytes) -> int:
        view = memoryview(data)  # a wrong type must fail before the file is emptied
        with self.open("wb") as file:
            return file.write(view)

    def write_text(self, data: str, encoding: str | None = None, errors: str | None = None,
                   newline: str | None = None) -> int:
        if not isinstance(data, str):
            raise TypeError(f"data must be str, not {type(data).__name__}")
        with self.open("w", -1, encoding, errors, newline) as file:
            return file.write(data)

    def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
        if exist_ok and self.exists():
            os.utime(self)
        else:
            os.close(os.open(self, os.O_CREAT | os.O_WRONLY | os.O_EXCL * (not exist_ok), mode))

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        if parents and self._names and not self.parent.exists():
            self.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.mkdir(self, mode)
        except OSError:
            if not (exist_ok and self.is_dir()):
                raise

    def chmod(self, mode: int) -> None:
        os.chmod(self, mode)

    def unlink(self, missing_ok: bool = False) -> None:
        try:
            os.unlink(self)
        except FileNotFoundError:
            if not missing_ok:
                raise

    def rmdir(self) -> None:
        os.rmdir(self)

    def rename(self, target: Any) -> Self:
        os.rename(self, target)
        return self.with_segments(target)

    replace = rename

    def symlink_to(self, target: Any, target_is_directory: bool = False) -> None:
        os.symlink(target, self)

    def hardlink_to(self, target: Any) -> None:
        os.link(target, self)

    def readlink(self) -> Self:
        return self.with_segments(os.readlink(self))

    def _child(self, name: str) -> Self:
        return self._with(self._root, (*self._names, name))

    def iterdir(self) -> Iterator[Self]:
        return map(self._child, os.listdir(self))

    def walk(self, top_down: bool = True, on_error: Callable | None = None,
             follow_symlinks: bool = False) -> Iterator[tuple[Self, list[str], list[str]]]:
        for folder, folders, files in os.walk(self, top_down, on_error, follow_symlinks):
            if not follow_symlinks:  # unlike os.walk(), this counts a link to a folder as a file
                links = [name for name in folders if posixpath.islink(f"{folder}/{name}")]
                files += links
                folders[:] = [name for name in folders if name not in links]
            yield self.with_segments(folder), folders, files

    def _entries(self) -> list:
        try:
            return list(os.scandir(self))
        except OSError:
            return []

    def _descendants(self, only_folders: bool) -> Iterator[Self]:
        yield self
        waiting = [self]
        while waiting:
            folder = waiting.pop()
            for entry in folder._entries():
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(folder._child(entry.name))
                    yield waiting[-1]
                elif not only_folders:
                    yield folder._child(entry.name)

    def _select(self, patterns: tuple[str, ...]) -> Iterator[Self]:
        """The paths below this one that match. An empty last pattern asks for a folder."""
        from fnmatch import fnmatchcase
        pattern, rest = patterns[0], patterns[1:]
        found: Any
        if pattern == "**":
            found = self._descendants(bool(rest)) if self.is_dir() else ()
        elif not pattern:
            found = [self] if self.is_dir() else ()
        elif set(pattern).isdisjoint("*?["):
            found = filter(posixpath.lexists, [self._child(pattern)])
        else:
            found = [self._child(entry.name) for entry in self._entries()
                     if fnmatchcase(entry.name, pattern)]
        for path in found:
            yield from path._select(rest) if rest else (path,)

    def glob(self, pattern: Any) -> Iterator[Self]:
        root, patterns = _parse(pattern)
        if root:
            raise NotImplementedError("Non-relative patterns are unsupported")
        if not patterns:
            raise ValueError(f"Unacceptable pattern: {pattern!r}")
        return self._select(patterns + ("",) * str(pattern).endswith("/"))

    def rglob(self, pattern: Any) -> Iterator[Self]:
        return self.glob(posixpath.join("**", pattern))


class PurePosixPath(PurePath):
    __slots__ = ()


class PosixPath(Path, PurePosixPath):
    __slots__ = ()
