"""A cell's recipe as an Apptainer definition, which builds with no Docker at all."""

import base64
import re
import shlex
from collections.abc import Iterator

from envbuild.model import Cell
from envbuild.recipes.dockerfile import Flat

# The instructions that recipes use. A heredoc's end mark is never in its text.
_INSTRUCTION = re.compile(
    r"^(?:ENV (?P<env>(?:.*\\\n)*.*)"
    r"|(?:RUN|COPY) [^\n]*<<'(?P<mark>\w+)' ?(?P<path>\S*)\n(?P<text>(?s:.*?))\n(?P=mark))$",
    re.MULTILINE,
)
# To Apptainer, a leading % opens a section, and braces a build argument.
_SPECIAL = re.compile(r"^\s*%|\{\{", re.MULTILINE)
# A conda part is unpacked apart, for Docker to link. Here it simply moves into place.
_MOVE_PART = "[ ! -d /part ] || { cp -al --remove-destination /part/. /; rm -r /part /cache/*; }"


def definition(cell: Cell, recipe: Flat) -> str:
    post, environment = ["mkdir -p /cache"] if cell.source == "conda" else [], []
    for name, body in recipe.stages:
        post.append(f"\n# {name}")
        for instruction in _INSTRUCTION.finditer(body):
            if assignments := instruction["env"]:
                environment.append(_plain("export " + assignments.replace("`", "\\`")))
                post.append(environment[-1])
            else:
                post += _heredoc(instruction["text"], instruction["mark"], instruction["path"])
        post += [_MOVE_PART] * ("/part" in body and "unpack <<" in body)
    return "\n".join(
        [
            f"# {cell.name}, written by `envbuild export apptainer`.",
            f"#   apptainer build {cell.name}.sif {cell.name}.def",
            f"#   apptainer shell --nv {cell.name}.sif",
            *("Bootstrap: docker", f"From: {recipe.base}"),
            *("\n%post", "set -e", *post),
            *("\n%environment", *environment),
            *("\n%labels", *(f"{name} {value}" for name, value in recipe.labels.items())),
            *("\n%test", "nvcc --version", ""),
        ]
    )


def _heredoc(text: str, mark: str, path: str) -> Iterator[str]:
    # From a file, since a step that reads its input would swallow the rest of its own script.
    file = path or "/.step"
    yield _plain(f"cat > {file} <<'{mark}'\n{text}\n{mark}")
    shell = "bash" if text.startswith("#!/bin/bash") else "sh"
    yield f"chmod 755 {file}" if path else f"{shell} {file}; rm {file}"


def _plain(script: str) -> str:
    if not _SPECIAL.search(script):
        return script
    return f'eval "$(echo {shlex.quote(base64.b64encode(script.encode()).decode())} | base64 -d)"'
