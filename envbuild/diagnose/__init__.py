"""From a log, or from what a host has, to causes."""

from envbuild.diagnose.ranking import explain

__all__ = ["explain"]
