"""Stand-ins for NVIDIA's images and apt repositories, laid out as theirs are around a real nvcc and cuDNN.

They are Debian 12 whatever their tags say, and are tagged under a loopback registry that is never asked.
"""

import asyncio
import shutil

import rattler
import requests
from riglib import debian

from tests.container.servers import AptRepository, run
from tests.support import docker

REGISTRY = "127.0.0.1:9"
LIBRARIES = "usr/lib/x86_64-linux-gnu"
# What links and loads with no GPU. The engines behind it would add a gigabyte.
CUDNN_FILES = {"9.10": ("libcudnn.so", "libcudnn_graph.so", "libcudnn_ops.so"), "7.6": ("libcudnn.so",)}
NVIDIA_9 = "9.10.2.21-1"

DEVEL = """
FROM debian:12
RUN apt-get update && apt-get install -y --no-install-recommends g++-11 make ca-certificates \\
 && for tool in gcc g++; do ln -s $tool-11 /usr/bin/$tool; done \\
 && ln -s gcc /usr/bin/cc && ln -s g++ /usr/bin/c++ && rm -rf /var/lib/apt/lists/*
COPY --from={toolchain} /usr/local/cuda /usr/local/cuda-12.4
RUN ln -s cuda-12.4 /usr/local/cuda && mkdir /opt/nvidia \\
 && printf '#!/bin/sh\\necho "== CUDA =="\\nexec "$@"\\n' > /opt/nvidia/nvidia_entrypoint.sh \\
 && chmod +x /opt/nvidia/nvidia_entrypoint.sh
ENV PATH=/usr/local/nvidia/bin:/usr/local/cuda/bin:$PATH CUDA_VERSION=12.4.1 \\
    LD_LIBRARY_PATH=/usr/local/nvidia/lib:/usr/local/nvidia/lib64 LIBRARY_PATH=/usr/local/cuda/lib64/stubs \\
    NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility NVIDIA_REQUIRE_CUDA=cuda>=12.4
ENTRYPOINT ["/opt/nvidia/nvidia_entrypoint.sh"]
COPY 3bf863cc.pub /etc/apt/trusted.gpg.d/nvidia.asc
RUN echo 'deb https://developer.download.nvidia.com/compute/cuda/repos/ubuntu2204/x86_64 /' \\
    > /etc/apt/sources.list.d/cuda.list
"""
WITH_CUDNN = """
FROM {devel}
RUN --mount=target=/debs dpkg -i /debs/*.deb && apt-mark hold {held}
"""


