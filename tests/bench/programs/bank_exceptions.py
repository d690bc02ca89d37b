"""Raising and catching exceptions, with finally and with."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class InsufficientFunds(Exception):
    def __init__(self, missing):
        super().__init__(f"short by {missing}")
        self.missing = missing


class Account:
    def __init__(self):
        self.balance = 100

    def __enter__(self):
        self.saved = self.balance
        return self

    def __exit__(self, kind, error, traceback):
        if kind is not None:
            self.balance = self.saved

    def withdraw(self, amount):
        self.balance -= amount
        if self.balance < 0:
            raise InsufficientFunds(-self.balance)


def main():
    accounts = {name: Account() for name in "abcd"}
    requests = ["30", "-45", "ten", "500", "7", "", "90"]
    missing = invalid = handled = 0
    for i in range(560000 * SCALE):
        try:
            with accounts["abcde"[i % 5]] as account:
                account.withdraw(int(requests[i % 7]))
        except InsufficientFunds as error:
            missing += error.missing
        except (KeyError, ValueError):
            invalid += 1
        finally:
            handled += 1
    print(missing, invalid, handled)


main()
