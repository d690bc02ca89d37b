"""A file's stray characters get advice that CPython does not give, so nothing here is recorded."""
ADVICE = {
    "x\u00a0= 1": "no-break space",
    "x = \u201ca\u201d": "curly quote",
    "x = 1 \u2013 2": "typographic dash",
    "f\uff08\uff09": "full-width punctuation",
    "x\u200b = 1": "invisible character",
    "x = \u20ac": "invalid character '\u20ac'",
    "x = t'a'": "t-strings",
    "lazy import sys": "lazy imports",
}
saved = {("pass\n" + text).encode(): words for text, words in ADVICE.items()}
saved[b"pass\nx = '\xe9'"] = "save the file as UTF-8"
saved[b"pass\nx = 1\0"] = "null bytes"
for source, words in saved.items():
    try:
        compile(source, "file.py", "exec")
    except SyntaxError as error:
        print(error.lineno, words in error.msg)
