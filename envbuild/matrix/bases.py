"""Which image a cell starts from."""

from typing import Literal

from msgspec import Struct

from envbuild.catalog import Catalog, builtin
from envbuild.catalog.facts import Distro, Image
from envbuild.catalog.lookup import IMAGE_REPOSITORY
from envbuild.model import is_release_of


class Base(Struct, frozen=True):
    reference: str
    kind: Literal["nvidia", "plain", "custom"]
    cudnn: str | None = None
    confirmed: bool = True


def plain(distro: Distro, release: str) -> Base:
    return Base(f"{distro}:{release}", "plain")


def from_nvidia(catalog: Catalog, cuda: str, ubuntu: str, cudnn: str | None, arch: str) -> Base:
    """NVIDIA's devel image, with the cell's cuDNN if one has it, or plain Ubuntu where there is none."""
    images = {
        tag: image
        for tag, image in _images(catalog, cuda, ubuntu).items()
        if arch in image.arch and not image.deleted
    }
    with_cudnn = [tag for tag, image in images.items() if cudnn and is_release_of(image.cudnn or "", cudnn)]
    without = [tag for tag in images if "cudnn" not in tag]
    if not (tags := with_cudnn or without):
        return plain("ubuntu", ubuntu)
    image = images[tags[0]]
    return Base(f"{IMAGE_REPOSITORY}:{tags[0]}", "nvidia", image.cudnn if with_cudnn else None, image.sure())


def _images(catalog: Catalog, cuda: str, ubuntu: str) -> dict[str, Image]:
    if tags := catalog.tags(cuda, ubuntu):
        return {tag: catalog.images[tag] for tag in tags}
    if cuda not in builtin().toolkits:
        # First patches often come without a cuDNN tag, so the guess is the one without.
        return {f"{cuda}.0-devel-ubuntu{ubuntu}": Image(confidence="inferred")}
    return {}
