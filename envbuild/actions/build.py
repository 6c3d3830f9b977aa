"""`matrix build` and `matrix verify`: each cell gets its image, then its verdict."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct, structs

from envbuild import matrix as planning
from envbuild.actions import capacity, results, scheduler
from envbuild.actions.images import Images, Made
from envbuild.actions.project import Project
from envbuild.catalog.causes import cause
from envbuild.engine import container
from envbuild.engine.build import BuildOptions
from envbuild.engine.client import LineSink
from envbuild.errors import HostError, StepError
from envbuild.model import CHECK_SECONDS, Cell, Event, Gpu, Report, Result
from envbuild.store import REPORT, CellState
from envbuild.verify.expected import Expected
from envbuild.verify.gpus import GpuRequest
from envbuild.verify.runner import Job, Verdict, Verifier

NO_GPU = "no GPU"

Obtain = Callable[[Cell, LineSink], Made]
"""Gives a cell's image, or raises StepError."""
Then = Callable[[Cell, Made, Result, LineSink], Result]
"""A last step for a cell that has its verdict."""


class RunOptions(Struct, frozen=True):
    gpus: GpuRequest = GpuRequest()
    jobs: int | None = None
    timeout: int = CHECK_SECONDS


def build(
    project: Project,
    cells: Sequence[Cell],
    options: RunOptions,
    building: BuildOptions,
    expected: Sequence[str],
) -> Report:
    check_disk(project, cells)
    run = MatrixRun(project, options, Images(project, building).ensure, reuse=not building.no_cache)
    return run.over(cells, "build", expected)


def verify(project: Project, cells: Sequence[Cell], options: RunOptions) -> Report:
    made = Images(project).all_current(cells)
    return MatrixRun(project, options, lambda cell, _: made[cell.name], reuse=False).over(cells, "verify")


def check_disk(project: Project, cells: Sequence[Cell]) -> None:
    unbuilt = [cell for cell in cells if cell.planned and not project.store.cell(cell.name).images]
    free, needed = capacity.free_disk(project.engine), capacity.disk_needed(unbuilt)
    if free is None or free >= needed:
        return
    message = (
        f"Building {len(unbuilt)} new cells may take about {needed / capacity.GIGABYTE:.0f} GB, "
        f"and the engine's disk has {free / capacity.GIGABYTE:.1f} GB free."
    )
    if free < capacity.LEAST_DISK:
        raise HostError(cause("disk-full", message))
    project.notice(f"{message} `envbuild matrix prune` frees what is no longer needed.")


class MatrixRun:
    def __init__(
        self, project: Project, options: RunOptions, obtain: Obtain, *, reuse: bool, then: Then | None = None
    ) -> None:
        self.project = project
        self.then = then
        self.obtain = obtain
        self.reuse = reuse
        self.jobs = options.jobs or capacity.default_jobs(project.engine)
        self.verifier = Verifier(project.engine, options.gpus, options.timeout, owner=f"{project.id}/verify")
        # Apart, so that a finished cell is verified while the next ones build.
        self.build_slots = threading.Semaphore(self.jobs)
        self.verify_slots = threading.Semaphore(self.jobs)

    def over(
        self,
        cells: Sequence[Cell],
        kind: str,
        expected: Sequence[str] = (),
        settled: Mapping[str, Result] | None = None,
    ) -> Report:
        """Cells in `settled` go into the report as they are."""
        project, settled = self.project, settled or {}
        planned = _shared_parts_first([cell for cell in cells if cell.planned and cell.name not in settled])
        with project.locked("matrix", "building or verifying in this folder"):
            for cell in planned:
                project.store.cell(cell.name)  # damaged state is refused before any work
            opening = [settled.get(cell.name) or Result.of(cell) for cell in cells]
            live = results.LiveReport(project, kind, REPORT, opening, expected)
            container.remove_leftovers(project.engine, self.verifier.owner)
            # Where each image is dropped after its turn, none may wait on the disk for one.
            workers = self.jobs if self.then else 2 * self.jobs
            scheduler.for_each(project.engine, planned, lambda cell: live.finish(self.one(cell)), workers)
        return live.report

    def one(self, cell: Cell) -> Result:
        project, verdict = self.project, None
        with project.log(cell.name) as log:
            result = Result.of(cell)
            with self.build_slots:
                started = time.monotonic()
                try:
                    made = self.obtain(cell, log.write)
                except StepError as error:
                    made, result = None, results.with_failure(result, error, log.write)
            if made:
                result = results.with_image(result, project.image_name(cell.name), made.image)
                verdict = self._verify(cell, made, log.write)
                result = self._with_forecast(cell, results.with_verdict(result, verdict), verdict)
                result = structs.replace(result, recipe=made.recipe, built=made.built)
            path = str(log.path) if log.path.exists() else None
            result = structs.replace(result, seconds=round(time.monotonic() - started, 1), log=path)
            project.store.update_cell(cell.name, lambda state: _updated(state, cell, result, verdict))
            return self.then(cell, made, result, log.write) if made and self.then else result

    def _verify(self, cell: Cell, made: Made, log: LineSink) -> Verdict:
        job = Job(
            image=made.image,
            expected=Expected.of(cell),
            tool_checks=tuple(check for tool in cell.tools for check in tool.checks),
            user_checks=cell.checks,
            project=self.project.matrix.folder,
            earlier=self.project.store.cell(cell.name).reusable if self.reuse else None,
        )
        with self.verify_slots:
            self.project.emit(Event(cell.name, "verifying"))
            return self.verifier.verify(job, log)

    def _with_forecast(self, cell: Cell, result: Result, verdict: Verdict) -> Result:
        """The planner knows why a driver or a GPU is out of range, and which cell would do."""
        device = next(iter(verdict.probed.devices), None) if verdict.probed else None
        gpus = [Gpu(device.name, device.compute_capability, verdict.run.driver)] if device else []
        if result.status == "unverified" and verdict.run.driver and not gpus:
            gpus = list(self.verifier.finder.host_gpus())
        if result.status != "unverified" or not gpus or not gpus[0].driver:
            return result
        forecast = planning.forecast(cell, gpus[0], self.project.matrix.catalog)
        reasons = results.unique([*result.reasons, *forecast.causes])
        return structs.replace(result, forecast=forecast.outlook, reasons=reasons)


def _updated(state: CellState, cell: Cell, result: Result, verdict: Verdict | None) -> CellState:
    """Runs on other GPUs stay on record for as long as the image and the checks are the same."""
    if not verdict:
        return structs.replace(state, result=result)
    same_checks = state.checks == results.checks_hash(cell)
    runs = {
        key: run for key, run in state.runs.items() if same_checks and run.content_id == result.content_id
    }
    key = ",".join(verdict.gpus) or verdict.run.gpu or NO_GPU
    if verdict.run.status == "pass":
        runs.pop(NO_GPU, None)  # all that it ran has now run again
    # A busy GPU says nothing against what an earlier run found on it.
    if verdict.run.status != "unverified" or key not in runs or key == NO_GPU:
        runs[key] = verdict.run
    return structs.replace(
        state, result=result, runs=runs, checks=results.checks_hash(cell), reusable=verdict.reusable
    )


def _shared_parts_first(cells: list[Cell]) -> list[Cell]:
    """One cell of each toolkit and cuDNN goes first, so that two builds do not unpack the same layers."""
    seen: Counter[object] = Counter()
    turns = {}
    for cell in cells:
        parts = (cell.base, cell.cuda, cell.cudnn)
        turns[cell.name] = seen[parts]
        seen[parts] += 1
    return sorted(cells, key=lambda cell: turns[cell.name])
