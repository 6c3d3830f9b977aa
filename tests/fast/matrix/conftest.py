import pytest


@pytest.fixture(autouse=True)
def _always(same_machine_everywhere):
    pass
