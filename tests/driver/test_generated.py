"""Quick slices of the searches in tests/fuzz."""
import subprocess
import sys
import unittest

from support import ISPY, ROOT, SANITIZED, Case


class Searches(Case):
    def search(self, script, *arguments):
        done = subprocess.run([sys.executable, ROOT / "tests/fuzz" / script, "--ispy", ISPY,
                               *arguments], capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_fusing_changes_no_result(self):
        self.search("programs.py", "--count", "200", "--reduce", "0")

    def test_skipping_boxes_changes_no_identity(self):
        self.search("programs.py", "--identity", "--count", "70", "--reduce", "0")

    @unittest.skipUnless(SANITIZED, "only the sanitizer build can fail an allocation")
    def test_a_failed_allocation_causes_no_crash_and_no_leak(self):
        program = self.write("program.py", """\
import json, math
class Point:
    def __init__(self, x): self.x = x
def squares(count): yield from (n * n for n in range(count))
big = -7 ** 900
print(math.gcd(big, 21), pow(3, big, 2 ** 89 - 1), big & big >> 9, int(str(big)) // big)
try: print({str(n): Point(n / 2).x for n in squares(40)}[0])
except KeyError as error: print(json.loads(json.dumps([f"{error!r:>20}", sorted({2, 1})])))
""")
        first_lookup = self.write("lookup.py", "print(f'{True}')")
        self.search("allocations.py", "--runs", "40", program, first_lookup)
