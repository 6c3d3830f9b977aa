"""Whether this host can hand a GPU to a container, found once a run by trying."""

import re
import threading

from msgspec import Struct

from envbuild import host
from envbuild.catalog.causes import cause
from envbuild.diagnose import explain
from envbuild.engine import Engine, gpu
from envbuild.errors import InputError
from envbuild.model import Cause, Gpu

DEVICE = re.compile(r"\d+(:\d+)?|(GPU|MIG)-[0-9a-fA-F-]+")
IMAGE_CANNOT_START = re.compile("/bin/sh|exec format error|unable to find (user|group)|stopped as soon as")


class GpuRequest(Struct, frozen=True):
    wanted: bool = True
    devices: tuple[str, ...] = ()  # none named: all
    route: gpu.Route | None = None

    @classmethod
    def parse(cls, gpus: str, route: str | None) -> "GpuRequest":
        chosen = next((known for known in gpu.ROUTES if known == route), None)
        if route and not chosen:
            raise InputError(
                cause("bad-usage", f"{route!r} is no GPU route.", f"Use {', '.join(gpu.ROUTES)}.")
            )
        if gpus.lower() in ("all", "none"):
            return cls(gpus.lower() == "all", (), chosen)
        devices = tuple(dict.fromkeys(word.strip() for word in gpus.removeprefix("device=").split(",")))
        if not all(DEVICE.fullmatch(device) for device in devices):
            remedy = "Give all, none, or indices or UUIDs such as 0,1; `nvidia-smi -L` lists them."
            raise InputError(cause("bad-usage", f"{gpus!r} is no list of GPUs.", remedy))
        return cls(True, devices, chosen)


class GpuAccess(Struct, frozen=True):
    """A working route, or the reason that there is none."""

    reason: Cause | None = None
    route: gpu.Route | None = None
    flags: tuple[str, ...] = gpu.NO_GPU_FLAGS
    uuids: tuple[str, ...] = ()
    driver: str | None = None


class GpuFinder:
    def __init__(self, engine: Engine, request: GpuRequest, owner: str = "") -> None:
        self._engine = engine
        self._request = request
        self._owner = owner
        self._lock = threading.Lock()
        self._found = None if request.wanted else GpuAccess(cause("gpu-not-requested"))

    def find(self, image_id: str) -> GpuAccess:
        """Any image with a shell serves as the probe, so nothing is pulled for it."""
        with self._lock:
            if self._found:
                return self._found
            errors = []
            for route in [self._request.route] if self._request.route else gpu.offered_routes(self._engine):
                attempt = gpu.try_route(self._engine, image_id, route, self._request.devices, self._owner)
                if attempt.works:
                    flags = tuple(gpu.flags(route, self._request.devices))
                    self._found = GpuAccess(None, route, flags, attempt.uuids, attempt.driver)
                    return self._found
                errors.append(f"{route}: {attempt.error}")
            access = GpuAccess(self._reason(errors))
            if not any(IMAGE_CANNOT_START.search(error) for error in errors):
                self._found = access
            return access

    def host_gpus(self) -> tuple[Gpu, ...]:
        return host.gpus() if self._engine.info().local else ()

    def _reason(self, errors: list[str]) -> Cause:
        local = self._engine.info().local
        if local and not host.has_nvidia_gpu():
            remedy = "Run `envbuild matrix verify` on a machine that has one."
            return cause("no-device", "This host has no NVIDIA GPU.", remedy)
        found = next(iter(explain("\n".join(errors).splitlines())), None) or cause("no-container-toolkit")
        opening = (
            "This host has an NVIDIA GPU, but cannot hand it to containers."
            if local
            else "The engine's host has no NVIDIA GPU, or cannot hand it to containers."
        )
        evidence = "\n".join(error.splitlines()[0] for error in errors)
        return Cause(found.id, f"{opening} {found.message}", found.remedy, evidence)
