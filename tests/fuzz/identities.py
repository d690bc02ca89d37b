"""Random programs that look at numbers through `is`, id() and sys.getrefcount().

Whatever the VM skips must stay invisible to them. They print each address as @ADDRESS.
"""
import random

from expressions import Expressions, templates

OPERANDS = "<i|j|k|i|j|x|y|3|250|1000|70000|2.5|box[0]|box[-1]>"
VARIABLE = "<i|j|k|x|y>"

STEPS = templates("""
    V = V ;; V = O ;; V = V = N ;; V = N ;; V = N ;; V = N <+|-> O ;; V <+|->= O ;; V += 1
    V, V = V, N ;; V = (V := N) + V ;; V = <same|next_up>(N) ;; V = same(V) ;; V = <+|->V
    V = <abs|int|float>(V) ;; box.append(V) ;; box[0] = N ;; box[-1] += O ;; box[0] = V
    V = box[0] ;; box[1:] = [] ;; V = N if N > O else V ;; V = sum(box) ;; V = max(V, N)
    for V in range(<254, 259|1022, 1027>): <pass|box.append(i)|j = i|k += i|print(i is j)>
    for _ in range(3): V += O
    print(V is V) ;; print(V is box[0]) ;; print(V is N) ;; print(V is same(V)) ;; print(V, V)
    print(count(V)) ;; print(count(V), count(box[0])) ;; print(count(N)) ;; print(counted(V))""")

LOOKS = templates("""
    print(f'@{id(V)}') ;; print(f'@{id(V)} @{id(V)}') ;; print(f'@{id(N)}')
    print(id(N) == id(N)) ;; print(N + (id(V) == id(V)), f'@{id(V)}')
    print(f'@{id(box[0])}') ;; old = id(V); V += O; print(old == id(V))""")

OPENING = """\
from sys import getrefcount as count
def same(value): return value
def next_up(value): return value + 1
def counted(value): return count(value)
"""


def generate(seed):
    maker = Expressions(random.Random(seed))
    choose = maker.random.choice
    # The first id() ends box skipping, so it comes late, if at all.
    templates = [choose(STEPS) for _ in range(maker.random.randrange(30))]
    if maker.chance(0.7):
        templates += [choose(choose([STEPS, LOOKS])) for _ in range(20)]
    lines = ["i, j, k, x, y, box = 1000, 255, 5000, 1.5, 1e3, [2000]"]
    for template in templates:
        template = template.replace("N", "(O <+|-|+|-|*> 2 <+|-> O)" if maker.chance(0.3)
                                    else "(O <+|-> O)")
        lines.append(maker.fill(template.replace("O", OPERANDS).replace("V", VARIABLE), 0))
    if maker.chance(0.75):
        lines = ["def main():", *("    " + line for line in lines), "main()"]
    return OPENING + "\n".join(lines) + "\n"
