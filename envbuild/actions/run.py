"""`matrix run`: the user's command in every cell, each on a copy of the project. It is never proof."""

import queue
import shlex
import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from msgspec import Struct, structs

from envbuild.actions import artifacts, capacity, results, scheduler
from envbuild.actions.images import Images
from envbuild.actions.project import Project
from envbuild.catalog.causes import cause
from envbuild.engine import Image, container, gpu
from envbuild.engine.client import LineSink
from envbuild.errors import StepError, UnprovedError
from envbuild.model import Cell, Event, Report, Result
from envbuild.verify import archives
from envbuild.verify.gpus import GpuFinder, GpuRequest
from envbuild.verify.session import Session

REPORT = "run.json"
STEP = "run"


class Task(Struct, frozen=True, kw_only=True):
    command: tuple[str, ...]
    gpus: GpuRequest
    require_gpu: bool
    jobs: int | None
    timeout: int
    network: bool
    artifacts: tuple[str, ...]


def run(project: Project, cells: Sequence[Cell], task: Task) -> Report:
    jobs = task.jobs or capacity.default_jobs(project.engine)
    with (
        project.locked(STEP, "running a command in this folder"),
        archives.project(project.matrix.folder) as copy,
    ):
        live = results.LiveReport(project, "run", REPORT, [Result.of(cell) for cell in cells])
        runner = _Runner(project, task, copy)
        container.remove_leftovers(project.engine, runner.owner)
        planned = [cell for cell in cells if cell.planned]
        scheduler.for_each(project.engine, planned, lambda cell: live.finish(runner.one(cell)), jobs)
    return live.report


class _Runner:
    def __init__(self, project: Project, task: Task, copy: IO[bytes]) -> None:
        self.project = project
        self.task = task
        self.copy = copy
        self.copying = threading.Lock()
        self.owner = f"{project.id}/run"
        self.images = Images(project)
        self.finder = GpuFinder(project.engine, task.gpus, self.owner)
        self.lock = threading.Lock()
        self.free_gpus: queue.SimpleQueue[Sequence[str]] | None = None

    def one(self, cell: Cell) -> Result:
        project, result, started = self.project, Result.of(cell), time.monotonic()
        collected = project.store.path(f"artifacts/{cell.name}")
        shutil.rmtree(collected, ignore_errors=True)
        with project.log(f"{cell.name}.run") as log:
            try:
                made = self.images.ensure(cell, log.write)
                result = results.with_image(result, project.image_name(cell.name), made.image)
                result = structs.replace(result, recipe=made.recipe, built=made.built, status="ok")
                with self._gpu(cell, made.image) as flags:
                    project.emit(Event(cell.name, "running"))
                    result = self._run(result, made.image, flags, collected, log.write)
            except StepError as error:
                result = results.with_failure(result, error, log.write)
        return structs.replace(result, seconds=round(time.monotonic() - started, 1), log=str(log.path))

    @contextmanager
    def _gpu(self, cell: Cell, image: Image) -> Iterator[Sequence[str]]:
        """The flags for a GPU that no other cell has."""
        access = self.finder.find(image.id)
        if access.reason or not access.route:
            if access.reason and self.task.require_gpu:
                raise UnprovedError(access.reason)
            if access.reason and self.task.gpus.wanted:
                self.project.notice(f"The command runs with no GPU. {access.reason.message}")
            yield access.flags
            return
        with self.lock:
            if not self.free_gpus:
                self.free_gpus = queue.SimpleQueue()
                devices = self.task.gpus.devices or access.uuids
                for each in (
                    [gpu.flags(access.route, [d]) for d in devices] if devices[1:] else [access.flags]
                ):
                    self.free_gpus.put(each)
        self.project.emit(Event(cell.name, "waiting", "for a GPU"))
        flags = self.free_gpus.get()
        try:
            yield flags
        finally:
            self.free_gpus.put(flags)

    def _run(self, result: Result, image: Image, flags: Sequence[str], into: Path, log: LineSink) -> Result:
        task, variables = self.task, self.project.network.variables if self.task.network else {}
        flags = [*flags, f"--shm-size={container.SHARED_MEMORY}"]
        try:
            with container.started(
                self.project.engine, image.id, flags, owner=self.owner, network=task.network, env=variables
            ) as started:
                with self.copying:
                    started.unpack(self.copy)
                session = Session(started, log, task.timeout)
                outcome = session.run(
                    STEP, f"exec {shlex.join(task.command)}", archives.WORKSPACE, task.timeout
                )
                if not outcome.ok:
                    finding = session.blame(STEP, outcome, "The command failed", "command-failed")
                    lines = [self.project.network.clean(line) for line in outcome.lines]
                    error = StepError(finding.cause or cause("command-failed"), STEP, lines)
                    result = results.with_failure(result, error, log)
                started.stop_commands()
                kept, troubles = artifacts.collect(started, task.artifacts, into)
        except container.StartError as error:
            self.project.engine.refuse("run", str(error))
        return structs.replace(result, artifacts=kept, warnings=(*result.warnings, *troubles))
