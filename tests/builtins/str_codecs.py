"""Encodings and their error handlers."""
from _expressions import outcome, show

ENCODINGS = ("utf-8 ascii latin-1 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be "
             "cp1252 cp437 iso8859-15 koi8-r mac-roman shift_jis unicode_escape "
             "raw_unicode_escape").split()
for encoding in ENCODINGS:
    for text in "", "a\\\n", "é", "aя€🐍", "a\udc80b":
        print(encoding, outcome(text.encode, encoding),
              outcome(lambda: text.encode(encoding, "replace").decode(encoding)))
for errors in ("strict ignore replace backslashreplace xmlcharrefreplace surrogateescape "
               "surrogatepass nonsense").split():
    for encoding in "utf-8", "ascii", "utf-16-le":
        print(errors, encoding, outcome("a€\udc80\udc81".encode, encoding, errors),
              outcome(b"a\xff\xe2\x82\xed\xb2\x80\xdc\xc3".decode, encoding, errors))

show(r"""
'é'.encode('UTF8'), 'é'.encode('Latin_1'), 'a'.encode(errors='nonsense'), b''.decode('ascii')
'a'.encode('nonsense')
'a'.encode('')
'a'.encode('a\0')
b'\xc0\x80'.decode()
b'\xe0\x80\x80'.decode()
b'\xf4\x90\x80\x80'.decode()
b'\xf0\x9f\x90'.decode()
b'\x81'.decode('cp1252')
b'\xfe\xff\x00a'.decode('utf-16'), b'a\x00'.decode('utf-16'), b'\xef\xbb\xbfa'.decode('utf-8-sig')
b'\0\0\xfe\xff\0\0\0a'.decode('utf-32'), b'\xef\xbb\xbfa'.decode()
b'a\0b'.decode('utf-16')
b'\0\xd8'.decode('utf-16')
b'\0\xd8a\0'.decode('utf-16')
b'\0\0\x11\0'.decode('utf-32')
b'\0\xd8\0\0'.decode('utf-32')
b'a\0\0'.decode('utf-32')
rb'\n\x41\101\u20ac\U0001f40d\N{DIGIT ONE}\\\''.decode('unicode_escape')
rb'\n\u20ac\\u20ac'.decode('raw_unicode_escape')
rb'\x4'.decode('unicode_escape')
b'\\'.decode('unicode_escape')
rb'\U00110000'.decode('unicode_escape')
('é' * 2000).encode('cp1252').decode('cp1252') == 'é' * 2000
""", globals())
