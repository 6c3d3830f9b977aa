# `make demo`: real toolkits and cuDNN from conda-forge, so NVIDIA's servers need not be in reach.
source: conda
matrix:
  debian: 12
  cuda: [12.4, 12.6]
  cudnn: 9
  gcc: [11, 12]
include:
  # Skipped: CUDA 12.2 accepts no gcc later than 12, and clashes with Debian 13's glibc.
  - {debian: 13, cuda: 12.2, cudnn: 9, gcc: 13}
