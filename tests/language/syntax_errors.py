"""Each mistake's message and place."""
SOURCES = r"""
x = (1,¶y = 2 ‖ x = [1, 2) ‖ x = (¶1] ‖ x = 1) ‖ 'abc ‖ '''abc¶ ‖ 'abc\' ‖ x = 1 \ 2 ‖ a $ b
x = 1 +
1abc ‖ 0x ‖ 0o8 ‖ 0b12 ‖ 1__0 ‖ 012 ‖ ub'' ‖ b'é' ‖ 'a' b'b' ‖ '\x4' ‖ b'\x4' ‖ '\U00110000'
x = “a”
 x = 1 ‖ if x:¶pass ‖ if x:¶  a¶ b ‖ if x:¶→a¶        b ‖ def f():¶class C: pass ‖ try:¶ a¶b
if x¶ pass ‖ while x = 1: pass ‖ if a.b = 1: pass ‖ if x: pass¶else x: pass ‖ else: pass
def f: pass
if x: a¶else: b¶elif y: c ‖ def f()¶ pass ‖ class C¶ pass ‖ for x range(3): pass ‖ f(a b) ‖ [1 2]
exec 'x' ‖ 'a' b 'c' ‖ a if b ‖ a if b else pass ‖ 1 + not x ‖ -not x ‖ {1: 2, 3} ‖ {1:} ‖ {1: *a}
1 = x ‖ f() = 1 ‖ None = 1 ‖ a + 1 = 2 ‖ (a, 1) = x ‖ x = yield = 1 ‖ a, b += 1 ‖ f() += 1 ‖ del f()
del *a ‖ for 1 in x: pass ‖ with a as f(): pass ‖ (a.b := 1) ‖ [a]: int ‖ f(): int ‖ a < b = 1
__debug__ = 1 ‖ del __debug__ ‖ f(__debug__=1) ‖ x.__debug__ = 1 ‖ *a = b ‖ *a, *b = c ‖ x = *a
(*a)
f(a=1, b) ‖ f(**a, b) ‖ f(a=1, a=2) ‖ f(a.b=1) ‖ f(True=1) ‖ f(a=) ‖ f(x for x in y, 1) ‖ f(*)
(**a)
f(a=x for x in y) ‖ f(**a, *b) ‖ f(*a=1) ‖ f(**a=1) ‖ [a, b for a in c] ‖ [x for x range(3)]
def f(a, a): pass ‖ def f(a=1, b): pass ‖ def f(*): pass ‖ def f(*a, *b): pass ‖ def f(**a, b): pass
def f(*a=1): pass ‖ def f(a=): pass ‖ def f(/, a): pass ‖ def f(a, /, /): pass ‖ def f(*a, /): pass
def f(a, /*): pass ‖ def f((a, b)): pass ‖ lambda (a): 1 ‖ return ‖ yield ‖ await x ‖ break
continue
class C: yield from x ‖ def f(): await x ‖ async def f(): yield from x
def f(): [(yield) for x in y]
async def f():¶ yield¶ return 1 ‖ def f(): [x async for x in y] ‖ async for x in y: pass
async with x: pass ‖ for x in y:¶ def f(): break ‖ while x: pass¶else: continue ‖ if 0:¶ return
nonlocal x ‖ def f(): nonlocal x ‖ def f(x): global x ‖ def f():¶ x = 1¶ global x
def f():¶ print(x)¶ nonlocal x ‖ def f():¶ global x¶ x: int ‖ def f():¶ x: int¶ global x
def f():¶ global x¶ nonlocal x ‖ def f(): from a import * ‖ [x := 1 for x in y]
[x for x in (y := z)] ‖ class C: [y := 1 for x in z] ‖ [1 for x in y if (z := 1) for z in w]
import ‖ import a from b ‖ from a import b, ‖ from a import ‖ import a as b.c
x = 1¶from __future__ import division ‖ from __future__ import braces ‖ from __future__ import magic
from __future__ import * ‖ try: a¶except: b¶except A: c ‖ try: a¶except A, B as e: b
try: a¶except*: b ‖ try: a¶except A: b¶except* B: c ‖ try: a¶except A as e.x: b
for x in y:¶ try: a¶ except* A: break ‖ def f[](): pass ‖ def f[T, T](): pass
class C[T=int, U]: pass
type A[*T: int] = 1 ‖ type A[**P: (a, b)] = 1 ‖ type A = (yield) ‖ def f(x: (y := 1)): pass
def f[T: await x](): pass ‖ type A = [y := 1 for x in z] ‖ def f[T]():¶ def g(): nonlocal T
f'{' ‖ f'}' ‖ f'{}' ‖ f'{a b}' ‖ f'{a!x}' ‖ f'{a!}' ‖ f'{a! r}' ‖ f'{a!1}' ‖ f'{lambda: 1}'
f'{a;b}'
f'{a:b' ‖ f'{a)}' ‖ f'abc ‖ f'{a:¶}' ‖ f'{,}' ‖ f'{a= b}'
"""
PATTERNS = """x: pass¶ case 1 ‖ _: pass¶ case 1 ‖ a | 1 ‖ [a, a] ‖ [a] | [b] ‖ [*a, *b]
{1: a, 1.0: b}
C(a=1, a=2) ‖ C(a=1, 2) ‖ 1 as _ ‖ 1 as a.b ‖ f'' ‖ 1 + 1 ‖ 1j + 1j ‖ {**a, 1: 2} ‖ {**_} ‖ *a
{a: 1}"""


def cases(text):
    return [case for line in text.strip("\n").split("\n") for case in line.split(" ‖ ")]


for source in cases(SOURCES) + [f"match s:¶ case {case}: pass" for case in cases(PATTERNS)]:
    try:
        compile(source.replace("¶", "\n").replace("→", "\t") + "\n", "text", "exec")
        print(source, "compiles")
    except SyntaxError as error:
        print(f"{source}\n    {type(error).__name__}, line {error.lineno}: {error.msg}")

for source in "é = f(a b)", "x = (1,\n2", "if é = 1: pass", "def f():\n  return (yield) = 1":
    try:
        compile(source + "\n", "text", "exec")
    except SyntaxError as error:
        print(error.filename, error.lineno, error.offset, repr(error.text.rstrip()), error)
for source, mode in ("a\nb\n", "single"), ("x = 1", "eval"), ("", "eval"), ("9" * 5000, "eval"):
    try:
        compile(source, "text", mode)
    except SyntaxError as error:
        print(error.msg)
