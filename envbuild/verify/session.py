"""Steps in one verification container, and who is at fault when one fails."""

import re
from collections.abc import Mapping

from envbuild.catalog.causes import cause
from envbuild.diagnose import explain
from envbuild.engine.client import LineSink, Outcome
from envbuild.engine.container import Container
from envbuild.errors import HostError
from envbuild.model import Cause
from envbuild.verify import records
from envbuild.verify.archives import BUNDLE
from envbuild.verify.verdict import Finding, failed, unverified

# By name, since CUDA 10.1 renumbered its errors.
HOST_ERRORS = {
    "cudaErrorMemoryAllocation|CUDNN_STATUS_(INTERNAL_ERROR_\\w+_)?ALLOC": "out-of-memory",
    "cudaErrorDevicesUnavailable|cudaErrorDeviceAlreadyInUse|cudaErrorMps": "gpu-busy",
    "cudaErrorInsufficientDriver|cudaErrorCallRequiresNewerDriver": "driver-too-old",
    "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER": "driver-too-old",
    "cudaErrorUnsupportedPtxVersion": "ptx-too-new",
    "cudaErrorSystemDriverMismatch": "driver-mismatch",
    "cudaErrorCompatNotSupportedOnDevice": "forward-compat",
    "cudaErrorSystemNotReady": "fabric-manager",
    "cudaErrorNoDevice": "no-device",
    "cudaErrorECCUncorrectable|cudaErrorNvlinkUncorrectable": "gpu-lost",
    "cudaErrorJitCompilerNotFound": "driver-incomplete",
    "CUDNN_STATUS_(NOT_SUPPORTED_)?ARCH_MISMATCH": "cudnn-out-of-range",
}
# Causes in a check's own output that this host, not the image, is to blame for.
HOST_CAUSES = {"gpu-busy", "out-of-memory", "profiler-permission"}
LOW_DISK_KIBIBYTES = 256 * 1024


class Session:
    def __init__(self, container: Container, log: LineSink, timeout: int) -> None:
        self.container = container
        self.timeout = timeout
        self._log = log

    def step(self, name: str, script: str, *, user: str | None = None) -> Outcome:
        """A step of the bundle."""
        env = {"LC_ALL": "C", "TMPDIR": f"{BUNDLE}/work"}
        return self.run(name, script, BUNDLE, self.timeout, user=user, env=env)

    def run(
        self,
        name: str,
        script: str,
        folder: str,
        timeout: int,
        *,
        user: str | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Outcome:
        def log(line: str) -> None:
            if line:
                self._log(f"[{name}] {line}")

        # A script's own text, such as what it greps for, could pass for an error.
        log(f"$ {script}" if "\n" not in script else "$ (a script)")
        outcome = self.container.script(script, log, timeout=timeout, folder=folder, user=user, env=env)
        log(f"no end after {timeout} s" if outcome.timed_out else f"exit {outcome.code}")
        return outcome

    def blame(self, name: str, outcome: Outcome, what: str, fallback: str = "check-failed") -> Finding:
        """The finding for a step that did not do `what` it should."""
        lines = [line for line in outcome.lines if line]
        if outcome.timed_out:
            return failed(
                name, cause("check-timeout", f"{what}: it did not end within its time limit."), lines
            )
        if host_fault := self.host_fault(outcome):
            return unverified(name, host_fault)
        error = records.first(records.Error, lines)
        known = next(iter(explain([str(error)] if error else lines)), None)
        if known and not error and known.id in HOST_CAUSES:
            return unverified(name, known)
        ending = f"exit code {outcome.code}" if outcome.code else "it ended without its record"
        found = known or cause(fallback)
        message = f"{what}: {error or (known.message.rstrip('.') if known else ending)}."
        return failed(name, Cause(found.id, message, found.remedy, found.evidence), lines)

    def host_fault(self, outcome: Outcome) -> Cause | None:
        if error := records.first(records.Error, outcome.lines):
            matches = (cause_id for names, cause_id in HOST_ERRORS.items() if re.match(names, error.name))
            return cause(cause_id, evidence=str(error)) if (cause_id := next(matches, None)) else None
        if any("no space left on device" in line.lower() for line in outcome.lines) and self._disk_is_full():
            raise HostError(cause("disk-full"))
        if self.container.ran_out_of_memory():
            return cause("out-of-memory", "The host ran out of memory, and the kernel killed the check.")
        return None

    def _disk_is_full(self) -> bool:
        rows = self.container.run(["df", "-Pk", "/"], timeout=self.timeout).lines
        free = re.search(r"(\d+) +\d+% ", "\n".join(rows))
        return not free or int(free[1]) < LOW_DISK_KIBIBYTES
