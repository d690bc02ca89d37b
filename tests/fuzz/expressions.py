"""Random expressions of a wanted type, for statements.py.

A name always holds one sort of value, so most expressions succeed. No value can double in size at
a step: one factor of a product is bounded, and text and lists are cut short when they are stored.

In a template, <i> is an int expression, <$i> an int variable, <=i> one that may be assigned, and
<a|b> a choice of texts.
"""
import re

NAMES = {"i": "ijk", "f": "xy", "n": "nm", "s": "st", "l": "ab", "d": "d", "p": "p", "o": "oq"}
SORT_OF = {name: sort for sort, names in NAMES.items() for name in names}

LITERALS = {
    "i": """0 1 1 2 3 5 7 10 (-1) (-2) (-5) (-6) 255 256 257 1000 1024 1025 65537 (-70000)
        2147483647 4294967296 9007199254740993 4611686018427387904 9223372036854775807
        (-9223372036854775808) 9223372036854775808 (10**25) (-3**50)""".split(),
    "f": "0.0 (-0.0) 0.5 1.0 2.0 (-1.5) 0.1 3.25 1e-7 1e16 1e308 9007199254740992.0 7.75".split(),
    "n": "True False 3 1000 2.5 (-1) 1e3".split(),
    "s": "'' 'a' 'ab' 'Hello' '12' 'é' 'a,b,c' 'ж€' 'x😀'".split(),
    "l": "[] [1] [3,1,2] [1000,-5,7,7] [0,1,2,3,4,5]".split(),
    "d": "{} {1:2} {0:5,1:1000,2:7}".split(),
    "p": "(1,2) (0,0) (1000,-3)".split(),
    "o": "A(1) B(2) C(300)".split(),
}


def templates(text):
    return re.split(r"\s*;;\s*|\s*\n\s*", text.strip())


