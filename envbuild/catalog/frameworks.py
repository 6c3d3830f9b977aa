"""Which toolkits the releases of PyTorch, TensorFlow, JAX and MATLAB were built with."""

from functools import cache

from msgspec import field

from envbuild.catalog import tables
from envbuild.catalog.facts import Fact, MajorMinor, Version


class Release(Fact, frozen=True, kw_only=True):
    cuda: dict[MajorMinor, str]  # each toolkit, and the least cuDNN or "none"
    python: tuple[Version, Version] | None = None
    gcc: tuple[Version, Version] | None = None
    setup: tuple[str, ...] = ()  # in place of the framework's
    check: str | None = None  # likewise


class Framework(Fact, frozen=True, kw_only=True):
    title: str
    aliases: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    packages: dict[MajorMinor, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    env: dict[str, str] = field(default_factory=dict)
    setup: tuple[str, ...] = ()
    check: str | None = None
    installed_at: str | None = None  # for one that is licensed to the host, and mounted from it
    changes_only: bool = False  # a release that is not listed is like the one before it
    releases: dict[str, Release]  # oldest first


@cache
def frameworks() -> dict[str, Framework]:
    return tables.read("frameworks", dict[str, Framework])
