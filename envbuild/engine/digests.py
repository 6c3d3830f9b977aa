"""A base's digest, asked of its registry as a build would, with Docker's own credentials."""

import msgspec

from envbuild.engine.client import Engine


class _Manifest(msgspec.Struct):
    digest: str


def look_up(engine: Engine, reference: str) -> tuple[str | None, list[str]]:
    """The digest, or else what the registry said. Nothing is pulled."""
    command = ("buildx", "imagetools", "inspect", "--format={{json .Manifest}}", "--", reference)
    answer = engine.ask(*command, timeout=engine.timeout * 3)
    if answer.returncode:
        return None, answer.stderr.splitlines()
    return msgspec.json.decode(answer.stdout, type=_Manifest).digest, []
