"""Random format specs, str.format templates and % directives, most of them valid."""
from _chance import chance, run, text_of
from _expressions import outcome

VALUES = [0, 7, -1234567, 10**25, True, 0.0, -0.0, 2.5, -1234.56789, 1e-7, 1e22, 0.995,
          float("inf"), float("nan"), 1.5 - 2j, "", "text", "é€🐍", None]


def maybe(*choices):
    return chance.choice(choices) if chance.random() < 0.35 else ""


def case():
    value, sort = chance.choice(VALUES), chance.random()
    if sort < 0.5:
        spec = (maybe("<", ">", "^", "=", "*^", "0=", "€>", "0<") + maybe("+", "-", " ", "z", "#")
                + maybe("#", "0") + maybe("1", "8", "13", "30") + maybe(",", "_", "")
                + maybe(".0", ".2", ".12", ".5_", ".,")
                + chance.choice(["", "", chance.choice("bcdeEfFgGnosxX%")]))
        if value == 10**25:
            spec = spec.removesuffix("c")
        return f"{value!a} {spec!a} {outcome(format, value, spec)}"
    if sort < 0.8:
        directive = ("%" + text_of("-+ #0", 2) + maybe("1", "8", "30") + maybe(".", ".2", ".12")
                     + chance.choice("diuoxXeEfFgGcrsa"))
        return f"{value!a} {directive!a} {outcome(directive.__mod__, (value,))}"
    if sort < 0.9:
        template = text_of("%%%sd()*.5-a €", 6)
        values = chance.choice([(), 1, (3, 4), {"a": 1}])
        return f"{values} {template!a} {outcome(template.__mod__, values)}"
    template = text_of("{{{}}}01:!r[].>€", 7)
    return f"{template!a} {outcome(template.format, 'ab', 3)}"


run(case, 4000)
