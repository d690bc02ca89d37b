"""Write sales to a CSV file, read them back and sum them up."""
import csv
import os
import random
import statistics
import sys
from itertools import groupby
from operator import itemgetter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random.seed(11)
REGIONS = ["North", "South", "East", "West"]
PRODUCTS = {"Widget": 2.5, "Gadget, large": 19.99, 'Pipe 3"': 7.25, "Sprocket": 0.8, "Gizmo": 42.0}

with open("sales.csv", "w", newline="") as f:
    writer = csv.DictWriter(f, fieldnames=["id", "month", "region", "product", "qty", "price"])
    writer.writeheader()
    for i in range(40000 * SCALE):
        product = random.choice(list(PRODUCTS))
        writer.writerow({"id": i, "month": f"2023-{random.randint(1, 12):02}",
                         "region": random.choice(REGIONS), "product": product,
                         "qty": random.randint(1, 20) if i % 50 else "",
                         "price": PRODUCTS[product]})

rows = []
skipped = 0
with open("sales.csv", newline="") as f:
    for row in csv.DictReader(f):
        try:
            row["total"] = int(row["qty"]) * float(row["price"])
        except ValueError:
            skipped += 1
            continue
        rows.append(row)
os.remove("sales.csv")

rows.sort(key=itemgetter("region", "month"))
for region, group in groupby(rows, key=itemgetter("region")):
    group = list(group)
    totals = [r["total"] for r in group]
    months = {m: sum(r["total"] for r in g) for m, g in groupby(group, key=itemgetter("month"))}
    print("{:<6} mean {:7.2f} median {:6.2f} sd {:7.2f} best {}".format(
        region, statistics.mean(totals), statistics.median(totals), statistics.stdev(totals),
        max(months, key=months.get)))
print(skipped, "rows skipped")
