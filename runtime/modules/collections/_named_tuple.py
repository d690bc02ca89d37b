"""namedtuple(), which makes a subclass of tuple with a read-only attribute for each item."""

import sys
from _collections import _bypass_new, _tuplegetter  # type: ignore[attr-defined]
from keyword import iskeyword

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections"


def _make(cls: "Any", iterable: "Any") -> "Any":
    """Make one from an iterable of its items."""
    result: "Any" = tuple.__new__(cls, iterable)
    if len(result) != len(cls._fields):
        raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(result)}")
    return result


def _replace(self: "Any", /, **changes: "Any") -> "Any":
    """Make a copy with new values for some fields."""
    result = self._make(map(changes.pop, self._fields, self))
    if changes:
        raise TypeError(f"Got unexpected field names: {list(changes)!r}")
    return result


def _asdict(self: "Any") -> dict:
    """Make a dict from the fields' names to their values."""
    return dict(zip(self._fields, self))


def __getnewargs__(self: "Any") -> tuple:
    return tuple(self)


def _check_name(name: str) -> None:
    if not name.isidentifier():
        raise ValueError(f"Type names and field names must be valid identifiers: {name!r}")
    if iskeyword(name):
        raise ValueError(f"Type names and field names cannot be a keyword: {name!r}")


def _field_names(given: "Any", rename: bool) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for name in given.replace(",", " ").split() if isinstance(given, str) else map(str, given):
        try:
            _check_name(name)
            if name[0] == "_":
                raise ValueError(f"Field names cannot start with an underscore: {name!r}")
            if name in names:
                raise ValueError(f"Encountered duplicate field name: {name!r}")
        except ValueError:
            if not rename:
                raise
            name = f"_{len(names)}"
        names[sys.intern(str(name))] = None
    return tuple(names)


def namedtuple(typename: str, field_names: "Any", *, rename: bool = False, defaults: "Any" = None,
               module: "Any" = None) -> type:
    """Make a class of tuples whose items have these names. The defaults are for the last ones."""
    typename = sys.intern(str(typename))
    _check_name(typename)
    fields = _field_names(field_names, rename)
    listed = ", ".join(fields) + "," * (len(fields) == 1)
    new = eval(f"lambda _cls, {listed}: _new(_cls, ({listed}))",
               {"_new": tuple.__new__, "__name__": f"namedtuple_{typename}"})
    new.__name__, new.__qualname__ = "__new__", f"{typename}.__new__"
    new.__doc__ = f"Create new instance of {typename}({listed})"
    if defaults is not None:
        new.__defaults__ = defaults = tuple(defaults)
        if len(defaults) > len(fields):
            raise TypeError("Got more default values than field names")
    template = "(" + ", ".join([f"{name}=%r" for name in fields]) + ")"

    def __repr__(self: tuple) -> str:
        return type(self).__name__ + template % self

    namespace = {
        "__doc__": f"{typename}({listed})", "__slots__": (), "_fields": fields,
        "_field_defaults": dict(zip(fields[-len(defaults):], defaults)) if defaults else {},
        "__new__": new, "_make": classmethod(_make), "__replace__": _replace, "_replace": _replace,
        "__repr__": __repr__, "_asdict": _asdict, "__getnewargs__": __getnewargs__,
        "__match_args__": fields,
    }
    for index, name in enumerate(fields):
        namespace[name] = _tuplegetter(index, f"Alias for field number {index}")
    if module is None:
        module = sys._getframe(1).f_globals.get("__name__", "__main__")
    return _bypass_new(type(typename, (tuple,), namespace | {"__module__": module}))
