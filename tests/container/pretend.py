"""CI has no GPU, so these rewrite what a real verification stored. tests/gpu publishes a real pass."""

import json
import uuid


def passed(run):
    checks = [{**check, "status": "pass"} for check in run["checks"]]
    return {**run, "gpu": "Stand-in", "driver": "580.0", "route": "cdi", "status": "pass", "checks": checks}


def as_if_on_a_gpu(folder, name="cuda12.4-debian12-gcc12", change=passed):
    path = folder.path / ".envbuild" / "cells" / f"{name}.json"
    state = json.loads(path.read_text())
    state["runs"][uuid.uuid4().hex] = change(state["result"]["runs"][0])
    path.write_text(json.dumps(state))


def report_as_if_on_a_gpu(report):
    cells = [
        {**cell, "status": "pass", "reasons": [], "runs": [*cell["runs"], passed(cell["runs"][-1])]}
        if cell["status"] == "unverified"
        else cell
        for cell in report["cells"]
    ]
    return json.dumps({**report, "cells": cells})
