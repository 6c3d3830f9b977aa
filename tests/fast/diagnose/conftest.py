import pytest

from tests.fast.diagnose.hosts import Host


@pytest.fixture
def host(tmp_path, monkeypatch):
    made = Host(tmp_path / "host")
    monkeypatch.setenv("PATH", str(made.bin))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    return made
