import shutil

import pytest

from envbuild.diagnose.levels import cuda_level
from envbuild.host import gpus, has_nvidia_gpu, survey
from envbuild.model import Gpu
from tests.fast.diagnose.hosts import MISMATCH, NO_MODULE, UUID, say

SLEEP = shutil.which("sleep")
DEPRECATED = "[Deprecated; will be removed in CUDA 14.0. Use CUDA UMD Version instead]"


@pytest.mark.parametrize(
    ("header", "driver", "printed", "level"),
    [
        ("NVIDIA-SMI 384.81                 Driver Version: 384.81", "384.81", None, "9.0"),
        ("NVIDIA-SMI 418.67       Driver Version: 418.67       CUDA Version: 10.1", "418.67", "10.1", "10.1"),
        (
            "NVIDIA-SMI 580.95.05    Driver Version: 580.95.05    CUDA Version: 13.0",
            "580.95.05",
            "13.0",
            "13.0",
        ),
        ("NVIDIA-SMI 610.43.02  KMD Version: 610.43.02  CUDA UMD Version: 13.3", "610.43.02", "13.3", "13.3"),
        (
            f"KMD Version  : 610.43.02\nCUDA Version  : {DEPRECATED}\nCUDA UMD Version  : 13.3",
            "610.43.02",
            "13.3",
            "13.3",
        ),
        ("NVIDIA-SMI 555.52.01    Driver Version: 555.99       CUDA Version: 12.5", "555.99", "12.5", "12.5"),
        ("NVIDIA-SMI 470.57.02    Driver Version: 470.57.02    CUDA Version: N/A", "470.57.02", None, "11.4"),
        (
            "NVIDIA-SMI 455.45.01    Driver Version: 455.45.01    CUDA Version: 11.2",
            "455.45.01",
            "11.2",
            "11.1",
        ),
        ("NVIDIA-SMI 900.10.01  KMD Version: 900.10.01  CUDA UMD Version: 19.1", "900.10.01", "19.1", "19.1"),
    ],
)
def test_the_driver_and_its_cuda_level_from_each_header(host, header, driver, printed, level):
    machine = survey(root=host.smi(f"0, {UUID}, Tesla T4, [N/A], 7.5", f"| {header} |").root)
    assert (machine.smi.driver, machine.smi.cuda, cuda_level(machine)) == (driver, printed, level)


def test_each_gpu_is_listed_whatever_its_fields_hold(host):
    host.smi(
        "index, uuid, name, driver_version, compute_cap\n"
        f"0, {UUID}, NVIDIA A100-SXM4-80GB, 535.161.08, [Insufficient Permissions]\n"
        "Unable to determine the device handle for GPU0000:02:00.0: Unknown Error\n"
        "2, [N/A], NVIDIA GB10, [N/A], 12.1\n"
        "3, [N/A], NVIDIA Z9000, 535.161.08, [N/A]"
    )
    assert gpus() == (
        Gpu("NVIDIA A100-SXM4-80GB", "8.0", "535.161.08", UUID, 0),
        Gpu("NVIDIA GB10", "12.1", None, None, 2),
        Gpu("NVIDIA Z9000", None, "535.161.08", None, 3),
    )


def test_an_old_nvidia_smi_is_asked_again_and_the_catalog_gives_the_capability(host):
    refusal = say('Field "compute_cap" is not a valid field to query.', 2)
    rows = say(f"0, {UUID}, Tesla P100-PCIE-16GB, 470.57.02")
    host.program("nvidia-smi", f'case "$1" in *compute_cap*) {refusal};; *) {rows};; esac')
    assert gpus() == (Gpu("Tesla P100-PCIE-16GB", "6.0", "470.57.02", UUID, 0),)


@pytest.mark.parametrize("stream", [1, 2])
@pytest.mark.parametrize(("text", "status"), [("No devices were found", 0), (NO_MODULE, 9), (MISMATCH, 18)])
def test_an_error_in_place_of_data_is_no_gpu(host, text, status, stream):
    host.program("nvidia-smi", say(text, status, stream))
    assert gpus() == ()
    assert survey(root=host.root).smi.complaint == text


def test_an_nvidia_smi_that_hangs_or_cannot_start_is_no_gpu(host):
    host.program("nvidia-smi", f"trap '' TERM; {SLEEP} 600")
    assert gpus(timeout=0.05) == ()
    assert survey(0.05, host.root).smi.hung
    host.write("usr/bin/nvidia-smi", "\0")
    assert gpus() == ()


def test_only_nvidias_display_devices_count(host):
    assert not has_nvidia_gpu(host.device("0000:01:00.1", kind="0x040300").root)
    assert has_nvidia_gpu(host.device().root)


def test_wsl_has_a_gpu_only_with_nvidias_library(host):
    assert not has_nvidia_gpu(host.wsl(gpu=False).root)
    assert has_nvidia_gpu(host.wsl().root)
