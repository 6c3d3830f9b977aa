"""What is on record for a cell's exact image, and so whether it may be published."""

from msgspec import structs

from envbuild import recipes
from envbuild.actions.images import Images
from envbuild.actions.project import Project
from envbuild.actions.results import checks_hash
from envbuild.catalog.causes import cause
from envbuild.model import Cause, Cell, Result
from envbuild.verify import proof


def local(images: Images, cell: Cell) -> Result:
    project = images.project
    state, made = project.store.cell(cell.name), images.current(cell)
    last = state.result or Result.of(cell)
    if not made:
        failed_to_build = last.status == "fail" and not last.runs
        return last if failed_to_build else _refused(cell, "No image matches the cell's present recipe.")
    name = project.image_name(cell.name)
    named = project.engine.image(name)
    if named and named.content_id != made.image.content_id:
        return _refused(cell, f"{name} has been retagged, and is not the image that was verified.")
    if last.content_id != made.image.content_id or state.checks != checks_hash(cell):
        return _refused(cell, "The image or its checks have changed since it was verified.")
    return _judged(structs.replace(last, digest=made.image.id, runs=tuple(state.runs.values())))


def reported(project: Project, cell: Cell, result: Result | None) -> Result:
    """From merged reports. What this machine itself has seen of the same image counts too."""
    if result and result.status == "fail":
        return result
    if not (result and result.content_id):
        return _refused(cell, "The reports have no image of the cell.")
    if is_outdated(project, cell, result):
        return _refused(cell, "The reports are of an image from another recipe.")
    own = [run for run in project.store.cell(cell.name).runs.values() if run.status == "fail"]
    return _judged(structs.replace(result, runs=(*result.runs, *own)))


def is_outdated(project: Project, cell: Cell, result: Result) -> bool:
    # Without a lock, each machine solves its own conda packages, and the recipes cannot be compared.
    comparable = result.recipe and (cell.source != "conda" or project.lock_entry(cell))
    return bool(comparable and recipes.render(cell, project.pins(cell)).hash != result.recipe)


def _judged(result: Result) -> Result:
    runs = tuple(run for run in result.runs if run.content_id == result.content_id)
    if not (run := proof.deciding(runs)):
        return structs.replace(result, status="missing", reasons=(cause("not-proved"),))
    status = proof.status(run)
    reasons: tuple[Cause, ...] = result.reasons if status == result.status else ()
    if status != "pass" and not reasons:
        failed = f"It failed on {run.gpu or 'a host with no GPU'}."
        reasons = (cause("check-failed", failed) if status == "fail" else cause("not-proved"),)
    return structs.replace(result, status=status, checks=run.checks, runs=runs, reasons=reasons)


def _refused(cell: Cell, why: str) -> Result:
    return structs.replace(Result.of(cell), status="missing", reasons=(cause("not-proved", why),))
