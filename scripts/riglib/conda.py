"""Programs from conda-forge, installed in the rig's folder."""

import asyncio
from pathlib import Path

from riglib import debian


def programs(package: str) -> Path:
    """The folder that has the package's programs."""
    import rattler

    prefix = debian.HOME / "conda" / package
    with debian.locked("conda"):
        if not (prefix / "ready").exists():
            system = rattler.VirtualPackage.detect()
            records = asyncio.run(rattler.solve(["conda-forge"], [package], virtual_packages=system))
            asyncio.run(rattler.install(records, prefix, debian.HOME / "conda-cache", show_progress=False))
            (prefix / "ready").touch()
    return prefix / "bin"
