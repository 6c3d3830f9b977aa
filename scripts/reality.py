"""Builds the cells of reality.yaml with `force`, and compares what happens with what the plan says.

    scripts/rig --store overlay2 --base debian:11 --base debian:13 python scripts/reality.py [CELL...]

It exits 1 where they disagree. --write puts the table in docs/compatibility.md.
"""

import argparse
import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import yaml

from envbuild import matrix
from envbuild.model import Cell

ROOT = Path(__file__).parent.parent
SAMPLE = Path(__file__).with_suffix(".yaml")
FORCED = ROOT / ".envbuild" / "reality" / "matrix.yaml"
PAGE = ROOT / "docs" / "compatibility.md"
START, END = "<!-- reality -->\n", "<!-- /reality -->\n"

# What a build must print to have failed for the plan's reason, and not because a server was down.
SYMPTOMS = {
    "gcc-too-new": "unsupported GNU version",
    "glibc-header-clash": "exception specification is incompatible",
    "gcc-unavailable": "apt-package-missing",
    "cuda-not-in-conda": "conda-unsolvable",
}


def build(selectors: list[str]) -> dict[str, dict]:
    sample = yaml.load(SAMPLE.read_bytes(), yaml.BaseLoader)
    sample["matrix"] = [{**block, "force": True} for block in sample["matrix"]]
    FORCED.parent.mkdir(parents=True, exist_ok=True)
    FORCED.write_text(yaml.safe_dump(sample), encoding="utf-8")
    command = [sys.executable, "-m", "envbuild", "matrix", "build", "-f", FORCED, "--json", "--jobs", "1"]
    ran = subprocess.run([*command, "--gpus", "none", *selectors], stdout=subprocess.PIPE, check=False)
    if ran.returncode not in (0, 1):
        sys.exit(ran.returncode)
    return {result["name"]: result for result in json.loads(ran.stdout)["cells"]}


def outcome(cell: Cell, result: dict) -> tuple[str, bool]:
    """What happened, and whether the plan foretold it."""
    if result["status"] in ("pass", "unverified"):
        return "compiles", cell.planned
    # A forced cell's warnings repeat the plan, so they are no evidence.
    printed = json.dumps([result["reasons"], result["checks"], result["failure"]])
    for reason in cell.reasons:
        if (symptom := SYMPTOMS.get(reason.id)) and symptom in printed:
            return f"fails: `{symptom}`", True
    return "fails: " + ", ".join(f"`{reason['id']}`" for reason in result["reasons"]), False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("cells", nargs="*")
    options = parser.parse_args()
    cells = matrix.select(matrix.load(SAMPLE), options.cells)
    results = build([cell.name for cell in cells])

    rows, agreed = ["| Cell | Plan | Build | Agree |", "|---|---|---|---|"], 0
    for cell in cells:
        plan = "planned" if cell.planned else "skipped: " + ", ".join(f"`{r.id}`" for r in cell.reasons)
        happened, agrees = outcome(cell, results[cell.name])
        rows.append(f"| {cell.name} | {plan} | {happened} | {'yes' if agrees else '**no**'} |")
        agreed += agrees
    heading = (
        f"On {date.today()}, on {cells[0].platform}, {agreed} of {len(cells)} builds agreed with the plan."
    )
    table = "\n".join([heading, "", *rows, ""])
    print(table, end="")
    if options.write:
        before, _, rest = PAGE.read_text(encoding="utf-8").partition(START)
        PAGE.write_text(before + START + table + END + rest.partition(END)[2], encoding="utf-8")
    return int(agreed < len(cells))


if __name__ == "__main__":
    sys.exit(main())
