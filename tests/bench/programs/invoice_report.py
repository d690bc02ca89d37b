"""Format a report with f-strings, % and str.format."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
PRODUCTS = [("widget", 2.5), ("gadget", 13.99), ("sprocket", 0.125), ("flux capacitor", 1210.0)]


def invoice(number):
    lines, total = [f"Invoice #{number:06d}".center(44, "=")], 0.0
    for position, (name, price) in enumerate(PRODUCTS, 1):
        quantity = (number * position) % 17 + 1
        total += quantity * price
        lines.append(f"{position:>2}. {name:<16}{quantity:4d} x {price:8.2f} = {total:,.2f}")
    lines.append("%-20s %10.2f (%d%% tax)" % ("Total", total * 1.2, 20))
    lines.append("{} items, {:.1%} of budget, code {:#x}".format(4, total / 50000, number))
    return "\n".join(lines)


print(sum(len(invoice(number)) for number in range(70000 * SCALE)))
print(invoice(42))
