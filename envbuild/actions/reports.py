"""Reports from disk: merged, and with the logs that lie beside them."""

from collections.abc import Sequence
from pathlib import Path

from envbuild import store
from envbuild.catalog.causes import cause
from envbuild.errors import InputError
from envbuild.model import Report
from envbuild.report import merge

SHOWN_LOG = 64 * 1024


def load(paths: Sequence[Path]) -> Report:
    return merge.merged([store.read(path, Report) for path in paths])


def load_proof(paths: Sequence[Path]) -> Report:
    report = load(paths)
    if report.kind in ("plan", "run"):
        message = f"A report of `{report.kind}` is no proof."
        raise InputError(
            cause("bad-usage", message, "Give the reports of `matrix build` or `matrix verify`.")
        )
    return report


def logs(paths: Sequence[Path]) -> dict[str, str]:
    """The end of each log. A report may come from anywhere, so only the logs/ beside it is read."""
    found = {}
    for path in paths:
        for named in filter(None, (cell.log for cell in store.read(path, Report).cells)):
            log = path.parent / "logs" / Path(named).name
            if log.is_file() and not log.is_symlink():
                with log.open("rb") as file:
                    file.seek(max(log.stat().st_size - SHOWN_LOG, 0))
                    found[named] = file.read().decode(errors="replace")
    return found
