"""What is copied into a container: the bundle, and a private copy of the user's project."""

import os
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO

from envbuild import __version__
from envbuild.model import fingerprint

BUNDLE_SOURCES = Path(__file__).parent / "bundle"
BUNDLE = "/envbuild"
WORKSPACE = "/workspace"
NEVER_COPIED = {".envbuild", ".git"}


@cache
def bundle_version() -> str:
    sources = {path.name: path.read_bytes() for path in BUNDLE_SOURCES.iterdir()}
    return f"{__version__}+{fingerprint(sources).removeprefix('sha256:')[:12]}"


@contextmanager
def bundle() -> Iterator[IO[bytes]]:
    with _archive(
        BUNDLE_SOURCES, [path.name for path in BUNDLE_SOURCES.iterdir()], BUNDLE, empty=["work"]
    ) as file:
        yield file


@contextmanager
def project(folder: Path) -> Iterator[IO[bytes]]:
    """The folder less what git ignores, so that the host's build folders stay out."""
    with _archive(folder, _project_files(folder), WORKSPACE) as file:
        yield file


def _project_files(folder: Path) -> Iterator[str]:
    ignored = _ignored_by_git(folder)
    for parent, folders, files in os.walk(folder):
        below = Path(parent).relative_to(folder)
        kept = {name for name in [*folders, *files] if str(below / name) not in ignored} - NEVER_COPIED
        folders[:] = sorted(kept.intersection(folders))
        yield from (str(below / name) for name in sorted(kept))


def _ignored_by_git(folder: Path) -> set[str]:
    command = ["git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    try:
        listed = subprocess.run(command, cwd=folder, capture_output=True).stdout
    except FileNotFoundError:
        return set()
    return {name.rstrip("/") for name in os.fsdecode(listed).split("\0")}


@contextmanager
def _archive(folder: Path, names: Iterable[str], root: str, empty: Iterable[str] = ()) -> Iterator[IO[bytes]]:
    # It has no name, so a killed run leaves no copy of a project behind.
    with tempfile.TemporaryFile() as file:
        with tarfile.open(fileobj=file, mode="w") as archive:
            for name in ["", *empty]:
                entry = tarfile.TarInfo(f"{root}/{name}".strip("/"))
                entry.type, entry.mode = tarfile.DIRTYPE, 0o777
                archive.addfile(entry)
            for name in names:
                archive.add(folder / name, f"{root}/{name}", recursive=False, filter=_for_any_user)
        yield file


def _for_any_user(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o777 if entry.isdir() or entry.mode & 0o100 else 0o666
    return entry
