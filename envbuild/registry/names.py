"""Image references, split as Docker splits them."""

from msgspec import Struct

HUB = "docker.io"


class Repository(Struct, frozen=True):
    host: str
    path: str

    def __str__(self) -> str:
        return f"{self.host}/{self.path}"


def split(reference: str) -> tuple[Repository, str]:
    """The repository, and the digest, else the tag."""
    name, _, digest = reference.partition("@")
    rest, colon, tag = name.rpartition(":")
    if not colon or "/" in tag:
        rest, tag = name, "latest"
    host, slash, path = rest.partition("/")
    if not slash or not ("." in host or ":" in host or host == "localhost"):
        host, path = HUB, rest
    return Repository(host, f"library/{path}" if host == HUB and "/" not in path else path), digest or tag


def on_hub(reference: str) -> bool:
    return split(reference)[0].host == HUB


def through(mirror: str, reference: str) -> str:
    """A Docker Hub image as a mirror names it. Any other stays as it is."""
    if not on_hub(reference):
        return reference
    path = reference.removeprefix(f"{HUB}/")
    return f"{mirror}/{path}" if "/" in path else f"{mirror}/library/{path}"
