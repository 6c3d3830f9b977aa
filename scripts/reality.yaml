# Cells on both sides of each limit that Debian and conda-forge can show. scripts/reality.py builds them all.
source: conda
matrix:
  # Debian 11 has gcc 9 and 10, with an old and a recent toolkit.
  - {debian: 11, cuda: 12.1, cudnn: none, gcc: [9, 10, 11]}
  - {debian: 11, cuda: 13.0, cudnn: none, gcc: 10}
  # Debian 12 has gcc 11 and 12, and a glibc that every toolkit takes.
  - {debian: 12, cuda: 12.4, cudnn: none, gcc: [10, 11, 12, 13]}
  - {debian: 12, cuda: [11.8, 12.2, 12.9], cudnn: none, gcc: 11}
  - {debian: 12, cuda: 12.2, cudnn: none, gcc: 12}
  # Debian 13's glibc stops every CUDA 12. nvcc checks gcc first, so the error shows that limit too.
  - {debian: 13, cuda: 12.2, cudnn: none, gcc: [12, 13]}
  - {debian: 13, cuda: 12.4, cudnn: none, gcc: [13, 14]}
  - {debian: 13, cuda: 12.9, cudnn: none, gcc: 14}
  - {debian: 13, cuda: 13.0, cudnn: none, gcc: [12, 14, 15]}
