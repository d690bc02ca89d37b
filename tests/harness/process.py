"""Runs one command in a clean environment, and words what went wrong."""
import difflib
import os
import signal
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SANITIZER_SLOWDOWN = 6
SHOWN_LINES = 20


class Failure(Exception):
    pass


class Skip(Exception):
    pass


def ispy():
    return os.environ["ISPY"]


def sanitized():
    return "ISPY_SANITIZED" in os.environ


def environment():
    """The caller's environment, less whatever would change how Python behaves."""
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith("PYTHON") and name not in ("NO_COLOR", "FORCE_COLOR")}
    return kept | {"LC_ALL": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": "1"}


def run(command, stdin="", folder=None, seconds=20, merge=False, check=True):
    """Return the command's stdout, with stderr too if merge. It runs in an empty folder."""
    seconds *= SANITIZER_SLOWDOWN if sanitized() else 1
    with tempfile.TemporaryDirectory() as empty, subprocess.Popen(
            command, cwd=folder or empty, env=environment(), start_new_session=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if merge else subprocess.PIPE) as process:
        try:
            streams = process.communicate(stdin.encode(), seconds)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise Failure(f"still running after {seconds} s") from None
    output, errors = ((data or b"").decode(errors="backslashreplace") for data in streams)
    if check and process.returncode != 0:
        ending = (errors or output).splitlines()[-2 * SHOWN_LINES:]
        raise Failure("\n".join([f"exit status {process.returncode}", *ending]))
    return output


def difference(expected, actual):
    lines = difflib.unified_diff(expected.split("\n"), actual.split("\n"),
                                 "expected", "actual", n=1, lineterm="")
    return Failure("\n".join(line[:200] for line in list(lines)[:SHOWN_LINES]))


def expect(expected, actual):
    if actual != expected:
        raise difference(expected, actual)
