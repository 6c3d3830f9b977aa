"""`envbuild verify IMAGE`: the bundle on any image, with no matrix file."""

import re

from msgspec import structs

from envbuild.actions import results
from envbuild.catalog.causes import cause
from envbuild.diagnose import explain
from envbuild.diagnose.privacy import without_secrets
from envbuild.engine import Engine
from envbuild.errors import InputError
from envbuild.model import LABEL, Report, Result
from envbuild.report.merge import report_of
from envbuild.store import Store, user_cache
from envbuild.verify.expected import Expected
from envbuild.verify.gpus import GpuRequest
from envbuild.verify.runner import Job, Verifier


def verify_image(reference: str, gpus: GpuRequest, timeout: int, *, pull: bool) -> Report:
    engine = Engine()
    with engine.watched():
        if pull and not (pulled := engine.pull(reference)).ok:
            unknown = cause(
                "no-such-image", f"{reference} could not be pulled.", "Check its name.", pulled.lines[-1]
            )
            raise InputError(next(iter(explain(pulled.lines)), unknown))
        if not (image := engine.image(reference)):
            raise InputError(cause("no-such-image", f"The engine has no image {reference}."))
        expected = Expected.from_labels(image.labels)
        with Store(user_cache()).log(re.sub(r"[^\w.-]", "_", reference)[-150:], without_secrets) as log:
            verdict = Verifier(engine, gpus, timeout).verify(Job(image, expected), log.write)
    stated = expected or verdict.probed
    result = Result(
        name=image.labels.get(f"{LABEL}.cell", reference),
        source=image.labels.get(f"{LABEL}.source"),
        platform=image.platform,
        status="missing",
        log=str(log.path),
    )
    if stated:
        result = structs.replace(result, os=stated.os, cuda=stated.cuda, cudnn=stated.cudnn, gcc=stated.gcc)
    return report_of("verify", [results.with_verdict(results.with_image(result, reference, image), verdict)])
