"""The expected listing follows from vm/bytecode.h, since the instructions are ispy's own."""
import dis
import io


def fibonacci(a, b):
    while a < 1000:
        a, b = b, a + b
    return a


class Reader:
    def read(self):
        try:
            self.count += 1
        except KeyError:
            return lambda: self


def names(thing):
    return " ".join(instruction.opname for instruction in dis.get_instructions(thing))


def listing(thing, **options):
    dis.dis(thing, file=(file := io.StringIO()), **options)
    return file.getvalue()


assert listing("a = str('Python')") == """\
  1           0 LOAD_NAME                0 (str)
              1 LOAD_CONST               0 ('Python')
              2 CALL_FUNCTION            1
              3 STORE_NAME               1 (a)
              4 LOAD_CONST               1 (None)
              5 RETURN_VALUE
Constants:
   0: 'Python'
   1: None
"""
assert names("2 * 500") == "LOAD_CONST RETURN_VALUE"
assert names("x in [1, 2]") == "LOAD_NAME LOAD_CONST CONTAINS_OP RETURN_VALUE"
assert "BUILD_TUPLE" not in names(fibonacci) and " JUMP " not in names(fibonacci)
assert [step.argval for step in dis.Bytecode(fibonacci) if step.opname == "COMPARE_OP"] == ["<"] * 2
assert sum(step.is_jump_target for step in dis.Bytecode(fibonacci)) == 2
assert "opname='LOAD_FAST'" in repr(next(dis.get_instructions(fibonacci)))
assert "YIELD_VALUE" in names(n for n in "a")
assert dis.opname[dis.opmap["NOP"]] == "NOP"

whole = listing(Reader)
assert whole.startswith("Disassembly of read:") and "Handlers:" in whole and "(+=)" in whole
assert listing(Reader().read).count("Disassembly of <code object <lambda>") == 1
assert "Disassembly" not in listing(Reader.read, depth=0)
try:
    dis.dis(1)
except TypeError as error:
    print(error)
