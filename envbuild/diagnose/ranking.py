"""From the signs in a log to its causes, likeliest first."""

from collections.abc import Iterable

from envbuild.catalog.causes import cause
from envbuild.diagnose.scan import Sighting, scan
from envbuild.diagnose.signs import STRENGTHS, known
from envbuild.model import Cause


def explain(lines: Iterable[str], facts: None = None) -> tuple[Cause, ...]:
    """Empty when nothing in the log is known."""
    sightings = _strongest_of_each_line(scan(lines))
    candidates = [
        ((place > 0, -_strength(sighting), sighting.line, place), cause_id, sighting)
        for sighting in sightings
        for place, cause_id in enumerate(sighting.sign.causes)
    ]
    best: dict[str, Sighting] = {}
    for _, cause_id, sighting in sorted(candidates, key=lambda candidate: candidate[0]):
        best.setdefault(cause_id, sighting)
    leading = {sighting.sign.causes[0] for sighting in sightings}
    return tuple(_cause(cause_id, best[cause_id]) for cause_id in _roots_first(list(best), leading))


def _strength(sighting: Sighting) -> int:
    return STRENGTHS.index(sighting.sign.strength)


def _strongest_of_each_line(sightings: list[Sighting]) -> list[Sighting]:
    """`Failed to fetch … 401` is about the 401."""
    return [
        sighting
        for sighting in sightings
        if not any(
            other.line == sighting.line and _strength(other) > _strength(sighting) for other in sightings
        )
    ]


def _roots_first(ranked: list[str], leading: set[str]) -> list[str]:
    ordered: list[str] = []
    for cause_id in ranked:
        echoes = known().leads_to.get(cause_id, []) if cause_id in leading else []
        ordered.insert(
            next((i for i, other in enumerate(ordered) if other in echoes), len(ordered)), cause_id
        )
    return ordered


def _cause(cause_id: str, sighting: Sighting) -> Cause:
    sign = sighting.sign
    if cause_id != sign.causes[0]:
        return cause(cause_id, evidence=sighting.evidence)
    return cause(cause_id, sign.message, sign.remedy, sighting.evidence)
