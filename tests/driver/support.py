"""What the driver tests share: the binary, a way to run it, and a scratch folder."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ISPY = os.environ.get("ISPY", str(ROOT / "build/ispy"))
SANITIZED = "ISPY_SANITIZED" in os.environ


class Case(unittest.TestCase):
    """Each test has an empty folder of its own, where ispy runs."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def ispy(self, *arguments, stdin="", env=None):
        return subprocess.run([ISPY, *arguments], input=stdin, cwd=self.folder, timeout=100,
                              env=os.environ | (env or {}), capture_output=True, encoding="utf-8")

    def output(self, *arguments, **options):
        """The stdout of a run that must succeed."""
        done = self.ispy(*arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout
