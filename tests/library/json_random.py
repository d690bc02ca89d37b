"""Random values written with random options and read back, and documents with one fault."""
import json

from _chance import chance, run, text_of
from _expressions import outcome


def value(depth):
    sort = chance.randrange(8 if depth else 5)
    if sort < 2:
        return text_of(chance.choice(["ab ", 'a"\\/\n\0\x7f', "aé", "a€\ud800", "a🐍"]), 20)
    if sort < 5:
        return chance.choice([None, True, False, chance.randint(-999, 999), 7**chance.randrange(30),
                              chance.random() * 10**chance.randint(-20, 20), float("-inf"),
                              round(chance.uniform(-99, 99), 2)])
    items = [value(depth - 1) for _ in range(chance.randrange(4))]
    return items if sort == 5 else {text_of("abé", 3): item for item in items}


def case():
    options = {name: chance.choice(choices) for name, choices in [
        ("indent", [0, 2, "\t"]), ("sort_keys", [True]), ("ensure_ascii", [False]),
        ("separators", [(",", ":")])] if chance.random() < 0.3}
    text = json.dumps(value(3), **options)
    if chance.random() < 0.5:
        at = chance.randrange(len(text))
        text = text[:at] + text_of('{}[],:"\\u0-.e \n', 1) + text[at + chance.randrange(2):]
    return f"{text!a} {outcome(json.loads, text)}"


run(case, 1500)
