"""envbuild.lock: what each cell's names stood for when it was locked."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, structs

from envbuild import store
from envbuild.model import SCHEMA, Cell, Pins
from envbuild.recipes.dockerfile import stages_of
from envbuild.recipes.stages import installs
from envbuild.resolve import conda


class Choices(Struct, frozen=True):
    """What the catalog chose for a cell, which a later catalog might choose otherwise."""

    gcc: str
    cudnn: str | None
    base: str
    base_kind: Literal["nvidia", "plain", "custom"]
    cudnn_in_base: bool
    cudnn_release: str | None
    gcc_origin: Literal["base", "archive", "ppa"]

    @classmethod
    def of(cls, cell: Cell) -> "Choices":
        return msgspec.convert(cell, cls, from_attributes=True)


class Wanted(Struct, frozen=True):
    """The packages that the matrix file asked for. The lock is stale once they differ."""

    apt: dict[str, tuple[str, ...]]
    conda: dict[str, tuple[str, ...]]

    @classmethod
    def of(cls, cell: Cell) -> "Wanted":
        apt = {stage: install.packages for stage, install in installs(stages_of(cell, Pins())).items()}
        return cls(apt, conda.specs_of(cell))


class Entry(Struct, frozen=True, kw_only=True):
    asked: str
    locked_at: int  # seconds since 1970; locked builds give their files this time
    choices: Choices
    wanted: Wanted
    pins: Pins


class Lock(Struct, frozen=True):
    schema: int = SCHEMA
    platforms: dict[str, dict[str, Entry]] = {}  # platform -> cell's name -> entry

    def entry(self, cell: Cell) -> Entry | None:
        entry = self.platforms.get(cell.platform, {}).get(cell.name)
        return entry if entry and entry.asked == asked(cell) else None

    def applied(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        """The cells with the defaults and bases that they were locked with."""
        choices = {
            (platform, entry.asked): structs.asdict(entry.choices)
            for platform, entries in self.platforms.items()
            for entry in entries.values()
        }
        return tuple(structs.replace(cell, **choices.get((cell.platform, asked(cell)), {})) for cell in cells)


def asked(cell: Cell) -> str:
    """The cell as the matrix file gave it, with no default filled in."""
    gcc, cudnn = ("default" if axis in cell.defaulted else getattr(cell, axis) for axis in ("gcc", "cudnn"))
    base = cell.base if cell.base_kind == "custom" else None
    parts = {"cuda": cell.cuda, "os": cell.os, "cudnn": cudnn, "gcc": gcc, "variant": cell.variant}
    return " ".join(
        f"{key}={value}" for key, value in {**parts, "source": cell.source, "base": base}.items() if value
    )


def path_for(matrix_file: Path) -> Path:
    """Several matrix files in a folder each have a lock of their own."""
    prefix = "" if matrix_file.stem == "matrix" else f"{matrix_file.stem}."
    return matrix_file.with_name(f"{prefix}envbuild.lock")


def read(path: Path) -> Lock | None:
    return store.read(path, Lock) if path.exists() else None


def write(path: Path, lock: Lock) -> None:
    store.write(path, msgspec.json.format(msgspec.json.encode(lock, order="deterministic")) + b"\n")
