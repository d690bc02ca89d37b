"""Parsing a file of payments, checking each line, and printing monthly totals."""
import sys
from datetime import date

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class BadLine(ValueError):
    pass


def parse(line):
    try:
        day, shop, amount = (part.strip() for part in line.split(";"))
        year, month, number = map(int, day.split("-"))
        return date(year, month, number), shop.title(), float(amount.replace(",", "."))
    except ValueError as error:
        raise BadLine(f"cannot read {line!r}") from error


with open("payments.txt", "w") as file:
    for n in range(200000 * SCALE):
        file.write(f"2024-{n % 12 + 1:02d}-{n % 31 + 1:02d}; shop {n % 17} ; {n % 900},{n % 100}\n")

totals, rejected = {}, 0
with open("payments.txt") as file:
    for line in file:
        try:
            day, shop, amount = parse(line)
        except BadLine:
            rejected += 1
            continue
        month = totals.setdefault(day.month, {})
        month[shop] = month.get(shop, 0) + amount

for month, shops in sorted(totals.items()):
    best = max(shops, key=shops.get)
    print(f"{month:2} {best:10} {shops[best]:>14,.2f}")
print(rejected, "rejected")
