"""builtins and the built-in types have CPython's names, or the docs say that they lack them."""
import subprocess
import sys

from support import ISPY, ROOT, Case


class Names(Case):
    def test_every_missing_name_is_documented(self):
        result = subprocess.run([sys.executable, ROOT / "tests/compare_dir.py", ISPY],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
