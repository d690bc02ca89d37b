"""os.path: taking paths apart, putting them together, and asking what they lead to.

Each function takes str, bytes or path objects, and answers in the kind of text that it was given.
"""

import posix
from posix import _file_type, _normpath as normpath, fspath  # type: ignore[attr-defined]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__all__ = ["abspath", "altsep", "basename", "commonpath", "commonprefix", "curdir", "defpath",
           "devnull", "dirname", "exists", "expanduser", "expandvars", "extsep", "getatime",
           "getctime", "getmtime", "getsize", "isabs", "isdir", "isfile", "islink", "ismount",
           "join", "lexists", "normcase", "normpath", "pardir", "pathsep", "realpath", "relpath",
           "samefile", "samestat", "sep", "split", "splitdrive", "splitext", "splitroot"]

sep, altsep, extsep, pathsep = "/", None, ".", ":"
curdir, pardir, devnull, defpath = ".", "..", "/dev/null", "/bin:/usr/bin"

_FOLDER, _FILE, _LINK = 0o040000, 0o100000, 0o120000


def fsdecode(filename: "Any") -> str:
    """A path as str."""
    path = fspath(filename)
    return path if isinstance(path, str) else path.decode("utf-8", "surrogateescape")


def fsencode(filename: "Any") -> bytes:
    """A path as bytes."""
    path = fspath(filename)
    return path.encode("utf-8", "surrogateescape") if isinstance(path, str) else path


def _like(path: "Any", text: str) -> "Any":
    return text if isinstance(fspath(path), str) else fsencode(text)


def _texts(function: str, paths: "Iterable[Any]") -> list[str]:
    """The paths as str, once it is clear that they are all of one kind."""
    kinds = set()
    for path in paths:
        if not isinstance(path, (str, bytes)) and not hasattr(path, "__fspath__"):
            raise TypeError(f"{function}() argument must be str, bytes, or os.PathLike object, "
                            f"not {type(path).__name__!r}") from None
        kinds.add(isinstance(fspath(path), str))
    if len(kinds) > 1:
        raise TypeError("Can't mix strings and bytes in path components") from None
    return [fsdecode(path) for path in paths]


def normcase(s: "Any") -> "Any":
    """The path itself, since case matters here."""
    return fspath(s)


def isabs(s: "Any") -> bool:
    """Say whether a path starts at the root."""
    return fspath(s)[:1] in ("/", b"/")


def join(a: "Any", /, *p: "Any") -> "Any":
    """Join parts with slashes. An absolute part discards those before it."""
    path = fspath(a)
    slash = "/" if isinstance(path, str) else b"/"
    try:
        for part in p:
            part = fspath(part)
            if part.startswith(slash) or not path:
                path = part
            else:
                path = path + part if path[-1:] == slash else path + slash + part
    except TypeError:
        _texts("join", (a, *p))
        raise
    return path


def split(p: "Any") -> "tuple[Any, Any]":
    """The folder and the last name."""
    path = fspath(p)
    slash = "/" if isinstance(path, str) else b"/"
    at = path.rfind(slash) + 1
    head = path[:at]
    return head.rstrip(slash) or head, path[at:]


def basename(p: "Any") -> "Any":
    """What follows the last slash."""
    path = fspath(p)
    return path[path.rfind("/" if isinstance(path, str) else b"/") + 1:]


def dirname(p: "Any") -> "Any":
    """What comes before the last name."""
    return split(p)[0]


def splitext(p: "Any") -> "tuple[Any, Any]":
    """The path without its extension, and the extension with its dot."""
    path = fspath(p)
    slash, dot = ("/", ".") if isinstance(path, str) else (b"/", b".")
    name, at = path.rfind(slash) + 1, path.rfind(dot)
    if at > name and path[name:at].lstrip(dot):
        return path[:at], path[at:]
    return path, path[:0]


def splitdrive(p: "Any") -> "tuple[Any, Any]":
    """An empty drive, and the path."""
    path = fspath(p)
    return path[:0], path


def splitroot(p: "Any") -> "tuple[Any, Any, Any]":
    """An empty drive, the root, and the rest. Exactly two slashes are a root of their own."""
    path = fspath(p)
    slashes = len(path) - len(path.lstrip("/" if isinstance(path, str) else b"/"))
    at = 1 if slashes > 2 else slashes
    return path[:0], path[:at], path[at:]


def abspath(path: "Any") -> "Any":
    """The normalized path from the root."""
    return normpath(path if isabs(path) else join(_like(path, posix.getcwd()), path))


