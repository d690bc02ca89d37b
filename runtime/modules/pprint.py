"""Printing data so that it fits a width: whatever is too long for a line gets one for each item."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

__all__ = ["PrettyPrinter", "isreadable", "isrecursive", "pformat", "pp", "pprint", "saferepr"]

_SCALARS = frozenset((str, bytes, bytearray, float, complex, bool, type(None)))


class _AnyOrder:
    """A sort key under which values that cannot be compared go by the names of their types."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: "_AnyOrder") -> bool:
        try:
            return self.value < other.value
        except TypeError:
            return (str(type(self.value)), id(self.value)) < (
                str(type(other.value)), id(other.value))


def _sorted(values: Iterable) -> list:
    try:
        return sorted(values)
    except TypeError:
        return sorted(values, key=_AnyOrder)


def _recursion(value: object) -> str:
    return f"<Recursion on {type(value).__name__} with id={id(value)}>"


def _repr_owner(cls: type) -> str:
    """The full name of the class whose `__repr__` this one uses, which decides the layout."""
    owner = next(base for base in cls.__mro__ if "__repr__" in base.__dict__)
    if getattr(getattr(owner, "__dataclass_params__", None), "repr", False) \
            and owner.__repr__.__code__.co_filename == "<string>":
        return "dataclass"
    return f"{owner.__module__}.{owner.__name__}".removeprefix("builtins.")


def _pack(pieces: Iterable, width: int, reserve: int) -> list[str]:
    """The reprs of runs of pieces that fit the width, less `reserve` for the last piece."""
    first, *rest = pieces
    runs = [first]
    for count, piece in enumerate(rest, 1):
        if len(repr(runs[-1] + piece)) > width - reserve * (count == len(rest)):
            runs.append(piece)
        else:
            runs[-1] += piece
    return list(map(repr, runs))


