"""Valid code that is probably a mistake."""
import warnings

for source in ["x is 1", "'a' is not x", "x is 1.5", "x is (1, 2)", "a < b is b''", "x is None",
               "x is []",
               "[(1, 2) (3, 4)]", "[[1] [2, 3]]", "'a' ['b']", "1[0]", "{1}[0]", "{1: 2}[1]",
               "'a'[0]",
               "f'{x}'()", "(lambda: 1)()", "assert (x, 'why')", "assert (1, 2)", "assert ()",
               r"'\d\e'", r"b'\u'", r"'\777'", r"f'\{x}'", "'''\n\\q'''", "1if x else 2",
               "def f():\n try: a\n finally: return", "while x:\n try: a\n finally: break",
               "try: a\nfinally:\n while x: continue"]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        compile(source, "text", "exec")
    print(repr(source), [(warning.lineno, str(warning.message)) for warning in caught])

warnings.simplefilter("error")
try:
    compile("\nx is 1", "text", "exec")
except SyntaxError as error:
    print(error)
