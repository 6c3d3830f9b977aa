# What each source calls the toolkit and cuDNN. The apt names are those of NVIDIA's image recipes
# (gitlab.com/nvidia/container-images/cuda). {major} and {minor} are CUDA's; {cudnn} is the release to install.

architectures:
  linux/amd64: {nvidia: x86_64, conda: linux-64, target: x86_64-linux}
  linux/arm64: {nvidia: sbsa, conda: linux-aarch64, target: sbsa-linux}

nvidia_server: https://developer.download.nvidia.com
repositories:
  cuda: {path: compute/cuda/repos, key: 3bf863cc.pub}
  # cuDNN 7 never moved to the CUDA repository, and its key was never rotated.
  machine-learning: {path: compute/machine-learning/repos, key: 7fa2af80.pub}

ppa:
  address: https://ppa.launchpadcontent.net/ubuntu-toolchain-r/test/ubuntu
  fingerprint: C8EC952E2A0E1FBDC5090F6A2C277A0A352154E5
  keyserver: https://keyserver.ubuntu.com

apt_toolkit:
  - cuda-minimal-build-{major}-{minor}
  - cuda-command-line-tools-{major}-{minor}
  - cuda-libraries-dev-{major}-{minor}
  - cuda-nvml-dev-{major}-{minor}
# In these releases cuBLAS has no CUDA version in its name, and apt would take the newest.
apt_toolkit_extra:
  "10.1": [libcublas10=10.2.1.*, libcublas-dev=10.2.1.*]
  "10.2": [libcublas10=10.2.2.*, libcublas-dev=10.2.2.*]

# The first row that a cell has reached applies. From CUDA 11, a cuDNN serves every minor of its major.
apt_cudnn:
  - {cudnn_from: "9.10", cuda_from: "11", repository: cuda, version: "{cudnn}.*",
     names: ["libcudnn{n}-cuda-{major}", "libcudnn{n}-dev-cuda-{major}", "libcudnn{n}-headers-cuda-{major}"]}
  - {cudnn_from: "9", cuda_from: "11", repository: cuda, version: "{cudnn}.*",
     names: ["libcudnn{n}-cuda-{major}", "libcudnn{n}-dev-cuda-{major}"]}
  - {cudnn_from: "8", cuda_from: "11", repository: cuda, version: "{cudnn}.*+cuda{major}.*",
     names: [libcudnn8, libcudnn8-dev]}
  - {cudnn_from: "8", cuda_from: "0", repository: cuda, version: "{cudnn}.*+cuda{major}.{minor}",
     names: [libcudnn8, libcudnn8-dev]}
  - {cudnn_from: "0", cuda_from: "0", repository: machine-learning, version: "{cudnn}.*+cuda{major}.{minor}",
     names: ["libcudnn{n}", "libcudnn{n}-dev"]}

conda_channel: conda-forge
# The last has the stub that -lcuda links with.
conda_toolkit: [cuda-nvcc-impl, cuda-cudart-dev, "cuda-driver-dev_{subdir}"]

# Each suite is an apt line, less its leading `deb`. {server} takes the snapshot mirror's place.
snapshots:
  ubuntu:
    server: https://snapshot.ubuntu.com
    suites:
      - "{server}/ubuntu/{date} {codename} main universe"
      - "{server}/ubuntu/{date} {codename}-updates main universe"
      - "{server}/ubuntu/{date} {codename}-security main universe"
  debian:
    server: http://snapshot.debian.org
    suites:
      - "{server}/archive/debian/{date} {codename} main"
      - "{server}/archive/debian/{date} {codename}-updates main"
      - "{server}/archive/debian-security/{date} {codename}-security main"
