"""`matrix prune`: removes images by the ids that this project recorded, since labels are inherited."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct, structs

from envbuild.actions import capacity
from envbuild.actions.project import Project
from envbuild.engine import Image, container
from envbuild.model import SCHEMA, Cell
from envbuild.store import CellState
from envbuild.verify.verdict import status_of


class Recorded(Struct, frozen=True):
    cell: str
    digest: str
    size: int
    tags: tuple[str, ...]  # this project's
    fate: str  # remove or keep; afterwards removed, untagged, in-use or keep
    why: str


class Pruning(Struct, frozen=True, kw_only=True):
    schema: int = SCHEMA
    kind: str = "prune"
    images: tuple[Recorded, ...]
    freed: int | None = None  # bytes that the engine's disk gained; None where it cannot be seen


def prune(
    project: Project, *, passes: bool, dry_run: bool, listed: Callable[[Sequence[Recorded]], None]
) -> Pruning:
    engine = project.engine
    engine.require_alive()
    with project.locked("matrix", "building or verifying in this folder"):
        found = list(_recorded(project, passes=passes))
        listed(found)
        if dry_run:
            return Pruning(images=tuple(found))
        container.remove_leftovers(engine, f"{project.id}/verify")
        before = capacity.free_disk(engine)
        done = [_remove(project, image) if image.fate == "remove" else image for image in found]
        after = capacity.free_disk(engine)
    return Pruning(
        images=tuple(done), freed=None if before is None or after is None else max(after - before, 0)
    )


def _recorded(project: Project, *, passes: bool) -> Iterator[Recorded]:
    cells = {cell.name: cell for cell in project.matrix.cells if cell.planned}
    for name in project.store.cell_names():
        state = project.store.cell(name)
        for image in filter(None, map(project.engine.image, state.images)):
            why = _standing(image, state, cells.get(name))
            own = tuple(tag for tag in image.tags if tag in (project.own_tag(name), project.image_name(name)))
            fate = "keep" if why == "a current pass" and not passes else "remove"
            yield Recorded(name, image.id, image.size, own, fate, why)


def _standing(image: Image, state: CellState, cell: Cell | None) -> str:
    if image.id != state.images[-1]:
        return "replaced by a later build"
    if not cell:
        return "no longer in the matrix"
    statuses = {status_of(run.checks) for run in state.runs.values() if run.content_id == image.content_id}
    return "failed" if "fail" in statuses else "a current pass" if "pass" in statuses else "not proved"


def _remove(project: Project, recorded: Recorded) -> Recorded:
    engine = project.engine
    with project.locked(recorded.cell, f"building {recorded.cell}"):
        image = engine.image(recorded.digest)
        # By id only where it has no tag: that would take somebody else's last tag with it.
        targets = recorded.tags or ([image.id] if image and not image.tags else [])
        if not all(map(engine.untag, targets)):
            return structs.replace(recorded, fate="in-use", why="a container or another image uses it")

        def forget(state: CellState) -> CellState:
            return structs.replace(
                state, images=tuple(each for each in state.images if each != recorded.digest)
            )

        project.store.update_cell(recorded.cell, forget)
    if engine.image(recorded.digest):
        return structs.replace(recorded, fate="untagged", why="it has a tag that is not this project's")
    return structs.replace(recorded, fate="removed")
