"""The GPUs and the driver, as nvidia-smi reports them."""

import re
import shutil
from pathlib import Path

from envbuild.host.hardware import WSL_LIBRARIES
from envbuild.host.reading import ROOT, Answer, ask
from envbuild.model import Gpu

_VERSION = re.compile(r"\d+(?:\.\d+)+")
_FIELDS = "index,uuid,name,driver_version"


def program(root: Path = ROOT) -> str | None:
    # sudo and ssh sessions in WSL2 drop its folder from PATH.
    return shutil.which("nvidia-smi") or shutil.which("nvidia-smi", path=root / WSL_LIBRARIES)


def query(path: str, timeout: float) -> Answer:
    answer = ask([path, f"--query-gpu={_FIELDS},compute_cap", "--format=csv,noheader"], timeout)
    if "not a valid field" in answer.text:  # nvidia-smi 470 and older
        return ask([path, f"--query-gpu={_FIELDS}", "--format=csv,noheader"], timeout)
    return answer


def parse_gpus(text: str) -> tuple[Gpu, ...]:
    """Errors come mixed with the rows, and any field may hold `[N/A]` or the like."""
    rows = ([field.strip() for field in line.split(",")] for line in text.splitlines())
    return tuple(_gpu(*row[:5]) for row in rows if len(row) >= 4 and row[0].isdecimal())


def _gpu(index: str, uuid: str, name: str, driver: str, capability: str = "") -> Gpu:
    return Gpu(
        name=name,
        compute_capability=capability if _VERSION.fullmatch(capability) else None,
        driver=driver if _VERSION.fullmatch(driver) else None,
        uuid=None if uuid.startswith("[") else uuid,
        index=int(index),
    )


def gpus(timeout: float = 5) -> tuple[Gpu, ...]:
    """Empty when there is none, or nvidia-smi fails or hangs."""
    path = program()
    return parse_gpus(query(path, timeout).text) if path else ()
