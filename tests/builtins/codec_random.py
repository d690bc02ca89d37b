"""Random bytes decoded and random text encoded, under each error handler."""
from _chance import chance, run, text_of
from _expressions import outcome

ENCODINGS = "utf-8 utf-8 ascii latin-1 utf-16 utf-16-be utf-32 utf-32-be cp1252 cp1255".split()
HANDLERS = "strict ignore replace backslashreplace surrogateescape surrogatepass".split()


def case():
    encoding, errors = chance.choice(ENCODINGS), chance.choice(HANDLERS)
    text = text_of(chance.choice(["aaaaaaaaé", "aя€中", "a🐍\uffff", "a\ud800\udc80"]), 24)
    if chance.random() < 0.4:
        return f"{text!a} {encoding} {errors} {outcome(text.encode, encoding, errors)}"
    data = bytearray(text.encode(encoding, "replace"))
    for _ in range(chance.randrange(3)):
        at = chance.randint(0, len(data))
        data[at:at + chance.randrange(2)] = chance.randbytes(chance.randrange(2))
    return f"{data} {encoding} {errors} {outcome(data.decode, encoding, errors)}"


run(case, 2000)
