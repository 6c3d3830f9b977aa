"""Reads the blocks of `matrix`, `include` and `exclude`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from envbuild.catalog import Catalog
from envbuild.catalog.facts import Distro
from envbuild.matrix import settings, versions
from envbuild.matrix.document import Value, quoted
from envbuild.matrix.spec import Request
from envbuild.model import Source

BLOCK_KEYS = (*versions.AXES, "source", "base", "variant", "force")
EXCLUDE_KEYS = (*versions.AXES, "source", "variant")


@dataclass(frozen=True)
class Block:
    where: Value
    cuda: list[str]
    os: list[tuple[Distro, str | None]]
    cudnn: list[str | None]
    gcc: list[str | None]
    variant: list[str | None]
    source: Source
    base: str | None
    force: bool

    @property
    def size(self) -> int:
        return len(self.cuda) * len(self.os) * len(self.cudnn) * len(self.gcc) * len(self.variant)

    def requests(self) -> Iterator[Request]:
        for cuda, (distro, release), cudnn, gcc, variant in product(
            self.cuda, self.os, self.cudnn, self.gcc, self.variant
        ):
            yield Request(
                cuda=cuda,
                distro=distro,
                release=release,
                cudnn=cudnn,
                gcc=gcc,
                variant=variant,
                source=self.source,
                base=self.base,
                force=self.force,
            )


@dataclass(frozen=True)
class Exclusion:
    where: Value
    values: dict[str, list[str]]


class BlockReader:
    def __init__(self, catalog: Catalog, source: Source) -> None:
        self._source = source
        self._exact = cache(lambda axis, text: versions.exact(axis, text, catalog))
        self._prefix = cache(lambda axis, text: versions.prefix(axis, text, catalog))
        self._number = cache(lambda axis, text: versions.number(axis, text, catalog))
        self.notes: dict[str, str] = {}

    def block(self, value: Value) -> Block:
        fields = value.fields(BLOCK_KEYS)
        if "cuda" not in fields:
            raise value.error("This block names no `cuda`.", "Add one, as in `cuda: [12.4, 12.8]`.")

        def axis(key: str) -> list[str]:
            return self._axis(key, fields[key], self._exact) if key in fields else []

        return Block(
            where=value,
            cuda=axis("cuda"),
            os=[(distro, each) for distro in versions.DISTROS for each in axis(distro)] or [("ubuntu", None)],
            cudnn=[*axis("cudnn")] or [None],
            gcc=[*axis("gcc")] or [None],
            variant=[*_variants(fields["variant"])] if "variant" in fields else [None],
            source=settings.source(fields["source"]) if "source" in fields else self._source,
            base=settings.reference(fields["base"]) if "base" in fields else None,
            force="force" in fields and fields["force"].flag(),
        )

    def exclusion(self, value: Value) -> Exclusion:
        fields = value.fields(EXCLUDE_KEYS)
        if not fields:
            raise value.error("This entry would exclude every cell.", "Name a version, as in {gcc: 13}.")
        if all(distro in fields for distro in versions.DISTROS):
            raise value.error("No cell is both Ubuntu and Debian.", "Write an entry for each.")
        values = {key: self._axis(key, fields[key], self._prefix) for key in versions.AXES if key in fields}
        if "source" in fields:
            values["source"] = [settings.source(item) for item in _some(fields["source"])]
        if "variant" in fields:
            values["variant"] = _variants(fields["variant"])
        return Exclusion(value, values)

    def _axis(self, axis: str, value: Value, read: Callable[[str, str], str]) -> list[str]:
        found = {}
        for item in _some(value):
            try:
                version = read(axis, item.word())
            except versions.BadVersion as error:
                raise item.error(f"{quoted(item.word())} {error.message}.", error.remedy) from error
            found[version] = item
            written = self._number(axis, item.word())
            if axis not in versions.DISTROS and re.fullmatch(rf"{re.escape(version)}\..*[1-9].*", written):
                note = f"{axis} {written} is read as {version}, and may get another patch release."
                self.notes.setdefault(note, f"{item.path}:{item.line}: {note}")
        return list(found)


def _some(value: Value) -> list[Value]:
    if items := value.items():
        return items
    remedy = "Give it one, or remove the key." + " For no cuDNN, write none." * (value.label == "`cudnn`")
    raise value.error(f"{value.label} has no value.", remedy)


def _variants(value: Value) -> list[str]:
    reserved = "|".join(versions.AXES)
    pattern = (
        rf"(?i)(?!(?:.*-)?(?:(?:{reserved})(?:v?[0-9]|-|\Z)|nocudnn))(?!.{{65}})[a-z0-9][\w.]*(?:-[\w.]+)*"
    )
    remedy = "Use up to 64 letters, digits, dots, dashes and underscores, with no part like gcc12 or ubuntu."
    return list(dict.fromkeys(settings.matching(item, pattern, "a variant", remedy) for item in _some(value)))
