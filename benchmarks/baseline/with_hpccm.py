"""Writes a Dockerfile for each `CUDA,UBUNTU,GCC` argument with hpccm, in one process."""

import sys
from pathlib import Path

import hpccm
from hpccm.building_blocks import gnu
from hpccm.primitives import baseimage, environment, label

for cell in sys.argv[1:]:
    cuda, ubuntu, gcc = cell.split(",")
    stage = hpccm.Stage()
    stage += baseimage(image=f"nvidia/cuda:{cuda}.1-cudnn-devel-ubuntu{ubuntu}")
    stage += gnu(version=gcc, fortran=False)
    stage += environment(variables={"CUDA_HOME": "/usr/local/cuda"})
    stage += label(metadata={"cell": cell})
    Path(f"{cell}.hpccm").write_text(str(stage))
