"""From what each check found to one status. The promise that a pass means a GPU is kept here."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from envbuild.model import Cause, CheckResult, CheckStatus

PROOF = "vectorAdd"
REQUIRED = ("nvcc", "deviceQuery", PROOF)


class Finding(Struct, frozen=True):
    """A check's result, with what a person needs to act on it."""

    name: str
    status: CheckStatus
    detail: str
    cause: Cause | None = None
    lines: tuple[str, ...] = ()
    warnings: tuple[Cause, ...] = ()

    @property
    def result(self) -> CheckResult:
        return CheckResult(self.name, self.status, self.detail)


def failed(name: str, cause: Cause, lines: Sequence[str] = ()) -> Finding:
    return Finding(name, "fail", cause.message, cause, tuple(lines))


def unverified(name: str, cause: Cause, done: str = "") -> Finding:
    return Finding(name, "unverified", f"{done}; not run on a GPU" if done else cause.message, cause)


def over_devices(findings: Sequence[Finding]) -> Finding:
    """A failure on any device fails. Otherwise one pass is enough, and the devices left out are warned of."""
    if failure := next((finding for finding in findings if finding.status == "fail"), None):
        return failure
    passes = [finding for finding in findings if finding.status == "pass"]
    if not passes:
        return findings[0]
    warnings = [*(w for f in findings for w in f.warnings), *(f.cause for f in findings if f.cause)]
    detail = "; ".join(dict.fromkeys(finding.detail for finding in passes))
    return structs.replace(passes[0], detail=detail, warnings=tuple(dict.fromkeys(warnings)))


def status_of(checks: Iterable[CheckResult]) -> CheckStatus:
    checks = list(checks)
    if any(check.status == "fail" for check in checks):
        return "fail"
    passed = {check.name for check in checks if check.status == "pass"}
    return "pass" if passed.issuperset([*REQUIRED, *(check.name for check in checks)]) else "unverified"
