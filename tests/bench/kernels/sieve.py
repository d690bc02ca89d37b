"""List indexing: the sieve of Eratosthenes."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def count_primes(limit):
    is_prime = [True] * limit
    count = 0
    for n in range(2, limit):
        if is_prime[n]:
            count += 1
            multiple = n * n
            while multiple < limit:
                is_prime[multiple] = False
                multiple += n
    return count


print([count_primes(200000) for _ in range(36 * SCALE)][-1])
