"""\\N{...} in string literals."""
print(ascii("\N{BULLET}\N{greek small letter pi}\N{LINE FEED}\N{HANGUL SYLLABLE GA}\N{SNAKE}"))
print(ascii(f"\N{CJK UNIFIED IDEOGRAPH-4E00}{1}\N{LEFT CURLY BRACKET}"), r"\N{BULLET}")
for name in "{NO SUCH}", "{CJK UNIFIED IDEOGRAPH-0041}", "{" + "A" * 300 + "}", "{}", "{BULLET", "":
    try:
        eval(f"'\\N{name}'")
    except SyntaxError as error:
        print(error.msg)