FORMS = {
    "i": templates("""
        (<i> <+|-> <i>) ;; (<i> <+|-> <i>) ;; (<i> <+|-> <i>) ;; (<$i> <+|-|&|^> <$i>)
        (<i> * <#i>) ;; (<i> % <97|4294967311|-1000> * <i>) ;; (<i> <//|%> <i>)
        (<i> <//|%> <2|7|-3|1000|-1>) ;; (<i> <&|^> <i>) ;; (<i> | <i>) ;; (<-|+><i>)
        (~int(<i>)) ;; (<i> >> <1|3|63|64>) ;; (<i> << (<i> & 63)) ;; ((<i> % 1000) ** <0|2|3|9>)
        (<i> if <c> else <i>) ;; (<i> <and|or> <i>) ;; (<=i> := <i>) ;; (<$i> + (<=i> := <i>))
        len(<s>) ;; len(<l>) ;; len(<d>) ;; abs(<i>) ;; <min|max>(<i>, <i>) ;; sum(<l>)
        int(<f>) ;; round(<f>) ;; <p>[<0|1|-1>] ;; <$l>[<0|-1>] ;; <l>[<i> % 3 - 1]
        <$d>[<i> % 3] ;; <d>.get(<i> % 4, <i>) ;; <$d>.setdefault(<i> % 5, <i>) ;; <$l>.pop()
        <o>.v ;; <$o>.v ;; <$o>.<w|z> ;; <o>.get(<i>) ;; <A|B|C>.z ;; (<o> + <i>) ;; (<i> + <o>)
        <o>[<i>] ;; <f0|f1|f2>(<i>, <n>) ;; <f0|f1|f2>(<i>) ;; <f0|f1>(n=<n>, i=<i>)
        <f0|f1>(*<p>) ;; <f0|f2>(<i>, **{'n': <n>}) ;; show(<i>) ;; <s>.<find|count>(<s>)
        next(<g>, <i>) ;; sum(<g>) ;; hash(<p>) ;; divmod(<i>, <i>)[<0|1>] ;; int(<c>)
        <lambda> ;; <lambda> ;; M.<v|z> ;; M.get(<i>) ;; <A|B>.get(<o>, <i>) ;; (<o> <-|*> <n>)
        <o>(<i>) ;; <o>.get(e=<i>) ;; (<i>).<real|bit_length()> ;; ord(<s>[<i> % 2]) ;; (-<o>)
        (<$l>[<i> % 2] + <$l>.pop()) ;; (<$i> + f0(<$i>) + <$i>) ;; <d>[<$i> - <$i>]"""),
    "f": templates("""
        (<f> <+|-|*|/> <f>) ;; (<f> <+|-|*|/> <n>) ;; (<n> <+|-|*> <f>) ;; (<$f> * <$f> + <$f>)
        (<n> / <n>) ;; (<i> / <3|-7|1000>) ;; (<f> <//|%> <n>) ;; (-<f>) ;; abs(<f>) ;; float(<i>)
        (<f> ** 2) ;; round(<f>, <1|3|-1>) ;; (<f> if <c> else <f>) ;; (<=f> := <f>)
        (<$f> - (<=f> := <f>)) ;; <min|max>(<f>, <f>) ;; sum([<f>, <n>, <f>]) ;; show(<f>)
        (abs(<f>) ** 0.5) ;; (<n> * 1j + <f>).<real|imag>"""),
    "n": templates("""
        <i> ;; <f> ;; <i> ;; <f> ;; (<n> <+|-> <n>) ;; (<n> * <#n>) ;; (<n> <//|%> <n>)
        (<n> <<COMPARE>> <n>) ;; (<=n> := <n>) ;; (<n> <and|or> <n>) ;; (<$n> + <$n> - <$n>)"""),
    "c": templates("""
        (<i> <<COMPARE>> <i>) ;; (<n> <<COMPARE>> <n>) ;; (<f> <<COMPARE>> <n>)
        (<i> <<COMPARE>> <n> <<COMPARE>> <i>) ;; (<s> <<COMPARE>> <s>) ;; (<l> <<COMPARE>> <l>)
        (<p> <<COMPARE>> <p>) ;; (<c> <and|or> <c>) ;; (not <c>) ;; (<i> % <2|3>) ;; <n> ;; <l>
        <s> ;; <o> ;; (<i> <in|not in> <l>) ;; (<i> % 4 <in|not in> <d>) ;; (<s> in <s>)
        (<i> in {1, 2, 1000}) ;; (<$o> <is|is not|==> <$o>) ;; (<$l> <is|is not> <$l>)
        isinstance(<n>, <int|float|(bool, float)>) ;; isinstance(<o>, <A|B|C>) ;; <any|all>(<g>)
        hasattr(<o>, '<v|w|z>') ;; (<d>.get(<i> % 3) <is|is not> None)
        (<o> <<COMPARE>> <n>) ;; (<n> <<COMPARE>> <o>) ;; (<i> in <o>)
        (<p> in {<p>: 0, (1, 2): 1})"""),
    "s": templates("""
        (<s> + <s>) ;; (<s> * (<i> % 3)) ;; str(<n>) ;; repr(<v>) ;; <s>[<i> % 3 - 1]
        <s>[<1:|:-1|::2|::-1|1:3>] ;; <s>.<upper|lower|strip|title>() ;; <s>.replace(<s>, 'ü')
        f'{<$n>}-{<$s>!r:^7}' ;; f'{<$f>:<.2f|g|10.3e>}{<$i>:<,|x|+5>}' ;; f'{<$i> + 1 = }'
        ('%d %s' % (<i>, <v>)) ;; '{}:{}'.format(<n>, <s>) ;; <s>.join(map(str, <l>))
        (<s> if <c> else <s>) ;; (<=s> := <s>[:9]) ;; type(<v>).__name__"""),
    "l": templates("""
        [<i>, <i>] ;; [<i>, *<l>, <i>] ;; (<l> + <l>) ;; (<l> * 2) ;; <l>[<1:|:-1|::2|::-1>]
        sorted(<l>) ;; sorted(<l>, key=<abs|f0|lambda e: e % 3>, reverse=<True|False>)
        list(<g>) ;; list(<d><|.values()>) ;; list(<p>) ;; [<comprehension>] ;; [<comprehension>]
        <l>[<i> % 3:<i> % 5] ;; <l>[<$i>:<$i> - 1] ;; list(<o>) ;; sorted({<comprehension>})
        (<l> or <l>)"""),
    "d": templates("""
        {<i> % 3: <i>, <i> % 4: <i>} ;; {**<d>, 1: <i>} ;; (<d> | <d>) ;; dict(enumerate(<l>))
        {(<$i> + <$i>) % 5: <comprehension>} ;; dict([<p>, <p>])"""),
    "p": templates("(<i>, <i>) ;; divmod(<i>, 7) ;; <p>[::-1] ;; (*<p>,) ;; max(<p>, <p>)"),
    "o": templates("<A|B|C>(<i>) ;; (<o> if <c> else <o>) ;; type(<o>)(v=<i>) ;; <$o>"),
    "g": templates("""
        iter(<l>[:4]) ;; iter(<p>) ;; iter(range(<i> % 4)) ;; <g0|g1>(<i>) ;; <g0|g1>(<i>, <n>)
        (<comprehension>) ;; map(<abs|f1>, <p>) ;; reversed(<l>[:3]) ;; filter(None, <g>)"""),
    "e": templates("""
        range(<2|3>) ;; range(<255, 259|1023, 1027|5, -9, -4>) ;; <l>[:3] ;; <p> ;; <g> ;; <g>
        range(9223372036854775805, 922337203685477580<7|9>) ;; list(<d>)[:3] ;; iter(<o>)"""),
    "v": templates("<i> ;; <f> ;; <n> ;; <s> ;; <l> ;; <d> ;; <p> ;; <o> ;; <c>"),
}