class PrettyPrinter:
    """In the layout methods, `column` is where the value starts, `reserve` is the room that closing
    brackets will need after it, and `path` holds the ids of the containers around it."""

    def __init__(self, indent: int = 1, width: int = 80, depth: int | None = None,
                 stream: Any = None, *, compact: bool = False, sort_dicts: bool = True,
                 underscore_numbers: bool = False) -> None:
        if indent < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if not width:
            raise ValueError("width must be != 0")
        self._indent, self._width, self._depth = int(indent), int(width), depth
        self._stream = sys.stdout if stream is None else stream
        self._compact, self._sort_dicts = compact, sort_dicts
        self._underscore_numbers = underscore_numbers
        self._is_readable, self._is_recursive = True, False

    def pprint(self, object: Any) -> None:
        if self._stream is not None:
            self._stream.write(self.pformat(object) + "\n")

    def pformat(self, object: Any) -> str:
        return self._layout(object, 0, 0, ())

    def isreadable(self, object: Any) -> bool:
        self._is_readable, self._is_recursive = True, False
        self._flat(object, ())
        return self._is_readable

    def isrecursive(self, object: Any) -> bool:
        self.isreadable(object)
        return self._is_recursive

    def _pairs(self, mapping: Any) -> list:
        if self._sort_dicts:
            return [(key, dict.__getitem__(mapping, key)) for key in _sorted(mapping)]
        return list(mapping.items())

    def __init_subclass__(cls) -> None:
        if "format" in vars(cls):
            raise NotImplementedError("ispy's PrettyPrinter has no format() to override")

    def _flat(self, value: Any, path: tuple) -> str:
        """The value on one line."""
        cls = type(value)
        if cls in _SCALARS:
            return repr(value)
        show: Any = cls.__repr__
        if show is int.__repr__:
            return f"{value:_d}" if self._underscore_numbers else repr(value)
        if show is dict.__repr__:
            template = "{%s}"
        elif show is list.__repr__:
            template = "[%s]"
        elif show is tuple.__repr__:
            template = "(%s,)" if len(value) == 1 else "(%s)"
        else:
            text = repr(value)
            self._is_readable &= text[:1] not in "<"
            return text
        if value and self._depth and len(path) >= self._depth:
            self._is_readable = False
            return template % "..."
        if id(value) in path:
            self._is_readable, self._is_recursive = False, True
            return _recursion(value)
        path += (id(value),)
        if show is dict.__repr__:
            return template % ", ".join([f"{self._flat(key, path)}: {self._flat(item, path)}"
                                         for key, item in self._pairs(value)])
        return template % ", ".join([self._flat(item, path) for item in value])

    def _layout(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        text = self._flat(value, path)
        if len(text) <= self._width - column - reserve:
            return text
        if id(value) in path:
            return _recursion(value)
        method = _LAYOUTS.get(_repr_owner(type(value)))
        if method is None or hasattr(value, "__len__") and not len(value):
            return text
        return method(self, value, column, reserve, path + (id(value),))

    def _items(self, opening: str, items: Any, closing: str, column: int, reserve: int,
               path: tuple) -> str:
        column += len(opening) - 1 + self._indent
        lines: list[str] = []
        is_open = False  # whether a compact line can take another item
        for count, item in enumerate(items, 1):
            after = reserve + len(closing) if count == len(items) else 1
            room = self._width - column - 1 - after * (count == len(items))
            text = self._flat(item, path) if self._compact else None
            if text is None or len(text) > room:
                lines.append(self._layout(item, column, after, path))
                is_open = False
            elif is_open and len(lines[-1]) + 2 + len(text) <= room:
                lines[-1] += ", " + text
            else:
                lines.append(text)
                is_open = True
        return opening + " " * (self._indent - 1) + (",\n" + " " * column).join(lines) + closing

    def _labelled(self, pairs: list[tuple[str, Any]], column: int, reserve: int,
                  path: tuple) -> str:
        return (",\n" + " " * column).join([
            label + ("..." if label.endswith("=") and id(item) in path else self._layout(
                item, column + len(label), reserve if count == len(pairs) else 1, path))
            for count, (label, item) in enumerate(pairs, 1)])

    def _entries(self, pairs: Iterable, column: int, reserve: int, path: tuple) -> str:
        labelled = [(self._flat(key, path) + ": ", item) for key, item in pairs]
        return "{" + " " * (self._indent - 1) \
            + self._labelled(labelled, column + self._indent, reserve + 1, path) + "}"

    def _dict(self, value: dict, column: int, reserve: int, path: tuple) -> str:
        return self._entries(self._pairs(value), column, reserve, path)

    def _sequence(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        if isinstance(value, list):
            return self._items("[", value, "]", column, reserve, path)
        return self._items("(", value, ",)" if len(value) == 1 else ")", column, reserve, path)

    def _set(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        opening, closing = ("{", "}") if type(value) is set else (type(value).__name__ + "({", "})")
        return self._items(opening, _sorted(value), closing, column, reserve, path)

    def _view(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        items = _sorted(value) if self._sort_dicts else list(value)
        return self._items(type(value).__name__ + "([", items, "])", column, reserve, path)

    def _stacked(self, lines: list[str], column: int, is_outermost: bool) -> str:
        text = ("\n" + " " * column).join(lines)
        return f"({text})" if is_outermost and len(lines) > 1 else text

    def _str(self, value: str, column: int, reserve: int, path: tuple) -> str:
        import re
        is_outermost = len(path) == 1
        column, reserve = column + is_outermost, reserve + is_outermost
        lines, runs = value.splitlines(keepends=True), []
        for count, line in enumerate(lines, 1):
            runs += _pack(re.findall(r"\S+\s*|\s+", line), self._width - column,
                          reserve * (count == len(lines)))
        return self._stacked(runs, column, is_outermost)

    def _bytes(self, value: bytes, column: int, reserve: int, path: tuple) -> str:
        is_outermost = len(path) == 1
        column, reserve = column + is_outermost, reserve + is_outermost
        pieces = [value[at:at + 4] for at in range(0, len(value), 4)]
        runs = _pack(pieces, self._width - column, reserve * (len(value) % 4 != 0))
        return self._stacked(runs, column, is_outermost)

    def _fields(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        name = type(value).__name__.replace("SimpleNamespace", "namespace")
        if hasattr(value, "__dataclass_fields__"):
            from dataclasses import fields
            names = [field.name for field in fields(value) if field.repr]
        else:
            names = list(vars(value))
        pairs = [(key + "=", getattr(value, key)) for key in names]
        return f"{name}({self._labelled(pairs, column + len(name) + 1, reserve, path)})"

    def _deque(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        name = type(value).__name__
        if value.maxlen is None:
            return self._items(name + "([", value, "])", column, reserve, path)
        return (self._items(name + "([", value, "],", column, 0, path)
                + f"\n{' ' * (column + len(name) + 1)}maxlen={value.maxlen})")

    def _data(self, value: Any, column: int, reserve: int, path: tuple) -> str:
        return self._layout(value.data, column, reserve, path[:-1])


def _call(arguments: Callable) -> Callable:
    """The layout `Name(...)`, from a function that lays out each of the arguments."""
    def layout(printer: PrettyPrinter, value: Any, column: int, reserve: int, path: tuple) -> str:
        name = type(value).__name__
        column += len(name) + 1
        lines = arguments(printer, value, column, reserve + 1, path)
        return f"{name}(" + (",\n" + " " * column).join(lines) + ")"
    return layout


_LAYOUTS: dict[str, Callable] = {
    "dict": PrettyPrinter._dict, "str": PrettyPrinter._str, "bytes": PrettyPrinter._bytes,
    "list": PrettyPrinter._sequence, "tuple": PrettyPrinter._sequence,
    "set": PrettyPrinter._set, "frozenset": PrettyPrinter._set,
    "dict_keys": PrettyPrinter._view, "dict_values": PrettyPrinter._view,
    "dict_items": PrettyPrinter._view, "collections.deque": PrettyPrinter._deque,
    "dataclass": PrettyPrinter._fields, "types.SimpleNamespace": PrettyPrinter._fields,
    "collections.UserDict": PrettyPrinter._data, "collections.UserList": PrettyPrinter._data,
    "collections.UserString": PrettyPrinter._data,
    "bytearray": _call(lambda printer, value, column, reserve, path: [
        printer._bytes(bytes(value), column, reserve, path + (None,))]),
    "mappingproxy": _call(lambda printer, value, *place: [printer._layout(value.copy(), *place)]),
    "collections.OrderedDict": _call(lambda printer, value, *place: [
        printer._layout(list(value.items()), *place)]),
    "collections.defaultdict": _call(lambda printer, value, *place: [
        repr(value.default_factory), printer._dict(value, *place)]),
    "collections.Counter": _call(lambda printer, value, *place: [
        printer._entries(value.most_common(), *place)]),
    "collections.ChainMap": _call(lambda printer, value, *place: [
        printer._labelled([("", layer) for layer in value.maps], *place)]),
}


def pprint(object: Any, stream: Any = None, indent: int = 1, width: int = 80,
           depth: int | None = None, **options: bool) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pformat(object: Any, indent: int = 1, width: int = 80, depth: int | None = None,
            **options: bool) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pp(object: Any, *args: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **options)


def saferepr(object: Any) -> str:
    return PrettyPrinter()._flat(object, ())


def isreadable(object: Any) -> bool:
    return PrettyPrinter().isreadable(object)


def isrecursive(object: Any) -> bool:
    return PrettyPrinter().isrecursive(object)
