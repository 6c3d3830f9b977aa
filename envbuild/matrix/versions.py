"""Versions as people write them, brought to the form that names use."""

import re
from difflib import get_close_matches

from envbuild.catalog import Catalog
from envbuild.catalog.facts import Distro, shortened
from envbuild.model import is_release_of, numbers

AXES = ("cuda", "ubuntu", "debian", "cudnn", "gcc")
DISTROS: tuple[Distro, ...] = ("ubuntu", "debian")
NO_CUDNN = "none"

# How far past the catalog's newest release a version is taken for a new release, and not for a mistake.
_MAJORS_AHEAD = {"cuda": 2, "cudnn": 2, "gcc": 5, "ubuntu": 6, "debian": 3}
_MINORS_AHEAD = {"cuda": 10, "cudnn": 40}

_PREFIX = {"gcc": r"gcc|g\+\+", "cuda": "cuda"}
_NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,4}){0,3}"


class BadVersion(ValueError):
    def __init__(self, message: str, remedy: str) -> None:
        super().__init__(message)
        self.message, self.remedy = message, remedy


def number(axis: str, written: str, catalog: Catalog) -> str:
    """The dotted number in `gcc-12`, `v12.4`, `22.04 LTS` or `jammy`."""
    text = written.strip().lower()
    if axis == "cudnn" and text in (NO_CUDNN, "no", "false", "off", "null", "~"):
        return NO_CUDNN
    text = re.sub(rf"^(?:{_PREFIX.get(axis, axis)})?[ :_-]?v?(?=.)|\s+lts$", "", text)
    if re.fullmatch(_NUMBER, text):
        return text
    codenames = {
        facts.codename: release
        for distro in DISTROS
        if distro == axis
        for release, facts in catalog.releases[distro].items()
        if facts.codename
    }
    if text in codenames:
        return codenames[text]
    if close := get_close_matches(text, codenames, n=1):
        raise BadVersion(f"is not a release of {axis}", f"Did you mean `{close[0]}`?")
    several = " Several versions go in brackets, as in [11, 12]." * bool(re.search("[,;，、 ]", text))
    raise BadVersion(f"is not a version of {axis}", _choose(axis, catalog) + several)


def prefix(axis: str, written: str, catalog: Catalog) -> str:
    """A version to match cells by: as in a name, or shortened at a dot."""
    version = number(axis, written, catalog)
    if version == NO_CUDNN:
        return version
    parts = numbers(version)
    if axis == "ubuntu":
        if parts[0] > 999:  # 2204, as in NVIDIA's addresses
            parts = divmod(parts[0], 100)
        # A program that took 24.10 for a number writes it back as 24.1.
        return f"{parts[0]}.{10 if parts[1] == 1 else parts[1]:02}" if parts[1:] else str(parts[0])
    major_only = axis == "debian" or (axis == "gcc" and parts[0] > 4)
    return ".".join(map(str, parts[: 1 if major_only else 2]))


def exact(axis: str, written: str, catalog: Catalog) -> str:
    """The version as in a name. It is one that exists, or one that could soon."""
    version = prefix(axis, written, catalog)
    if axis == "ubuntu" and "." not in version:
        version += ".04"
    versions = known(axis, catalog)
    if version in versions or version == NO_CUDNN or _could_exist(axis, version, versions):
        return version
    if minors := [each for each in versions if is_release_of(each, version)]:
        raise BadVersion("needs its minor version", f"Write one of: {', '.join(minors)}.")
    raise BadVersion(f"is not a release of {axis} that envbuild knows or expects", _choose(axis, catalog))


def known(axis: str, catalog: Catalog) -> list[str]:
    """The versions in the catalog, oldest first."""
    found: set[str] = set()
    if axis == "cuda":
        found.update(catalog.toolkits)
    elif axis == "cudnn":
        for first, entry in catalog.cudnn.items():
            major, minor = numbers(first)
            found.update(f"{major}.{each}" for each in range(minor, numbers(entry.last)[1] + 1))
            found.update((str(major), first))
    for distro, releases in catalog.releases.items():
        if axis == distro:
            found.update(releases)
        elif axis == "gcc":
            found.update(gcc for facts in releases.values() for gcc in (*facts.gcc, *facts.gcc_ppa))
    return sorted(found, key=numbers)


def _could_exist(axis: str, version: str, versions: list[str]) -> bool:
    major, *minor = numbers(version)
    newest_major = numbers(versions[-1])[0]
    if numbers(version) < numbers(versions[0]) or major > newest_major + _MAJORS_AHEAD[axis]:
        return False
    if axis == "ubuntu":
        return minor[0] in (4, 10)
    if not minor:
        return axis != "cuda" and major > newest_major
    if axis not in _MINORS_AHEAD:
        return False
    # NVIDIA may still add a minor to the toolkit before the newest.
    if major < newest_major - (axis == "cuda"):
        return False
    last = max((numbers(each)[1] for each in versions if each.startswith(f"{major}.")), default=-1)
    return last < minor[0] <= last + _MINORS_AHEAD[axis]


def _choose(axis: str, catalog: Catalog) -> str:
    versions = known(axis, catalog)
    if axis == "cudnn":
        majors = ", ".join(dict.fromkeys(shortened(each, 1) for each in versions))
        return f"Write one of {majors}, a release up to {versions[-1]}, or none."
    return f"Write one of: {', '.join(versions)}. `catalog:` in the matrix file can add others."
