"""--explain and ispy.why: the tag, the reason, and that the program notices nothing."""
import json
import re

from support import ROOT, Case

POOLS = "def m():\n    return 5000\n\ndef n():\n    return 5000\n\na, b = m(), n()"

# Each program leaves a and b. Then come their tag, and the models that it is tried under.
TAGS = [
    ("a = b = None", "singleton", "textbook 2.7"),
    ("a, b = tuple([]), ()", "singleton", "textbook 3.15"),
    ("a, b = 'x'[1:], ''", "singleton", "textbook 3.8"),
    ("a, b = frozenset(), frozenset([])", "singleton", "2.7 3.8"),
    ("a, b = frozenset(), frozenset([])", "computed", "textbook 3.10"),
    ("a, b = 256, int('256')", "small-int", "textbook 2.7 3.15"),
    ("a, b = 1000, int('1000')", "small-int", "3.15"),
    ("a, b = 1000, int('1000')", "computed", "textbook 3.14"),
    ("a, b = chr(200), '\\xc8'", "char-cache", "textbook 3.12"),
    ("a, b = b'xy'[:1], b'x'", "char-cache", "textbook 3.12"),
    ("a, b = 'A'.lower(), 'a'", "char-cache", "textbook"),
    ("a, b = 'A'.lower(), 'a'", "computed", "2.7 3.15"),
    ("a, b = 'spam', eval('\"spam\"')", "interned", "textbook 2.7 3.15"),
    ("a, b = intern('é' + str(1)), intern('é1')", "interned", "textbook 3.8"),
    ("a, b = 'a b', eval('\"a b\"')", "interned", "textbook"),
    ("a, b = 'a b', eval('\"a b\"')", "separate-pools", "3.6 3.15"),
    ("a = 5000\nb = 5000", "constant-pool", "textbook 2.7 3.15"),
    ("a = 2.5\nb = (1, 2.5)[1]", "constant-pool", "textbook 3.8"),
    (POOLS, "constant-pool", "3.8 3.15"),
    (POOLS, "separate-pools", "textbook 2.7 3.7"),
    ("a = 5000\nb = a", "alias", "textbook 3.15"),
    ("a = b = []", "alias", "textbook 2.7"),
    ("a, b = [5000 for _ in 'ab']", "alias", "textbook 3.6"),
    ("a, b = 5000, 5001", "different-values", "textbook 3.15"),
    ("a, b = 5000, 5000.0", "different-values", "textbook 2.7"),
    ("a, b = 0.0, -0.0", "different-values", "textbook 3.8"),
    ("a, b = [[1]], [[2]]", "different-values", "textbook 3.8"),
    ("a, b = {1: 2}, {2: 1}", "different-values", "textbook 3.8"),
    ("a, b = 2 ** 200, 2 ** 200 + 1", "different-values", "textbook 3.8"),
    ("a, b = 1j, 2j", "different-values", "textbook"),
    ("a, b = object(), object()", "different-values", "textbook 3.8"),
    ("a, b = len, abs", "different-values", "textbook"),
    ("a, b = [1], [1]", "mutable", "textbook 3.15"),
    ("a, b = {1: 2, 3: 4}, {3: 4, 1: 2}", "mutable", "textbook 2.7"),
    ("a, b = {1, 9}, {9, 1}", "mutable", "textbook"),
    ("a, b = bytearray(3), bytearray(3)", "mutable", "textbook"),
    ("a, b = [], []\na.append(a)\nb.append(b)", "mutable", "textbook"),
    ("class P: pass\na, b = P(), P()", "mutable", "textbook 3.15"),
    ("class P: pass\na, b = P(), P()\na.x, b.x = 1, 2", "different-values", "textbook"),
    ("a = 50 * 100\nb = 50 * 100", "separate-pools", "2.7 3.6"),
    ("a, b = 5000, 5000", "separate-pools", "3.7"),
    ("a = 5000\nb = [5000 for _ in 'x'][0]", "separate-pools", "3.6 3.7"),
    ("a, b = float('2.5'), 2.5", "computed", "textbook 3.15"),
    ("a, b = ([],), ([],)", "computed", "textbook 3.15"),
    ("a, b = range(3), range(3)", "computed", "textbook"),
    ("class P:\n    def m(self): pass\np = P()\na, b = p.m, p.m", "computed", "textbook 2.7"),
]


class Explaining(Case):
    def explained(self, source, *options):
        self.write("demo.py", source + "\n")
        done = self.ispy("--explain", *options, "demo.py")
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stderr

    def headings(self, source, *options):
        return re.findall(r"(?m)^\S.* -> .*", self.explained(source, *options))