HOLE = re.compile(r"<<COMPARE>>|<([$=#]?[a-z]|lambda|comprehension|[^<> ][^<>]*\|[^<>]*|\|[^<>]*)>")


class Expressions:
    def __init__(self, random):
        self.random = random
        self.assignable = set(SORT_OF)  # the names that the current scope binds
        self.allows_walrus = True

    def chance(self, probability):
        return self.random.random() < probability

    def targets(self, sort):
        return [name for name in NAMES[sort] if name in self.assignable]

    def can_fill(self, template):
        return ((self.allows_walrus or ":=" not in template)
                and all(map(self.targets, re.findall("<=(.)>", template))))

    def fill(self, template, depth):
        return HOLE.sub(lambda hole: self.fill_hole(hole[1], depth), template)

    def fill_hole(self, hole, depth):
        choose = self.random.choice
        if hole is None:
            return choose(["<", "<=", "==", "!=", ">", ">="])
        if "|" in hole:
            return choose(hole.split("|"))
        if hole in ("lambda", "comprehension"):
            return self.nested_scope(hole, depth)
        if len(hole) == 1:
            return self.expression(hole, depth)
        mark, sort = hole
        return choose({"$": NAMES[sort], "#": LITERALS[sort], "=": self.targets(sort)}[mark])

    def expression(self, sort, depth):
        if sort in NAMES and (depth <= 0 or self.chance(0.2)):
            # Not as `self`: what super() then raises in CPython depends on how warm the code is.
            if self.chance(0.002) and sort != "o":
                return "[None][0]"
            if self.chance(0.7):
                return self.random.choice(NAMES[sort])
            return self.random.choice(LITERALS[sort])
        while not self.can_fill(template := self.random.choice(FORMS[sort])):
            pass
        return self.fill(template, depth - 1)

    def nested_scope(self, kind, depth):
        """A lambda or a comprehension, whose variable may hide one of the scope around it."""
        allowed, self.allows_walrus = self.allows_walrus, False
        # Every function has a local `i`. CPython 3.15 mishandles hiding a name that is free.
        name = "i" if kind == "lambda" or self.chance(0.6) else "E"
        if kind == "lambda":
            text = self.fill(f"(lambda {name}<|, m=1.5>: <i>)(<i>)", depth)
        else:
            loops = self.fill(f"for {name} in <e>", depth)
            if self.chance(0.2):
                loops += self.fill(" for F in <p>", depth)
            self.allows_walrus = allowed and name == "E"
            text = self.fill(f"{name} <+|-|^> <i> ", depth) + loops
            if self.chance(0.3):
                text += self.fill(" if <c>", depth)
        self.allows_walrus = allowed
        return text
