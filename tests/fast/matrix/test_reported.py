"""Combinations from public bug reports. The right values are model-labelled."""

import pytest

BEHIND = {"may-run", "wont-run"}


@pytest.mark.parametrize(
    ("block", "host", "field", "right"),
    [
        pytest.param(
            "ubuntu: 22.04, cuda: 12.8",
            ("RTX 4050 Laptop GPU", "535.247.01"),
            "forecast",
            BEHIND,
            id="refused-at-start",
        ),
        pytest.param(
            "ubuntu: 22.04, cuda: 12.1", ("GeForce RTX 3090", "525.60.13"), "forecast", BEHIND, id="error-804"
        ),
        pytest.param(
            "ubuntu: 22.04, cuda: 13.0", ("V100", "580.65.06"), "forecast", {"wont-run"}, id="volta-on-13"
        ),
        pytest.param(
            "ubuntu: 20.04, cuda: 11.8", ("RTX 4090", "520.61.05"), "forecast", {"runs"}, id="ada-on-11.8"
        ),
        pytest.param(
            "ubuntu: 20.04, cuda: 11.4",
            ("Tesla P100-PCIE-16GB", "470.57.02"),
            "forecast",
            {"runs"},
            id="pascal-on-470",
        ),
        pytest.param("ubuntu: 22.04, cuda: 11.5, gcc: 11", None, "status", {"skipped"}, id="std-function"),
        pytest.param("ubuntu: 18.04, cuda: 10.2, cudnn: 7", None, "base", {"ubuntu:18.04"}, id="deleted-tag"),
    ],
)
def test_the_plan_agrees_with_what_happened(write, run, block, host, field, right):
    write(f"matrix: {{{block}}}")
    flags = ("--for-gpu", host[0], "--for-driver", host[1]) if host else ()
    [cell] = run("matrix", "plan", "--json", *flags).json["cells"]
    assert cell[field] in right
