"""What a matrix file asks for, and the planned matrix."""

import os
import re
from pathlib import Path
from platform import machine

from msgspec import Struct, field

from envbuild.catalog import Catalog, builtin
from envbuild.catalog.facts import Distro
from envbuild.model import DEFAULT_FILE, Cell, Check, Mirrors, ShellDefaults, Source


def host_platform() -> str:
    """Docker's own variable names the platform of an engine that is unlike this machine."""
    named = os.environ.get("DOCKER_DEFAULT_PLATFORM") or machine()
    return "linux/arm64" if re.search("aarch64|arm64", named.lower()) else "linux/amd64"


class Request(Struct, frozen=True, kw_only=True):
    """One cell as it was asked for. None stands for the default."""

    cuda: str
    distro: Distro = "ubuntu"
    release: str | None = None
    cudnn: str | None = None  # or "none"
    gcc: str | None = None
    source: Source = "nvidia"
    base: str | None = None
    variant: str | None = None
    force: bool = False


class Extras(Struct, frozen=True, kw_only=True):
    """What the file adds to every cell."""

    tools: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    env: tuple[tuple[str, str], ...] = ()
    setup: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()


class Matrix(Struct, frozen=True, kw_only=True):
    path: Path
    folder: Path  # absolute
    image: str | None = None
    source: Source = "nvidia"
    mirrors: Mirrors = Mirrors()
    shell: ShellDefaults = ShellDefaults()
    extras: Extras = Extras()
    platform: str = field(default_factory=host_platform)
    catalog: Catalog = field(default_factory=builtin)
    cells: tuple[Cell, ...] = ()
    requests: tuple[Request, ...] = ()  # one for each cell
    notes: tuple[str, ...] = ()  # where the file may not mean what its author thinks

    @classmethod
    def empty(cls, folder: Path) -> "Matrix":
        """The matrix of a folder that has no file."""
        return cls(path=folder / DEFAULT_FILE, folder=folder.absolute())
