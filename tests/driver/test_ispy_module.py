"""holders, inspect and pools. test_explain.py covers why."""
from support import Case

MODELS = "textbook 2.7 3.8 3.11 3.12 3.15".split()

# Puts x in random places and takes it out again. The model does not know of holders().
PROPERTY = """
import collections, functools, random, sys
from ispy import holders

class Plain: pass
class Slotted: __slots__ = "a", "b"

def paused(value):
    yield value

def with_attribute(owner, value):
    owner.a = value
    return owner

WRAPPERS = [
    lambda v: [v], lambda v: (v, v), lambda v: {"k": v}, lambda v: iter([v]), paused,
    lambda v: lambda: v, lambda v: lambda d=v: 0, lambda v: lambda *, d=v: 0,
    lambda v: with_attribute(Plain(), v), lambda v: with_attribute(Slotted(), v),
    lambda v: type("C", (), {"a": v}), lambda v: collections.deque([v]), lambda v: slice(v),
    lambda v: functools.partial(print, v), ValueError, lambda v: [v].append, staticmethod,
]

random.seed(1)
for make in list, Plain, lambda: int("5000"), lambda: float("2.5"), lambda: str(12345), set:
    x = make()
    kept = []
    for step in range(40):
        if kept and random.random() < 0.3:
            kept.pop(random.randrange(len(kept)))
        else:
            kept.append(random.choice(WRAPPERS)(random.choice(kept + [x, x, x])))
        names = holders(x)
        assert len(names) == sys.getrefcount(x) - 1, names
        assert "global x" in names and not any("built-in code" in name for name in names), names
print("adds up")
"""


class Holders(Case):
    def holders(self, source, *options):
        self.write("a.py", f"from ispy import holders\n{source}\n")
        return sorted(line.strip() for line in self.output(*options, "a.py").splitlines()[1:])

    def test_it_adds_up(self):
        self.write("a.py", PROPERTY)
        for model in MODELS:
            self.assertEqual(self.output("--model", model, "a.py"), "adds up\n")

    def test_it_adds_up_for_constants_and_small_ints(self):
        source = ("import sys, ispy\nfor x in 5000, 2.5, 'é é', (1, 2.5), 7:\n"
                  "    print(len(ispy.holders(x)) - sys.getrefcount(x))\n")
        for model in "textbook", "2.7", "3.8":
            self.assertEqual(self.output("--model", model, "-c", source), "-1\n" * 5)

    def test_containers(self):
        source = ("x = object()\nd = {'k': x, x: [0, (x,)], 2: {x}}\nit = iter(d[x])\n"
                  "print(holders(x))")
        self.assertEqual(self.holders(source),
                         ["d['k']", "d[<object>][1][0]", "global x", "item of d[2]", "key of d"])

    def test_attributes(self):
        source = ("import math\nclass A:\n    __slots__ = 's',\n    def m(self): pass\n"
                  "class B(A): pass\nx = B()\nx.s = x.me = A.c = math.extra = x\nm = x.m\n"
                  "y = B()\nvars(y)['v'] = x\nprint(holders(x))")
        self.assertEqual(self.holders(source), ["A.c", "global x", "m.__self__", "math.extra",
                                                "x.me", "x.s", "y.v"])

    def test_functions(self):
        source = ("def outer(v):\n    return lambda: v\ndef gen(w):\n    yield\n"
                  "x = []\ndef f(a, b=x):\n    for _ in a:\n        print(holders(a))\n"
                  "x.append(0)\nc, g = outer(x), gen(x)\nf(x)")
        self.assertEqual(self.holders(source),
                         ["closure variable v of a lambda", "default b of f()", "global x",
                          "iterator of a loop in f()", "local a of f()", "local b of f()",
                          "local w of gen(), paused in g"])

    def test_classes_and_exceptions(self):
        source = ("class A: pass\nclass B(A): pass\na = A()\ntry:\n    raise KeyError(A)\n"
                  "except KeyError as e:\n    class C:\n        v = A\n        print(holders(A))")
        self.assertEqual(self.holders(source),
                         ["A.__mro__[0]", "B.__bases__[0]", "B.__mro__[1]", "class of a",
                          "e.args[0]", "global A", "variable v of class C"])

    def test_constants(self):
        source = "def m():\n    return 5000\nx = m()\nprint(holders(x))"
        self.assertEqual(self.holders(source),
                         ["constant of m()", "global x", "syntax tree of the running code"])

    def test_calls_follow_the_model(self):
        source = "def f(a):\n    print(holders(a))\ndef g(b):\n    f(b)\ng([])"
        self.assertEqual(self.holders(source), ["local a of f()", "local b of g()"])
        self.assertEqual(self.holders(source, "--model", "3.14"), ["local b of g()"])
        self.assertEqual(len(self.holders(source, "--model", "3.8")), 4)

    def test_dead_cycles_and_long_chains(self):
        source = ("x = []\ncycle = [x]\ncycle.append(cycle)\ndel cycle\nchain = x\n"
                  "import gc\ngc.disable()\nfor _ in range(20000):\n    chain = [chain]\n"
                  "print(holders(x))")
        self.assertEqual(self.holders(source),
                         ["(a list with no name)[0]", "..." + "[0]" * 13, "global x"])

    def test_the_prompt_keeps_no_reference_in_a_result(self):
        typed = "from ispy import *\nx = []\nwhy(x, x)\ninspect(x)\nholders(x)\nx\nholders(x)\n"
        self.assertRegex(self.output("-qi", stdin=typed),
                         r"1 reference:\n    global x\n\[\]\n2 references:\n.*\n    built-in _\n$")


