"""Contexts, ssh, a remote builder, Podman, and an engine of another platform."""

import json
import os
import shutil
import socketserver
import subprocess
import tempfile
import threading
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
from riglib import conda

from tests.container.servers import run
from tests.support import Folder, docker, needs_debian, statuses, wait_for


@pytest.fixture
def client(tmp_path):
    """The variables of a Docker client with no contexts or builders yet."""
    plugins = json.loads(docker("info", "--format={{json .ClientInfo.Plugins}}"))
    (tmp_path / "client/cli-plugins").mkdir(parents=True)
    buildx = next(plugin["Path"] for plugin in plugins if plugin["Name"] == "buildx")
    (tmp_path / "client/cli-plugins/docker-buildx").symlink_to(buildx)
    return {"DOCKER_CONFIG": str(tmp_path / "client")}


def endpoint():
    return docker("context", "inspect", "--format={{.Endpoints.docker.Host}}")


@contextmanager
def server(*command, ready, **options):
    with subprocess.Popen([*map(str, command)], **options) as process:
        try:
            wait_for(ready, 30)
            yield
        finally:
            process.terminate()


def test_a_context_is_followed_and_an_unknown_one_is_refused(folder, quick, client):
    docker("context", "create", "mine", f"--docker=host={endpoint()}", env=client)
    folder.matrix(quick)
    assert (
        folder.build(env={**client, "DOCKER_HOST": "", "DOCKER_CONTEXT": "mine"}).cell["status"]
        == "unverified"
    )
    assert folder.build(env={**client, "DOCKER_HOST": "", "DOCKER_CONTEXT": "unknown"}).code == 3


def test_cells_of_another_platform_are_refused_with_the_cure(folder, quick):
    own = docker("version", "--format=linux/{{.Server.Arch}}")
    other = "linux/arm64" if own == "linux/amd64" else "linux/amd64"
    ran = folder.matrix(quick).build(env={"DOCKER_DEFAULT_PLATFORM": other})
    assert (ran.code, ran.json["error"]["id"]) == (3, "other-platform") and own in ran.json["error"]["remedy"]


@pytest.mark.long
def test_an_engine_over_ssh(folder, quick, tmp_path):
    needs_debian(root=True)
    programs = conda.programs("openssh")
    run(programs / "ssh-keygen", "-N", "", "-t", "ed25519", "-f", tmp_path / "key")
    # sshd runs once for each connection, as its client's proxy, and listens nowhere.
    remote = f"env DOCKER_HOST={endpoint()} {shutil.which('docker')} system dial-stdio"
    settings = [f"HostKey {tmp_path}/key", f"AuthorizedKeysFile {tmp_path}/key.pub", "StrictModes no"]
    (tmp_path / "sshd").write_text("\n".join([*settings, f"ForceCommand {remote}", ""]))
    options = f"-F none -i {tmp_path}/key -oStrictHostKeyChecking=no"
    options += " -oUserKnownHostsFile=/dev/null -oLogLevel=error"
    # It wants an account and a folder that the host need not have, so it gets mounts of its own.
    (tmp_path / "passwd").write_text("root:*:0:0::/:/bin/sh\nsshd:*:65534:65534::/:/bin/false\n")
    serve = "mount -t tmpfs none /var && mkdir -m 755 /var/empty && ln -s /run /var/run"
    serve += f" && mount --bind {tmp_path}/passwd /etc/passwd && exec {programs}/sshd -i -f {tmp_path}/sshd"
    proxy = f"""-oProxyCommand='unshare --mount sh -c "{serve}"'"""
    (tmp_path / "ssh").write_text(f'#!/bin/sh\nexec {programs}/ssh {options} {proxy} "$@"\n')
    (tmp_path / "ssh").chmod(0o755)
    env = {"DOCKER_HOST": "ssh://root@127.0.0.1", "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    folder.matrix(quick, env={"A": uuid.uuid4().hex}, checks=[{"name": "mine", "run": "test -e matrix.yaml"}])
    ran = folder.build(env=env)
    assert (ran.code, ran.cell["built"], statuses(ran.cell)["mine"]) == (0, True, "pass"), ran
    assert "release 12.4" in folder.envbuild("shell", "gcc12", "--", "nvcc", "--version", env=env).out


@pytest.mark.long
def test_a_remote_builder_with_a_cache_fills_another_engine(folder, quick, client, classic_engine, tmp_path):
    class ToBuildKit(socketserver.BaseRequestHandler):
        def handle(self):
            subprocess.run(["docker", "buildx", "dial-stdio"], stdin=self.request, stdout=self.request)

    env = {**classic_engine, **client}
    folder.matrix(quick, setup=[f"echo {uuid.uuid4()} > /made"])
    cache = f"type=local,dest={tmp_path}/cache/{{cell}},compression=uncompressed"
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), ToBuildKit) as builder:
        builder.daemon_threads = True
        threading.Thread(target=builder.serve_forever, daemon=True).start()
        address = f"tcp://127.0.0.1:{builder.server_address[1]}"
        docker("buildx", "create", "--name=far", "--driver=remote", address, env=env)
        assert folder.build("--builder", "absent", env=env).code == 3
        # The rig's BuildKit has no network but the host's, which a mirror on loopback asks for.
        env["ENVBUILD_MIRROR_PIP"] = "http://127.0.0.1:9"
        ran = folder.build("--builder", "far", "--cache-to", cache, env=env)
        assert ran.cell["status"] == "unverified", ran
        assert docker("inspect", "--format={{.Id}}", ran.cell["image"], env=env) == ran.cell["digest"]
        folder.remove_images(env)
        again = folder.build("--builder", "far", "--cache-from", cache.replace("dest", "src"), env=env)
        builder.shutdown()
    assert again.cell["content_id"] == ran.cell["content_id"]
    assert "importing cache manifest" in folder.read(again.cell["log"])
    folder.remove_images(env)


