"""Random well-formed programs that always end, and report all they do through show().

The templates are those of expressions.py. A line of BLOCK is some statements, and LOOP is the same
where `break` and `continue` are allowed.
"""
import random
import textwrap

from expressions import LITERALS, SORT_OF, Expressions, templates

SIMPLE = templates("""
    <=i> = <i> ;; <=i> = <i> ;; <=f> = <f> ;; <=n> = <n> ;; <=s> = <s>[:12] ;; <=l> = <l>[:6]
    <=d> = <d> ;; <=p> = <p> ;; <=o> = <o> ;; <=i> = <$i> ;; <=f> = <$f> ;; <=n> = <$i>
    <=n> = <$f> ;; <=s> = <$s> ;; <=l> = <$l> ;; <=i> = <=n> = <i>
    <=i> <+|-|^|&>= <i> ;; <=i> <+|->= <#i> ;; <=i> += 1 ;; <=i> <*|//|%>= <#i> ;; <=i> >>= 1
    <=f> <+|-|*|/>= <n> ;; <=n> <+|->= <n> ;; <=s> += <#s> ;; <=s> += <s>[:2] ;; <=l> += <p>
    <=i>, <=i> = <i>, <i> ;; <=i>, <=i> = <$i>, <$i> + <$i> ;; <=i>, <=n> = <p>
    <=i>, <=f>, <=n> = <$i>, <f>, <$n> ;; <=i>, *<=l> = <l>[:5] ;; (<=i>, <=i>), <=f> = <p>, <f>
    <$l>[<i> % 2] = <i> ;; <$l>[<0|-1>] <+|-|^>= <i> ;; <$l>[0], <$l>[-1] = <$l>[-1], <$l>[0]
    <$l>.append(<i>) ;; <$l>[1:2] = <p> ;; del <$l>[<0|-1|::2>] ;; <$l>.<sort|reverse>()
    <$d>[<i> % 5] = <i> ;; <$d>[<i> % 3] += <i> ;; <$d>.pop(<i> % 4, 0) ;; <$d>.update([<p>])
    <$o>.<v|w|z> = <i> ;; <$o>.<v|z> += <i> ;; del <$o>.<w|z> ;; <$o>.v, <$o>.w = <p>
    <A|B|C>.<z|w> = <i> ;; <A|B>.z += 1 ;; del <B|C>.<z|w|get> ;; <$o>.__class__ = <A|B|C>
    <A|B|C>.get = lambda self, e: e + <#i> ;; <$o>.get = <abs|f0> ;; vars(<$o>)['<v|w|z>'] = <i>
    <A|B|C>.w = property(lambda self: self.v + 1) ;; C.__bases__ = (<A|B>,)
    <A|B>.__getattr__ = lambda self, name: len(name) ;; <A|C>.__add__ = lambda self, e: e
    <B|C>.get = <staticmethod(abs)|classmethod(lambda c, e: c.z)>
    <B|C>.__bool__ = lambda e: False ;; globals()['<$i>'] = <i>
    globals()['<abs|len|sum>'] = lambda e: 4 ;; globals().pop('<abs|len|sum>', 0)
    globals().update(f1=<f0|f2>) ;; <f0|f1>.__defaults__ = (<n>,)
    globals().update({str(e): e for e in range(<9|40>)})
    show(<v>) ;; show(<v>, <v>) ;; show(<$i>, <$f>, <$n>) ;; show(<i>) ;; show(<n>) ;; <v>
    M.<v|z> = <i> ;; M.v += <i> ;; del M.z ;; M.get = <abs|f0|f1> ;; vars(M).update(z=<i>)
    <$o>[<i> % 9] = <i> ;; <$o>[<i> % 9] += <i> ;; <=o> -= <i> ;; <$o>.__dict__ = {'v': <i>}
    <A|B|C>.<__sub__|__lt__|__call__|__getitem__> = lambda self, e: f0(self.v)
    <B|C>.__setattr__ = lambda self, name, e: object.__setattr__(self, name, e + 1)
    <B|C>.__init__ = lambda self, v: setattr(self, 'v', -v) ;; del <B|C>.<__init__|__sub__>
    <f0|f1>.__code__ = f2.__code__ ;; <=i>, <=i> = <o> ;; exec('<i|j> = 1001', globals())
    assert <c>, <i>""")

