"""A partial name to the one cell that it stands for."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from envbuild.catalog import tools as tool_catalog
from envbuild.catalog.causes import cause
from envbuild.catalog.facts import Distro
from envbuild.errors import InputError
from envbuild.matrix import selectors, versions
from envbuild.matrix.document import did_you_mean
from envbuild.matrix.planner import Planner
from envbuild.matrix.selectors import Part
from envbuild.matrix.spec import Matrix, Request
from envbuild.model import Cell, is_release_of, numbers


def complete(matrix: Matrix, selector: str, tools: Sequence[str] = ()) -> Cell:
    """One of the file's planned cells, else the name completed by the defaults. It is never skipped."""
    for name in tools:
        if name not in tool_catalog.names():
            raise InputError(
                cause("unknown-tool", f"`{name}` is not a tool.", did_you_mean(name, tool_catalog.names()))
            )
    extras = replace(matrix.extras, tools=tuple(dict.fromkeys([*matrix.extras.tools, *tools])))
    planner = Planner(matrix.catalog, matrix.platform, extras)
    parts = selectors.parse(selector, matrix.catalog)
    named = [cell for cell in matrix.cells if cell.name == selector]
    matches = named or selectors.matching(matrix.cells, parts)
    if planned := [cell for cell in matches if cell.planned]:
        best = max(planned, key=lambda cell: _preference(matrix, cell))
        return planner.cell(matrix.requests[matrix.cells.index(best)])
    if not named and all(part.axis != "variant" for part in parts):
        candidates = [*_until_clean(planner, _requests(matrix, selector, parts))]
        if planned := [cell for cell in candidates if cell.planned]:
            return min(planned, key=lambda cell: len(cell.warnings) > 0)
        matches = matches or sorted(candidates, key=lambda cell: len(cell.reasons))
    if matches:
        reason = matches[0].reasons[0]
        raise InputError(replace(reason, message=f"{matches[0].name} cannot work. {reason.message}"))
    if matrix.cells:
        raise selectors.no_match(matrix, selector, parts)
    raise InputError(cause("no-such-cell", f"`{selector}` is not a cell's name, nor part of one."))


def _preference(matrix: Matrix, cell: Cell) -> tuple[object, ...]:
    """The newest toolkit and release, and then whatever the defaults would have chosen."""
    return (
        cell.variant is None,
        numbers(cell.cuda),
        numbers(cell.release),
        cell.cudnn == matrix.catalog.toolkit(cell.cuda).cudnn,
        cell.gcc == matrix.catalog.os_release(cell.distro, cell.release).default_gcc,
        cell.gcc_origin != "ppa",
        numbers(cell.gcc),
        numbers(cell.cudnn or "0"),
    )


def _until_clean(planner: Planner, requests: Iterator[Request]) -> Iterator[Cell]:
    """Cells up to the first with no warning, or else to the end of the first toolkit that can work."""
    workable = None
    for request in requests:
        if workable not in (None, request.cuda):
            return
        cell = planner.cell(request)
        yield cell
        if cell.planned:
            workable = cell.cuda
            if not cell.warnings:
                return


def _requests(matrix: Matrix, selector: str, parts: Sequence[Part]) -> Iterator[Request]:
    wanted: dict[str, str] = {}
    for axis, value in parts:
        if wanted.setdefault(axis, value) != value or all(each in wanted for each in versions.DISTROS):
            raise InputError(cause("no-such-cell", f"The parts of `{selector}` contradict each other."))

    def choices(axis: str) -> list[str]:
        """Newest first."""
        value = wanted.get(axis, "")
        known = versions.known(axis, matrix.catalog)
        try:
            found = [each for each in reversed(known) if not value or is_release_of(each, value)]
            if axis == "cuda" and not found and "." not in value:
                value += ".0"
            return (
                found
                if found and axis not in ("cudnn", "gcc")
                else [versions.exact(axis, value, matrix.catalog)]
            )
        except versions.BadVersion as error:
            raise InputError(
                cause("no-such-cell", f"`{axis}{value}` {error.message}.", error.remedy)
            ) from error

    sources = {cell.source for cell in matrix.cells}
    source = sources.pop() if len(sources) == 1 else matrix.source
    distro: Distro = "debian" if "debian" in wanted else "ubuntu"
    if distro == "debian":
        source = "conda"  # the only one for Debian
    systems = [
        (distro, release) for release in choices(distro) if wanted.get(distro) or not release.endswith(".10")
    ]
    own = sorted(
        {(cell.distro, cell.release) for cell in matrix.cells},
        key=lambda each: numbers(each[1]),
        reverse=True,
    )
    own = [each for each in own if distro not in wanted or each in systems]
    cudnn, gcc = (choices(axis)[0] if wanted.get(axis) else None for axis in ("cudnn", "gcc"))
    for cuda, (distro, release) in product(choices("cuda"), dict.fromkeys(own + systems)):
        yield Request(cuda=cuda, distro=distro, release=release, cudnn=cudnn, gcc=gcc, source=source)
