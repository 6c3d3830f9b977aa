import itertools

import pytest

from envbuild.model import CheckResult, Failure, Result
from envbuild.report.culprit import culprit


def cells(fails, otherwise="ok"):
    return [
        Result(
            name=f"{cuda}-{gcc}-{os}",
            cuda=cuda,
            gcc=gcc,
            os=os,
            status="fail" if fails(cuda, gcc, os) else otherwise,
        )
        for cuda, gcc, os in itertools.product(["12.4", "12.6", "12.8"], ["11", "12", "13"], ["a", "b"])
    ]


@pytest.mark.parametrize(
    ("fails", "said"),
    [
        (lambda cuda, gcc, os: gcc == "13", "all 6 cells with gcc 13"),
        (lambda cuda, gcc, os: (cuda, gcc) == ("12.4", "13"), "all 2 cells with gcc 13 and CUDA 12.4"),
        (lambda cuda, gcc, os: gcc != "11", "all 12 cells with gcc 12 or gcc 13"),
    ],
)
def test_what_the_failures_share_is_named(fails, said):
    assert culprit(cells(fails)) == f"It fails in {said}, and in no other."


@pytest.mark.parametrize(
    "fails",
    [
        lambda *_: True,
        lambda *_: False,
        lambda *parts: parts == ("12.4", "13", "a"),
        lambda *parts: parts in (("12.4", "13", "a"), ("12.6", "11", "b")),
        lambda cuda, gcc, os: gcc == "13" and (cuda, os) != ("12.8", "b"),
    ],
)
def test_nothing_is_said_that_the_results_do_not_support(fails):
    assert culprit(cells(fails)) is None


def test_cells_that_never_ran_the_step_are_no_witnesses():
    assert culprit(cells(lambda cuda, gcc, os: gcc == "13", otherwise="missing")) is None
    failed = Result(name="a", gcc="13", status="fail", failure=Failure("vectorAdd"))
    untried = Result(
        name="b", gcc="12", status="unverified", checks=(CheckResult("vectorAdd", "unverified"),)
    )
    assert culprit([failed, untried]) is None


def test_parts_that_always_go_together_are_both_named():
    pair = [
        Result(name="a", gcc="13", cuda="13.0", status="fail"),
        Result(name="b", gcc="12", cuda="12.4", status="ok"),
    ]
    assert culprit(pair).endswith("with gcc 13, and in no other. The same holds for CUDA 13.0.")