class Inspect(Case):
    def test_attributes_agree_with_sys(self):
        source = ("import sys, ispy\nfor x in 7, 5000, 2.5, 'a', 'ab' * 900, [], None, int:\n"
                  "    facts = ispy.inspect(x)\n    del facts\n    count = ispy.inspect(x).count\n"
                  "    assert count == sys.getrefcount(x), x\n    facts = ispy.inspect(x)\n"
                  "    assert (facts.address, facts.size) == (id(x), sys.getsizeof(x))\n"
                  "    print(facts.home)\n")
        self.assertRegex(self.output("-c", source),
                         r"small ints\n.*int block\n.*heap\n.*character cache\n.*malloc\n.*heap\n"
                         r".*static data\n.*static data\n")

    def test_a_string(self):
        source = ("import sys, ispy\ns = chr(0x4e32) * 2\nprint(ispy.inspect(s))\n"
                  "s = sys.intern(s)\nfacts = ispy.inspect(s)\n"
                  "print(facts.width, facts.hash == hash(s), facts.interned)\nprint(facts)")
        self.assertRegex(self.output("--model", "3.12", "-c", source),
                         r"(?s)^str '串串'.*2 bytes per.*not computed.*interned  no\n2 True True\n"
                         r".*interned  mortal\n$")


class Pools(Case):
    def test_the_head_of_the_free_list_is_the_next_int(self):
        typed = ("from ispy import pools\nn = 5000\naddress = str(id(n))\ndel n\n"
                 "'head ' + address in str(pools())\nm = 6000\nstr(id(m)) == address\n")
        self.assertEqual(self.output("-qi", stdin=typed), "True\nTrue\n")

    def test_the_picture_follows_the_ints(self):
        source = ("from ispy import pools\nitems = list(range(5000, 5100))\ndel items[::2]\n"
                  "print(pools())\nitems = list(range(5000, 15000))\nprint(pools().int_blocks)")
        self.assertRegex(self.output("-c", source),
                         r"(?s)-5 to 256.*256 latin-1.*(#\.){20}.*\^.*more rows.*more blocks")

    def test_the_intern_table_shows_the_programs_strings(self):
        source = "import ispy\na = 'one copy'\nb = intern(str(12) + ' é')\nprint(ispy.pools())"
        self.assertRegex(self.output("-c", source), "(?s)(?=.*'one copy')(?=.*'12 é')")
