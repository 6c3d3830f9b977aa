# Ubuntu releases. `gcc` takes main and universe together. The toolchain PPA may hold more than is listed.
16.04:
  codename: xenial
  default_gcc: 5
  gcc: [4.7, 4.8, 4.9, 5]
  gcc_ppa: [6, 7, 8, 9]  # 9 was seen; the others are recalled
  glibc: 2.23
  python: 3.5
  cudnn: [7, 8]
  doubts: {cudnn: recalled, gcc_ppa: recalled}
  confidence: secondary
  sources: [ubuntu-dev-docs, ubuntu-snapshot, pep600, third-party-files]
18.04:
  codename: bionic
  default_gcc: 7
  gcc: [4.8, 5, 6, 7, 8]
  gcc_ppa: [9, 10, 11, 13]  # 11 was seen; the others are recalled
  glibc: 2.27
  python: 3.6
  cudnn: [7, 8]
  doubts: {cudnn: recalled, gcc_ppa: recalled}
  confidence: secondary
  sources: [ubuntu-dev-docs, ubuntu-snapshot, pep600, third-party-files]
20.04:
  codename: focal
  default_gcc: 9
  gcc: [7, 8, 9, 10]
  gcc_ppa: [11, 13]
  glibc: 2.31
  python: 3.8
  snapshot: opt-in
  confidence: secondary
  sources: [ubuntu-dev-docs, ubuntu-snapshot, pep600, ppa-focal]
22.04:
  codename: jammy
  default_gcc: 11
  gcc: [9, 10, 11, 12]
  gcc_ppa: [13]
  glibc: 2.35
  python: 3.10
  snapshot: opt-in
  confidence: secondary
  sources: [ubuntu-dev-docs, ubuntu-snapshot, pep600, third-party-files]
24.04:
  codename: noble
  default_gcc: 13
  gcc: [9, 10, 11, 12, 13, 14]
  gcc_ppa: [15]
  glibc: 2.39
  python: 3.12
  cudnn: [9]
  snapshot: automatic
  doubts: {cudnn: recalled}
  confidence: secondary
  sources: [ubuntu-dev-docs, ubuntu-snapshot, pep600, third-party-files]
25.04:
  codename: plucky
  default_gcc: 14
  gcc: [11, 12, 13, 14, 15]
  glibc: 2.41
  python: 3.13
  snapshot: automatic
  doubts: {default_gcc: recalled, gcc: recalled, python: recalled}
  sources: [https://github.com/NVIDIA/cuda-samples/issues/378]
25.10:
  codename: questing
  default_gcc: 15
  gcc: [11, 12, 13, 14, 15]
  glibc: 2.42
  python: 3.13
  snapshot: automatic
  doubts: {default_gcc: recalled, gcc: recalled, python: recalled}
  sources: [https://github.com/ggml-org/llama.cpp/issues/19100]
26.04:
  codename: resolute
  default_gcc: 15
  gcc: [11, 12, 13, 14, 15, 16]  # 12 is inferred from 25.10, and 16 is a pre-release
  glibc: 2.43
  python: 3.14
  cudnn: [9]
  snapshot: automatic
  doubts: {default_gcc: inferred, gcc: inferred, cudnn: inferred}
  confidence: secondary
  sources: [ubuntu-packages, runner-images, ubuntu-snapshot, pep600]
