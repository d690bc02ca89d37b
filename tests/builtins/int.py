"""int and bool: construction, operators at the edges of 64 bits, methods and subclasses."""
import operator
import sys

from _numbers import cases, digest


class Whole(int):
    pass


class Converts:
    def __init__(self, value):
        self.value = value

    def __int__(self):
        return self.value

    __bytes__ = __bool__ = __int__


class Power:
    def __pow__(self, other, modulus=None):
        return "pow", other, modulus

    def __rpow__(self, other, modulus=None):
        return "rpow", other, modulus


cases(r"""
int() ;; int(' -12 ') ;; int('+1_000') ;; int('1__0') ;; int('_1') ;; int('1_') ;; int('')
int('- 1') ;; int('1.0') ;; int('1\0') ;; int('١٢٣') ;; int('\u2003 7\u2003') ;; int('²')
int(b'12') ;; int(bytearray(b' 9')) ;; int(memoryview(b'123')[:2]) ;; int(b'x') ;; int('x' * 300)
int('0xff', 16) ;; int('0x_f', 0) ;; int('0o17', 0) ;; int('0B11', 0) ;; int('0b1', 16)
int('010', 0) ;; int('000', 0) ;; int('0x', 16) ;; int('zz', 36) ;; int('2', 2) ;; int('1', 1)
int('1', 37) ;; int('7', base=Index(8)) ;; int(1, 10) ;; int(base=10) ;; int('1', 2.0)
int('9223372036854775807') ;; int('-9223372036854775808') ;; int('9223372036854775808')
int('0' * 50 + '1') ;; int('z' * 30, 36) ;; int('1' * 4301) ;; len(str(int('9' * 4300)))
str(10 ** 4300) ;; int('f' * 5000, 16).bit_length() ;; sys.get_int_max_str_digits()
int(-2.9) ;; int(1e19) ;; int(-2.0 ** 63) ;; int(1e100) ;; int(inf) ;; int(nan) ;; int(1j)
int(None) ;; int([]) ;; int(Index(5)) ;; int(Converts(2 ** 70)) ;; int(Converts('1'))
?int(Index(1.5)) ;; int(True) ;; ?int(1, 2, 3)
Whole(5) + 1 ;; type(+Whole(5)) ;; Whole(2 ** 100) ;; type(Whole(-2 ** 100).real) ;; Whole('ff', 16)
hash(Whole(2 ** 100)) ;; type(Whole.from_bytes(b'a')) ;; Whole(2 ** 70).__getnewargs__()
1 // 0 ;; 1 % 0 ;; 1 / 0 ;; divmod(2 ** 70, 0) ;; 0 ** -1 ;; 2 ** -2 ;; (-2) ** 63 ;; (-2) ** 64
1 << -1 ;; 1 >> -1 ;; 0 << 2 ** 70 ;; ?1 << 2 ** 70 ;; -5 >> 2 ** 70 ;; 2 ** 80 >> 2 ** 62
(-1) ** (2 ** 70 + 1) ;; 0 ** 2 ** 70 ;; 1 ** 2 ** 70 ;; 10 ** 400 / 3 ;; 1 / 10 ** 400
10 ** 400 / 10 ** 399 ;; 1 / 2 ** 1074 ;; 1 / 2 ** 1075 ;; 3 / 2 ** 1075 ;; 0 / -2 ** 70
(2 ** 1024 - 2 ** 970) / 1 ;; (2 ** 1024 - 2 ** 970 - 1) / 1 ;; float(2 ** 1024) ;; 2 ** 1024 * 1.0
pow(2, 10, 1000) ;; pow(2, 10, -1000) ;; pow(-3, 5, 7) ;; pow(3, -1, 7) ;; pow(3, -2, -7)
pow(2, -1, 4) ;; pow(2, 3, 0) ;; pow(5, 0, 1) ;; pow(5, -1, 1) ;; pow(7, 10 ** 30, 10 ** 25 + 13)
pow(2.0, 3, 5) ;; pow(2, 3, 5.0) ;; pow(1j, 2, 3) ;; pow('a', 2, 3) ;; pow(base=2, exp=3, mod=None)
pow(Power(), 2, 3) ;; pow(2, Power(), 3) ;; pow(True, 2, 3) ;; (2).__rpow__(3, 5) ;; (2).__pow__('')
round(25, -1) ;; round(35, -1) ;; round(-25, -1) ;; round(7, 2) ;; round(5, -30) ;; round(7, None)
round(15 * 10 ** 30, -31) ;; round(7, 1.0) ;; round('1') ;; round(True)
round(number=16, ndigits=-1) ;; (255).to_bytes() ;; (256).to_bytes() ;; (-1).to_bytes(2)
(-128).to_bytes(signed=True) ;; (128).to_bytes(signed=True) ;; (0).to_bytes(0) ;; (1).to_bytes(-1)
(1).to_bytes(2, 'middle') ;; (-2 ** 64).to_bytes(10, 'little', signed=True)
(-1).to_bytes(0, signed=True) ;; int.from_bytes(b'') ;; int.from_bytes([1, 0], 'little')
int.from_bytes(b'\xff' * 9, signed=True) ;; int.from_bytes(Converts(b'ab'))
?int.from_bytes(Converts(1)) ;; ?int.from_bytes('a') ;; ?int.from_bytes(3) ;; bool.from_bytes(b'\2')
(-7).as_integer_ratio() ;; (3).is_integer()
(5).real, (5).imag, (5).numerator, (5).denominator, (5).conjugate(), (5).__trunc__()
bin(-5), oct(8), hex(255), hex(-2 ** 64), bin(Index(2)), hex(True) ;; hex(1.0) ;; abs('a')
format(1234567, ',') ;; format(255, '#010_x') ;; format(-5, '=+8') ;; format(2 ** 70, '#X')
format(65, '^3c') ;; format(-1, 'c') ;; format(65, '+c') ;; format(1, '.2d') ;; format(1, 'z')
format(1, 's') ;; format(12, '.1e') ;; format(1, '%') ;; format(1234, '08,') ;; format(5, 'n')
bool() ;; bool([0]) ;; bool(2 ** 70) ;; bool(Converts(1)) ;; ?bool(x=1) ;; True + True ;; -True
True & False, True | False, True ^ True, True & 3, 2 | True ;; +True ;; abs(True) ;; True.real
f'{True} {True:d} {False:>6}' ;; type('B', (bool,), {}) ;; ?int.__new__(bool, 0)
sum([]) ;; sum([2 ** 62] * 4) ;; sum([True, True]) ;; sum(range(5), 10) ;; sum([[1], [2]], [])
sum([1, 2.5, 1j]) ;; sum([0.1] * 10) ;; sum([1e100, 1, -1e100]) ;; sum(['a'], '') ;; sum([b''], b'')
sum([1, 'a']) ;; sum(5) ;; sum([-0.0], -0.0) ;; sum([inf, 1.0]) ;; sum([1.0, 10 ** 400])
sum((1, 2), start=2 ** 70) ;; sum([0.1j] * 10, 0j) ;; sum([1j, 2, 0.5, Whole(1)])
""", globals() | {"sys": sys})

EDGES = [sign * (2 ** bits + step)
         for bits in (0, 63, 64, 128) for step in (-1, 0, 1) for sign in (1, -1)]
for name in "add sub mul truediv floordiv mod and_ or_ xor lt eq".split():
    digest(name, getattr(operator, name), [(a, b) for a in EDGES for b in EDGES])
for function in (abs, operator.neg, operator.invert, hash, float, int.bit_length, int.bit_count):
    print(function.__name__, *map(function, EDGES))

# Each length of text, around the limits of the quick ways to read and write it.
for length in *range(17, 42), 57, 58, 380, *range(460, 466):
    for digits in "9" * length, "1" + "0" * length, "0" * length + "7", "1_0" * length:
        assert str(int(digits)) == digits.replace("_", "").lstrip("0"), digits
        assert f"{int(digits, 16):x}" == digits.replace("_", "").lstrip("0"), digits
print(int("z" * 24, 36), int("z" * 25, 36), int("0" * 50, 0), len(bin(int("1" * 1536, 2))))
