"""What `doctor` found, link by link."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from envbuild.model import SCHEMA, Cause, Outlook


class Finding(Struct, frozen=True, omit_defaults=True):
    name: str
    status: Literal["pass", "warn", "fail", "skipped"]
    detail: str
    cause: Cause | None = None


class CellOutlook(Struct, frozen=True):
    name: str
    forecast: Outlook | None  # None where no GPU is known
    reasons: tuple[Cause, ...] = ()


class Diagnosis(Struct, frozen=True, kw_only=True):
    """The fields are public JSON."""

    schema: int = SCHEMA
    envbuild: str
    system: str
    findings: tuple[Finding, ...]
    cells: tuple[CellOutlook, ...] = ()


def chain(links: Sequence[str], findings: Iterable[Finding]) -> Iterator[Finding]:
    """Findings up to the first that fails. The links that they do not reach cannot be judged."""
    reached = set()
    for finding in findings:
        yield finding
        reached.add(finding.name)
        if finding.status == "fail":
            break
    yield from (Finding(link, "skipped", "not checked") for link in links if link not in reached)