YIELDS = templates("""
    yield <i> ;; yield from iter(<e>) ;; show((yield <$i>))
    show(<n> * 2 + ((yield <i>) or <n>))""")

COMPOUND = [textwrap.dedent(text).strip("\n") for text in """
    if <c>:
        BLOCK
    --
    if <c>:
        BLOCK
    elif <c>:
        BLOCK
    else:
        BLOCK
    --
    for <=i> in <e>:
        LOOP
    --
    for <=n> in <e>:
        LOOP
    else:
        BLOCK
    --
    for <=i>, <=n> in <enumerate(p)|zip(a[:3], b)|dict(d).items()|[p, p]>:
        LOOP
    --
    COUNTER = 1000
    while COUNTER != 1003<| and i>:
        COUNTER += 1
        LOOP
    --
    COUNTER = 0
    while True:
        if (COUNTER := COUNTER + 1) == 3:
            break
        LOOP
    --
    try:
        BLOCK
    except <ArithmeticError|(LookupError, NameError)|ValueError> as error:
        show(error, error.__context__, error.__cause__)
        BLOCK
    except Exception:
        <pass|raise|raise KeyError(i)|raise ValueError(j) from None>
    else:
        BLOCK
    --
    try:
        BLOCK
    finally:
        BLOCK
    --
    try:
        BLOCK
        raise <ValueError|KeyError|OverflowError>(<i>)
    except <ValueError|Exception>:
        BLOCK
    finally:
        show(sys.exception())
    --
    with Guard(<c>) as <=i><|, Guard(False)>:
        BLOCK
    --
    del <=i>
    try:
        BLOCK
    finally:
        i, j, k = <#i>, <#i>, <#i>
    --
    match <v>:
        case <0|1000|2.5|'a'|True>:
            BLOCK
        case [<=i>, *_] if <c>:
            BLOCK
        case {1: <=i>}:
            BLOCK
        case <A|B|C>(<|v=><=i>):
            BLOCK
        case <int|float>(<=n>):
            BLOCK
        case <_|str()|[]>:
            BLOCK
    """.split("    --\n")]

CLASSES = """\
import sys
M = type(sys)('M')
M.v, M.z, M.get = 1, 1000, abs
class Guard:
    def __init__(self, swallows): self.swallows = bool(swallows)
    def __enter__(self): return 1000
    def __exit__(self, kind, error, trace): return show(error, self.swallows)
class A:
    <pass|pass|__slots__ = ('v', '__dict__', '__weakref__')>
    __match_args__ = ('v',)
    z = <#i>
    def __init__(self, v): <self.v = v|self.v = self.w = v>
    def __repr__(self): return f'{type(self).__name__}({self.v})'
    def get(self, e): return self.v <+|-> e
    def __add__(self, e): return self.z + e
    __radd__ = __getitem__ = __call__ = get
    def __sub__(self, e): return self.v - int(e)
    def __mul__(self, e): return <NotImplemented|self.v|f0(self.v, e)>
    def __isub__(self, e): self.v -= e; return self
    def __neg__(self): return -self.v
    def __setitem__(self, key, e): self.v = key + e
    def __iter__(self): <yield self.v; yield 1000|return iter([self.v, 1])>
    def __lt__(self, e): return <show(self.v).__lt__(e)|NotImplemented|self.v % 2>
    __le__ = __gt__ = __ge__ = __lt__
class B(A):
    <w = 5|w = property(lambda self: 6)|__slots__ = ('w',)>
    def get(self, e): return super().get(e) + 1
    <pass|def __del__(self): show('del')>
class C(<A|B>):
    def __init__(self, v): self.w = 2; super().__init__(v)
    <pass|def __len__(self): return self.v % 2|def __radd__(self, e): return e>"""


def indented(lines):
    return ["    " + line for line in lines]


