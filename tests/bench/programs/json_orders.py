"""Write, read and total JSON documents."""
import json
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
orders = [{"id": n, "customer": {"name": f"Zoë {n}", "vip": n % 7 == 0, "note": None},
           "items": [{"sku": f"A-{n * k % 500}", "price": k * 1.25, "count": k} for k in range(4)],
           "tags": ["new", "gift \"wrapped\""]} for n in range(500)]

total = 0.0
for _ in range(135 * SCALE):
    for order in json.loads(json.dumps(orders)):
        total += sum(item["price"] * item["count"] for item in order["items"])
print(total, len(json.dumps(orders, indent=2, sort_keys=True)))
