"""`--shard I/N`: even parts of a matrix, with the cells that share layers side by side."""

import re
from collections.abc import Sequence

from envbuild.catalog.causes import cause
from envbuild.errors import InputError
from envbuild.model import Cell


def shard(cells: Sequence[Cell], which: str) -> list[Cell]:
    """Skipped cells go with every shard, since they cost nothing and explain a gap in its grid."""
    written = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", which.strip())
    index, count = map(int, written.groups()) if written else (0, 0)
    if not 1 <= index <= count:
        raise InputError(
            cause("bad-usage", f"`{which}` is not a shard.", "Write it as 1/4, counting from 1.")
        )
    # A base is the largest part of an nvidia cell, and a toolkit with its cuDNN of a conda cell.
    planned = sorted(
        (cell for cell in cells if cell.planned),
        key=lambda cell: (
            cell.source,
            cell.cuda,
            cell.base * (cell.source == "nvidia"),
            cell.cudnn or "",
            cell.os,
            cell.name,
        ),
    )
    # Rounded up, so that with more shards than cells the first has one.
    first, last = (-(-len(planned) * each // count) for each in (index - 1, index))
    own = {cell.name for cell in planned[first:last]}
    return [cell for cell in cells if cell.name in own or not cell.planned]