def realpath(filename: "Any", /, *, strict: bool = False) -> "Any":
    """The path from the root, with every symbolic link followed."""
    text = fsdecode(filename)
    path = "/" if isabs(text) else posix.getcwd()
    waiting: list[Any] = text.split("/")[::-1]  # names; and (link,) where a link's target ends
    followed: dict[str, str | None] = {}  # where each link led, or None while on the way
    while waiting:
        name = waiting.pop()
        if isinstance(name, tuple):
            followed[name[0]] = path
        elif name in ("", ".", ".."):
            path = dirname(path) if name == ".." else path
        elif (step := join(path, name)) in followed or not islink(step):
            path = followed.get(step) or step
            if strict:
                posix.stat(path + "/" * any(isinstance(rest, str) for rest in waiting))
        else:
            target = posix.readlink(step)
            path, followed[step] = "/" if isabs(target) else path, None
            waiting += [(step,), *target.split("/")[::-1]]
    return _like(filename, path)


def _names(path: str) -> list[str]:
    return [name for name in path.split("/") if name and name != "."]


def commonprefix(m: "Any", /) -> "Any":
    """The longest text that all start with, which may end inside a name."""
    if not m:
        return ""
    items = m if isinstance(m[0], (list, tuple)) else [fspath(path) for path in m]
    first, last = min(items), max(items)
    for at, item in enumerate(first):
        if item != last[at]:
            return first[:at]
    return first


def commonpath(paths: "Iterable[Any]") -> "Any":
    """The deepest path that all lie under."""
    given = [fspath(path) for path in paths]
    if not given:
        raise ValueError("commonpath() arg is an empty sequence")
    texts = _texts("commonpath", given)
    if len({isabs(text) for text in texts}) > 1:
        raise ValueError("Can't mix absolute and relative paths")
    shared = commonprefix([_names(text) for text in texts])
    return _like(given[0], "/" * isabs(texts[0]) + "/".join(shared))


def relpath(path: "Any", start: "Any" = None) -> "Any":
    """The way to a path from `start`, or from the current folder."""
    if not fspath(path):
        raise ValueError("no path specified")
    texts = _texts("relpath", [path, _like(path, ".") if start is None else fspath(start)])
    goal, origin = [_names(abspath(text)) for text in texts]
    shared = len(commonprefix([goal, origin]))
    return _like(path, "/".join([".."] * (len(origin) - shared) + goal[shared:]) or ".")


def _home_of(user: str) -> str | None:
    from os import environ
    if not user and "HOME" in environ:
        return environ["HOME"]
    if not isfile("/etc/passwd"):
        return None
    with open("/etc/passwd", errors="surrogateescape") as accounts:
        for fields in [line.split(":") for line in accounts if line.count(":") == 6]:
            if fields[0] == user or not user and fields[2] == str(posix.getuid()):
                return fields[5]
    return None


def expanduser(path: "Any") -> "Any":
    """Replace a leading ~ or ~user by that home folder."""
    first, slash, rest = fsdecode(path).partition("/")
    home = _home_of(first[1:]) if first.startswith("~") else None
    return fspath(path) if home is None else _like(path, home.rstrip("/") + slash + rest or "/")


def expandvars(path: "Any") -> "Any":
    """Replace $name and ${name} by environment variables, where those are set."""
    import re
    from os import environ
    return _like(path, re.sub(r"(?a)\$(?:(\w+)|\{([^}]*)\})",
                              lambda found: environ.get(found[1] or found[2], found[0]),
                              fsdecode(path)))


def exists(path: "Any") -> bool:
    """Say whether a path leads to anything."""
    return _file_type(path, True) != 0


def lexists(path: "Any") -> bool:
    """Like exists(), but also true for a broken link."""
    return _file_type(path, False) != 0


def isfile(path: "Any") -> bool:
    """Say whether a path leads to an ordinary file."""
    return _file_type(path, True) == _FILE


def isdir(s: "Any") -> bool:
    """Say whether a path leads to a folder."""
    return _file_type(s, True) == _FOLDER


def islink(path: "Any") -> bool:
    """Say whether a path names a symbolic link."""
    return _file_type(path, False) == _LINK


def ismount(path: "Any") -> bool:
    """Say whether a file system starts here."""
    if _file_type(path, False) != _FOLDER:
        return False
    here, above = posix.stat(path), posix.stat(join(path, _like(path, "..")))
    return here.st_dev != above.st_dev or here.st_ino == above.st_ino


def samestat(s1: posix.stat_result, s2: posix.stat_result) -> bool:
    """Say whether two results of stat() are about one file."""
    return s1.st_ino == s2.st_ino and s1.st_dev == s2.st_dev


def samefile(f1: "Any", f2: "Any") -> bool:
    """Say whether two paths lead to one file."""
    return samestat(posix.stat(f1), posix.stat(f2))


def getsize(filename: "Any") -> int:
    """The size of a file in bytes."""
    return posix.stat(filename).st_size


def getatime(filename: "Any") -> float:
    """When a file was last read."""
    return posix.stat(filename).st_atime


def getmtime(filename: "Any") -> float:
    """When a file's contents last changed."""
    return posix.stat(filename).st_mtime


def getctime(filename: "Any") -> float:
    """When a file's contents or attributes last changed."""
    return posix.stat(filename).st_ctime
