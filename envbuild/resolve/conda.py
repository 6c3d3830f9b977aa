"""Solves a cell's conda packages, and sorts them into layers that cells can share."""

import base64
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from envbuild.catalog.causes import cause
from envbuild.catalog.packages import cudnn_release, packages
from envbuild.diagnose import explain
from envbuild.diagnose.privacy import without_secrets
from envbuild.errors import StepError
from envbuild.model import Cause, Cell, CondaLayer, CondaPackage

if TYPE_CHECKING:
    from rattler import RepoDataRecord

Specs = Mapping[str, tuple[str, ...]]
"""What is asked for, by layer."""

CUDA_VERSION = "cuda-version"
CUDNN_PACKAGES = ("cudnn", "libcudnn")
SOLVE_SECONDS = 120
# What conda-forge's CUDA packages ask of a system, with room to spare; the catalog's rules judge the OS.
SYSTEM = {"__glibc": "2.39", "__linux": "5.15", "__unix": "0"}


def specs_of(cell: Cell) -> dict[str, tuple[str, ...]]:
    if cell.source != "conda":
        return {}
    subdir = packages().architectures[cell.platform].conda
    specs = {
        "toolkit": (
            *(name.format(subdir=subdir) for name in packages().conda_toolkit),
            f"{CUDA_VERSION}={cell.cuda}",
        ),
        "cudnn": (f"cudnn={cudnn_release(cell)}",) if cell.cudnn else (),
        "tools": tuple(sorted({spec for tool in cell.tools for spec in tool.conda})),
    }
    return {layer: wanted for layer, wanted in specs.items() if wanted}


@cache
def channel_address() -> str:
    from rattler import Channel

    return Channel(packages().conda_channel).base_url.rstrip("/")


def solve(
    specs: Specs, platform: str, mirror: str | None, certificates: str, keep: Iterable[CondaLayer] = ()
) -> tuple[CondaLayer, ...]:
    """Packages in `keep` stay as they are, where they are still needed."""
    from rattler import exceptions

    kept = [f"{package.name}=={package.version}" for layer in keep for package in layer.packages]
    wanted = [spec for layer in specs.values() for spec in layer]
    try:
        with _trusting(certificates):
            records = _records(wanted, kept, packages().architectures[platform].conda, mirror)
    except exceptions.SolverError as error:
        message = f"conda-forge has no set of packages for {', '.join(wanted)}."
        raise StepError(cause("conda-unsolvable", message), "resolve", str(error).splitlines()) from error
    except (exceptions.GatewayError, exceptions.FetchRepoDataError, exceptions.InvalidChannelError) as error:
        lines = without_secrets(str(error)).splitlines()
        raise StepError(_download_cause(lines), "resolve", lines) from error
    return _layers(specs, records)


def _download_cause(lines: list[str]) -> Cause:
    known = [found for found in explain(lines) if found.id in ("mirror-auth", "tls-untrusted")]
    return (
        known[0] if known else cause("mirror-unreachable", "The conda channel's index could not be fetched.")
    )


def _records(wanted: list[str], kept: list[str], subdir: str, mirror: str | None) -> "list[RepoDataRecord]":
    import asyncio

    import rattler
    from rattler.networking.middleware import RetryMiddleware

    # A password in the channel's address would be written to rattler's cache.
    address = urlsplit(mirror or channel_address())
    login, _, server = address.netloc.rpartition("@")
    headers = (
        {"Authorization": f"Basic {base64.b64encode(unquote(login).encode()).decode()}"} if login else None
    )
    client = rattler.Client([RetryMiddleware(3)], headers=headers, timeout=SOLVE_SECONDS)
    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in SYSTEM.items()
    ]
    solving = rattler.solve(
        [address._replace(netloc=server).geturl()],
        wanted,
        gateway=rattler.Gateway(client=client),
        platforms=[rattler.Subdir(subdir), rattler.Subdir("noarch")],
        virtual_packages=system,
        constraints=kept,
    )
    return asyncio.run(solving)


@contextmanager
def _trusting(certificates: str) -> Iterator[None]:
    """rattler takes its CAs from this variable alone."""
    before = os.environ.get("SSL_CERT_FILE")
    with tempfile.NamedTemporaryFile("w", suffix=".pem") as file:
        file.write(certificates)
        file.flush()
        os.environ["SSL_CERT_FILE"] = file.name
        try:
            yield
        finally:
            del os.environ["SSL_CERT_FILE"]
            os.environ |= {"SSL_CERT_FILE": before} if before else {}


def _layers(specs: Specs, records: "Sequence[RepoDataRecord]") -> tuple[CondaLayer, ...]:
    by_name = {record.name.normalized: record for record in records}
    needs = {name: [_name(spec) for spec in record.depends] for name, record in by_name.items()}
    asked = {_name(spec) for layer in specs.values() for spec in layer}
    # Only NVIDIA's own packages. conda's libstdc++, zlib and the like would shadow the distribution's.
    left = {name for name in by_name if name in asked or CUDA_VERSION in needs[name]} - {CUDA_VERSION}
    layers: dict[str, set[str]] = {}
    for layer, wanted in specs.items():
        names = left & _closure(map(_name, wanted), needs)
        left -= names
        if layer == "cudnn":
            # cuBLAS and NVRTC follow the toolkit's release, while one cuDNN serves many.
            layers["cudnn-libraries"] = {name for name in names if not name.startswith(CUDNN_PACKAGES)}
            names -= layers["cudnn-libraries"]
        layers[layer] = names
    return tuple(
        CondaLayer(layer, tuple(_package(by_name[name]) for name in sorted(names)))
        for layer, names in layers.items()
        if names
    )


def _name(spec: str) -> str:
    from rattler import MatchSpec

    return str(MatchSpec(spec).name.normalized)


def _closure(roots: Iterable[str], needs: Mapping[str, list[str]]) -> set[str]:
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += needs.get(name, [])
    return found


def _package(record: "RepoDataRecord") -> CondaPackage:
    sha256 = (record.sha256 or b"").hex()
    return CondaPackage(
        record.name.normalized, str(record.version), f"{record.subdir}/{record.file_name}", sha256
    )
