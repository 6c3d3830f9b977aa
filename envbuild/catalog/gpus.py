"""GPU names as people and nvidia-smi write them."""

import re
from collections.abc import Mapping

from envbuild.catalog.facts import GpuModel

_CAPABILITY = re.compile(r"(?:sm|compute|cc)[ _-]?([1-9][0-9]?)\.?([0-9])[af]?|([1-9][0-9]?)\.([0-9])")
_FAMILY = ("rtx ", "gtx ", "quadro ")


def _words(name: str) -> str:
    """`GeForce RTX4090-Ti` as `geforce rtx 4090 ti`, and `A100` as `a 100`."""
    return " ".join(re.findall(r"[a-z]+|[0-9#?]+", name.lower()))


def find(name: str, models: Mapping[str, GpuModel]) -> GpuModel | None:
    """The model of that name, or one made from a compute capability such as `sm_89` or `8.9`."""
    if capability := _CAPABILITY.fullmatch(name.strip().lower()):
        return GpuModel(cc=".".join(part for part in capability.groups() if part))
    words = _words(name)
    keys = sorted(models, key=lambda key: (-len(_words(key)), key.count("#") + key.count("?")))
    # People leave the family out: `4090`, `1080 Ti`, `A6000`. An `RTX 4000` may be a Quadro or an Ada.
    families = () if words.startswith(_FAMILY) else _FAMILY
    for written in (words, *(family + words for family in families)):
        for key in keys:
            pattern = _words(key).replace("#", "[0-9]").replace("?", "[1-9]")
            if re.search(rf"\b{pattern}\b", written):
                return models[key]
    return None
