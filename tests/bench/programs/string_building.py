"""Build strings with += and with join."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def look_and_say(digits):
    result, i = "", 0
    while i < len(digits):
        start = i
        while i < len(digits) and digits[i] == digits[start]:
            i += 1
        result += str(i - start) + digits[start]
    return result


def html_table(rows):
    page = "<table>"
    for row in range(rows):
        page += "<tr>" + "".join(["<td>" + str(row * n) + "</td>" for n in range(8)]) + "</tr>\n"
    return page + "</table>"


for _ in range(6 * SCALE):
    digits = "1"
    for _ in range(40):
        digits = look_and_say(digits)
print(len(digits), len(html_table(100000 * SCALE)))
