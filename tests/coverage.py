"""Print the share of lines run in each C file, from the counts in a --coverage build folder."""
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path


def lines_run(build):
    """For each source file, whether each of its lines ran in any object that includes it."""
    files = defaultdict(lambda: defaultdict(bool))
    for notes in Path(build).rglob("*.gcno"):
        report = subprocess.run(["gcov", "--json-format", "--stdout", notes],
                                capture_output=True, check=True)
        for file in json.loads(report.stdout)["files"]:
            name = file["file"].removeprefix("./")
            if name.startswith(("lexer/", "src/", "vm/", "runtime/")):
                for line in file["lines"]:
                    files[name][line["line_number"]] |= line["count"] > 0
    return files


def show(name, lines):
    print(f"{sum(lines) / len(lines):6.1%} of {len(lines):5} lines  {name}")


files = lines_run(sys.argv[1])
for name in sorted(files):
    show(name, files[name].values())
show("in all", [ran for lines in files.values() for ran in lines.values()])
