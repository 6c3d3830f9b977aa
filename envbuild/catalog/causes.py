"""The knowledge base of causes, shared by plans, builds, `doctor` and `explain`."""

from functools import cache
from pathlib import Path

import msgspec

from envbuild.model import Cause

FOLDER = Path(__file__).parent / "data" / "causes"


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    message: str
    remedy: str


@cache
def entries() -> dict[str, Entry]:
    return {
        cause_id: entry
        for path in sorted(FOLDER.glob("*.yaml"))
        for cause_id, entry in msgspec.yaml.decode(path.read_bytes(), type=dict[str, Entry]).items()
    }


def cause(cause_id: str, message: str = "", remedy: str = "", evidence: str = "") -> Cause:
    """A known cause. A caller that knows the particulars gives a better message or remedy."""
    if not (message and remedy):
        entry = entries()[cause_id]
        message, remedy = message or entry.message, remedy or entry.remedy
    return Cause(cause_id, message, remedy, evidence)
