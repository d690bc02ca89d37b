"""Serve a queue of vending machine customers, refunding them when a sale fails."""
import random
import sys
from collections import Counter
from contextlib import contextmanager

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
PRICES = {"A1": 65, "A2": 120, "B1": 85, "B2": 150}


class VendingError(Exception):
    pass


class SoldOut(VendingError):
    def __init__(self, slot):
        super().__init__("slot {} is empty".format(slot))


@contextmanager
def escrow(till, coins):
    till.extend(coins)
    try:
        yield sum(coins)
    except VendingError:
        del till[-len(coins):]
        raise


def sell(stock, slot, credit):
    try:
        change = credit - PRICES[slot]
    except KeyError as error:
        raise VendingError("no such slot: " + slot) from error
    if not stock[slot]:
        raise SoldOut(slot)
    if change < 0:
        raise VendingError("not enough money")
    stock[slot] -= 1
    return change


random.seed(21)
problems, takings = Counter(), 0
for day in range(1300 * SCALE):
    stock, till = dict.fromkeys(PRICES, 12), []
    for customer in range(90):
        offered = random.choices(["20", "50", "100", "button"], weights=[5, 8, 6, 1], k=3)
        try:
            with escrow(till, [int(coin) for coin in offered]) as credit:
                takings -= sell(stock, random.choice([*PRICES, "C9"]), credit)
        except ValueError:
            problems["coin rejected"] += 1
        except VendingError as error:
            problems[str(error)] += 1
    takings += sum(till)
print("Takings: £{:,.2f}".format(takings / 100))
for message, count in problems.most_common():
    print("{:>7}  {}".format(count, message))
