"""Sources far larger than people write. Each would take minutes if any pass were quadratic."""
COUNT = 20_000


def result_of(source):
    namespace = {"one": 1}
    exec(source, namespace)
    return namespace["result"]


def lines(template, count=COUNT):
    return "".join(template.replace("#", str(number)) for number in range(count))


print(result_of("result = 0\n" + lines("result += #\n")))
print(result_of("result = sum([" + lines("#.5, ") + "])"))
print(result_of("result = len({" + lines("'k#': (#, one), ") + "})"))
print(result_of("result = len(" + lines("'#' ") + ")"))
print(result_of("result = " + lines("one and ") + "'last'"))
print(result_of("result = len(dict(" + lines("k#=#, ") + "))"))
print(result_of("result = len(f'" + lines("{one}") + "')"))
print(result_of("def f():\n" + lines(" v# = #\n") + " return lambda: max(" + lines("v#, ") + ")\n"
                "result = f()()"))
print(result_of("def f(x):\n" + lines(" try: x += 1\n except E: pass\n", 5000) + " return x\n"
                "result = f(0)"))
print(result_of("match 4999:\n" + lines(" case #: result = #\n", 5000)))
print(result_of("if one < 0: pass\n" + lines("elif one == -#: pass\n", 900) + "else: result = 0"))
print(result_of("result = one" + " + one" * 900),
      result_of("result = " + "(" * 150 + "1" + ")" * 150))

# Whether these fit depends on the C stack, but none may crash.
for source in ["one" + " + one" * 300_000, "-" * 300_000 + "one", "not " * 300_000 + "one",
               "one" + ".real" * 300_000, "lambda: " * 100_000 + "1", "one" + " ** one" * 200_000,
               "1 if one else " * 100_000 + "0", "[0" + " for x in 'a'" * 50_000 + "]", "[" * 1000,
               "lambda: " * 10_000 + "1", "import a" + ".b" * 100_000,
               "if one: pass\n" + "elif one: pass\n" * 100_000, "@f\n" * 100_000 + "def f(): pass",
               "".join(" " * depth + "if one:\n" for depth in range(200))]:
    try:
        compile(source, "text", "exec")
    except (RecursionError, MemoryError, SyntaxError):
        pass
print("survived")
