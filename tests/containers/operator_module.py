import copy
import operator
from _lines import run

globals().update({name: getattr(operator, name) for name in operator.__all__})

for name in "add sub mul truediv floordiv mod pow lshift rshift and_ or_ xor".split():
    function, in_place = getattr(operator, name), getattr(operator, "i" + name.strip("_"))
    print(name, function(-7, 2), function(2 ** 62, 3), in_place(7, 2),
          getattr(operator, f"__{name.strip('_')}__") is function)

run("""
[f(1, 2) for f in (lt, le, eq, ne, gt, ge, is_, is_not)], add("a", "b"), iadd([1], "a")
add(1, "a")
add(1) ;; ?add(a=1, b=2) ;; floordiv(1, 0) ;; matmul(1, 2) ;; imatmul(1, 2) ;; ?neg()
?operator.__is__
[f(-2) for f in (abs, neg, pos, inv, invert, index, truth, not_, is_none, is_not_none)]
index(1.0)
index(Index(5)), concat([1], [2]), iconcat([1], "a"), contains("ab", "a") ;; concat(1, 2)
countOf("aba", "a"), indexOf("aba", "b") ;; indexOf("a", "b") ;; ?countOf(1, 1)
countOf(fails(), 1)
a = [1, 2]; setitem(a, 0, 5), delitem(a, 1), getitem(a, 0), a ;; call(max, 1, -2, key=abs)
?call()
length_hint([1]), length_hint(iter("ab")), length_hint(x for x in ""), length_hint(1, 5)
length_hint(1, "")
itemgetter(1)("ab"), itemgetter(-1, 0)([1, 2]), itemgetter("k")({"k": 1})
itemgetter(slice(1))((1, 2))
itemgetter(5)([]) ;; itemgetter() ;; itemgetter(1)() ;; itemgetter(1)([], x=1)
itemgetter(0, 5)("a")
attrgetter("real")(1), attrgetter("imag", "real.real")(2j) ;; attrgetter("real.x")(1)
attrgetter(1)
methodcaller("upper")("a"), methodcaller("split", "b", maxsplit=1)("abab") ;; methodcaller()
methodcaller(1)
methodcaller("x")(1) ;; itemgetter(1, "a"), attrgetter("a.b"), methodcaller("m", 1, k=[2])
copy.copy(itemgetter(1)), copy.deepcopy(attrgetter("a", "b")), copy.copy(methodcaller("m", 1, k=2))
""")
print(copy.copy(operator.add) is operator.add)
