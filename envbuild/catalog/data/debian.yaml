# Debian releases. NVIDIA makes no Debian image, so their cells need `source: conda` or a `base`.
11:
  codename: bullseye
  default_gcc: 10
  gcc: [9, 10]
  glibc: 2.31
  python: 3.9
  snapshot: address
  sources: [debian-archive]
12:
  codename: bookworm
  default_gcc: 12
  gcc: [11, 12]
  glibc: 2.36
  python: 3.11
  snapshot: address
  sources: [debian-archive]
13:
  codename: trixie
  default_gcc: 14
  gcc: [12, 13, 14]
  glibc: 2.41
  python: 3.13
  snapshot: address
  sources: [debian-archive]
