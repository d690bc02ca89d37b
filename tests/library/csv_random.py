import csv
import io

from _chance import chance, run, text_of

LETTERS = "ab1.,,;\"\"'\\ \n\r\xe9\u20ac"
CHOICES = {"delimiter": [";", " ", "\u20ac", "", "\n"], "quotechar": ["'", None, ",", " ", 1],
           "escapechar": ["\\", "\\", "\\", "'", "ab"], "lineterminator": ["\n", "b", ";", "", 0],
           "quoting": range(7), "doublequote": [False], "skipinitialspace": [True], "strict": [1]}


def read(options):
    text = text_of(LETTERS, 14)
    lines = io.StringIO(text, newline="") if chance.random() < 0.7 else text.split("a")
    reader = csv.reader(lines, **options)
    return text, list(reader), reader.line_num


def write(options):
    row = [chance.choice([text_of(LETTERS, 4), text_of("ab", 2), None, 1.5, True, 2j, [1, 2]])
           for _ in range(chance.randrange(4))]
    file = io.StringIO(newline="")
    return row, csv.writer(file, **options).writerow(iter(row)), file.getvalue()


def case():
    options = {name: chance.choice(values) for name, values in CHOICES.items()
               if chance.random() < 0.25}
    try:
        return ascii((options, chance.choice([read, write])(options)))
    except (csv.Error, TypeError, ValueError) as error:
        return ascii((options, error))


run(case, 3000)

csv.register_dialect("pipes", delimiter="|")
print(csv.list_dialects(), csv.get_dialect("pipes").delimiter, *csv.reader(["a|b"], "pipes"))
csv.unregister_dialect("pipes")
csv.field_size_limit(3)
for wrong in (lambda: csv.reader([], "pipes"), lambda: next(csv.reader(["abc,abcd"])),
              lambda: next(csv.reader(['"ab', 'cd', '"'])), lambda: csv.writer(1), csv.Dialect,
              lambda: csv.writer(io.StringIO(), csv.excel_tab).writerows([1])):
    try:
        wrong()
    except (csv.Error, TypeError) as error:
        print(repr(error))
