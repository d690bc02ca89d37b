"""Loan schedules in Decimal, rounded to the cent."""
import sys
from decimal import Decimal, ROUND_HALF_UP
from typing import Iterator, NamedTuple

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
CENT = Decimal("0.01")


class Payment(NamedTuple):
    month: int
    interest: Decimal
    principal: Decimal
    balance: Decimal


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, rounding=ROUND_HALF_UP)


def schedule(loan: Decimal, apr: Decimal, *, years: int, extra: Decimal) -> Iterator[Payment]:
    rate = apr / 100 / 12
    payment = cents(loan * rate / (1 - (1 + rate) ** (-years * 12))) + extra
    balance, month = loan, 0
    while balance > 0:
        month += 1
        interest = cents(balance * rate)
        principal = min(payment - interest, balance)
        balance -= principal
        yield Payment(month, interest, principal, balance)


def main() -> None:
    offers = {}
    for step in range(120 * SCALE):
        apr = Decimal("2.5") + Decimal("0.05") * step / SCALE
        for years in (15, 20, 30):
            for extra in ("0", "50", "125.50", "400"):
                rows = list(schedule(Decimal("325000"), apr, years=years, extra=Decimal(extra)))
                assert sum(p.principal for p in rows) == 325000
                offers[apr, years, extra] = (sum(p.interest for p in rows), rows[-1].month)
    ranked = sorted(offers.items(), key=lambda kv: kv[1])
    for (apr, years, extra), (interest, months) in ranked[:2] + ranked[-2:]:
        print(f"{apr}% {years}y +{extra:>6}: {interest:>12,.2f} over {months} months")


main()
