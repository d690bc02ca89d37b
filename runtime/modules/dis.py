"""Show the plain bytecode that ispy's compiler writes, and each body's constants.

The instructions are ispy's own, close to CPython's classic ones. Offsets count instructions.
"""

from _dis import decode, opname

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__all__ = ["Instruction", "Bytecode", "dis", "disassemble", "get_instructions", "opmap", "opname"]

opmap = {name: number for number, name in enumerate(opname)}
_Code = type((lambda: None).__code__)


class Instruction:
    """One instruction, with what its argument stands for."""

    def __init__(self, offset: int, row: tuple, last_line: int | None, targets: set[int]) -> None:
        self.opcode, sort, number, self.argval, *positions = row
        self.opname = opname[self.opcode]
        self.arg = None if sort == "none" else number
        self.argrepr = (
            repr(self.argval) if sort == "constant"
            else f"to {number}" if sort == "jump"
            else "" if sort in ("none", "number")
            else self.argval
        )
        self.offset = offset
        self.positions = tuple(positions)
        self.line_number = positions[0]
        self.starts_line = self.line_number != last_line
        self.is_jump_target = offset in targets

    def __repr__(self) -> str:
        shown = ("opname", "arg", "argval", "offset", "line_number")
        return f"Instruction({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    def __str__(self) -> str:
        line = self.line_number if self.starts_line else ""
        mark = ">>" if self.is_jump_target else ""
        argument = "" if self.arg is None else self.arg
        meaning = f"({self.argrepr})" if self.argrepr else ""
        text = f"{line:>3} {mark:>6} {self.offset:4} {self.opname:20} {argument:>5} {meaning}"
        return text.rstrip()


def _code_of(thing: "Any") -> "Any":
    if isinstance(thing, str):
        try:
            return compile(thing, "<dis>", "eval")
        except SyntaxError:
            pass
        return compile(thing, "<dis>", "exec")
    thing = getattr(thing, "__func__", thing)
    for name in ("__code__", "gi_code", "ag_code", "cr_code"):
        thing = getattr(thing, name, thing)
    return thing


class Bytecode:
    """The instructions of one function, method, generator, code object or piece of source."""

    def __init__(self, x: "Any") -> None:
        self.codeobj = _code_of(x)
        self._rows, self._handlers = decode(self.codeobj)

    def __iter__(self) -> "Iterator[Instruction]":
        targets = {row[2] for row in self._rows if row[1] == "jump"}
        targets.update(target for _, _, target, _ in self._handlers)
        line = None
        for offset, row in enumerate(self._rows):
            instruction = Instruction(offset, row, line, targets)
            line = instruction.line_number
            yield instruction

    def dis(self) -> str:
        """The listing, as text."""
        lines: list[str] = []
        for instruction in self:
            if instruction.starts_line and lines:
                lines.append("")
            lines.append(str(instruction))
        if self._handlers:
            lines.append("Handlers:")
        for start, end, target, depth in self._handlers:
            lines.append(f"  {start} to {end - 1} -> {target} [stack depth {depth}]")
        if self.codeobj.co_consts:
            lines.append("Constants:")
        for number, constant in enumerate(self.codeobj.co_consts):
            lines.append(f"{number:4}: {constant!r}")
        return "\n".join(lines) + "\n"


def get_instructions(x: "Any") -> "Iterator[Instruction]":
    return iter(Bytecode(x))


def disassemble(co: "Any", *, file: "Any" = None) -> None:
    """Print one body, without those inside it."""
    print(Bytecode(co).dis(), end="", file=file)


def dis(x: "Any", *, file: "Any" = None, depth: int | None = None) -> None:
    """Print a class's or module's functions, or anything that Bytecode takes.

    Inner bodies follow, down to `depth` levels.
    """
    code = _code_of(x)
    if hasattr(code, "__dict__"):
        for name, member in sorted(vars(code).items()):
            if not isinstance(member, str) and isinstance(_code_of(member), (_Code, type)):
                print(f"Disassembly of {name}:", file=file)
                dis(member, file=file, depth=depth)
                print(file=file)
        return
    disassemble(code, file=file)
    for inner in code.co_consts:
        if isinstance(inner, _Code) and depth != 0:
            print(f"\nDisassembly of {inner!r}:", file=file)
            dis(inner, file=file, depth=None if depth is None else depth - 1)
