"""What can be wrong with a host, and the commands that mend it on each distribution."""

from collections.abc import Sequence
from functools import cache
from textwrap import indent

from msgspec import Struct

from envbuild.catalog import tables
from envbuild.catalog.causes import cause
from envbuild.host.machine import System
from envbuild.model import Cause

COMMAND_INDENT = "    "


class Fault(Struct, frozen=True, forbid_unknown_fields=True):
    cause: str
    message: str = ""  # where it says more than the cause's own
    remedy: str = ""
    steps: tuple[str, ...] = ()


@cache
def faults() -> dict[str, Fault]:
    return tables.read("causes/host/faults", dict[str, Fault])


@cache
def steps() -> dict[str, dict[str, str]]:
    return tables.read("causes/host/steps", dict[str, dict[str, str]])


def commands(step: str, families: Sequence[str]) -> str:
    choices = steps()[step]
    return next(choices[family] for family in [*families, "any"] if family in choices).strip()


def fault(name: str, system: System, evidence: str = "") -> Cause:
    entry = faults()[name]
    families = ("wsl", *system.families) if system.wsl else system.families
    script = [indent(commands(step, families), COMMAND_INDENT) for step in entry.steps]
    return cause(entry.cause, entry.message, "\n".join([entry.remedy, *script]), evidence)
