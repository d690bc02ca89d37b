"""What ispy has of codecs."""
import codecs

print(codecs.encode("Hello, é", "rot13"), codecs.decode("Uryyb", "rot_13"))
print(codecs.encode(b"\1\xff", "hex"), codecs.decode("01ff", "hex_codec"))
print(codecs.encode("é"), codecs.decode(b"\xe9", "latin-1"))
print(codecs.decode(r"\x41", "unicode_escape"))
print(codecs.BOM_UTF8, codecs.BOM_UTF16, codecs.BOM_UTF32_BE)
try:
    codecs.decode("01 ff ", "hex")
except ValueError as error:
    print(error)
with codecs.open("text", "w", "utf-16") as file:
    file.write("a\r\nb")
with codecs.open("text", "rb") as raw, codecs.open("text", "rb", "utf-16") as file:
    print(raw.read(), file.readlines())
