"""The conda source: NVIDIA's files from conda-forge, laid out as /usr/local/cuda on a plain base.

Each part is made in a stage of its own, straight from the base, and linked in. So a toolkit, a cuDNN or a
gcc is fetched and stored once, however many cells have it.
"""

from envbuild.catalog.packages import packages
from envbuild.model import Cell, CondaLayer, Pins
from envbuild.recipes import common
from envbuild.recipes.stages import Install, Stage

CHANNEL_MARK = "@CHANNEL@"


def stages(cell: Cell, pins: Pins) -> list[Stage]:
    target = packages().architectures[cell.platform].target
    unpacker = {
        "install": Install(("ca-certificates", "curl", "unzip", "zstd", "bzip2")),
        "channel": CHANNEL_MARK,
    }
    compiler = f"g++-{cell.gcc}"
    install = Install((compiler, "make", "ca-certificates", "zlib1g"), common.has(cell, compiler))
    gcc = {"install": install, "gcc": cell.gcc, "apart": True}
    parts = sorted([*(layer.name for layer in pins.conda), "gcc"], key=lambda part: part == "tools")
    return [
        Stage("unpacker", "unpacker", {**unpacker, "target": target}),
        *(_part(layer, target) for layer in pins.conda),
        Stage("inventory", "inventory", parent="base", comment="So that gcc can be a layer of its own."),
        *common.ppa(cell),
        Stage("gcc", "gcc", gcc),
        Stage("linked", "linked", {"parts": parts}, "base"),
        Stage("cuda", "cuda", {"plain": True}),
        *common.extras(cell),
    ]


def _part(layer: CondaLayer, target: str) -> Stage:
    values = {"packages": layer.packages, "target": target, "is_toolkit": layer.name == "toolkit"}
    return Stage(layer.name, "part", values, "unpacker")
