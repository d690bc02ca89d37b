"""normalize() on mixtures of letters, marks, jamo and surrogates."""
import unicodedata

from _chance import chance, run, text_of

LETTERS = ("ae \xe9\xc5\xb5\xa0\u0301\u0323\u030a\u0438\u0306\u0439\u044f\u09c7\u09be\u1100\u1161"
           "\u11a8\uac00\u212b\ufb01\u304b\u3099\u4e2d\ud800\U0001d400\U0001f600")


def case():
    form, text = chance.choice(["NFC", "NFD", "NFKC", "NFKD"]), text_of(LETTERS, 6)
    return ascii((form, text, unicodedata.normalize(form, text)))


run(case, 3000)
