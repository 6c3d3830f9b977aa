"""NVIDIA hardware as the kernel shows it, with or without a driver."""

from pathlib import Path

from msgspec import Struct

from envbuild.host.reading import ROOT, text_of

NVIDIA_VENDOR = "0x10de"
DISPLAY_CLASS = "0x03"  # a card's audio and USB functions, and NVSwitches, have other classes
WSL_LIBRARIES = "usr/lib/wsl/lib"


class Card(Struct, frozen=True):
    address: str
    bound_to: str | None  # the kernel driver that holds it


def cards(root: Path = ROOT) -> tuple[Card, ...]:
    return tuple(
        Card(device.name, (device / "driver").readlink().name if (device / "driver").is_symlink() else None)
        for device in sorted(root.glob("sys/bus/pci/devices/*"))
        if text_of(device / "vendor") == NVIDIA_VENDOR and text_of(device / "class").startswith(DISPLAY_CLASS)
    )


def has_wsl_gpu(root: Path = ROOT) -> bool:
    """/dev/dxg stands for any vendor's GPU; Windows adds libcuda only for NVIDIA's."""
    return (root / "dev/dxg").exists() and any(root.glob(f"{WSL_LIBRARIES}/libcuda.so*"))


def has_nvidia_gpu(root: Path = ROOT) -> bool:
    # Jetsons and sandboxed kernels have the driver's device, and no card on the bus.
    return bool(cards(root)) or has_wsl_gpu(root) or (root / "dev/nvidia0").exists()
