import json
from typing import NamedTuple

import pytest

import envbuild
from envbuild import host, matrix
from envbuild.errors import InputError
from envbuild.matrix import spec


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def same_machine_everywhere(monkeypatch, tmp_path):
    monkeypatch.setattr(spec, "machine", lambda: "x86_64")
    monkeypatch.setattr(host, "gpus", lambda timeout: ())
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path, same_machine_everywhere):
    def write(text):
        path = tmp_path / "matrix.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def load(write):
    return lambda text, platform=None: matrix.load(write(text), platform)


@pytest.fixture
def cell(load):
    """The one cell of a block, written as between braces."""

    def cell(block, rest="", platform=None):
        [only] = load(f"matrix: {{{block}}}\n{rest}", platform).cells
        return only

    return cell


@pytest.fixture
def refusal(load):
    def refusal(text):
        with pytest.raises(InputError) as raised:
            load(text)
        return raised.value.cause

    return refusal


@pytest.fixture
def run(capsys, same_machine_everywhere):
    return lambda *words: Ran(envbuild.main(words), *capsys.readouterr())
