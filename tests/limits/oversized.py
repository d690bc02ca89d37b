"""A request that cannot be met fails at once."""
from _outcome import refused

for size in "10 ** 14", "2 ** 62", "10 ** 30":
    for request in ("'a' * N", "'€€' * N", "b'ab' * N", "[0] * N", "(0, 1) * N", "bytes(N)",
                    "bytearray(N)", "bytearray(b'ab') * N", "list(range(N))", "tuple(range(N))",
                    "1 << N", "'a'.ljust(N)", "'a'.center(N)", "'1'.zfill(N)", "b'a'.rjust(N)",
                    "(1).to_bytes(N)", "x = [0]; x *= N", "import os; os.urandom(N)",
                    "import array; array.array('d', [0]) * N",
                    "import random; random.getrandbits(N)",
                    "import io; f = io.BytesIO(); f.seek(N); f.write(b'a')",
                    "import io; f = io.StringIO(); f.seek(N); f.write('a')"):
        refused(request.replace("N", f"({size})"))
for request in ("f'{1:{10 ** 14}}'", "'%*d' % (10 ** 14, 1)", "10.0 ** 400", "float(10 ** 400)",
                "int(1e400)", "('a' * 10 ** 6).replace('a', 'b' * 10 ** 7)",
                "('a' * 10 ** 7).join('b' * 10 ** 6)", "len(range(10 ** 30))"):
    refused(request)
