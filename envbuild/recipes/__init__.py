"""(Cell, Pins) -> Dockerfile. Pure: nothing here reads the host, the network or the engine."""

from envbuild.recipes.dockerfile import HEADER, Recipe, render

__all__ = ["HEADER", "Recipe", "render"]
