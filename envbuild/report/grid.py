"""Cells as a grid: a column for each gcc, and a row for all else in their names."""

from collections.abc import Sequence

from msgspec import Struct

from envbuild.model import Result


class Grid(Struct, frozen=True):
    columns: tuple[str, ...]
    rows: dict[str, dict[str, Result]]


def grid_of(cells: Sequence[Result]) -> Grid:
    rows: dict[str, dict[str, Result]] = {}
    for cell in cells:
        column = f"gcc{cell.gcc}" if cell.gcc else "status"
        rows.setdefault(cell.name.replace(f"-{column}", "", 1), {})[column] = cell
    columns = {column for row in rows.values() for column in row}
    # gcc4.8, gcc9, gcc10: by the length of the major first.
    return Grid(tuple(sorted(columns, key=lambda column: (len(column.partition(".")[0]), column))), rows)
