import os

import pytest

from tests.support import Folder


@pytest.fixture(scope="session", autouse=True)
def _own_settings():
    """The developer's own envbuild settings stay out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("ENVBUILD_GPU", "ENVBUILD_MIRROR_REG"))]:
            patch.delenv(name)
        yield


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "project")
    yield folder
    folder.remove_images()
