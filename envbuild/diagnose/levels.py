"""The highest CUDA that a driver runs, and what that means for a toolkit on the host."""

from envbuild.catalog import builtin
from envbuild.diagnose.faults import fault
from envbuild.diagnose.findings import Finding
from envbuild.host import Machine
from envbuild.model import numbers


def cuda_level(machine: Machine) -> str | None:
    """By the driver's branch. In a container, nvidia-smi's own figure is absent or the image's."""
    if not (machine.smi and machine.smi.driver):
        return None
    branch = numbers(machine.smi.driver)[0]
    branches = {cuda: numbers(toolkit.driver)[0] for cuda, toolkit in builtin().toolkits.items()}
    known = max((cuda for cuda in branches if branches[cuda] <= branch), key=numbers, default=None)
    return (machine.smi.cuda or known) if branch > max(branches.values()) else known


def nvcc_finding(machine: Machine) -> Finding:
    nvcc, level = machine.nvcc, cuda_level(machine)
    if nvcc is None:
        return Finding("nvcc", "pass", "none on the host, and cells need none")
    if level is None or nvcc == level:
        return Finding("nvcc", "pass", f"CUDA {nvcc} on the host; cells bring their own")
    if numbers(nvcc) < numbers(level):
        why = "fine: the driver's figure is a ceiling, not an installed toolkit"
        return Finding("nvcc", "pass", f"CUDA {nvcc}, below the driver's {level}, which is {why}")
    above = f"CUDA {nvcc}, above the driver's {level}"
    floor = builtin().driver_floor(nvcc)
    if floor and machine.smi and numbers(machine.smi.driver or "0") >= numbers(floor):
        return Finding("nvcc", "warn", f"{above}: code built with -arch for this GPU runs, its PTX does not")
    return Finding("nvcc", "warn", above, fault("nvcc-too-new", machine.system))
