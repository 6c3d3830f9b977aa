"""From a log, or from what a host has, to causes."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from envbuild.model import Cause

if TYPE_CHECKING:
    from envbuild.host import Machine


def explain(lines: Iterable[str], facts: "Machine | None" = None) -> tuple[Cause, ...]:
    """Likeliest first; empty when nothing is known.

    `facts` is `host.survey()` of the machine where the log was made. It chooses among the causes that a
    message may have, and adds none.
    """
    # Late, since a run in which nothing fails needs neither.
    from envbuild.diagnose.ranking import ranked
    from envbuild.diagnose.weighing import weighed

    return ranked(lines, partial(weighed, facts)) if facts else ranked(lines)
