# options: --model 3.15
"""What is folded, and which equal constants are one object."""
import sys


def is_folded(expression):
    function = eval("lambda: " + expression)
    return function() is function()


for expression in ["5000 - 1", "~5000", "2 ** -1", "1j * 1j", "'ab' * 2048", "2049 * 'ab'",
                   "'ab' * -1", "(1, 2) * 128", "(1, 2) * 129", "((1,) * 8,) * 100",
                   "((1,) * 8,) * 200", "b'%d ' % 1", "(5000, 6000)[-1]", "'abcdef'[1:4]",
                   "'abcdef'[:-1]", "0 << 500 | 5000", "7 ** 42", "7 ** 43", "(1, [])",
                   "5000 % 3000", "('a b', (2.5, None))", "True + 5000"]:
    print(expression, is_folded(expression))

a, b, c = 5000, 2500 * 2, (5000, (5000,))
print(a is b is c[0] is c[1][0], a is (lambda: 5000)(), a is [5000 for _ in "a"][0])
print(a is eval("5000"))
print([0.0, -0.0, 0j, -0j, 0, False, (0.0,), (-0.0,), (0,), (False,), 1e999 - 1e999])
print(eval("'name_1'") is eval("'name_1'"), eval("'a name'") is eval("'a name'"))
print(eval("('in_tuple',)")[0] is sys.intern("in_" + str("tuple")))
for source in "1 // 0", "'a' * 10 ** 30", "(1, 2)[2]", "1 << -1", "'a' + 1", "1 @ 1":
    code = compile(source, "text", "eval")
    try:
        eval(code)
    except Exception as error:
        print(source, "waits to raise", type(error).__name__)
