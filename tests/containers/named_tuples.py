import copy
from collections import namedtuple
from _lines import run

Point = namedtuple("Point", "x y")


class Vector(Point):
    def __new__(cls, x, y=0):
        return super().__new__(cls, x, y)

    def size(self):
        return self.x + self.y


def describe(point):
    match point:
        case Point(0, y):
            return f"on the axis at {y}"
        case [x, _]:
            return x


run("""
p = Point(1, y=2); p, p.x, p.y, p[0], tuple(p), p == (1, 2), hash(p) == hash((1, 2)), p + p
Point(1) ;; Point(1, 2, 3) ;; Point(1, x=2) ;; Point(1, 2, z=3) ;; Point(y=1, x=2) ;; p.x = 1; p
del p.x; p ;; ?p.z = 1; p ;; p.z ;; vars(p)
p._asdict(), p._replace(y=5), p._fields, p._field_defaults, Point._make("ab"), copy.replace(p, x=0)
p._replace(z=1) ;; Point._make([1])
copy.copy(p), copy.deepcopy(Point([1], 2)), p.__getnewargs__()
Point.__doc__, Point.x.__doc__, Point.__module__, Point.__mro__, Point.__match_args__, Point.y
Point.x.__doc__ = "across"; Point.x.__doc__ ;; Point.x.__get__([]) ;; Point.y.__get__((1,))
Vector(3), Vector(1, 2).size(), Vector(1)._replace(y=1), describe(Point(0, 1))
describe(Point(5, 1))
namedtuple("A", [])(), namedtuple("A", ["a"])((1, 2)), namedtuple("A", "a,b  c")._fields
A = namedtuple("A", "a b c", defaults=[1, 2], module="m"); A(0), A(0, c=5), A._field_defaults, A
A.__new__.__defaults__ = (7, 8, 9); A() ;; A.__new__ = lambda cls, *items: items; A(1, 2, 3)
namedtuple("A", "a def a _b 1", rename=True)._fields ;; namedtuple("A", "a", defaults=[1, 2])
namedtuple("A", "a a") ;; namedtuple("A", "_a") ;; namedtuple("A", "if") ;; namedtuple("1", "")
namedtuple("A", ["a b"]) ;; namedtuple("A", [f"f{n}" for n in range(300)])(*range(300)).f299
""")
print(copy.copy(Vector(1)))
