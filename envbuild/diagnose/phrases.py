"""The small pattern language of catalog/data/causes/signs.

A phrase matches whole words, in any case, also where a program wrapped it over two lines.

    *         any text within the line
    {a|b|}    one of these
    <name>    a name or a version, kept for the remedy

Unlike a regular expression, a phrase tells which words a log must hold, so most are never tried.
"""

import re
import string
from functools import cache
from itertools import product

from envbuild.diagnose.lines import PREFIX

_CHOICE = re.compile(r"\{([^{}]*)\}")
_WILDCARD = re.compile(r"(\*|<[a-z]+>)")
_GAP = rf"(?:[ \t]*\n{PREFIX}[ \t]*|[ \t]+)"
_ANY_TEXT = r".{0,300}?"  # bounded, so that one endless line costs no more than many short ones
_VALUE = r"[a-z0-9_+-]{1,80}(?:\.[a-z0-9_+-]{1,80}){0,8}"
_ONLY_LETTERS = bytes(byte if chr(byte) in string.ascii_lowercase else ord(" ") for byte in range(256))
_SAME_LENGTH = {"‘": "'", "’": "'", "`": "'", '"': "'", "“": "'", "”": "'", "\\n": "  "}


def fold(text: str) -> str:
    """Lower case, one kind of quote and no escaped newline, with every character left in its place."""
    for original, plain in _SAME_LENGTH.items():
        text = text.replace(original, plain)
    return text.encode("ascii", "replace").lower().decode()


def words(folded: str) -> set[bytes]:
    return set(folded.encode().translate(_ONLY_LETTERS).split())


def spellings(phrase: str) -> list[str]:
    """The phrase with each choice made."""
    parts = _CHOICE.split(fold(phrase))
    options = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    return ["".join(chosen) for chosen in product(*options)]


def required_words(spelling: str) -> set[bytes]:
    # Letters that touch a wildcard may be part of a longer word.
    return words(re.sub(rf"[a-z]*{_WILDCARD.pattern}[a-z]*", " ", spelling))


@cache
def regex(spelling: str) -> re.Pattern[str]:
    """For folded text. A spelling starts with a literal, which `re` finds quickly."""
    first = re.split(r"[ *<]", spelling)[0]
    start = re.escape(first) + (rf"(?<![a-z]{re.escape(first)})" if first[:1].isalpha() else "")
    end = "(?![a-z])" if spelling[-1].isalpha() else r"(?!\d)" if spelling[-1].isdigit() else ""
    return re.compile(start + "".join(map(_translate, _WILDCARD.split(spelling[len(first) :]))) + end)


def _translate(part: str) -> str:
    if part == "*":
        return _ANY_TEXT
    if _WILDCARD.fullmatch(part):
        return f"(?P{part}{_VALUE})"
    return _GAP.join(map(re.escape, part.split(" ")))
