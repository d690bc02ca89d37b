"""float: reading, writing, rounding, and the operators where IEEE 754 and Python part."""
import operator

from _numbers import cases, digest


class Number(float):
    pass


class WithUnit(float):
    def __init__(self, value, unit):
        self.unit = unit


cases(r"""
float() ;; float(' 1.5\n') ;; float('1_0.0_1e1_0') ;; float('1_.0') ;; float('1._0') ;; float('.')
float('.5') ;; float('5.') ;; float('1e') ;; float('e1') ;; float('') ;; float('-Infinity')
float('+nAn') ;; float('infinit') ;; float('0x10') ;; float('٣.٥') ;; float(b'2.5') ;; float(b'x')
float('1e400') ;; float('-1e-400') ;; float('1e' + '9' * 30) ;; float('0.' + '0' * 2000 + '1e2001')
float('2.4703282292062327e-324') ;; float('2.4703282292062328e-324') ;; float('1\0')
float('9007199254740993') ;; float('9007199254740993.' + '0' * 2000 + '1') ;; float(None)
float(1j) ;; float(Index(3)) ;; float(Real(2.5)) ;; ?float(Real(2)) ;; float(Index(10 ** 400))
?float(x=1) ;; Number('2.5') ;; type(+Number(1)) ;; WithUnit(2, unit='m').unit
type(Number.fromhex('1')) ;; float.from_number(3) ;; float.from_number('3')
type(Number.from_number(2.0))
1e16, 1e15, 1e-4, 1e-5, 1e22, 1e23, 5e-324, 1.7976931348623157e308, -0.0, 0.1 + 0.2, 100.0
1.0 / 0 ;; 1.0 // 0 ;; 1.0 % 0.0 ;; divmod(1.0, 0) ;; 0.0 ** -1 ;; 10.0 ** 400 ;; (-8) ** (1 / 3)
(-8.0) ** 3 ;; 2.0 ** -1080 ;; 1 // 0.1, 1 % 0.1 ;; divmod(-7.5, 2) ;; 1.0 + 'a' ;; 1.0 << 1
2 ** 53 + 1 > 2.0 ** 53, 2 ** 53 + 1 == 2.0 ** 53, 10 ** 400 < inf, -10 ** 400 > -inf, 1 < nan
hash(1.0), hash(-1.0), hash(0.5), hash(1e300), hash(inf), hash(-inf), hash(5e-324), hash(-0.0)
round(0.5), round(1.5), round(-2.5), round(1e20), round(2.675, 2), round(-0.04, 1)
round(5e-324, 400)
round(25.0, -1), round(35.0, -1), round(995.0, -1), round(4.0, -1), round(1e300, -400)
round(inf, 1) ;; round(inf) ;; round(nan) ;; round(1.7e308, -308) ;; round(1.5, 10 ** 30)
round(1.5, 1.0)
round(Number(2.5)), round(1.25, Index(1)), round(1.5e-30, 30), round(1e22, 3)
(2.5).as_integer_ratio() ;; (1e20).as_integer_ratio() ;; (-0.1).as_integer_ratio()
inf.as_integer_ratio() ;; nan.as_integer_ratio() ;; (2.0).is_integer(), inf.is_integer()
(2.5).real, (2.5).imag, (2.5).conjugate(), (-2.5).__floor__(), (2.5).__ceil__(), (2.5).__trunc__()
(0.1).hex(), (-0.0).hex(), (5e-324).hex(), inf.hex(), (2.5).__getnewargs__()
float.fromhex(' -0x1.8p1 ') ;; float.fromhex('.8') ;; float.fromhex('inf') ;; float.fromhex('0x')
float.fromhex('1p1024') ;; float.fromhex('1p-1075') ;; float.fromhex('1_0') ;; float.fromhex('1p')
float.fromhex('1.00000000000008' + '0' * 40 + '1') ;; ?float.fromhex(1)
float.fromhex('0.fffffffffffff4p-1022'), float.fromhex('0.ffffffffffffe9p-1022')
format(1234.5, ',.2f') ;; format(1234.5, '012_.1f') ;; format(-0.001, 'z.1f') ;; format(0.5, '.0%')
format(1.0, '#g') ;; format(1.0, '#.0f') ;; format(100.0, '.3') ;; format(100.0, '.4')
f'{inf:08F}' ;; format(1e16, '10') ;; format(0.1, '.70f') ;; format(1.0, 'd') ;; format(nan, '+e')
f'{1e-7:G}' ;; format(0.123456789, '.9_f')
'%5.1f|%-8.2e|%g|%+.0f|%#g' % (2.25, 1e5, 1e-5, 2.5, 1)
""", globals())

SPECIAL = [0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 2.0, -3.0, 1e308, 5e-324, 1e999, -1e999, float("nan")]
for name in "add sub mul truediv floordiv mod pow lt le eq ne".split():
    digest(name, getattr(operator, name), [(a, b) for a in SPECIAL for b in SPECIAL])
