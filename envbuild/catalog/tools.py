"""The tools that `tools:` can name."""

from envbuild.model import Cause, Cell, Tool


def names() -> tuple[str, ...]:
    return ()


def for_cell(name: str, cell: Cell) -> Tool | Cause:
    raise KeyError(name)
