"""The functions, objects and errors of re."""
import copy  # noqa: F401
import re

from _expressions import show

date = re.compile(r"(?P<year>\d{4})-(\d\d)(?:-(?P<day>\d\d))?")
found = date.search("€ 2024-05!", 1)
wide = "é€🐍 word " * 40


def fault(pattern):
    try:
        re.compile(pattern)
    except re.error as error:
        return error.msg, error.pattern, error.pos, error.lineno, error.colno, str(error)


show(r"""
date, date.pattern, date.flags, date.groups, date.groupindex, re.compile('a').groupindex
re.compile(b'a', re.I | re.S), re.compile('(?xa)a'), re.compile('a', 0x1000), re.compile('a' * 300)
date is re.compile(date) is copy.copy(date) is copy.deepcopy(date), re.Pattern[str], re.Match[str]
re.compile('a') is re.compile('a'), re.compile('a') != re.compile('a', re.I), date == 1
re.purge(), date == re.compile(date.pattern), hash(date) == hash(re.compile(date.pattern))
len({re.compile(f'a{n}') for n in range(600)})
re.I, re.I | re.M, re.NOFLAG, int(re.X), str(re.S), re.RegexFlag(2), 'DOTALL' in dir(re)
re.nothing
found, found.string, found.re is date, found.pos, found.endpos, found.regs, bool(found)
found.group(), found[1], found['year'], found.group(0, 'day', Index(2)), found.groups('-')
found.groupdict(), found.groupdict(default=''), found.lastindex, found.lastgroup
found.start(), found.end('year'), found.span(3), found.expand(r'\2/\g<year>\g<0>\3\n\&\0\101')
found.group(4)
found.group(-1)
found['month']
found.start([])
found.expand(None)
re.match('.*', 'a' * 99), re.prefixmatch('a', 'ab'), re.fullmatch('a|ab', 'ab'), re.match('b', 'ab')
re.match('((a)(b))', 'ab').lastindex, re.match('(?=(ab))(?P<x>a)', 'ab').lastgroup
re.compile('^b').search('ab', 1), re.compile('(?<=a)b$').search('abc', 1, 2), date.search('', 2, -1)
[m.span() for m in re.compile(r'\w+').finditer(wide, 290, 330)], len(re.findall(r'\b', wide))
re.findall('(a)|(b)', 'ab'), re.findall('(a)?b', 'b'), re.findall(b'a*', bytearray(b'baa'))
re.split(r'\b', 'a b'), re.split('(,)|;', 'a,b;c'), re.split(',', 'a,b,c', maxsplit=1)
re.sub('x*', '-', 'axb'), re.subn('a', r'\\', 'aaa', count=2), re.sub('a', 'b', 'a', count=-1)
re.sub('[a€]', lambda m: m[0].upper() * 2, 'a€b'), re.sub('a', lambda m: None, 'ab')
date.sub(r'\2', '2024-05'), date.subn('', ''), date.split('a'), date.findall('1999-01')
re.sub(b'(a)', rb'\1\377', memoryview(b'ab')), re.search(b'b', memoryview(b'ab'))[0]
re.sub('a', lambda m: 1, 'ba')
re.sub('a', b'b', 'a')
re.sub('a', 1, 'a')
re.sub('a', r'\1', '')
re.sub('a', r'\g<2>', '')
re.sub('a', r'\g<x>', '')
re.sub('a', r'\g<-1>', '')
re.sub('a', r'\g', '')
re.sub('a', r'\q', '')
re.sub('a', '\\', '')
[(s.match(), s.search(), s.search(), s.pattern) for s in [re.compile('a').scanner('aba')]]
[m.span() for m in re.finditer('a', 'aba')], re.compile('a').fullmatch(string='ba', pos=1)
re.escape('a.b-c_é \n#'), re.escape(b'a*\xff')
re.findall(r'\x41\u20ac\U0001f40d\N{DIGIT ONE}\0\101[\b\1]\z', 'A€🐍1\0A\b')
re.findall('(?x) a \\  b # comment \n [ #] (?#more) +', 'a b# '), re.findall('a{,}{|x{a}', 'a{x{a}')
re.findall('(?i)[ıſß]', 'iIİısSẞ'), re.findall('(?i)\u212a', 'kK'), re.findall('(?ai)é|k', 'ÉKK')
re.findall(r'(?i)(\w+) \1', 'Éa éA σ Σ σ ς'), re.findall(r'(?ai)(.)\1', 'aAéÉ€€')
re.findall(r'(?P<q>["*]).*?(?P=q)', '"a*" *b*'), re.findall(r'(<)?a(?(1)>)', '<a> a')
re.findall(r'(?a:\w)\w', 'éaé'), re.findall(r'(?i)a(?-i:b)', 'AbAB'), re.findall(rb'(?L)\w', b'a')
re.search(r'(?>b+\Z|b)b', 'bbbb'), re.match(r'b?(a.){,2}+b', 'ba'), re.match('(?:a|ab){2}+', 'aba')
[re.findall(r'.(?a:\b)|\b-', text) for text in ('éa é-', 'éa €é-')]
re.match('(?:a|b)*', 'ab' * 100000).end(), re.match('(' * 100 + 'a' + ')' * 100, 'a').lastindex
fault('a\n(b'), fault(b'(?P<\xe9>)'), fault('(?<=a*)')
re.match('a', b'a')
re.match(b'a', 'a')
re.match('a', None)
re.compile(1)
re.compile(date, re.I)
re.compile('a', re.L)
re.compile(b'a', re.U)
re.compile('(?u)a', re.A)
re.compile('a{4294967295}')
re.Pattern()
""", globals())

for source in r"""a** * \b+ a{2,1} (a a) [a [b-a] [\d-a] [\8] \8 (a\1) \400 \x1 \U00110000 \q \N
\N{ \N{NOTHING} (?P<a>)(?P<a>) (?P<1>) (?P<a (?P=a) (?Px) (? (?z) (?<x) (?#a a(?i) (?au) (?L) (?-a:)
(?i-i:) (?i (?iq) (?-) (?-i) (?(0)) (?(2)a) ()(?(1)a|b|c) (?<=(a)\1) (a(?<=(?(1))))
(?(99999999999))""".split():
    print(source, fault(source)[-1])