@pytest.mark.long
def test_podman_is_refused_a_build_and_verifies_and_enters_what_is_loaded(folder, quick, tmp_path):
    needs_debian(root=True)
    folder.matrix(quick).build()
    assert folder.envbuild("matrix", "save", "--out", tmp_path / "cells.tar").code == 0
    programs, other = conda.programs("podman"), Folder(tmp_path / "other").matrix(quick)
    (tmp_path / ".config/containers").mkdir(parents=True)
    (tmp_path / ".config/containers/policy.json").write_text(
        '{"default": [{"type": "insecureAcceptAnything"}]}'
    )
    (tmp_path / "containers.conf").write_text(
        f'[containers]\nnetns="host"\ndefault_ulimits=[]\n[engine]\ncgroup_manager="cgroupfs"\n'
        f'events_logger="file"\ntmp_dir="{tmp_path}/tmp"\n[network]\nnetwork_config_dir="{tmp_path}/networks"\n'
    )
    own = {"HOME": str(tmp_path), "CONTAINERS_CONF_OVERRIDE": str(tmp_path / "containers.conf")}
    own["PATH"] = f"{programs}:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as short:  # for its sockets
        podman = [
            programs / "podman",
            f"--root={tmp_path}/root",
            f"--runroot={short}",
            "--storage-driver=overlay",
        ]
        podman += ["--storage-opt=overlay.skip_mount_home=true"]
        env = {"DOCKER_HOST": f"unix://{short}/socket"}
        service = [*podman, "system", "service", "--time=0", env["DOCKER_HOST"]]
        with server(*service, ready=Path(short, "socket").exists, env=os.environ | own):
            assert other.build(env=env).json["error"]["id"] == "podman-cannot-build"
            loaded = other.envbuild("matrix", "load", tmp_path / "cells.tar", env=env)
            assert loaded.code == 0, loaded
            ran = other.envbuild("matrix", "verify", "--json", env=env)
            assert statuses(ran.cell)["nvcc"] == "pass", ran
            entered = other.envbuild(
                "shell", "gcc12", "--", "sh", "-c", "nvcc --version > made; exit 7", env=env
            )
            assert entered.code == 7 and "release 12.4" in other.read("made"), entered


@pytest.mark.heavy
def test_a_cache_that_the_classic_store_cannot_export_blames_no_cell(folder, quick, classic_engine):
    ran = folder.matrix(quick).build("--cache-to", "type=local,dest=cache", env=classic_engine)
    assert ran.code == 3 and "--builder" in ran.json["error"]["remedy"], ran
