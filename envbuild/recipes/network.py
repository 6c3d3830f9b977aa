"""The `network` secret: a shell fragment that each downloading step reads first.

It points that one step at mirrors and at the CAs to trust. Build arguments would stay in the image's
history; a secret does not, and all that the fragment writes is in memory.
"""

import re
import shlex
from urllib.parse import urlsplit

from envbuild.catalog.packages import packages
from envbuild.model import Mirrors

SECRET = "network"
FOLDER = "/dev/shm/envbuild"
CA_VARIABLES = ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT", "GIT_SSL_CAINFO")


def fragment(mirrors: Mirrors, certificates: str) -> str:
    variables = dict.fromkeys(CA_VARIABLES, f"{FOLDER}/ca.pem") | {
        "APT_CONFIG": f"{FOLDER}/apt.conf",
        "NVIDIA_MIRROR": mirrors.nvidia,
        "SNAPSHOT_MIRROR": mirrors.snapshot,
        "CONDA_MIRROR": mirrors.conda,
        "GITHUB_MIRROR": mirrors.github,
        "PIP_INDEX_URL": mirrors.pip,
    }
    apt = {"Acquire::Retries": "3", "Acquire::https::CaInfo": f"{FOLDER}/ca.pem"}
    lines = [f"mkdir -p {FOLDER}/sources.list.d", _write("ca.pem", certificates)]
    if rewrites := _rewrites(mirrors):
        apt |= {
            "Dir::Etc::SourceList": f"{FOLDER}/sources.list",
            "Dir::Etc::SourceParts": f"{FOLDER}/sources.list.d",
        }
        lines += [
            _write("mirrors.sed", "\n".join(rewrites)),
            "for _list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do",
            '    [ -f "$_list" ] || continue',
            f'    sed -E -f {FOLDER}/mirrors.sed "$_list" > "{FOLDER}/${{_list#/etc/apt/}}"',
            "done",
        ]
    lines.append(_write("apt.conf", "\n".join(f'{key} "{value}";' for key, value in apt.items())))
    lines += [f"export {name}={shlex.quote(value)}" for name, value in variables.items() if value]
    return "\n".join(lines) + "\n"


def _write(name: str, text: str) -> str:
    return f"printf '%s\\n' {shlex.quote(text)} > {FOLDER}/{name}"


def _rewrites(mirrors: Mirrors) -> list[str]:
    rules = {}
    if mirrors.nvidia:
        rules[re.escape(packages().nvidia_server)] = _replacement(mirrors.nvidia)
    if mirrors.apt:
        official = r"https?://[a-z0-9.-]*\.(ubuntu\.com|debian\.org)"
        server, known = re.subn("/(ubuntu|ubuntu-ports|debian)$", "", mirrors.apt)
        if known or not urlsplit(mirrors.apt).path:
            # The server has the archives under their usual names, Debian's security archive among them.
            rules[official] = _replacement(server)
        else:
            rules[f"{official}/(ubuntu|ubuntu-ports|debian)(/| |$)"] = _replacement(mirrors.apt) + r"\3"
    return [f"s#{pattern}#{replacement}#g" for pattern, replacement in rules.items()]


def _replacement(address: str) -> str:
    return re.sub(r"([&#\\])", r"\\\1", address)
