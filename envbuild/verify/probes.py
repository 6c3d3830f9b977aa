"""The built-in checks. Everything compiles side by side first; only the kernels wait for the GPU."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager

from msgspec import Struct

from envbuild import catalog
from envbuild.catalog.causes import cause
from envbuild.engine.client import Outcome
from envbuild.model import Cause, is_release_of
from envbuild.verify import arch, records, toolchain
from envbuild.verify.expected import Expected
from envbuild.verify.records import Answer, Device
from envbuild.verify.session import Session
from envbuild.verify.verdict import PROOF, Finding, failed, over_devices, unverified

# An image that is not envbuild's may leave nvcc off PATH.
NVCC = 'PATH="$PATH:${CUDA_HOME:-/usr/local/cuda}/bin" nvcc'
# vectorAdd takes as long as the rest together, so on few cores they let it go first.
GIVE_WAY = "renice 10 $$ >/dev/null 2>&1 || true; "
NOBODY = "65534:65534"
ELEMENTS = 1_000_003  # a prime, so the last block is not full
CUDA_ERROR_STUB_LIBRARY = 34
BUILT = "compiled and linked"


class Probed(Struct, frozen=True):
    findings: tuple[Finding, ...]
    devices: tuple[Device, ...]
    cuda: str | None
    cudnn: str | None
    gcc: str | None
    os: str | None
    arch: str  # the flag for the first device, or empty


class Probes:
    def __init__(
        self,
        session: Session,
        expected: Expected | None,
        no_gpu: Cause | None,
        slot: AbstractContextManager[object],
    ) -> None:
        self.session = session
        self.expected = expected
        self.no_gpu = no_gpu
        self.slot = slot
        self.facts: dict[str, str] = {}
        self.devices: list[Device] = []

    def run(self) -> Probed:
        steps = self._compile()
        self.facts = {fact.name: fact.value for fact in records.every(records.Fact, steps["nvcc"].lines)}
        findings = [self._toolchain(steps["nvcc"]), self._device_query(steps["deviceQuery"])]
        findings.append(self._vector_add(steps[PROOF]))
        cudnn = steps.get("cudnn")
        if cudnn and (self.expected or not any("cudnn.h: No such file" in line for line in cudnn.lines)):
            findings.append(self._cudnn(cudnn))
        found = records.first(records.Cudnn, cudnn.lines) if cudnn else None
        cuda, gcc, os = (self.facts.get(name) or None for name in ("cuda", "host", "os"))
        flag = self._arch_flag(self.devices[0]) if self.devices else None
        cudnn_version = found.library if found else None
        return Probed(tuple(findings), tuple(self.devices), cuda, cudnn_version, gcc, os, flag or "")

    def _arch_flag(self, device: Device) -> str | None:
        known = [int(sm.removeprefix("sm_")) for sm in self.facts.get("sms", "").split() if sm != "sm_"]
        return arch.flag_for(device.sm, known)

    def _compile(self) -> dict[str, Outcome]:
        wants_cudnn = not self.expected or self.expected.cudnn
        contract = f"contract {'cudnn' if wants_cudnn else ''}" if self.expected else ""
        # In a cell, the shared runtime tests the loader's path too.
        host_code = f"{NVCC} -nodlink {'-cudart shared' if self.expected else ''} -w"
        scripts = {
            PROOF: f"{NVCC} vector_add.cu -o work/vector_add",
            "nvcc": f"/bin/sh toolchain.sh {contract}",
            "deviceQuery": f"{host_code} device_query.cpp -ldl -o work/device_query; work/device_query",
        }
        if wants_cudnn:
            scripts["cudnn"] = f"{host_code} cudnn_probe.cpp -lcudnn -o work/cudnn_probe; work/cudnn_probe"

        def step(name: str) -> Outcome:
            # The contract holds for any user.
            return self.session.step(
                name,
                GIVE_WAY * (name != PROOF) + scripts[name],
                user=NOBODY if name == "nvcc" and contract else None,
            )

        with ThreadPoolExecutor(len(scripts)) as pool:
            steps = dict(zip(scripts, pool.map(step, scripts), strict=True))
        if any(outcome.timed_out for outcome in steps.values()):
            self.session.container.stop_commands()
        return steps

    def _toolchain(self, step: Outcome) -> Finding:
        if not step.ok:
            return self.session.blame("nvcc", step, "The toolchain could not be examined")
        said = [line for line in step.lines if line and not records.first(records.Fact, [line])]
        return toolchain.judge(self.facts, self.expected, said)

    def _device_query(self, step: Outcome) -> Finding:
        name = "deviceQuery"
        library, error = records.first(records.Library, step.lines), records.first(records.Error, step.lines)
        runtime = records.first(records.Runtime, step.lines)
        if library and (library.init == CUDA_ERROR_STUB_LIBRARY or "/stubs/" in library.path):
            self.no_gpu = cause("stub-libcuda", f"The loader finds a stub for libcuda.so.1: {library.path}.")
            return failed(name, self.no_gpu)
        if step.timed_out or not (error or (runtime and step.ok)):
            finding = self.session.blame(name, step, "deviceQuery did not build and run")
            self.no_gpu = self.no_gpu or finding.cause
            return finding
        if not self.no_gpu and (error or not runtime or not runtime.devices):
            # It got as far as the driver, and no code of the image's has touched the GPU yet.
            known = self.session.host_fault(step) if library else cause("driver-incomplete")
            self.no_gpu = known or cause("no-device", evidence=str(error or ""))
        if self.no_gpu or not runtime:
            return unverified(name, self.no_gpu or cause("no-device"), BUILT)
        self.devices = records.every(Device, step.lines)
        listed = ", ".join(
            f"{device.name} (sm_{device.sm}, {device.mebibytes} MiB)" for device in self.devices
        )
        return Finding(
            name,
            "pass",
            f"{listed}; driver API {_dotted(runtime.driver)}, runtime {_dotted(runtime.runtime)}",
        )

    def _vector_add(self, plain: Outcome) -> Finding:
        if not plain.ok:
            return self.session.blame(PROOF, plain, "vectorAdd did not compile")
        if self.no_gpu or not self.devices:
            return unverified(PROOF, self.no_gpu or cause("no-device"), BUILT)
        return over_devices([self._add_on(device) for device in self.devices])

    def _add_on(self, device: Device) -> Finding:
        if not (flag := self._arch_flag(device)):
            message = f"CUDA {self.facts.get('cuda')} makes no code for {device.name} (sm_{device.sm})."
            return unverified(PROOF, cause("arch-unsupported", message), BUILT)
        program = f"work/vector_add{flag.removeprefix('-arch')}".replace("=", "_")
        built = self.session.step(PROOF, f"[ -x {program} ] || {NVCC} {flag} vector_add.cu -o {program}")
        if not built.ok:
            return self.session.blame(PROOF, built, f"vectorAdd did not compile with {flag}")
        with self.slot:
            finding = self._add(program, device, flag)
            if finding.status != "pass" or self._add("work/vector_add", device, "no flags").status != "fail":
                return finding
        message = f"A kernel built with no flags does not run on {device.name}."
        warning = cause("needs-arch-flag", message, f"Compile with {flag}.")
        return Finding(PROOF, "pass", finding.detail, warnings=(warning,))

    def _add(self, program: str, device: Device, flag: str) -> Finding:
        seed = secrets.randbelow(1_000_000)
        total = seed * ELEMENTS + 3 * ELEMENTS * (ELEMENTS - 1) // 2
        step = self._on_gpu(PROOF, f"{program} {device.index} {ELEMENTS} {seed}")
        if step.ok and records.first(Answer, step.lines) == Answer(ELEMENTS, 0, total):
            return Finding(PROOF, "pass", f"{ELEMENTS} sums right on {device.name} ({flag})")
        return self._wrong(PROOF, step, device)

    def _cudnn(self, step: Outcome) -> Finding:
        name, versions = "cudnn", records.first(records.Cudnn, step.lines)
        if versions and versions.header != versions.library:
            message = f"cudnn.h is {versions.header}, and the library is {versions.library}."
            return failed(name, cause("cudnn-mismatch", message))
        if not (versions and step.ok):
            return self.session.blame(name, step, "cuDNN did not link and load", "cudnn-missing")
        if self.expected and not is_release_of(versions.library, self.expected.cudnn or ""):
            message = f"cuDNN is {versions.library}, and the cell is cuDNN {self.expected.cudnn}."
            return failed(name, cause("cudnn-mismatch", message))
        if self.expected and not self.facts.get("links-cudnn"):
            return failed(name, cause("contract-broken", "`c++ -lcudnn` does not link without flags."))
        done = f"cuDNN {versions.library} linked and loaded"
        if self.no_gpu or not self.devices:
            return unverified(name, self.no_gpu or cause("no-device"), done)
        return over_devices([self._convolve_on(device, versions.library, done) for device in self.devices])

    def _convolve_on(self, device: Device, version: str, done: str) -> Finding:
        cuda = self.facts.get("cuda")
        if cuda and not catalog.builtin().cudnn_runs_on(version, cuda, device.compute_capability):
            message = f"cuDNN {version} has no kernels for {device.name} (sm_{device.sm})."
            return unverified("cudnn", cause("cudnn-out-of-range", message), done)
        with self.slot:
            step = self._on_gpu("cudnn", f"work/cudnn_probe {device.index}")
        answer = records.first(Answer, step.lines)
        if step.ok and answer and answer.checked and not answer.wrong:
            return Finding(
                "cudnn", "pass", f"cuDNN {version}: {answer.checked} outputs right on {device.name}"
            )
        return self._wrong("cudnn", step, device)

    def _on_gpu(self, name: str, command: str) -> Outcome:
        step = self.session.step(name, command)
        if step.timed_out:
            self.session.container.stop_commands()
        return step

    def _wrong(self, name: str, step: Outcome, device: Device) -> Finding:
        answer = records.first(Answer, step.lines)
        if not answer or step.timed_out or not (answer.wrong or step.ok):
            return self.session.blame(name, step, f"{name} did not run on {device.name}")
        what = (
            f"{answer.wrong} of {answer.checked} elements are wrong" if answer.wrong else "The total is wrong"
        )
        return failed(name, cause("wrong-answer", f"{what} on {device.name}."), step.lines)


def _dotted(version: int) -> str:
    return f"{version // 1000}.{version % 1000 // 10}"
