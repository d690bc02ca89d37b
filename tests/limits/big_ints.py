"""GMP aborts when it cannot allocate, so a job that is too large must be refused before that."""
# unsanitized: it needs the cap on memory
import math
import sys

sys.set_int_max_str_digits(0)
huge = (1 << 2 ** 31) - 1  # 256 MB: the operands and results fit, but GMP's scratch space may not
JOBS = {
    "shift": lambda: 1 << 2 ** 40,
    "power": lambda: 3 ** 2 ** 40,
    "power of two": lambda: 2 ** 2 ** 62,
    "factorial": lambda: math.factorial(10 ** 12),
    "combinations": lambda: math.comb(10 ** 13, 10 ** 12),
    "bytes": lambda: (1).to_bytes(2 ** 40),
    "product": lambda: huge * huge,
    "quotient": lambda: huge // (huge >> 2 ** 30),
    "digits": lambda: str(huge),
    "root": lambda: math.isqrt(huge),
    "divisor": lambda: math.gcd(huge, huge - 2),
    "modular power": lambda: pow(huge - 1, 3, huge),
}
for name, job in JOBS.items():
    try:
        job()
    except MemoryError:
        print(name, "refused")
print(huge % 1000, huge.bit_length())
