"""Source as editors save it."""
PROGRAM = "def f():\n    s = '''é\n€''' \\\n        'x'\n\n    # note\n    return s\nresult = f()\n"
SAVED = {
    "plain": PROGRAM.encode(),
    "CRLF": PROGRAM.replace("\n", "\r\n").encode(),
    "CR": PROGRAM.replace("\n", "\r").encode(),
    "BOM": PROGRAM.encode("utf-8-sig"),
    "BOM and coding": ("# coding: utf-8\n" + PROGRAM).encode("utf-8-sig"),
    "cp1252": ("#!/bin/ispy\n# -*- coding: cp1252 -*-\n" + PROGRAM).encode("cp1252"),
    "latin-1": b"# vim: set fileencoding=latin-1 :\nresult = '\xe9'",
    "GBK": "# coding=gbk\n名字 = result = '中文'".encode("gbk"),
    "late coding": b"x = 1\n# coding: latin-1\nresult = '\xc3\xa9'",
    "tabs": PROGRAM.replace("    ", "\t").encode(),
    "form feeds": ("\f\n" + PROGRAM.replace("result =", "\fresult\f=")).encode(),
    "no last newline": PROGRAM.rstrip().encode(),
    "trailing blanks": (PROGRAM + "   \n\t\n  # end").encode(),
    "decomposed": "caf\u00e9 = 1\nresult = cafe\u0301".encode(),
    "compatible": "\ufb01t = 2\nresult = fit + \uff46it".encode(),
    "unknown coding": b"# coding: klingon\n",
    "wrong coding": b"# coding: ascii\nresult = '\xe9'",
    "BOM against coding": b"\xef\xbb\xbf# coding: latin-1\n",
    "invalid UTF-8": b"x = 1\nresult = '\xe9'\n",
    "UTF-16": PROGRAM.encode("utf-16"),
    "NUL": b"result = 1\0",
}
for name, saved in SAVED.items():
    namespace = {}
    try:
        exec(saved, namespace)
        print(name, ascii(namespace["result"]))
    except SyntaxError:
        print(name, "is refused")

for source in ["x\u00a0= 1", "x = \u2018a\u2019", "f\uff08\uff09", "1 \u2212 2", "a\u200b", "\x01",
               "x\0"]:
    try:
        exec(source)
    except SyntaxError as error:
        print(ascii(error.msg))
for source in ["", "\n\n", "# only a comment", "pass;", "# coding: klingon\n",
               "if 1:\n  \\\n\n  pass"]:
    print(exec(source))
