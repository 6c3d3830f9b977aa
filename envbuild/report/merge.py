"""Reports made from results, and from the reports of shards and of several hosts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import structs

from envbuild import __version__
from envbuild.catalog.causes import cause
from envbuild.errors import InputError
from envbuild.model import Report, Result, Run, Status
from envbuild.report.culprit import culprit

# A failure is never hidden, and one pass on a GPU outweighs hosts that could not tell.
DECIDES_FIRST = ("fail", "pass", "ok", "unverified", "missing", "planned", "skipped")
KINDS = ("plan", "build", "verify", "publish", "run")


def report_of(kind: str, results: Iterable[Result], expected: Sequence[str] = ()) -> Report:
    cells = tuple(results)
    names = tuple(expected or (cell.name for cell in cells))
    # A shard cannot know what the other shards' cells would say.
    found = culprit(cells) if len(cells) == len(names) else None
    return Report(kind=kind, envbuild=__version__, expected=names, cells=cells, culprit=found)


def merged(reports: Sequence[Report]) -> Report:
    kinds = {report.kind for report in reports}
    if not kinds.issubset(KINDS) or ("run" in kinds and kinds - {"run", "plan"}):
        message = f"Reports of these kinds cannot be merged: {', '.join(sorted(kinds))}."
        raise InputError(cause("bad-usage", message, "A report of `run` is no proof: show it by itself."))
    by_name: defaultdict[str, list[Result]] = defaultdict(list)
    for report in sorted(reports, key=lambda report: KINDS.index(report.kind)):
        for cell in report.cells:
            by_name[cell.name].append(cell)
    names = dict.fromkeys([*(name for report in reports for name in report.expected), *by_name])
    cells = (combined(by_name[name] or [Result(name=name, status="missing")]) for name in names)
    return report_of(max(kinds, key=KINDS.index), cells)


def combined(results: Sequence[Result]) -> Result:
    """One cell's results, oldest first."""
    runs = tuple(dict.fromkeys(_of_image(run, each) for each in results for run in each.runs))
    built = [each for each in results if each.content_id]
    # A pass of an earlier image says nothing of the one that replaced it.
    image = max(reversed(built), key=_finished).content_id if built else None
    current = [each for each in results if each.content_id in (image, None) or _status(each) == "fail"]
    result = min(reversed(current), key=lambda each: DECIDES_FIRST.index(_status(each)))
    warnings = [warning for each in current for warning in each.warnings]
    if len({each.content_id for each in built}) > 1:
        warnings.append(cause("images-differ"))
    pushed = [each for each in built if each.content_id == result.content_id and each.registry_digest]
    if pushed:
        result = structs.replace(result, image=pushed[-1].image, registry_digest=pushed[-1].registry_digest)
    status: Status = "missing" if result.status == "planned" else _status(result)
    return structs.replace(result, status=status, runs=runs, warnings=tuple(dict.fromkeys(warnings)))


def _status(result: Result) -> Status:
    return "fail" if any(run.status == "fail" for run in result.runs) else result.status


def _of_image(run: Run, result: Result) -> Run:
    return structs.replace(run, content_id=run.content_id or result.content_id)


def _finished(result: Result) -> str:
    return max((run.finished or "" for run in result.runs), default="")
