import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from envbuild.catalog.causes import cause
from envbuild.cli.app import AsJson, app
from envbuild.cli.output import console, note, print_json
from envbuild.errors import InputError
from envbuild.model import SCHEMA

_PIECE = 1 << 16
_UNKNOWN = (
    "No known cause. If something failed, its error is unknown to envbuild; `envbuild doctor` checks this "
    "machine."
)


@app.command()
def explain(
    log: Annotated[
        Path | None, typer.Argument(metavar="[LOG]", help="A log file. Default, or `-`: standard input.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Name the causes of the errors in a log, likeliest first."""
    from envbuild import diagnose, host
    from envbuild.report.findings import causes_text

    machine = host.survey()
    # A machine with no GPU and no driver is most likely just where the log is read.
    facts = machine if machine.has_gpu or machine.smi else None
    causes = diagnose.explain(_pieces(log), facts)
    if as_json:
        print_json({"schema": SCHEMA, "causes": causes})
    else:
        print(causes_text(causes, console().width) if causes else _UNKNOWN)
    if not facts and any(found.id == "no-device" for found in causes):
        note("\nThis machine has no NVIDIA GPU. If the log was made here, no-device applies.")


def _pieces(log: Path | None) -> Iterator[str]:
    """Whole lines, many at once. A line without end is cut, to keep memory bounded."""
    piped = log in (None, Path("-"))
    if piped and sys.stdin and sys.stdin.isatty():
        note("Paste the error, then press Ctrl-D.")
    try:
        with open(0 if piped else str(log), encoding="utf-8", errors="replace", closefd=not piped) as file:
            while piece := file.read(_PIECE):
                yield piece + file.readline(_PIECE)
    except OSError as error:
        message = f"Cannot read {'standard input' if piped else log}: {error.strerror}."
        raise InputError(cause("bad-usage", message, "Name a log file, or pipe the text in.")) from error