class Program(Expressions):
    def __init__(self, seed):
        super().__init__(random.Random(seed))
        self.kind = "module"  # or "function" or "generator"
        self.cells = set()  # the names that a nested function may declare nonlocal
        self.counters = 0

    def block(self, depth, in_loop, size=3):
        lines = []
        for _ in range(self.random.randint(1, size)):
            statement = self.statement(depth, in_loop)
            lines += self.guarded(statement) if self.chance(0.35) else statement
        return lines

    @staticmethod
    def guarded(lines):
        return ["try:", *indented(lines), "except Exception as error:", "    show(error)"]

    def statement(self, depth, in_loop):
        choose = self.random.choice
        if in_loop and self.chance(0.12):
            return [self.fill("if <c>: <break|continue>", 1)]
        if self.kind != "module" and self.chance(0.04):
            return [self.fill("if <c>: return <i>", 2)]
        if self.kind == "generator" and self.chance(0.25):
            return ["tick()", self.fill(choose(YIELDS), 2)]
        if depth > 1 and self.chance(0.06):
            return self.closure(depth)
        forms = COMPOUND if depth > 0 and self.chance(0.35) else SIMPLE
        while not self.can_fill(template := choose(forms)) or (
                "i, j, k =" in template and not self.assignable >= set("ijk")):
            pass
        self.counters += 1
        lines = []
        for line in template.replace("COUNTER", f"w{self.counters}").split("\n"):
            if (word := line.strip()) in ("BLOCK", "LOOP"):
                block = self.block(depth - 1, in_loop or word == "LOOP", 2)
                lines += [line[:-len(word)] + inner for inner in block]
            else:
                lines.append(self.fill(line, choose([1, 1, 2, 2, 3])))
        return lines

    def closure(self, depth):
        if self.chance(0.7):
            return self.function("inner", "function", depth - 1) + [
                self.fill("show(<$i> + inner(<i>), inner(<i>, <n>))", 1)]
        return self.function("inner", "generator", depth - 1) + [self.fill(line, 1) for line in (
            "running = inner(<i>)", "show(next(running, None))",
            "show(running.<send(j)|throw(ValueError(1))|close()|__next__()>)", "del running")]

    def function(self, name, kind, depth):
        outer = self.kind, self.assignable, self.cells
        roles = {"local": [], "global": [], "nonlocal": [], "free": []}
        for variable in sorted(SORT_OF.keys() - {"i", "n"}):
            role = self.random.choice(["local"] * 4 + ["global", "nonlocal", "nonlocal", "free"])
            if role == "nonlocal" and variable not in self.cells:
                role = "local"
            roles[role].append(variable)
        self.kind = kind
        self.cells = {"i", "n", *roles["local"], *roles["nonlocal"]}
        self.assignable = self.cells | set(roles["global"])

        body = [f"{role} {name}" for role in ("global", "nonlocal") for name in roles[role]]
        body.append("tick()")
        for variable in roles["local"]:
            maybe = "if i % 3: " if self.chance(0.03) else ""
            body.append(maybe + self.initial(variable))
        body += self.block(depth, False, 5)
        body.append(f"show({', '.join(sorted(self.cells & set('ijkxynms')))})")
        body.append(self.fill("yield <i>" if kind == "generator" else "return <i>", 2))
        self.kind, self.assignable, self.cells = outer
        heading = self.fill(f"def {name}(i, n=<#n><||, *rest|, *, e=0, **more>):", 0)
        return [heading, *indented(body)]

    def initial(self, name):
        return f"{name} = {self.random.choice(LITERALS[SORT_OF[name]])}"

    def text(self):
        lines = [self.fill(CLASSES, 0), *map(self.initial, SORT_OF)]
        lines += ["f0 = f1 = f2 = lambda i, n=0: i + 1", "g0 = g1 = lambda i, n=0: iter([i, 2])"]
        for name in self.random.sample(["f0", "f1", "f2", "g0", "g1"], 2):
            lines += self.function(name, "generator" if name[0] == "g" else "function", 2)
            call = self.fill(f"{name}(<i>, <n>)", 0)
            call = f"show(list({call}))" if name[0] == "g" else f"show({call})"
            lines += ["for _ in range(2):", *indented(self.guarded([call]))]
            lines += self.guarded(self.block(2, False))
        return "\n".join([*lines, f"show({', '.join(SORT_OF)})", ""])


def generate(seed):
    return Program(seed).text()