class StandIn:
    devel = f"{REGISTRY}/nvidia/cuda:12.4.1-devel-ubuntu22.04"
    cudnn_devel = f"{REGISTRY}/nvidia/cuda:12.4.1-cudnn-devel-ubuntu22.04"
    with_held_cudnn8 = f"{REGISTRY}/team/base:cudnn8"
    ubuntu = f"{REGISTRY}/library/ubuntu:18.04"

    def __init__(self, scratch, toolchain):
        self.scratch, self.served = scratch, scratch / "served"
        cuda = self._repository("cuda", "2204", "3bf863cc.pub")
        cudnn9 = self._cudnn(cuda, "9.10", "libcudnn9-cuda-12", "libcudnn9-dev-cuda-12", NVIDIA_9)
        cudnn9.append(cuda.add("libcudnn9-headers-cuda-12", NVIDIA_9))
        for newer in ("libcudnn9-cuda-12", "libcudnn9-dev-cuda-12", "libcudnn9-headers-cuda-12"):
            cuda.add(newer, "9.29.0.40-1")  # empty, so taking the newest would fail the check
        header = self._file("old/usr/include/cudnn_version.h", "#define CUDNN_MAJOR 8\n")
        cudnn8 = [cuda.add(name, "8.9.7.29-1+cuda12.2", root) for name, root in
                  [("libcudnn8", None), ("libcudnn8-dev", header.parents[2])]]  # fmt: skip
        cuda.publish()
        self._old_repositories(toolchain)

        self._build(self.devel, DEVEL.format(toolchain=toolchain), [cuda.folder / "3bf863cc.pub"])
        self._build(self.cudnn_devel, WITH_CUDNN.format(devel=self.devel, held="libcudnn9-cuda-12"), cudnn9)
        self._build(self.with_held_cudnn8, WITH_CUDNN.format(devel=self.devel, held="libcudnn8"), cudnn8)
        docker("tag", "debian:12", self.ubuntu)

    def remove(self):
        docker("image", "rm", self.with_held_cudnn8, self.cudnn_devel, self.devel, self.ubuntu, check=False)
        shutil.rmtree(self.scratch)

    def _old_repositories(self, toolchain):
        """CUDA 10.1 is out of reach, so its packages hold 12.4 behind an nvcc that says 10.1."""
        cuda = self._repository("cuda", "1804", "3bf863cc.pub")
        nvcc = self._file(
            "toolkit/usr/local/cuda-10.1/bin/nvcc",
            '#!/bin/sh\n[ "$1" != --version ] || exec echo "Cuda tools, release 10.1, V10.1.243"\n'
            'exec /usr/local/cuda-10.1/real/bin/nvcc "$@"\n',
        )
        nvcc.chmod(0o755)
        source = docker("create", toolchain)
        docker("cp", f"{source}:/usr/local/cuda", nvcc.parents[1] / "real")
        docker("rm", source)
        (nvcc.parents[1] / "lib64").symlink_to("real/lib64")
        cuda.add("cuda-minimal-build-10-1", "10.1.243-1", self.scratch / "toolkit")
        for name in ("command-line-tools", "libraries-dev", "nvml-dev"):
            cuda.add(f"cuda-{name}-10-1", "10.1.243-1", depends="libcublas-dev")
        for version in ("10.2.1.243-1", "10.2.2.89-1"):
            cuda.add("libcublas10", version)
            cuda.add("libcublas-dev", version, depends=f"libcublas10 (>= {version})")
        cuda.publish()

        learning = self._repository("machine-learning", "1804", "7fa2af80.pub")
        self._cudnn(learning, "7.6", "libcudnn7", "libcudnn7-dev", "7.6.5.32-1+cuda10.1")
        for name in ("libcudnn7", "libcudnn7-dev"):
            learning.add(name, "7.6.5.32-1+cuda10.2")  # newer, and empty
        learning.publish()

    def _repository(self, name, release, key):
        return AptRepository(self.served / f"compute/{name}/repos/ubuntu{release}/x86_64", key)

    def _cudnn(self, repository, release, runtime, dev, version):
        files, roots = _real_cudnn(release), [self.scratch / name for name in (runtime, dev)]
        shutil.copytree(files / "lib", roots[0] / LIBRARIES, symlinks=True)
        shutil.copytree(files / "include", roots[1] / "usr/include")
        needs = f"{runtime} (= {version})"
        return [repository.add(runtime, version, roots[0]), repository.add(dev, version, roots[1], needs)]

    def _file(self, name, text):
        path = self.scratch / name
        path.parent.mkdir(parents=True)
        path.write_text(text)
        return path

    def _build(self, tag, dockerfile, files):
        context = self._file(f"{tag.rpartition(':')[2]}/Dockerfile", dockerfile).parent
        for file in files:
            (context / file.name).hardlink_to(file)
        output = "--output=type=docker,compression=uncompressed"
        docker("build", "--network=host", "--provenance=false", output, "-t", tag, context)


def _real_cudnn(release):
    """Headers and libraries from conda-forge, kept beside the rig's programs."""
    folder = debian.HOME / f"cudnn-{release}"
    with debian.locked(folder.name):
        if not folder.exists():
            partial = folder.with_name(f"{folder.name}-partial")
            shutil.rmtree(partial, ignore_errors=True)
            for record in _records(release):
                _extract(record, partial)
            for library in (partial / "lib").iterdir():
                if not library.name.startswith(CUDNN_FILES[release]):
                    shutil.rmtree(library) if library.is_dir() else library.unlink()
            partial.rename(folder)
    return folder


def _records(release):
    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName("__glibc"), rattler.Version("2.36"), rattler.BuildString("0")
        )
    ]
    solving = rattler.solve(
        ["conda-forge"], [f"cudnn={release}"], platforms=["linux-64", "noarch"], virtual_packages=system
    )
    return [record for record in asyncio.run(solving) if "cudnn" in record.name.normalized]


def _extract(record, folder):
    from rattler.package_streaming import extract

    folder.mkdir(exist_ok=True)
    archive = folder / record.file_name
    with requests.get(record.url, stream=True, timeout=120) as response, archive.open("wb") as file:
        response.raise_for_status()
        shutil.copyfileobj(response.raw, file)
    extract(archive, folder / "package")
    archive.unlink()
    run("cp", "-al", "--remove-destination", f"{folder}/package/.", folder)
    shutil.rmtree(folder / "package")
