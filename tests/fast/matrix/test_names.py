import pytest

from envbuild.errors import InputError
from envbuild.matrix import Matrix, complete, select

FILE = """
packages: [git]
matrix:
  - {ubuntu: 22.04, cuda: [11.8, 12.1, 12.10], gcc: [11, 12]}
  - {ubuntu: 22.04, cuda: 12.1, cudnn: none, gcc: 11}
  - {ubuntu: 22.04, cuda: 12.1, gcc: 11, variant: py3-Debug, base: own/cuda}
"""


def short(cell):
    return cell.name.replace("-ubuntu22.04", "")


@pytest.mark.parametrize(
    ("selectors", "names"),
    [
        (["gcc12-cuda12.1"], ["cuda12.1-cudnn8-gcc12"]),
        (["CUDA12-GCC-12"], ["cuda12.1-cudnn8-gcc12", "cuda12.10-cudnn9-gcc12"]),
        (["cudnn9-gcc11", "cuda11.8.0-ubuntu22-gcc11"], ["cuda11.8-cudnn8-gcc11", "cuda12.10-cudnn9-gcc11"]),
        (["debug"], ["cuda12.1-cudnn8-gcc11-py3-Debug"]),
        (["nocudnn"], ["cuda12.1-gcc11"]),
        (["cuda12.1-ubuntu22.04-gcc11"], ["cuda12.1-gcc11"]),
    ],
)
def test_select(load, selectors, names):
    assert [short(cell) for cell in select(load(FILE), selectors)] == names


@pytest.mark.parametrize(
    ("selector", "nearest"),
    [("cuda12.10-gcc13", "cuda12.10-"), ("cdua11.8-gcc11", "cuda11.8-"), ("cuda1", "cuda1")],
)
def test_a_selector_that_matches_nothing_lists_the_nearest(load, selector, nearest):
    with pytest.raises(InputError) as raised:
        select(load(FILE), ["gcc11", selector])
    assert raised.value.cause.remedy.startswith(f"The nearest are: {nearest}")


@pytest.mark.parametrize(
    ("selector", "name"),
    [
        ("cuda11.8-ubuntu22", "cuda11.8-ubuntu22.04-cudnn8-gcc11"),
        ("cuda12", "cuda12.9-ubuntu24.04-cudnn9-gcc13"),
        ("cuda12.1", "cuda12.1-ubuntu22.04-cudnn8-gcc11"),
        ("cuda12.10", "cuda12.10-ubuntu24.04-cudnn9-gcc13"),
        ("cuda12.8-gcc9-nocudnn", "cuda12.8-ubuntu24.04-gcc9"),
        ("cuda11.8-gcc8", "cuda11.8-ubuntu20.04-cudnn8-gcc8"),
        ("cudnn7", "cuda10.2-ubuntu18.04-cudnn7-gcc7"),
        ("ubuntu20", "cuda12.9-ubuntu20.04-cudnn9-gcc9"),
        ("cuda12.4-debian", "cuda12.4-debian12-cudnn9-gcc12"),
        ("cuda10.1-ubuntu18.04-cudnn7-gcc7", "cuda10.1-ubuntu18.04-cudnn7-gcc7"),
    ],
)
def test_with_no_file_a_name_is_completed_by_the_defaults(tmp_path, selector, name):
    cell = complete(Matrix.empty(tmp_path), selector)
    assert (cell.name, cell.planned) == (name, True)


@pytest.mark.parametrize(
    ("selector", "cause_id"),
    [
        ("cuda11.8-gcc13", "gcc-too-new"),
        ("cuda11.8-ubuntu24", "cuda-not-for-os"),
        ("cuda99", "no-such-cell"),
        ("cuda12.7", "no-such-cell"),
        ("cuda11-cuda12", "no-such-cell"),
        ("ubuntu22-debian12", "no-such-cell"),
        ("banana", "no-such-cell"),
        ("", "no-such-cell"),
    ],
)
def test_a_name_that_cannot_be_completed_says_why(tmp_path, selector, cause_id):
    with pytest.raises(InputError) as raised:
        complete(Matrix.empty(tmp_path), selector)
    assert raised.value.cause.id == cause_id


def test_the_files_planned_cells_come_first(load):
    loaded = load(FILE)
    assert complete(loaded, "cuda12.1") in loaded.cells
    assert short(complete(loaded, "cuda12.1")) == "cuda12.1-cudnn8-gcc11"
    assert short(complete(loaded, "gcc12")) == "cuda12.10-cudnn9-gcc12"
    assert complete(loaded, "py3").base == "own/cuda"


def test_a_completed_cell_keeps_the_files_settings(load):
    cell = complete(load("packages: git\nmatrix: {debian: 12, cuda: 12.4, source: conda}"), "cuda12.8")
    assert (cell.name, cell.source, cell.packages) == ("cuda12.8-debian12-cudnn9-gcc12", "conda", ("git",))


def test_tools_are_added_to_the_files(load):
    loaded = load("tools: cmake\nmatrix: {cuda: 11.8, gcc: 12, force: true}")
    cell = complete(loaded, "gcc12", ["ninja", "cmake"])
    assert (cell.name, [tool.name for tool in cell.tools]) == (loaded.cells[0].name, ["cmake", "ninja"])
    with pytest.raises(InputError) as raised:
        complete(loaded, "gcc12", ["ninj"])
    assert "`ninja`" in raised.value.cause.remedy
