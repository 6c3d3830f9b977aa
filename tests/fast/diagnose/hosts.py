"""Hosts written by hand: a tree of files, and the programs on PATH."""

import shlex

UUID = "GPU-0a1b2c3d-0000-1111-2222-333344445555"
KERNEL = "6.8.0-45-generic"
HEADER = "| NVIDIA-SMI 550.54.14    Driver Version: 550.54.14    CUDA Version: 12.4     |"
NO_MODULE = (
    "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. "
    "Make sure that the latest NVIDIA driver is installed and running."
)
MISMATCH = "Failed to initialize NVML: Driver/library version mismatch\nNVML library version: 535.161"


def say(text, status=0, stream=1):
    return f"printf '%s\\n' {shlex.quote(text)} >&{stream}; exit {status}"


class Host:
    """At first, Ubuntu with no GPU and no programs."""

    def __init__(self, root):
        self.root = root
        self.bin = root / "usr/bin"
        self.system("ubuntu", "debian")
        self.write("proc/sys/kernel/osrelease", KERNEL)
        self.device("0000:00:00.0", vendor="0x8086", kind="0x030000")

    def write(self, name, text=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def program(self, name, script=""):
        self.write(f"usr/bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return self

    def system(self, name, like=""):
        self.write("etc/os-release", f'PRETTY_NAME="{name.title()}"\nID={name}\nID_LIKE="{like}"\n')
        return self

    def device(self, address="0000:01:00.0", vendor="0x10de", kind="0x030200", bound_to=None):
        self.write(f"sys/bus/pci/devices/{address}/vendor", f"{vendor}\n")
        folder = self.write(f"sys/bus/pci/devices/{address}/class", f"{kind}\n").parent
        if bound_to:
            (folder / "driver").symlink_to(f"../../drivers/{bound_to}")
        return self

    def installed(self, version="550.54.14", kernel=KERNEL):
        self.write(f"lib/modules/{kernel}/modules.dep", "updates/dkms/nvidia.ko.zst:\n")
        library = self.write(f"usr/lib/x86_64-linux-gnu/libnvidia-ml.so.{version}")
        library.with_name("libnvidia-ml.so.1").symlink_to(library.name)
        return self.program("nvidia-smi", say(NO_MODULE, 9))

    def loaded(self, version="550.54.14"):
        line = f"NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  {version}  Release Build"
        self.write("proc/driver/nvidia/version", f"{line}\nGCC version:  gcc version 13.2.0\n")
        return self

    def smi(self, rows=f"0, {UUID}, NVIDIA GeForce RTX 4090, 550.54.14, 8.9", header=HEADER):
        return self.program(
            "nvidia-smi", f'case "$1" in --query-gpu=*) {say(rows)};; *) {say(header)};; esac'
        )

    def healthy(self):
        return self.device(bound_to="nvidia").installed().loaded().smi()

    def wsl(self, *, gpu=True):
        self.write("proc/sys/kernel/osrelease", "5.15.153.1-microsoft-standard-WSL2")
        self.write("dev/dxg")
        if gpu:
            self.write("usr/lib/wsl/lib/libcuda.so.1")
        return self
