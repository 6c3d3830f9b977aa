"""From the signs in a log to its causes, likeliest first."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from envbuild.catalog.causes import cause
from envbuild.diagnose.cures import curing_cell
from envbuild.diagnose.scan import Sighting, scan
from envbuild.diagnose.signs import STRENGTHS, known
from envbuild.model import Cause

Judge = Callable[[list[Cause]], list[Cause]]
"""Reorders the possible causes of one message."""


def ranked(lines: Iterable[str], judge: Judge = list) -> tuple[Cause, ...]:
    sightings = _roots_first(_by_strength(scan(lines)))
    readings = [judge(_causes(sighting)) for sighting in sightings]
    # Every message's likeliest cause comes before any message's second.
    best: dict[str, Cause] = {}
    for found in [*(each[0] for each in readings), *(other for each in readings for other in each[1:])]:
        best.setdefault(found.id, found)
    return tuple(best.values())


def _strength(sighting: Sighting) -> int:
    return STRENGTHS.index(sighting.sign.strength)


def _by_strength(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Without the weaker signs of a line: `Failed to fetch … 401` is about the 401."""
    ordered = sorted(sightings, key=_strength, reverse=True)
    strongest = {sighting.line: _strength(sighting) for sighting in reversed(ordered)}
    return [sighting for sighting in ordered if _strength(sighting) == strongest[sighting.line]]


def _roots_first(sightings: Sequence[Sighting]) -> list[Sighting]:
    """An echo follows its root, and one that is only hinted at is left out."""
    ordered: list[Sighting] = []
    for sighting in sightings:
        if sighting.sign.strength != "hint" or not any(_echoes(sighting, root) for root in ordered):
            echoes = (place for place, other in enumerate(ordered) if _echoes(other, sighting))
            ordered.insert(next(echoes, len(ordered)), sighting)
    return ordered


def _echoes(sighting: Sighting, root: Sighting) -> bool:
    follows = known().leads_to.get(root.sign.causes[0], [])
    return sighting.sign.causes[0] in follows and sighting.sign.strength != "proof"


def _causes(sighting: Sighting) -> list[Cause]:
    sign, values = sighting.sign, sighting.values
    first = cause(
        sign.causes[0], sign.message.format(**values), sign.remedy.format(**values), sighting.evidence
    )
    return [
        with_cell(first, curing_cell(values)),
        *(cause(other, evidence=sighting.evidence) for other in sign.causes[1:]),
    ]


def with_cell(found: Cause, cell: str | None) -> Cause:
    return (
        replace(found, remedy=f"{found.remedy} A cell that fits: `envbuild shell {cell}`.") if cell else found
    )
