"""Turning marked-up text into HTML, line by line."""
import sys
import re

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
LINK = re.compile(r"\[([^\]]+)\]\(([^)]+)\)")
PAGE = """# Notes on {0}

Some *stressed* words & a [link](pages/{0}.html) in a <b>paragraph</b>
that goes on for a second line, with `code` in it.

- first item of {0}
- second *item*

## The end
"""


def inline(text):
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    for mark, tag in (("*", "em"), ("`", "code")):
        parts = text.split(mark)
        text = "".join(f"<{tag}>{part}</{tag}>" if i % 2 else part for i, part in enumerate(parts))
    return LINK.sub(lambda found: f'<a href="{found[2]}">{found[1]}</a>', text)


def render(source):
    html, paragraph = [], []
    for line in source.splitlines():
        if line.startswith("#"):
            level = len(line) - len(line.lstrip("#"))
            html.append("<h%d>%s</h%d>" % (level, inline(line[level:].strip()), level))
        elif line.startswith("- "):
            html.append("<li>" + inline(line[2:]) + "</li>")
        elif line:
            paragraph.append(line)
        elif paragraph:
            html.append("<p>{}</p>".format(inline(" ".join(paragraph))))
            paragraph.clear()
    return "\n".join(html)


print(sum(len(render(PAGE.format(number))) for number in range(35000 * SCALE)))
