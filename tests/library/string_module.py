"""The constants, Template and Formatter of string, and what ispy has of unicodedata."""
import string
import unicodedata  # noqa: F401

from _expressions import show


class Percent(string.Template):
    delimiter = "%"
    idpattern = r"[a-z]+\.[a-z]+"


T, F = string.Template, string.Formatter()
show(r"""
string.ascii_letters, string.digits, string.hexdigits, string.octdigits, string.whitespace
string.punctuation, len(string.printable), string.capwords(' a  bC'), string.capwords('a-b', '-')
T('$a ${b}c $$').substitute({'a': 1}, b=2), T('$a $b $ ${').safe_substitute(a=1)
T('$a ${b} $a').get_identifiers(), T('$').is_valid(), Percent('%a.b %%').substitute({'a.b': 1})
T('$a').substitute()
T('a\n $1').substitute()
F.format('{} {a!r:>{}} {b[0].real}', 1, 5, a='x', b=[2]), list(F.parse('a{{{b!r:c}d'))
F.format('{}{0}', 1)
F.format('{!x}', 1)
[unicodedata.category(c) for c in 'aA1 €\u0301\ud800'], unicodedata.combining('\u0301')
[unicodedata.normalize(form, 'ée\u0301ﬁ\ud800') for form in ('NFC', 'NFD', 'NFKC', 'NFKD')]
unicodedata.is_normalized('NFC', 'e\u0301'), unicodedata.decimal('٣'), unicodedata.decimal('a', 0)
unicodedata.lookup('digit one'), [unicodedata.name(c, None) for c in 'é中한\n']
unicodedata.name('\0')
unicodedata.lookup('nothing')
unicodedata.decimal('a')
unicodedata.normalize('x', 'a')
unicodedata.category(1)
""", globals())
