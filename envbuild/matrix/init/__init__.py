"""A first matrix file, for a framework, for this machine, or for nothing in particular."""

from envbuild.matrix.init.draft import Draft
from envbuild.matrix.init.framework import for_framework
from envbuild.matrix.init.plain import for_gpus, general

__all__ = ["Draft", "for_framework", "for_gpus", "general"]
