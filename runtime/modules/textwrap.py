"""Filling paragraphs to a width, and adding or removing indentation."""

import re
from os.path import commonprefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = ["TextWrapper", "dedent", "fill", "indent", "shorten", "wrap"]

_BLANKS = "\t\n\v\f\r "  # not str.isspace(): a no-break space must not break
_TO_SPACES = str.maketrans(_BLANKS, " " * len(_BLANKS))
_PLAIN_CHUNK = f"[{_BLANKS}]+|[^{_BLANKS}]+"

# A word also ends after a hyphen that has two letters on each side, and before a dash ("--").
_LETTER, _AFTER_WORD = r"[^\W\d]", r"""(?<=[\w!"'&.,?])"""
_HYPHEN = rf"-(?:(?<={_LETTER}{{2}}-)|(?<={_LETTER}-{_LETTER}-))(?={_LETTER}-?{_LETTER})"
_HYPHENATED_CHUNK = (rf"[{_BLANKS}]+|{_AFTER_WORD}--+(?=\w)"
                     rf"|[^{_BLANKS}]+?(?:{_HYPHEN}|(?![^{_BLANKS}])|{_AFTER_WORD}(?=--+\w))")
_SENTENCE_END = r"""[a-z][.!?]["']?\Z"""


class TextWrapper:
    """Text is cut into chunks, each a word or a run of blanks, and lines are filled greedily."""

    def __init__(self, width: int = 70, initial_indent: str = "", subsequent_indent: str = "",
                 expand_tabs: bool = True, replace_whitespace: bool = True,
                 fix_sentence_endings: bool = False, break_long_words: bool = True,
                 drop_whitespace: bool = True, break_on_hyphens: bool = True, tabsize: int = 8, *,
                 max_lines: int | None = None, placeholder: str = " [...]") -> None:
        self.width, self.max_lines, self.placeholder = width, max_lines, placeholder
        self.initial_indent, self.subsequent_indent = initial_indent, subsequent_indent
        self.expand_tabs, self.tabsize = expand_tabs, tabsize
        self.replace_whitespace, self.drop_whitespace = replace_whitespace, drop_whitespace
        self.break_long_words, self.break_on_hyphens = break_long_words, break_on_hyphens
        self.fix_sentence_endings = fix_sentence_endings

    def _split(self, text: str) -> list[str]:
        return re.findall(_HYPHENATED_CHUNK if self.break_on_hyphens and "-" in text
                          else _PLAIN_CHUNK, text)

    def _chunks(self, text: str) -> list[str]:
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        chunks = self._split(text.translate(_TO_SPACES) if self.replace_whitespace else text)
        if self.fix_sentence_endings:
            for at in range(1, len(chunks)):
                if chunks[at] == " " and re.search(_SENTENCE_END, chunks[at - 1]):
                    chunks[at] = "  "
        return chunks

    def _take_line(self, waiting: list[str], width: int) -> list[str]:
        """Take the chunks that fit off the end of `waiting`, cutting one that never would."""
        line, room = [], width
        while waiting and len(waiting[-1]) <= room:
            line.append(waiting.pop())
            room -= len(line[-1])
        if waiting and len(word := waiting[-1]) > width:
            end = room if width >= 1 else 1
            if self.break_long_words and end > 0:
                hyphen = word.rfind("-", 0, end) if self.break_on_hyphens else -1
                if hyphen > 0 and word[:hyphen].strip("-") and len(word) > end:
                    end = hyphen + 1
                line.append(word[:end])
                waiting[-1] = word[end:]
            elif not line:
                line.append(waiting.pop())
        if self.drop_whitespace and line and not line[-1].strip():
            line.pop()
        return line

    def _cut_short(self, lines: list[str], indent: str, line: list[str]) -> list[str]:
        """End with the placeholder, after as much of the last line as leaves room for it."""
        while line:
            text = indent + "".join(line) + self.placeholder
            if line.pop().strip() and len(text) <= self.width:
                return lines + [text]
        if lines and len(text := lines[-1].rstrip() + self.placeholder) <= self.width:
            return lines[:-1] + [text]
        return lines + [indent + self.placeholder.lstrip()]

    def wrap(self, text: str) -> list[str]:
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if self.max_lines is not None:
            indent = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(indent + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        waiting = self._chunks(text)[::-1]
        lines: list[str] = []
        while waiting:
            indent = self.subsequent_indent if lines else self.initial_indent
            if self.drop_whitespace and lines and not waiting[-1].strip():
                waiting.pop()
            if not (line := self._take_line(waiting, self.width - len(indent))):
                continue
            text = indent + "".join(line)
            if self.max_lines is not None and len(lines) + 1 >= self.max_lines:
                is_all = not waiting or (self.drop_whitespace and len(waiting) == 1
                                         and not waiting[0].strip())
                if not is_all or len(text) > self.width:
                    return self._cut_short(lines, indent, line)
            lines.append(text)
        return lines

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))


def wrap(text: str, width: int = 70, **options: Any) -> list[str]:
    return TextWrapper(width, **options).wrap(text)


def fill(text: str, width: int = 70, **options: Any) -> str:
    return TextWrapper(width, **options).fill(text)


def shorten(text: str, width: int, **options: Any) -> str:
    return fill(" ".join(text.split()), width, max_lines=1, **options)


def dedent(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"expected str object, not {type(text).__qualname__!r}")
    lines = ["" if line.isspace() else line for line in text.split("\n")]
    shared = commonprefix([line for line in lines if line])
    margin = len(shared) - len(shared.lstrip(" \t"))
    return "\n".join([line[margin:] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], object] | None = None) -> str:
    predicate = predicate or str.strip
    return "".join([prefix + line if predicate(line) else line
                    for line in text.splitlines(keepends=True)])
