"""Transcribe cafe menus into simple braille, wrap them on cards and read them back."""
import random
import string
import sys
import textwrap

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
CELLS = dict(zip(string.ascii_lowercase + "éèû ,.", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵⠿⠮⠱ ⠂⠲"))
LETTERS = {cell: letter for letter, cell in CELLS.items()}
DIGITS = "1234567890"
DISHES = ["Crème brûlée", "Onion soup", "Café au lait", "Sautéed leeks", "Walnut éclair"]
SIDES = ["with honey", "with Gruyère", "and rye toast", "for two", "of the day"]


def to_braille(text):
    out = []
    in_number = False
    for ch in text:
        if ch.isdigit():
            out.append(("" if in_number else "⠼") + CELLS["abcdefghij"[DIGITS.index(ch)]])
        elif ch.isupper():
            out.append("⠠" + CELLS[ch.lower()])
        else:
            out.append(CELLS[ch])
        in_number = ch.isdigit()
    return "".join(out)


def read_word(word):
    if word.startswith("⠼"):
        return "".join(DIGITS[ord(LETTERS[c]) - ord("a")] for c in word[1:])
    plain = "".join(LETTERS[c] for c in word.lstrip("⠠"))
    return plain.capitalize() if word[0] == "⠠" else plain


random.seed(6)
dots = 0
for number in range(3000 * SCALE):
    menu = " ".join(f"{random.choice(DISHES)} {random.choice(SIDES)}, {random.randint(3, 40)} eur."
                    for _ in range(6))
    card = textwrap.fill(to_braille(menu), width=32)
    assert " ".join(map(read_word, card.split())) == menu
    dots += sum(bin(ord(c) - 0x2800).count("1") for c in card if not c.isspace())
    if number % 250 == 0:
        print(f" card {number} ".center(36, "─"))
        for line in card.splitlines():
            print(f"│ {line:<32} │")
print(f"{dots:,} dots to emboss")
