"""The cell that would cure a cause, from what its message tells."""

from collections.abc import Callable, Mapping

from envbuild.catalog import builtin
from envbuild.catalog.facts import Toolkit, shortened
from envbuild.model import is_release_of, numbers


def curing_cell(values: Mapping[str, str]) -> str | None:
    """A selector for `envbuild shell`, from the <names> of a phrase."""
    cuda = _toolkit_named(values.get("cuda", ""))
    if gcc := values.get("gcc"):
        fitting = _toolkits(lambda toolkit: toolkit.gcc_max == gcc)
        return f"cuda{cuda or fitting[-1]}-gcc{gcc}" if fitting else None
    if (sm := values.get("sm", "").rstrip("af")).isdecimal():
        fitting = _toolkits(lambda toolkit: int(sm) in toolkit.sm)
        # The nearest to the toolkit that failed: the last with a dropped target, the first with a new one.
        dropped = fitting and fitting[-1] != _toolkits(bool)[-1]
        return f"cuda{fitting[-1 if dropped else 0]}" if fitting else None
    if cudnn := shortened(values.get("cudnn", ""), 1):
        return f"cudnn{cudnn}" if any(is_release_of(known, cudnn) for known in builtin().cudnn) else None
    if soname := values.get("soname"):
        # From CUDA 11 on, the number of libcudart is only the major, even where it reads 11.0.
        major = shortened(soname, 1)
        cuda = _toolkit_named(major if major.isdecimal() and int(major) >= 11 else soname)
    return f"cuda{cuda}" if cuda else None


def _toolkits(fits: Callable[[Toolkit], bool]) -> list[str]:
    return sorted((cuda for cuda, toolkit in builtin().toolkits.items() if fits(toolkit)), key=numbers)


def _toolkit_named(version: str) -> str | None:
    return version if any(is_release_of(known, version) for known in builtin().toolkits) else None
