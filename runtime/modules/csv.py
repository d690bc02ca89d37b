"""Comma-separated values: dialects, and rows as dicts. The C in csv/ reads and writes the lines."""

import _csv
from _csv import Error, field_size_limit
from collections import namedtuple
from itertools import combinations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

__all__ = ["QUOTE_MINIMAL", "QUOTE_ALL", "QUOTE_NONNUMERIC", "QUOTE_NONE", "QUOTE_STRINGS",
           "QUOTE_NOTNULL", "Error", "Dialect", "excel", "excel_tab", "unix_dialect", "reader",
           "writer", "DictReader", "DictWriter", "field_size_limit", "register_dialect",
           "unregister_dialect", "get_dialect", "list_dialects"]

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL = range(6)

_Settings = namedtuple("_Settings", "delimiter quotechar escapechar lineterminator quoting "
                       "doublequote skipinitialspace strict")
_DEFAULTS = _Settings(",", '"', None, "\r\n", QUOTE_MINIMAL, True, False, False)
_DIALECTS = {"excel": _DEFAULTS, "excel-tab": _DEFAULTS._replace(delimiter="\t"),
             "unix": _DEFAULTS._replace(lineterminator="\n", quoting=QUOTE_ALL)}


def _check_mark(name: str, mark: Any) -> None:
    wanted = f'"{name}" must be a unicode character' + " or None" * (name != "delimiter")
    if not isinstance(mark, str) and (mark is not None or name == "delimiter"):
        raise TypeError(f"{wanted}, not {type(mark).__name__}")
    if mark is not None and len(mark) != 1:
        raise TypeError(f"{wanted}, not a string of length {len(mark)}")


def _check_types(settings: _Settings) -> None:
    _check_mark("delimiter", settings.delimiter)
    _check_mark("escapechar", settings.escapechar)
    if not isinstance(settings.lineterminator, str):
        raise TypeError('"lineterminator" must be a string, not '
                        + type(settings.lineterminator).__name__)
    _check_mark("quotechar", settings.quotechar)
    if type(settings.quoting) is not int:
        raise TypeError('"quoting" must be an integer')
    if settings.quoting not in range(6):
        raise TypeError('bad "quoting" value')
    if settings.quotechar is None and settings.quoting != QUOTE_NONE:
        raise TypeError("quotechar must be set if quoting enabled")


def _check_clashes(settings: _Settings) -> None:
    marks = [(name, mark) for name in ("delimiter", "escapechar", "quotechar")
             if (mark := getattr(settings, name))]
    for name, mark in marks:
        if mark in "\r\n" or mark == " " and name != "delimiter" and settings.skipinitialspace:
            raise ValueError(f"bad {name} value")
        if mark in settings.lineterminator:
            raise ValueError(f"bad {name} or lineterminator value")
    for (name, mark), (other_name, other_mark) in combinations(marks, 2):
        if mark == other_mark:
            raise ValueError(f"bad {name} or {other_name} value")


def _settled(dialect: Any, options: dict[str, Any]) -> _Settings:
    if isinstance(dialect, str):
        dialect = get_dialect(dialect)
    if not options and (dialect is None or type(dialect) is _Settings):
        return dialect or _DEFAULTS
    for name in options.keys() - _Settings._fields:
        raise TypeError(f"this function got an unexpected keyword argument {name!r}")
    given = {name: getattr(dialect, name) for name in _Settings._fields
             if hasattr(dialect, name)} | options
    if given.get("quotechar", "") is None:
        given.setdefault("quoting", QUOTE_NONE)
    settings = _DEFAULTS._replace(**given)
    _check_types(settings)
    _check_clashes(settings)
    return _Settings(*settings[:5], *map(bool, settings[5:]))


def register_dialect(name: str, dialect: Any = None, /, **options: Any) -> None:
    if not isinstance(name, str):
        raise TypeError("dialect name must be a string")
    _DIALECTS[name] = _settled(dialect, options)


def get_dialect(name: str) -> _Settings:
    if name not in _DIALECTS:
        raise Error("unknown dialect")
    return _DIALECTS[name]


def unregister_dialect(name: str) -> None:
    get_dialect(name)
    del _DIALECTS[name]


def list_dialects() -> list[str]:
    return list(_DIALECTS)


class Dialect:
    """A base for classes that give the settings as attributes."""
    delimiter: Any = None
    quotechar = escapechar = lineterminator = quoting = doublequote = skipinitialspace = delimiter

    def __init__(self) -> None:
        try:
            _settled(self, {})
        except TypeError as error:
            raise Error(str(error)) from None


class excel(Dialect):
    delimiter, quotechar, lineterminator, quoting = ",", '"', "\r\n", QUOTE_MINIMAL
    doublequote, skipinitialspace = True, False


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(excel):
    lineterminator, quoting = "\n", QUOTE_ALL


def reader(iterable: Iterable[str], /, dialect: Any = None, **options: Any) -> Any:
    return _csv.reader(iterable, _settled(dialect, options))


def writer(fileobj: Any, /, dialect: Any = None, **options: Any) -> Any:
    if not callable(getattr(fileobj, "write", None)):
        raise TypeError('argument 1 must have a "write" method')
    return _csv.writer(fileobj.write, _settled(dialect, options))


class DictReader:
    def __init__(self, f: Iterable[str], fieldnames: Any = None, restkey: Any = None,
                 restval: Any = None, dialect: Any = "excel", **options: Any) -> None:
        self.reader, self.restkey, self.restval = reader(f, dialect, **options), restkey, restval
        self._fieldnames = list(fieldnames) if hasattr(fieldnames, "__next__") else fieldnames

    @property
    def fieldnames(self) -> Any:
        if self._fieldnames is None:
            self._fieldnames = next(self.reader, None)
        return self._fieldnames

    @fieldnames.setter
    def fieldnames(self, names: Any) -> None:
        self._fieldnames = names

    @property
    def line_num(self) -> int:
        return self.reader.line_num

    def __iter__(self) -> Iterator[dict]:
        return self

    def __next__(self) -> dict:
        names = self.fieldnames
        while not (row := next(self.reader)):
            pass
        record = dict(zip(names, row))
        if len(row) > len(names):
            record[self.restkey] = row[len(names):]
        elif len(row) < len(names):
            record.update(dict.fromkeys(names[len(row):], self.restval))
        return record


class DictWriter:
    def __init__(self, f: Any, fieldnames: Any, restval: Any = "", extrasaction: str = "raise",
                 dialect: Any = "excel", **options: Any) -> None:
        if extrasaction.lower() not in ("raise", "ignore"):
            raise ValueError(f"extrasaction ({extrasaction}) must be 'raise' or 'ignore'")
        self.fieldnames = list(fieldnames) if hasattr(fieldnames, "__next__") else fieldnames
        self.restval, self.extrasaction = restval, extrasaction.lower()
        self.writer = writer(f, dialect, **options)

    def writeheader(self) -> Any:
        return self.writer.writerow(self.fieldnames)

    def writerow(self, rowdict: dict) -> Any:
        if self.extrasaction == "raise" and (unknown := rowdict.keys() - self.fieldnames):
            raise ValueError("dict contains fields not in fieldnames: "
                             + ", ".join(map(repr, unknown)))
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Iterable[dict]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)
