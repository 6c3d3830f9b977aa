import pytest

from envbuild.actions.sharding import shard
from envbuild.errors import InputError

MATRIX = "matrix: {ubuntu: 22.04, cuda: [12.4, 12.6, 12.8], gcc: [10, 11, 12, 15]}"


def shards(cells, count):
    return [[cell for cell in shard(cells, f"{i + 1}/{count}") if cell.planned] for i in range(count)]


@pytest.mark.parametrize("count", range(1, 12))
def test_shards_are_even_and_have_each_cell_once(load, count):
    cells = load(MATRIX).cells
    parts = shards(cells, count)
    assert sorted(cell.name for part in parts for cell in part) == sorted(c.name for c in cells if c.planned)
    assert max(map(len, parts)) - min(map(len, parts)) <= 1


def test_cells_of_one_base_stay_together_whatever_the_files_order(load):
    cells = sorted(load(MATRIX).cells, key=lambda cell: cell.gcc)
    assert [len({cell.base for cell in part}) for part in shards(cells, 3)] == [1, 1, 1]


@pytest.mark.parametrize("typed", ["0/2", "3/2", "1", "1/0", "a/b", "-1/2"])
def test_what_is_no_shard(typed):
    with pytest.raises(InputError, match="not a shard"):
        shard([], typed)
