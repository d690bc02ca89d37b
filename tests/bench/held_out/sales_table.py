"""Grouping, sorting and tabulating records that arrive as JSON."""
import sys
import json
from itertools import groupby
from operator import itemgetter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
REGIONS = ["north", "south", "east", "west"]
source = json.dumps([{"region": REGIONS[n % 4], "item": f"item-{n * 7 % 150}", "units": n % 13,
                      "price": n * 37 % 5000 / 100} for n in range(5000)])


def table(sales):
    sales = [sale for sale in sales if sale["units"]]
    sales.sort(key=itemgetter("region", "item"))
    lines = []
    for (region, item), group in groupby(sales, key=lambda sale: (sale["region"], sale["item"])):
        amounts = [sale["units"] * sale["price"] for sale in group]
        mean = sum(amounts) / len(amounts)
        lines.append(f"{region.upper():<6}|{item:>10}|{mean:10.2f}|{max(amounts):10.2f}")
    return lines


for _ in range(70 * SCALE):
    lines = table(json.loads(source))
print(len(lines), lines[0], lines[-1], sep="\n")
