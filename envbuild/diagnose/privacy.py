"""Evidence without what its owner would not paste in a bug report."""

import re

from msgspec.structs import replace

from envbuild.diagnose.findings import Finding

_SECRETS = [
    # A password may hold an unescaped slash; a port is followed by one.
    (re.compile(r"(://)(?:[^\s/:]{1,200}:(?!\d+/)\S{1,1024}|[^\s/]{1,1024})@"), r"\1***@"),
    (
        re.compile(r"(?i)([?&][\w-]{0,40}(?:token|signature|sig|key|password|credential)=)[^\s&\"']+"),
        r"\1***",
    ),
    (re.compile(r"(://[^\s/]{1,300}/t/)[^\s/]+"), r"\1***"),  # conda's tokens
]
_IDENTITIES = [
    (re.compile(r"\b((?:ssh|tcp|https?)://)[^\s/\"']+"), r"\1***"),
    (re.compile(r"/(?:home|Users)/[^\s/]+"), "~"),
    (re.compile(r"\b(GPU|MIG)-[0-9a-f-]{36}"), r"\1-***"),
]


def without_secrets(text: str) -> str:
    return _masked(text, _SECRETS)


def shareable(finding: Finding) -> Finding:
    """Also without the names of users and machines, and the serial numbers of GPUs."""
    if not (cause := finding.cause):
        return finding
    message, evidence = (_masked(text, _SECRETS + _IDENTITIES) for text in (cause.message, cause.evidence))
    return replace(finding, cause=replace(cause, message=message, evidence=evidence))


def _masked(text: str, masks: list[tuple[re.Pattern[str], str]]) -> str:
    for pattern, mask in masks:
        text = pattern.sub(mask, text)
    return text