class Tags(Explaining):
    def test_each_tag(self):
        for source, tag, models in TAGS:
            same = tag in "singleton small-int char-cache interned constant-pool alias".split()
            for model in models.split():
                with self.subTest(source=source, model=model):
                    text = self.explained(f"{source}\na is b", "--model", model)
                    self.assertIn(f": a is b -> {same} [{tag}]\n    ", text)

    def test_why_agrees(self):
        for source, tag, models in TAGS:
            self.write("demo.py", f"{source}\nfrom ispy import why\nanswer = why(a, b)\n"
                                  "print(answer.rule, answer.same == (a is b))")
            self.assertEqual(self.output("--model", models.split()[-1], "demo.py"),
                             f"{tag} True\n", source)

    def test_address_reuse(self):
        for model in "textbook", "2.7", "3.15":
            self.assertEqual(self.headings("id([1]) == id([2])", "--model", model),
                             ["demo.py:1: id([1]) == id([2]) -> True [address-reuse]"])

    def test_an_id_kept_in_a_variable(self):
        source = "a = int('5000')\nold = id(a)\nb = id(a)\ndel a\nc = int('5000')\nold != id(c)"
        self.assertEqual(self.headings(source),
                         ["demo.py:6: old != id(c) -> False [address-reuse]"])

    def test_ids_of_living_objects(self):
        source = "a = b = []\nc = []\nid(a) == id(b)\nid(a) == id(c)\n1 == 1"
        self.assertEqual(self.headings(source),
                         ["demo.py:3: id(a) == id(b) -> True [alias]",
                          "demo.py:4: id(a) == id(c) -> False [mutable]"])


class Reasons(Explaining):
    def test_separate_pools(self):
        self.assertEqual(
            self.explained(POOLS + "\na is b"),
            "demo.py:8: a is b -> False [separate-pools]\n"
            "    Both are the constant 5000, but from different code units: "
            "m() line 2 and n() line 5.\n"
            "    Each function has its own constants here. "
            "From CPython 3.8 a whole script shares them.\n")

    def test_computed_names_the_line(self):
        text = self.explained("def f(n):\n    return n + 1\na = 5001\nb = f(5000)\na is b")
        self.assertIn("a is the constant written on line 3.", text)
        self.assertIn("b was computed in f() line 2, by n + 1.", text)

    def test_a_string_that_grew_in_place(self):
        text = self.explained("a = str(12)\na += '3'\nb = '123'\na is b")
        self.assertIn("a was computed on line 2, by a += '3'.", text)

    def test_an_item_was_computed_with_its_container(self):
        text = self.explained("items = list(range(5000, 5002))\na = items.pop()\na is int('5001')")
        self.assertIn("a was computed on line 1", text)

    def test_folding_limits(self):
        for expression, model, limit in [("'a' * 4097", "textbook", "limit of 4096"),
                                         ("'a' * 21", "3.6", "limit of 20"),
                                         ("(0,) * 257", "3.15", "limit of 256"),
                                         ("2 ** 100", "3.8", "limit of 128 bits")]:
            source = f"a = {expression}\nb = {expression}\na is b"
            self.assertIn(limit, self.explained(source, "--model", model))
        self.assertNotIn("limit", self.explained("n = 4097\n'a' * n is 'a' * n"))

    def test_same_object_back(self):
        self.assertIn("t[:], on line 2, gave back", self.explained("t = (1, [])\nu = t[:]\nt is u"))

    def test_says_where_no_cpython_agrees(self):
        for source in ("a = 'a b'\nb = eval('\"a b\"')", "a, b = 'A'.lower(), 'a'",
                       "a, b = str(7), '7'", "a, b = 'a b', intern(' '.join('ab'))"):
            self.assertIn("No CPython", self.explained(source + "\na is b"))
        for source in ("a = 'ab'\nb = eval('\"ab\"')", "a, b = chr(97), 'a'", "a, b = 'a b', 'a b'",
                       "a, b = intern('a b'), intern(eval('\"a b\"'))"):
            self.assertNotIn("No CPython", self.explained(source + "\na is b"))

    def test_other_releases_small_ints(self):
        source = "a, b = int('1000'), int('1000')\na is b"
        self.assertIn("CPython 3.15 caches it", self.explained(source))
        self.assertIn("only from 3.15", self.explained(source, "--model", "3.15"))
        self.assertIn("No CPython caches",
                      self.explained("a = b = -99\na is b", "-Xsmall_ints=-99:0"))

    def test_a_module_is_named(self):
        self.write("other.py", "a = 5000\n")
        self.assertRegex(self.explained("from other import a\nb = 5000\na is b"),
                         r"line 1 of \S*other\.py and line 2")

    def test_why_knows_code_that_was_compiled_before_its_import(self):
        self.write("asker.py", "from ispy import why\n")
        self.write("demo.py", POOLS + "\nfrom asker import *\nprint(why(a, b))")
        self.assertRegex(self.output("demo.py"), r"separate-pools.*\n.*m\(\) line 2.*\n.*function")
        self.write("demo.py", "a = 5000\nb = eval('5000')")
        self.assertIn("separate-pools",
                      self.output("-i", "demo.py", stdin="import ispy\nispy.why(a, b)\n"))

    def test_why_knows_earlier_inputs(self):
        typed = ("a = 5000\nb = 5000\nc = 'a' * 4097\nd = 'a' * 4097\n"
                 "from ispy import why\nwhy(a, b)\nwhy(c, d)\n")
        self.assertRegex(self.output("-qi", stdin=typed),
                         r"(?s)^False \[separate-pools\].*input 1 \(a = 5000\) and input 2.*"
                         r"False \[computed\].*input 3.*input 4.*limit of 4096")


