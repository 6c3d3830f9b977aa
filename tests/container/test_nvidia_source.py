"""The nvidia source's Dockerfiles, built and verified on stand-ins for NVIDIA's servers."""

import subprocess

import pytest

from tests.container.servers import company_ca, serving
from tests.container.standin import REGISTRY
from tests.support import reason_ids, statuses

pytestmark = pytest.mark.heavy

CELL = {"ubuntu": "22.04", "cuda": "12.4", "cudnn": 9}
ALL_THAT_CAN_PASS = {"nvcc": "pass", **dict.fromkeys(["deviceQuery", "vectorAdd", "cudnn"], "unverified")}


@pytest.fixture
def server(standin):
    with serving(standin.served) as server:
        server.mirrors = {"registry": REGISTRY, "nvidia": server.address}
        yield server


def details(cell):
    return " ".join(check["detail"] for check in cell["checks"])


def test_nothing_to_add_runs_no_apt(folder, server):
    ran = folder.matrix(CELL, mirrors=server.mirrors).build()
    assert statuses(ran.cell) == ALL_THAT_CAN_PASS, ran
    assert "with gcc 11." in details(ran.cell) and "cuDNN 9.10.2" in details(ran.cell)
    assert server.requests == []
    folder.envbuild("matrix", "render")
    assert "apt-get" not in (folder.path / "dockerfiles" / f"{ran.cell['name']}.Dockerfile").read_text()


def test_another_gcc(folder, server):
    ran = folder.matrix({**CELL, "gcc": 12}, mirrors=server.mirrors).build()
    assert statuses(ran.cell) == ALL_THAT_CAN_PASS, ran
    assert "with gcc 12." in details(ran.cell)


def test_another_cudnn_over_a_hold(folder, standin, server, inside):
    ran = folder.matrix(
        {**CELL, "cudnn": "9.10", "base": standin.with_held_cudnn8}, mirrors=server.mirrors
    ).build()
    assert statuses(ran.cell) == ALL_THAT_CAN_PASS, ran
    with inside(ran.cell["image"]) as sh:
        assert sh("apt-mark showhold").split() == [
            f"libcudnn9-{part}cuda-12" for part in ("", "dev-", "headers-")
        ]


def test_a_deleted_tag_comes_from_nvidias_two_repositories(folder, server, inside):
    # Debian 12, which stands in for Ubuntu 18.04, has no gcc 7.
    cell = {"ubuntu": "18.04", "cuda": "10.1", "cudnn": 7, "gcc": 11, "force": True}
    in_its_archive = {"ubuntu": {"18.04": {"gcc": ["7", "11"]}}}
    ran = folder.matrix(cell, mirrors=server.mirrors, catalog=in_its_archive).build()
    assert (ran.cell["base"], statuses(ran.cell)) == ("ubuntu:18.04", ALL_THAT_CAN_PASS), ran
    assert "cuDNN 7.6.5" in details(ran.cell)
    with inside(ran.cell["image"]) as sh:
        assert (
            sh("dpkg-query -W -f '${Version} ' libcublas10 libcudnn7") == "10.2.1.243-1 7.6.5.32-1+cuda10.1"
        )
        assert "127.0.0.1" not in sh("cat /etc/apt/sources.list.d/*")


def test_a_mirror_behind_a_password_and_a_company_ca_leaves_no_trace(folder, standin, tmp_path):
    tls = company_ca(tmp_path / "tls")
    cell = {**CELL, "cudnn": "9.10", "variant": "mirrored"}
    with serving(standin.served, login="builder:s3cret&pa ss", tls=tls) as server:
        address = server.address.replace("//", "//builder:s3cret%26pa%20ss@")
        env = {
            "ENVBUILD_MIRROR_NVIDIA": f"{address}/compute/cuda/repos/",
            "ENVBUILD_MIRROR_REGISTRY": REGISTRY,
        }
        # This run's own port keeps the step out of the build cache.
        setup = [
            f"apt-get update -o APT::Update::Error-Mode=any # {hash(address)}\n"
            "env; rm -r /var/lib/apt/lists/*"
        ]
        folder.matrix(cell, setup=setup)
        untrusted = folder.build(env=env)
        assert (untrusted.code, reason_ids(untrusted.cell)) == (1, ["tls-untrusted"]), untrusted
        ran = folder.build(env={**env, "ENVBUILD_CA_BUNDLE": str(tls / "ca.pem")})
    assert statuses(ran.cell) == ALL_THAT_CAN_PASS, ran

    certificate_line = (tls / "ca.pem").read_text().splitlines()[3]
    secrets = ["s3cret", f"127.0.0.1:{server.server_port}", certificate_line]
    patterns = [word for secret in secrets for word in ("-e", secret)]
    with subprocess.Popen(["docker", "save", ran.cell["digest"]], stdout=subprocess.PIPE) as saved:
        assert subprocess.run(["grep", "-qaF", *patterns], stdin=saved.stdout).returncode == 1
    assert saved.returncode == 0
    written = "".join(path.read_text() for path in (folder.path / ".envbuild").rglob("*") if path.is_file())
    assert "NVIDIA_MIRROR=" in written and "s3cret" not in written + ran.out + ran.err
