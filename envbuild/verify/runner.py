"""Verifies one image in one container: the bundle, then the tools' checks, then the user's."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import datetime, timezone
from pathlib import Path

from msgspec import Struct, structs

from envbuild.catalog.causes import cause
from envbuild.diagnose import explain
from envbuild.engine import Engine, Image, container
from envbuild.engine.client import LineSink
from envbuild.model import CHECK_SECONDS, Cause, Check, Run, fingerprint
from envbuild.store import Reusable
from envbuild.verify import archives
from envbuild.verify.expected import Expected
from envbuild.verify.gpus import IMAGE_CANNOT_START, GpuAccess, GpuFinder, GpuRequest
from envbuild.verify.probes import Probed, Probes
from envbuild.verify.session import Session
from envbuild.verify.verdict import PROOF, Finding, failed, status_of, unverified


class Job(Struct, frozen=True):
    image: Image
    expected: Expected | None
    tool_checks: tuple[Check, ...] = ()
    user_checks: tuple[Check, ...] = ()
    project: Path | None = None  # the folder that the user's checks get a copy of
    earlier: Reusable | None = None


class Verdict(Struct, frozen=True):
    run: Run
    findings: tuple[Finding, ...]
    gpus: tuple[str, ...]  # UUIDs
    reusable: Reusable | None
    probed: Probed | None  # None where the bundle did not run


class Verifier:
    def __init__(
        self, engine: Engine, request: GpuRequest, timeout: int = CHECK_SECONDS, owner: str = ""
    ) -> None:
        self.engine = engine
        self.finder = GpuFinder(engine, request, owner)
        self.timeout = timeout
        self.owner = owner
        self.slot = threading.Lock()  # each cell uses every requested GPU, so there is one slot

    def verify(self, job: Job, log: LineSink) -> Verdict:
        access = self.finder.find(job.image.id)
        key = _reuse_key(job, access)
        earlier = job.earlier if job.earlier and job.earlier.key == key else None
        findings = _recalled(earlier, access) if earlier else []
        reusable, probed = earlier, None
        if not earlier or job.user_checks:
            try:
                with self._session(job.image, access, log) as (session, access):
                    if not earlier:
                        probed = Probes(session, job.expected, access.reason, self.slot).run()
                        findings += probed.findings
                        tool_checks = [_apart(check, probed.arch) for check in job.tool_checks]
                        findings += self._checks(session, tool_checks, f"{archives.BUNDLE}/work", findings)
                        reusable = _reusable(_reuse_key(job, access), findings, probed, access)
                    if job.user_checks and job.project:
                        with archives.project(job.project) as files:
                            session.container.unpack(files)
                        findings += self._checks(session, job.user_checks, archives.WORKSPACE, findings)
            except container.StartError as error:
                log(str(error))
                findings = [self._unstartable(job.image, str(error))]
        checks = tuple(finding.result for finding in findings)
        run = Run(
            gpu=earlier.gpu if earlier else _names(probed) if probed else None,
            driver=access.driver,
            route=access.route,
            bundle=archives.bundle_version(),
            status=status_of(checks),
            checks=checks,
            content_id=job.image.content_id,
            finished=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        )
        return Verdict(run, tuple(findings), access.uuids, reusable, probed)

    @contextmanager
    def _session(self, image: Image, access: GpuAccess, log: LineSink) -> Iterator[tuple[Session, GpuAccess]]:
        with ExitStack() as stack:
            try:
                started = stack.enter_context(
                    container.started(self.engine, image.id, access.flags, owner=self.owner)
                )
            except container.StartError as error:
                if access.reason:
                    raise
                # The route works, so it is this image that is refused the GPU.
                log(str(error))
                known = next(iter(explain(str(error).splitlines())), None)
                access = GpuAccess(known or cause("engine-error", evidence=str(error)), driver=access.driver)
                started = stack.enter_context(
                    container.started(self.engine, image.id, access.flags, owner=self.owner)
                )
            with archives.bundle() as files:
                started.unpack(files)
            yield Session(started, log, self.timeout), access

    def _checks(
        self, session: Session, checks: Sequence[Check], folder: str, before: list[Finding]
    ) -> list[Finding]:
        proof = next(finding for finding in before if finding.name == PROOF)
        return [self._check(session, check, folder, proof.cause) for check in checks]

    def _check(self, session: Session, check: Check, folder: str, no_gpu: Cause | None) -> Finding:
        if check.gpu and no_gpu:
            return Finding(check.name, "unverified", "not run on a GPU", no_gpu)
        with self.slot if check.gpu else nullcontext():
            outcome = session.run(check.name, check.run, folder, check.timeout)
            if outcome.timed_out:
                session.container.stop_commands()
        if outcome.ok:
            return Finding(check.name, "pass", "exit code 0")
        return session.blame(check.name, outcome, f"The check {check.name} failed")

    def _unstartable(self, image: Image, said: str) -> Finding:
        if image.platform != self.engine.info().platform:
            return unverified(
                "nvcc", cause("other-platform", f"This engine cannot run {image.platform} images.")
            )
        if not IMAGE_CANNOT_START.search(said):
            self.engine.refuse("run", said)
        return failed("nvcc", cause("image-wont-start", evidence=said.splitlines()[0]), said.splitlines())


def _apart(check: Check, arch: str) -> Check:
    """A tool's check runs in a folder of its own, and may build for the GPU at hand."""
    opening = f"mkdir {check.name}; cd {check.name}; ENVBUILD_ARCH={arch}"
    return structs.replace(check, run=f"{opening}\n{check.run}")


def _reuse_key(job: Job, access: GpuAccess) -> str:
    gpus = [access.route, access.flags, access.uuids, access.driver]
    return fingerprint([job.image.content_id, job.expected, job.tool_checks, archives.bundle_version(), gpus])


def _reusable(key: str, findings: list[Finding], probed: Probed, access: GpuAccess) -> Reusable | None:
    """Only passes, on GPUs that can be told from others; or with no GPU, all that can pass without one."""
    settled = all(finding.status == "pass" or finding.cause is access.reason for finding in findings)
    if not settled or not (access.reason or (access.uuids and access.driver)):
        return None
    warnings = tuple(warning for finding in findings for warning in finding.warnings)
    return Reusable(key, _names(probed), tuple(finding.result for finding in findings), warnings)


def _recalled(earlier: Reusable, access: GpuAccess) -> list[Finding]:
    return [
        Finding(
            check.name,
            check.status,
            check.detail,
            None if check.status == "pass" else access.reason,
            (),
            earlier.warnings,
        )
        for check in earlier.checks
    ]


def _names(probed: Probed) -> str | None:
    return ", ".join(dict.fromkeys(device.name for device in probed.devices)) or None
