"""format(), str.format and the % operator: their fields, and each of their errors."""
from _expressions import show


class Shown:
    size = 3

    def __format__(self, spec):
        return f"<{spec}>"

    def __repr__(self):
        return "é"


class Text(str):
    def __str__(self):
        return "other"


show(r"""
format('ab', '€^7'), format('abc', '.2'), format('a', '05'), format('a', '>3s'), format(Text('a'))
format('a', '+')
format('a', ' ')
format('a', '#')
format('a', '=3')
format('a', 'z')
format('a', ',')
format('a', 'd')
format('a', '\n')
format('a', 'ss')
format('a', '.')
format('a', '9' * 30)
format(1, ',_')
format(1, ',x')
format(1, 5)
format([], 's')
format(65, '=3c'), format(65, '03c')
format(1234567, '015,'), format(-1234, '=+9_'), format(65535, '#_b'), format(0.12345678, '.8_f')
'{} {}'.format(1, 'a'), '{1}{0}{1}'.format('a', 'b'), '{a}{{}}'.format(a=2), ''.format(1)
'{0.size} {1[0]} {2[a b]} {2[1]}'.format(Shown(), [7], {'a b': 1, 1: 2})
'{!r} {!a} {!s:>3} {:x y}'.format(Shown(), Shown(), Shown(), Shown())
'{:{}.{}f} {w:{w}}'.format(1.5, 7, 2, w=3), '{a}'.format_map({'a': 1}), '€{}'.format('🐍')
'{'.format()
'}'.format()
'{0'.format()
'{a{}'.format()
'{!'.format()
'{!rr}'.format(1)
'{!x}'.format(1)
'{:{'.format(1)
'{}{0}'.format(1)
'{0}{}'.format(1)
'{1}'.format(1)
'{a}'.format()
'{0.}'.format(1)
'{0[]}'.format(1)
'{0[0]x}'.format([1])
'{0.nope}'.format(1)
'{:{:{}}}'.format(1, 2, 3)
'{99999999999999999999}'.format()
'{}'.format_map({})
'%s %r %a %5s|%-5s|%.1s' % (Shown(), 'a', 'é', 1, 'b', 'cd'), '%s' % Text('a'), '%s' % [1]
'%d %i %u %5d %-5d| %05d %+d % d %.3d %ld' % (1.9, True, 3, 4, 5, -6, 7, 8, 9, 10**20)
'%x %#X %#o %#06x' % (255, 255, 8, Index(-10)), '%c%c%c' % (65, '€', Index(0x1f40d))
'%f %.0f %e %G %#g %08.2f %F' % (1, 2.5, 1e10, 1e-10, 1, -1.5, float('inf'))
'%*d|%-*d|%*d|%.*f' % (3, 1, 3, 2, -3, 3, 1, 0.25), '%(a)s %(b(c))d%%' % {'a': 1, 'b(c)': 2}
'' % (), '' % {}, '' % [], '%%' % ()
'' % 1
'%s %s' % (1,)
'%s' % (1, 2)
'%' % ()
'%y' % 1
'%€' % 1
'%!' % 1
'%\n' % 1
'%d' % 'a'
'%x' % (1.5,)
'%(a)f' % {'a': 'b'}
'%c' % 'ab'
'%c' % -1
'%c' % 1.5
'%(a)s' % 1
'%(a' % {}
'%(a)s' % {}
'%(a)s %s' % {'a': 1}
'%(a)*d' % {'a': 1}
'%*d' % ('a', 1)
'%.*f' % (2**40, 1)
'%99999999999999999999d' % 1
'%.9999999999f' % 1
'%d' % float('nan')
b'%s %b %r %a %d %c %c %5.1f' % (b'a', bytearray(b'b'), 'é', 1, 2, 65, b'B', 1)
b'%(a)s' % {b'a': b'1'}
bytearray(b'%3s') % memoryview(b'a')
b'%s' % 'a'
b'%c' % 256
b'%c' % b'ab'
b'%\xff' % 1
b'' % 1
""", globals())
