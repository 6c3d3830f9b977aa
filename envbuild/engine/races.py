"""The containerd store can collect a replaced image's layers while it stores another that shares them."""

import re
from collections.abc import Sequence

PAUSES = (0, 0.2, 1, 3)  # before each try
_LOST = re.compile(r"(snapshot \S+ does not exist|missing parent \S+ bucket|content digest \S+): not found")


def lost_in(lines: Sequence[str]) -> str:
    """The line in which the engine says so, or nothing."""
    return next(filter(_LOST.search, reversed(lines)), "")
