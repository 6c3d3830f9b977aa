"""Choosing cells by parts of their names."""

import heapq
import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from envbuild.catalog import Catalog
from envbuild.catalog.causes import cause
from envbuild.errors import InputError
from envbuild.matrix import versions
from envbuild.matrix.spec import Matrix
from envbuild.model import Cell, is_release_of

_AXES = "|".join(versions.AXES)
_SUGGESTIONS = 5


def axis_value(cell: Cell, axis: str) -> str | None:
    if axis in versions.DISTROS:
        return cell.release if cell.distro == axis else None
    if axis == "cudnn":
        return cell.cudnn or versions.NO_CUDNN
    value: str | None = getattr(cell, axis)
    return value


class Part(NamedTuple):
    axis: str  # or "variant"
    value: str  # empty for any version

    def matches(self, cell: Cell) -> bool:
        found = axis_value(cell, self.axis)
        if found is None or not self.value:
            return found not in (None, versions.NO_CUDNN)
        if self.axis == "variant":
            return any(is_release_of(word, self.value) for word in found.lower().split("-"))
        return is_release_of(found, self.value)


def parse(selector: str, catalog: Catalog) -> tuple[Part, ...]:
    # `gcc-12` is one part, as in the package's name.
    text = re.sub(rf"\b({_AXES})-(?=v?[0-9])", r"\1", selector.strip().lower())
    if not (words := [word for word in text.split("-") if word]):
        raise InputError(cause("no-such-cell", "A cell's name cannot be empty."))
    return tuple(_part(word, catalog) for word in words)


def _part(word: str, catalog: Catalog) -> Part:
    if word == "nocudnn":
        return Part("cudnn", versions.NO_CUDNN)
    if not (match := re.fullmatch(rf"({_AXES})(v?[0-9]{{1,4}}(?:\.[0-9]{{1,4}}){{0,3}}|none)?", word)):
        return Part("variant", word)
    try:
        return Part(match[1], versions.prefix(match[1], match[2], catalog) if match[2] else "")
    except versions.BadVersion:
        return Part("variant", word)


def matching(cells: Sequence[Cell], parts: Sequence[Part]) -> list[Cell]:
    return [cell for cell in cells if all(part.matches(cell) for part in parts)]


def select(matrix: Matrix, selectors: Sequence[str]) -> tuple[Cell, ...]:
    """The cells that any selector matches, in the matrix's order. A cell's whole name selects it alone."""
    if not selectors:
        return matrix.cells
    by_name = {cell.name: cell for cell in matrix.cells}
    chosen = set()
    for selector in selectors:
        if selector in by_name:
            chosen.add(selector)
            continue
        parts = parse(selector, matrix.catalog)
        if not (found := matching(matrix.cells, parts)):
            raise no_match(matrix, selector, parts)
        chosen.update(cell.name for cell in found)
    return tuple(cell for name, cell in by_name.items() if name in chosen)


def no_match(matrix: Matrix, selector: str, parts: Sequence[Part]) -> InputError:
    # Comparing text is slow, so it only orders the cells that match the most parts.
    closest = heapq.nlargest(200, matrix.cells, key=lambda cell: sum(part.matches(cell) for part in parts))
    nearest = heapq.nlargest(
        _SUGGESTIONS,
        closest,
        key=lambda cell: (
            sum(part.matches(cell) for part in parts),
            sum(version in cell.name for version in re.findall(r"[0-9.]+", selector[:200])),
            cell.planned,
            SequenceMatcher(None, selector[:200], cell.name).ratio(),
        ),
    )
    remedy = f"The nearest are: {', '.join(cell.name for cell in nearest)}" if nearest else ""
    return InputError(cause("no-such-cell", f"No cell of {matrix.path} matches `{selector}`.", remedy))
