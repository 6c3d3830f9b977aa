"""Chooses among the causes that a message may have, by what the host is like."""

from msgspec.structs import replace

from envbuild.catalog import builtin
from envbuild.diagnose.faults import fault
from envbuild.diagnose.gpu_chain import gpu_findings
from envbuild.diagnose.levels import cuda_level
from envbuild.diagnose.ranking import with_cell
from envbuild.host import Machine
from envbuild.model import Cause, numbers

_CURED_BY_AN_OLDER_CELL = ("driver-too-old", "forward-compat", "ptx-too-new")


def weighed(machine: Machine, causes: list[Cause]) -> list[Cause]:
    seen, unlikely, level = _seen(machine), _unlikely(machine), cuda_level(machine)

    def informed(found: Cause) -> Cause:
        if found.id in seen:
            return replace(seen[found.id], evidence=found.evidence)
        return with_cell(found, f"cuda{level}") if level and found.id in _CURED_BY_AN_OLDER_CELL else found

    return sorted(map(informed, causes), key=lambda found: (found.id not in seen, found.id in unlikely))


def _seen(machine: Machine) -> dict[str, Cause]:
    causes = [finding.cause for finding in gpu_findings(machine) if finding.cause]
    has_route = machine.container_toolkit or machine.cdi_spec
    if machine.gpus and machine.docker_daemon and not has_route:
        causes.append(fault("no-toolkit", machine.system))
    return {found.id: found for found in causes}


def _unlikely(machine: Machine) -> set[str]:
    if not machine.gpus:
        return set()
    level, newest = cuda_level(machine), max(builtin().toolkits, key=numbers)
    # A driver runs every toolkit of its own major.
    up_to_date = level is not None and numbers(level)[0] >= numbers(newest)[0]
    return {"driver-not-loaded", *(["driver-too-old"] if up_to_date else [])}
