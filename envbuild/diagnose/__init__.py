"""From a log, or from what a host has, to causes."""

from envbuild.diagnose.explanation import explain

__all__ = ["explain"]
