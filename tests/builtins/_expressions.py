"""Prints what each line of a table of expressions gives, or raises."""


def outcome(function, *arguments):
    try:
        return ascii(function(*arguments))
    except Exception as error:
        return f"{type(error).__name__}: {ascii(str(error))[1:-1]}"


def show(table, names):
    names = dict(names, Index=Index)
    for line in table.strip().splitlines():
        print(line.encode("ascii", "backslashreplace").decode(), "->", outcome(eval, line, names))


class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value
