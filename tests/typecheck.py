"""Run mypy on the bundled modules.

Most are named after standard modules, which mypy refuses to see shadowed. So they are checked
as the members of one package, and their imports of each other get the standard library's types.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "modules").symlink_to(ROOT / "runtime/modules")
    sys.exit(subprocess.call(["mypy", "--config-file", ROOT / ".mypy.ini", "--cache-dir",
                              ROOT / "build/mypy", "-p", "modules"], cwd=folder))
