"""The edges of each method of str: wrong types, huge indexes, subclasses and wide characters."""
from _expressions import show


class Sub(str):
    pass


class Missing(dict):
    def __missing__(self, key):
        return "?"


show(r"""
str(), str(object=5), str(b'a'), str(b'\xc3\xa9', 'utf-8'), str(errors='x'), str(Sub('a'))
str('a', 'utf-8')
str(5, 'utf-8')
Sub('é€'), type(Sub('a') + ''), type(Sub('ab')[:]), type(Sub('a').strip()), type(Sub('a') * 1)
'abc'[0], 'abc'[-1], 'aé€🐍'[3], 'abc'[True], 'abc'[Index(1)]
'abc'[3]
'abc'[-4]
'abc'[10**30]
'abc'[float(1)]
'abcdef'[::2], 'abcdef'[::-1], 'abcdef'[-10**30:10**30], 'a€b'[::2] == 'ab', 'abc'[::10**30]
'abc'[::0]
'a' + 1
'a' * 'b'
'ab' * -1, 3 * 'ab', '€' * 3, 'ab' * Index(2), '' * 2**62
'ab' * 2**62
'a' * 2**70
'a' < 'b' < 'é' < '€' < '🐍', '' < 'a' < 'aa', '\uffff' < '\U00010000', 'Ā' > 'ÿ', 'a' == b'a'
'a' < 1
'' in '', 'é' in 'abc', '€' in 'a€', 'a€' in '🐍a€', 'ab' in 'a'
1 in 'a'
list('aé€🐍'), list(reversed('ab')), iter('abc').__length_hint__()
iter('ab').__reduce__(), [(i.__setstate__(1), list(i)) for i in (iter('ab'), iter(b'ab'))]
type(iter('a')).__name__, type(iter('é')).__name__
hash('ab€'[:2]) == hash('ab') == hash(Sub('ab')), hash('')
repr('a\'b'), repr('"\''), repr('\0\t\n\r\x7f\xa0\xadé\u2028\ud800\U000e0001🐍\\')
ascii('é€🐍')
'abca'.find('a', 1), 'abca'.rfind('a', 0, -1), 'abc'.find('', 3), 'abc'.find('', 4)
'abc'.find('b', None, None), 'abc'.find('b', -10**30, 10**30), 'abc'.rfind('', 10**30)
'abc'.find(1)
'abc'.find()
'abc'.index('d')
'abc'.rindex('d')
'aaaa'.count('aa'), 'abc'.count(''), 'abc'.count('', 4), '€a€'.count('€'), ('a' * 999).count('a')
('a' * 3000 + 'b').find('a' * 500 + 'ba'), ('a' * 3000 + 'ba').find('a' * 500 + 'ba')
('ab' + 'a' * 3000).rfind('ab' + 'a' * 500), ('€' * 3000).rfind('€' * 200 + 'b' + '€' * 200)
'abc'.startswith(('x', 'a')), 'abc'.endswith('b', 0, 2), 'abc'.startswith('', 4), ''.endswith(())
'abc'.startswith(['a'])
'abc'.endswith((1,))
' a  b\x1cc\xa0d\u3000'.split(), ' a b c '.split(None, 1), ' a b c '.rsplit(None, 1), ''.split()
'a,b,,'.split(','), ''.split(','), 'a,b,c'.rsplit(',', 1), 'a€b'.split(sep='€', maxsplit=0)
'a'.split('')
'a'.split(1)
'a'.split(',', 'x')
'a'.split(x=1)
'a\nb\r\nc\rd\ve\ff\x1cg\x85h\u2028i\n'.splitlines(), 'a\r\nb'.splitlines(keepends=True)
'a=b=c'.partition('='), 'a=b=c'.rpartition('='), 'a'.partition('x'), 'a'.rpartition('x')
'a'.partition('')
'a'.partition(1)
'-'.join('abc'), '€'.join(['a']), '€'.join([]), ''.join(x for x in 'é🐍'), '-'.join({'a': 1})
type('-'.join([Sub('a')])), type(Sub('-').join(['a', 'b']))
'-'.join(['a', 1])
'-'.join(5)
' \ta\u3000'.strip(), 'xyaxy'.lstrip('yx'), 'a€€'.rstrip('€') == 'a', 'a'.strip(''), 'a'.strip(None)
'a'.strip(1)
'a'.strip('a', 'b')
'ab'.removeprefix('a'), 'ab'.removesuffix('b'), 'ab'.removesuffix(''), 'a'.removeprefix('ab')
'a'.removeprefix(('a',))
'aaa'.replace('a', 'bb', 2), 'ab'.replace('', '-'), 'ab'.replace('', '-', count=2)
''.replace('', 'a'), 'a€'.replace('€', 'b') == 'ab', 'aé'.replace('é', 'e').isascii()
'a'.replace(1, 'b')
'a'.center(4), 'ab'.center(5, '€'), 'a'.ljust(3, '.'), 'a'.rjust(-1), '-5'.zfill(4), ''.zfill(2)
'a'.center(3, 'ab')
'a'.ljust(3, 1)
'a'.zfill('3')
'a\tb\n\tc'.expandtabs(), 'a\tb'.expandtabs(tabsize=0), '€\tb'.expandtabs(3)
'Straße ǆ ŉ ﬁ ᾳ'.upper(), 'İ ΑΣ ΑΣΑ Σ'.lower(), 'ẞßﬃ'.casefold(), 'ÿµ'.upper()
'ǆa ßa ﬁx they\'re ᾳ'.title(), 'ßA'.capitalize(), 'aBß Σ ǅ'.swapcase(), 'ΑΣ'.capitalize()
[c for c in 'a5²½五٣ _' if c.isalnum()], [c for c in '5²½五٣' if c.isdigit()]
[c for c in '5²½五٣' if c.isdecimal()], [c for c in '5²½五٣a' if c.isnumeric()]
''.isalpha(), ''.isascii(), ''.isprintable(), ''.isspace(), '\n'.isprintable(), 'é'.isascii()
'Ab Cd'.istitle(), 'AB'.istitle(), 'a1'.islower(), '1'.islower(), 'ǅ'.isupper(), 'ª'.islower()
[s for s in ('a', '_1', '1', '', 'é', 'a-b', '℘', 'a·') if s.isidentifier()]
'abc€'.translate({97: 'xy', 98: None, 99: 100, 0x20ac: 'e'}), 'ab'.translate(Missing())
'aab'.translate(str.maketrans('a', '€', 'b')), 'a'.translate([]), str.maketrans({'a': 1, 2: 3})
'a'.translate({97: 1.5})
'a'.translate({97: -1})
'a'.translate(5)
'€aab'.translate({97: 'c', 98: None}), int('\u2003٣4'), float('１.5')
str.maketrans('ab', 'a')
str.maketrans('a')
str.maketrans(1, 'a')
'a'.__getnewargs__(), chr(0x10ffff), ord('🐍'), ord(b'a'), chr(Index(97))
chr(-1)
chr(2**70)
chr('a')
ord('ab')
ord(1)
""", globals())