class Places(Explaining):
    def test_once_for_each_place_and_reason(self):
        source = "for n in range(250, 270):\n    n is not int(str(n))\n    n is n"
        self.assertEqual(self.headings(source),
                         ["demo.py:2: n is not int(str(n)) -> False [small-int]",
                          "demo.py:3: n is n -> True [small-int]",
                          "demo.py:2: n is not int(str(n)) -> True [computed]",
                          "demo.py:3: n is n -> True [alias]"])

    def test_source_that_is_compiled_twice_is_one_place(self):
        source = ("a = []\nfor n in 0, 1:\n    try:\n        try:\n            1 / n\n"
                  "        finally:\n            a is a\n    except Exception:\n        pass\n"
                  "while a is not a.append(0) and len(a) < 3:\n    pass")
        self.assertEqual(len(self.headings(source)), 2)

    def test_a_chain_is_explained_link_by_link(self):
        self.assertEqual(self.headings("a = b = []\nc = [1]\nif a is b is c: pass"),
                         ["demo.py:3: a is b -> True [alias]",
                          "demo.py:3: b is c -> False [different-values]"])

    def test_quiet_about_keyword_constants_and_the_library(self):
        self.assertEqual(self.explained(
            "import copy, enum\nx = None\nx is None, x is not True, False is x, None is [x][0]\n"
            "if x is None and x is not False: copy.deepcopy([enum.Enum('E', 'a b').a])"), "")

    def test_quiet_about_the_compilers_own_tests(self):
        self.assertEqual(self.explained(
            "for x in None, True, {1: 2}, 5:\n    match x:\n        case None | True: pass\n"
            "        case {1: y}: pass\n        case int(z): pass\n"
            "try: raise KeyError\nexcept* KeyError: pass"), "")

    def test_the_answer_is_that_of_the_source(self):
        source = ("a = []\nif not a is a: pass\nnot (a is not a)\n"
                  "assert (a if a else a) is (a or a)\n"
                  "x = (a\n     is\n     a)\n[a is a for _ in 'ab']\nf'{a is a}'")
        self.assertEqual([line.partition(": ")[2] for line in self.headings(source)],
                         ["a is a -> True [alias]", "a is not a -> False [alias]",
                          "(a if a else a) is (a or a) -> True [alias]",
                          *["a is a -> True [alias]"] * 3])

    def test_switching_in_a_script(self):
        done = self.ispy("-c", "import ispy\ndef f(a): return a is a\nf(1)\nispy.explain()\nf([])\n"
                               "f is f\nispy.explain(False)\nf(())")
        self.assertEqual(re.findall(r"(?m)^\S.*", done.stderr),
                         ["<string>:2: a is a -> True [alias]",
                          "<string>:6: f is f -> True [alias]"])

    def test_large_and_deep_objects_in_a_loop(self):
        source = ("a, b = [0] * 300000, [0] * 300000\nc = d = None\n"
                  "for _ in range(20000):\n    c, d = [c], [d]\n    a is b, c is d")
        self.assertEqual(len(self.headings(source)), 2)


class Unnoticed(Explaining):
    def test_no_user_code_runs(self):
        self.write("demo.py", "class Loud:\n    __eq__ = __repr__ = __hash__ = __len__ = print\n"
                              "a, b = Loud(), Loud()\na is b, [a] is [b], id(a) == id(b)\n")
        self.assertEqual(self.output("--explain", "demo.py"), "")

    def test_the_identity_cases_print_the_same(self):
        for case in json.loads((ROOT / "tests/identity/cases.json").read_bytes())["cases"]:
            self.write("demo.py", "\n".join(case["source"]) + "\n")
            plain, explained = (re.sub(r"\d{7,}", "address", self.ispy(*options, "demo.py").stdout)
                                for options in ([], ["--explain"]))
            self.assertEqual(plain, explained, case["name"])
