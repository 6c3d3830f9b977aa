"""Runs the bundle and other checks in an image, and gives the verdict."""
