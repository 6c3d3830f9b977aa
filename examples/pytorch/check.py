"""Builds scale.cu as a PyTorch extension, and runs it where there is a GPU."""

import os

import torch
from torch.utils.cpp_extension import load

if not torch.cuda.is_available():
    os.environ.setdefault("TORCH_CUDA_ARCH_LIST", "8.0")  # there is no GPU to ask

load("example", ["scale.cu"], is_python_module=False)
print(f"built with torch {torch.__version__}: {torch.ops.example.scale}")

if torch.cuda.is_available():
    values = torch.arange(1000, device="cuda", dtype=torch.float32)
    assert torch.equal(torch.ops.example.scale(values, 2), values * 2)
    print("the kernel gave the right answer")
