"""The only code that talks to Docker, through its CLI, which owns contexts, ssh and credentials."""

from envbuild.engine.client import Engine, EngineInfo, Image

__all__ = ["Engine", "EngineInfo", "Image"]
