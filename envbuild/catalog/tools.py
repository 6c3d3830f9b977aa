"""The tools that `tools:` can name. Each is a file in data/tools; docs/architecture.md has its fields."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct, field, structs

from envbuild.catalog import tables
from envbuild.catalog.causes import cause
from envbuild.catalog.facts import MajorMinor
from envbuild.model import Cause, Cell, Check, Source, Tool, numbers


class Parts(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    apt: tuple[str, ...] = ()
    nvidia: tuple[str, ...] = ()
    conda: tuple[str, ...] = ()
    unless: str = ""
    setup: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)


class Way(Parts, frozen=True, kw_only=True):
    """What the cells that fit it get, beside the tool's own parts."""

    os: tuple[str, ...] = ()
    source: Source | None = None
    cuda_from: MajorMinor = "0.0"
    unavailable: str = ""
    needs: tuple[str, ...] = ()
    values: dict[str, str] = field(default_factory=dict)

    def fits(self, cell: Cell) -> bool:
        return (
            (not self.os or cell.os in self.os)
            and self.source in (None, cell.source)
            and numbers(cell.cuda) >= numbers(self.cuda_from)
        )


class Entry(Parts, frozen=True, kw_only=True):
    summary: str
    ways: tuple[Way, ...] = (Way(),)
    checks: tuple[Check, ...]


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (tables.FOLDER / "tools").glob("*.yaml")))


@cache
def entry(name: str) -> Entry:
    return tables.read(f"tools/{name}", Entry)


def for_cell(wanted: Iterable[str], cell: Cell) -> tuple[Tool | Cause, ...]:
    """Each tool after those that it needs, or else why the cell cannot have it."""
    return tuple(dict.fromkeys(found for name in wanted for found in _with_needs(name, cell)))


def _with_needs(name: str, cell: Cell) -> Iterator[Tool | Cause]:
    tool = entry(name)
    way = next(way for way in tool.ways if way.fits(cell))
    if way.unavailable:
        yield cause("tool-unavailable", f"The cell goes without {name}: {way.unavailable}.")
        return
    for needed in way.needs:
        yield from _with_needs(needed, cell)
    major, minor = cell.cuda.split(".")
    values = {"major": major, "minor": minor, **way.values}

    def filled(text: str) -> str:
        return re.sub(r"@([a-z]+)@", lambda mark: values[mark[1]], text)

    yield Tool(
        name=name,
        apt=(*tool.apt, *way.apt),
        nvidia=tuple(map(filled, (*tool.nvidia, *way.nvidia))),
        conda=(*tool.conda, *way.conda),
        unless=filled(way.unless or tool.unless),
        setup=tuple(map(filled, (*tool.setup, *way.setup))),
        env=tuple({**tool.env, **way.env}.items()),
        checks=tuple(structs.replace(check, run=filled(check.run)) for check in tool.checks),
    )
