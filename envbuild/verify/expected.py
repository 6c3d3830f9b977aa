"""What an image claims to be, and so what it is held to."""

from collections.abc import Mapping

from msgspec import Struct

from envbuild.model import LABEL, Cell


class Expected(Struct, frozen=True):
    cuda: str
    cudnn: str | None
    gcc: str
    os: str

    @classmethod
    def of(cls, cell: Cell) -> "Expected":
        return cls(cell.cuda, cell.cudnn, cell.gcc, cell.os)

    @classmethod
    def from_labels(cls, labels: Mapping[str, str]) -> "Expected | None":
        """None for an image that envbuild did not make, which is held to no cell and no contract."""
        try:
            cuda, cudnn, gcc, os = (labels[f"{LABEL}.{key}"] for key in cls.__struct_fields__)
        except KeyError:
            return None
        return cls(cuda, None if cudnn == "none" else cudnn, gcc, os)
