"""What is known about CUDA, cuDNN, gcc, distributions and GPUs: data files and typed look-ups."""

from envbuild.catalog.lookup import Catalog, builtin

__all__ = ["Catalog", "builtin"]
