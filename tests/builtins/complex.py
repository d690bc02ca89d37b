"""complex: reading, writing, and arithmetic with signed zeros, infinities and NaNs."""
import operator

from _numbers import cases, digest


class Number(complex):
    pass


class Converts:
    def __init__(self, value):
        self.value = value

    def __complex__(self):
        return self.value


cases(r"""
complex() ;; complex(1) ;; complex(1, 2) ;; complex(imag=-0.0) ;; complex(real=2.5) ;; complex(True)
complex('1+2j') ;; complex(' ( -1.5e3-J ) ') ;; complex('j') ;; complex('-infj')
complex('nan+1_0j') ;; complex('1 + 2j') ;; complex('') ;; complex('(1') ;; complex('1j+1')
complex('1+') ;; complex('()') ;; complex('1', 2) ;; complex(1, '2') ;; complex(None)
complex(b'1') ;; complex(10 ** 400) ;; complex(Converts(2j)) ;; complex(Converts(2))
complex(Real(1.5), Index(2)) ;; complex(1j, 1j) ;; Number(1, 2) ;; type(+Number(1))
type(complex(Number(1))) ;; type(Number.from_number(2)) ;; complex.from_number(Converts(1j))
?complex.from_number('1') ;; (1 + 2j).__getnewargs__()
0j, -0j, complex(0, -0.0), complex(-0.0, 0), 1e16 + 1e-5j, complex(nan, inf), 1.5j
(3 + 4j).real, (3 + 4j).imag, (3 + 4j).conjugate(), abs(3 + 4j), bool(0j), bool(1j)
abs(1.5e308 + 1.5e308j) ;; 1j / 0 ;; 1 / 0j ;; 0j ** -1 ;; 0j ** 1j ;; 0j ** 0 ;; 0j ** 2.5
(1 + 2j) ** 2, (1 + 2j) ** -3, (1 + 2j) ** 0.5, 2 ** 1j, 1j ** 1j, (1 + 1j) ** 200
1e200j ** 2 ;; (1e200 + 1j) ** 2.5 ;; 1j // 1 ;; 1j % 1 ;; 1j < 2j ;; 1j + 10 ** 400 ;; round(1j)
1 + 0j == 1, 1 + 0j == 1.0, 1j == 1, complex(2 ** 53) == 2 ** 53 + 1, 1j != 'a', 1j == Number(1j)
hash(1 + 0j), hash(1.5 - 2j), hash(complex(-1)), hash(1e300j)
format(1 + 2j, '.2f') ;; format(2j, '>8') ;; format(1000 + 2j, '+,.1f') ;; format(1j, '010')
format(1j, '=9') ;; format(1j, '%') ;; format(1 - 1j, '#') ;; format(1.26j, '.2') ;; f'{-0j:zg}'
""", globals())

PARTS = [0.0, -0.0, 2.0, -0.5, 1e999, float("nan")]
VALUES = [complex(a, b) for a in PARTS for b in PARTS] + PARTS
PAIRS = [(a, b) for a in VALUES for b in VALUES]
for name in "add sub mul".split():
    digest(name, getattr(operator, name), PAIRS)
digest("truediv", operator.truediv, [(a, b) for a, b in PAIRS if b == b or type(a) is complex])
digest("pow", pow, [(a, b) for a, b in PAIRS if abs(a) + abs(b) < 10])
