"""A plan as a report, and as text that stays readable with hundreds of cells."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from envbuild import __version__
from envbuild.matrix.planner import NEAREST
from envbuild.model import Cause, Cell, Forecast, Report, Result

NAMED_CELLS = 6


def report(cells: Sequence[Cell], forecasts: Mapping[str, Forecast]) -> Report:
    """What stands in the way of a forecast is among the cell's warnings: `reasons` explain its status."""
    results = []
    for cell in cells:
        result = Result.of(cell)
        if forecast := forecasts.get(result.name):
            obstacles = forecast.causes if cell.planned else ()
            result = replace(result, forecast=forecast.outlook, warnings=(*obstacles, *cell.warnings))
        results.append(result)
    names = tuple(result.name for result in results)
    return Report(kind="plan", envbuild=__version__, expected=names, cells=tuple(results))


def lines(cells: Sequence[Cell], forecasts: Mapping[str, Forecast], host: str) -> Iterator[str]:
    planned = [cell for cell in cells if cell.planned]
    width = max((len(cell.name) for cell in planned), default=0)
    for cell in planned:
        outlook = f"{forecasts[cell.name].outlook:8}  " if forecasts else ""
        yield f"planned  {cell.name:{width}}  {outlook}{_origin(cell)}"
    yield from _grouped("skipped", ((cause, cell) for cell in cells for cause in cell.reasons))
    yield from _grouped("warning", ((cause, cell) for cell in planned for cause in cell.warnings))
    for outlook in ("wont-run", "may-run") if forecasts else ():
        affected = [cell for cell in planned if forecasts[cell.name].outlook == outlook]
        yield from _grouped(outlook, ((forecasts[cell.name].causes[0], cell) for cell in affected))
    yield ""
    yield f"{len(planned)} planned, {len(cells) - len(planned)} skipped."
    if forecasts and planned:
        counts = Counter(forecasts[cell.name].outlook for cell in planned)
        yield f"On {host}: {', '.join(f'{count} {outlook}' for outlook, count in counts.items())}."


def _origin(cell: Cell) -> str:
    """The base, and what is added to it."""
    added = []
    if cell.source == "conda":
        added.append("CUDA from conda-forge")
    elif cell.base_kind == "plain":
        added.append("CUDA from NVIDIA's apt repository")
    if cell.base_kind != "custom":
        added += [f"cuDNN {cell.cudnn_release}"] * bool(cell.cudnn and not cell.cudnn_in_base)
        added += [f"gcc {cell.gcc}"] * (cell.gcc_origin != "base")
    return " + ".join([cell.base, *added])


def _grouped(heading: str, pairs: Iterable[tuple[Cause, Cell]]) -> Iterator[str]:
    groups: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
    for cause, cell in pairs:
        remedy, _, nearest = cause.remedy.partition(NEAREST)
        groups[cause.id, cause.message, remedy.strip()].append(
            f"{cell.name}  (nearest: {nearest})" if nearest else cell.name
        )
    for (cause_id, message, remedy), names in sorted(groups.items(), key=lambda group: group[0][0]):
        yield ""
        yield f"{heading}  {message} [{cause_id}]"
        yield f"  {remedy}"
        shown = names if len(names) <= NAMED_CELLS + 1 else names[:NAMED_CELLS]
        yield from (f"    {name}" for name in shown)
        if len(shown) < len(names):
            yield f"    and {len(names) - len(shown)} more, which --json lists"
