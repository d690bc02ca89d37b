"""Comma-separated values. A line with no quote in it, which is most lines, is simply split."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE = range(4)


class Error(Exception):
    __module__ = "_csv"


class Dialect:
    delimiter, quotechar, lineterminator, quoting = ",", '"', "\r\n", QUOTE_MINIMAL
    skipinitialspace = strict = False


class excel(Dialect):
    pass


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(Dialect):
    lineterminator, quoting = "\n", QUOTE_ALL


_DIALECTS = {"excel": excel, "excel-tab": excel_tab, "unix": unix_dialect}


def _settled(dialect: Any, options: dict[str, Any]) -> Dialect:
    if isinstance(dialect, str):
        if dialect not in _DIALECTS:
            raise Error("unknown dialect")
        dialect = _DIALECTS[dialect]
    if getattr(dialect, "escapechar", None) or not getattr(dialect, "doublequote", True):
        raise NotImplementedError("ispy's csv has no escapechar or doublequote")
    settled = Dialect()
    for name in "delimiter", "quotechar", "lineterminator", "quoting", "skipinitialspace", "strict":
        setattr(settled, name, options.pop(name, getattr(dialect, name, getattr(Dialect, name))))
    for name in options:
        raise TypeError(f"ispy's csv has no option {name!r}")
    for name in "delimiter", "quotechar":
        if not (isinstance(mark := getattr(settled, name), str) and len(mark) == 1):
            raise TypeError(f'"{name}" must be a unicode character')
    if settled.quoting not in range(4):
        raise TypeError('bad "quoting" value')
    return settled


class reader:
    def __init__(self, iterable: Iterable[str], /, dialect: Any = "excel", **options: Any) -> None:
        self._lines, self.dialect, self.line_num = iter(iterable), _settled(dialect, options), 0
        self._is_simple = not (self.dialect.skipinitialspace
                               or self.dialect.quoting == QUOTE_NONNUMERIC)

    def __iter__(self) -> Iterator[list]:
        return self

    def __next__(self) -> list:
        line = next(self._lines)
        if not isinstance(line, str):
            raise Error(f"iterator should return strings, not {type(line).__name__} "
                        "(the file should be opened in text mode)")
        self.line_num += 1
        if not (text := line.rstrip("\r\n")):
            return []
        if self._is_simple and self.dialect.quotechar not in text:
            return text.split(self.dialect.delimiter)
        return self._fields(line)

    def _quoted(self, line: str, at: int) -> tuple[str, str, int]:
        """The text up to the closing quote, the line where that is, and the place after it."""
        quote, text = self.dialect.quotechar, ""
        while True:
            if (end := line.find(quote, at)) < 0:
                text, line, at = text + line[at:], next(self._lines, ""), 0
                self.line_num += bool(line)
                if not line and self.dialect.strict:
                    raise Error("unexpected end of data")
                if not line:
                    return text, line, at
            elif line.startswith(quote, end + 1):
                text, at = text + line[at:end + 1], end + 2
            else:
                return text + line[at:end], line, end + 1

    def _fields(self, line: str) -> list:
        dialect, at = self.dialect, 0
        fields: list = []
        while True:
            while dialect.skipinitialspace and line.startswith(" ", at):
                at += 1
            text = ""
            is_quoted = line.startswith(dialect.quotechar, at) and dialect.quoting != QUOTE_NONE
            if is_quoted:
                text, line, at = self._quoted(line, at + 1)
            end = line.find(dialect.delimiter, at)
            rest = line[at:end] if end >= 0 else line[at:].rstrip("\r\n")
            if rest and is_quoted and dialect.strict:
                raise Error(f"'{dialect.delimiter}' expected after '{dialect.quotechar}'")
            is_number = rest and not is_quoted and dialect.quoting == QUOTE_NONNUMERIC
            fields.append(float(rest) if is_number else text + rest)
            if end < 0:
                return fields
            at = end + 1


class writer:
    def __init__(self, fileobj: Any, /, dialect: Any = "excel", **options: Any) -> None:
        self._write, self.dialect = fileobj.write, _settled(dialect, options)
        self._special = {self.dialect.delimiter, self.dialect.quotechar, "\r", "\n",
                         *self.dialect.lineterminator}

    def _field(self, value: Any, text: str) -> str:
        quoting, quote = self.dialect.quoting, self.dialect.quotechar
        if self._special.isdisjoint(text) and (
                quoting == QUOTE_MINIMAL or quoting == QUOTE_NONE
                or quoting == QUOTE_NONNUMERIC and hasattr(value, "__float__")):
            return text
        if quoting == QUOTE_NONE:
            raise Error("need to escape, but no escapechar set")
        return quote + text.replace(quote, quote * 2) + quote

    def writerow(self, row: Iterable, /) -> Any:
        try:
            values, dialect = tuple(row), self.dialect
        except TypeError:
            raise Error(f"iterable expected, not {type(row).__name__}") from None
        texts = [value if isinstance(value, str) else "" if value is None else f"{value!s}"
                 for value in values]
        if dialect.quoting != QUOTE_MINIMAL or not self._special.isdisjoint("".join(texts)):
            texts = list(map(self._field, values, texts))
        # One empty field is quoted, or it would read back as no field at all.
        line = dialect.delimiter.join(texts) or dialect.quotechar * 2 * len(texts)
        return self._write(line + dialect.lineterminator)

    def writerows(self, rows: Iterable[Iterable], /) -> None:
        for row in rows:
            self.writerow(row)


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
