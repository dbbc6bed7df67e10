"""Prints the line coverage that gcov recorded in a build folder."""
import collections
import json
import subprocess
import sys
from pathlib import Path

hits = collections.Counter()
for notes in Path(sys.argv[1]).rglob("*.gcno"):
    report = subprocess.run(["gcov", "--json-format", "--stdout", notes], capture_output=True)
    for file in json.loads(report.stdout)["files"]:
        for line in file["lines"]:
            hits[Path(file["file"]), line["line_number"]] += line["count"]

for folder in ["parser", "rules", "cli"]:
    lines = [place for place in hits if place[0].parts[0] == folder]
    missed = sorted(place for place in lines if not hits[place])
    print(f"{folder}/: {100 - 100 * len(missed) / len(lines):.1f}% of {len(lines)} lines")
    Path(sys.argv[1], f"{folder}-missed.txt").write_text("".join(f"{f}:{n}\n" for f, n in missed))
