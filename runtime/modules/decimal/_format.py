"""Decimals as text: str() and format()."""

import re

from ._context import getcontext
from ._digits import length_of, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SPECIFICATION = (r"(?s)(?:(.)?([<>=^]))?([-+ ])?(z)?(0)?([1-9]\d*)?([,_])?(?:\.(\d+))?"
                  r"([eEfFgGn%])?")


def lay_out(coefficient: int, exponent: int, style: str) -> tuple[str, str]:
    """The digits before the point, and all that follows them."""
    digits = text_of(coefficient)
    point, tail = len(digits) + exponent, ""
    if style in "eE" or style in "gG" and (exponent > 0 or point <= -6):
        point, tail = 1, f"{'e' if style.islower() else 'E'}{point - 1:+}"
    digits = "0" * (1 - point) + digits + "0" * (point - len(digits))
    whole, fraction = digits[:max(point, 1)], digits[max(point, 1):]
    return whole.lstrip("0") or "0", (fraction and "." + fraction) + tail


def _rounded(number: Any, style: str, precision: int) -> Any:
    rounding = getcontext().rounding
    if style in "fF%":
        return number._rescaled(-precision, rounding)
    length = precision + 1 if style in "eE" else max(precision, 1)
    if style in "gG" and length_of(number._coefficient) <= length:
        return number
    for _ in range(2):  # the first rounding may carry into a new digit
        number = number._rescaled(number.adjusted() + 1 - length, rounding) if number else number
    return number


def _grouped(digits: str, mark: str | None, width: int) -> str:
    """Padded with zeros to the width, which counts the marks too."""
    if not mark:
        return digits.zfill(width)
    digits = digits.zfill(width - (width - 1) // 4)
    return mark.join(re.findall(".{1,3}", digits[::-1]))[::-1]


def formatted(number: Any, specification: str) -> str:
    if not (match := re.fullmatch(_SPECIFICATION, specification)) or match[2] and match[5]:
        raise ValueError("invalid format string")
    fill, align, sign, no_minus_zero, zeros, width, mark, precision, style = match.groups()
    style, width = (style or "G").replace("n", "g"), int(width or 0)
    if number._special:
        whole, rest, zeros, mark = "", number._special, None, None
    else:
        if style == "%":
            number = number._moved(2)
        if precision:
            number = _rounded(number, style, int(precision))
        whole, rest = lay_out(number._coefficient, number._exponent, style)
        if not number and precision and style in "eE" and int(precision):
            rest = f".{'0' * int(precision)}{style}{number._exponent + int(precision):+}"
    rest += "%" * (style == "%")
    sign = "-" if number._sign and (number or not no_minus_zero) else (sign or "").strip("-")
    text = _grouped(whole, mark, width - len(sign + rest) if zeros else 0) + rest
    if align == "=":
        return sign + text.rjust(width - len(sign), fill or " ")
    return format(sign + text, f"{fill or ' '}{align or '>'}{width or ''}")
