"""The bundle against the oldest and the newest real toolkit and cuDNN that conda-forge has."""

import pytest

from tests.container.conftest import CONDA_CELL
from tests.support import statuses


@pytest.mark.long
@pytest.mark.parametrize(("cuda", "cudnn", "gcc"), [("12.0", "8", "11"), ("13.2", "9", "12")])
def test_every_probe_compiles_and_links(folder, cuda, cudnn, gcc):
    ran = folder.matrix({**CONDA_CELL, "cuda": cuda, "cudnn": cudnn, "gcc": gcc}).build()
    assert statuses(ran.cell) == {
        "nvcc": "pass",
        **dict.fromkeys(["deviceQuery", "vectorAdd", "cudnn"], "unverified"),
    }, ran
    details = [check["detail"] for check in ran.cell["checks"]]
    assert details[0].startswith(f"CUDA {cuda} with gcc {gcc}.") and details[3].startswith(f"cuDNN {cudnn}.")
