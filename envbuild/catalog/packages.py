"""What each source calls the toolkit and cuDNN, and where it keeps them."""

from functools import cache
from pathlib import Path

import msgspec

from envbuild.model import Cell, numbers


class Architecture(msgspec.Struct, frozen=True):
    nvidia: str
    conda: str
    target: str  # the folder under /usr/local/cuda/targets


class Repository(msgspec.Struct, frozen=True):
    path: str
    key: str


class Ppa(msgspec.Struct, frozen=True):
    address: str
    fingerprint: str
    keyserver: str


class CudnnNames(msgspec.Struct, frozen=True):
    cudnn_from: str
    cuda_from: str
    repository: str
    version: str
    names: tuple[str, ...]


class Snapshots(msgspec.Struct, frozen=True):
    server: str
    suites: tuple[str, ...]


class Packages(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    architectures: dict[str, Architecture]
    nvidia_server: str
    repositories: dict[str, Repository]
    ppa: Ppa
    apt_toolkit: tuple[str, ...]
    apt_toolkit_extra: dict[str, tuple[str, ...]]
    apt_cudnn: tuple[CudnnNames, ...]
    conda_channel: str
    conda_toolkit: tuple[str, ...]
    snapshots: dict[str, Snapshots]

    def toolkit_from_apt(self, cell: Cell) -> tuple[str, ...]:
        return _filled(cell, *self.apt_toolkit, *self.apt_toolkit_extra.get(cell.cuda, ()))

    def cudnn_from_apt(self, cell: Cell) -> tuple[str, tuple[str, ...]]:
        """The repository's name, and the packages with their version patterns."""
        row = next(
            row
            for row in self.apt_cudnn
            if numbers(cudnn_release(cell)) >= numbers(row.cudnn_from)
            and numbers(cell.cuda) >= numbers(row.cuda_from)
        )
        return row.repository, _filled(cell, *(f"{name}={row.version}" for name in row.names))


@cache
def packages() -> Packages:
    return msgspec.yaml.decode((Path(__file__).parent / "data" / "packages.yaml").read_bytes(), type=Packages)


def cudnn_release(cell: Cell) -> str:
    return cell.cudnn_release or cell.cudnn or "0"


def _filled(cell: Cell, *patterns: str) -> tuple[str, ...]:
    major, minor = numbers(cell.cuda)
    cudnn = cudnn_release(cell)
    return tuple(text.format(major=major, minor=minor, cudnn=cudnn, n=numbers(cudnn)[0]) for text in patterns)
