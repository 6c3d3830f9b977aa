"""Finds the first sighting of each sign in a log, in one pass and constant memory."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import cache

from msgspec import Struct

from envbuild.diagnose.lines import blocks, evidence, line_span
from envbuild.diagnose.phrases import expression, fold, required_stems, required_words, spellings, words
from envbuild.diagnose.signs import Sign, known

# Not part of a version, a size or a time.
_CODE = r"(?P<code>\d{1,3})(?!\w|\.\d| ?(?:%|(?:[kmg]i?b|bytes|ms|times)\b))"
_compiled = cache(re.compile)


class Sighting(Struct, frozen=True):
    sign: Sign
    line: int  # where its line starts in the log
    evidence: str
    values: dict[str, str]  # what the phrase's <names> matched


class _Probe(Struct, frozen=True):
    expression: str
    words: set[bytes]
    stems: list[bytes]
    signs: dict[str | None, Sign]  # by error code; None for a phrase, which has none


def scan(lines: Iterable[str]) -> list[Sighting]:
    found: dict[Sign, Sighting] = {}
    for offset, text in blocks(lines):
        folded = fold(text)
        present = words(folded)
        vocabulary = b" ".join(present)
        fresh = [
            Sighting(
                sign,
                offset + line_span(text, *match.span())[0],
                evidence(text, *match.span()),
                match.groupdict(),
            )
            for probe in _probes()
            if probe.words <= present and all(stem in vocabulary for stem in probe.stems)
            for sign, match in _first_matches(probe, folded, found)
        ]
        for sighting in sorted(fresh, key=lambda each: (each.line, -len(each.values))):
            found.setdefault(sighting.sign, sighting)
    return list(found.values())


def _first_matches(probe: _Probe, folded: str, seen: Container[Sign]) -> Iterator[tuple[Sign, re.Match[str]]]:
    wanted = {code: sign for code, sign in probe.signs.items() if sign not in seen}
    pattern, position = _compiled(probe.expression), 0
    while wanted and (match := pattern.search(folded, position)):
        code, position = match.groupdict().get("code"), match.end()
        if code in wanted:
            start, end = line_span(folded, *match.span())
            if any(excuse.search(folded, start, end) for excuse in _excuses(wanted[code])):
                position = end
            else:
                yield wanted.pop(code), match


@cache
def _excuses(sign: Sign) -> list[re.Pattern[str]]:
    phrases = [*known().harmless, *sign.unless]
    return [_compiled(expression(each)) for phrase in phrases for each in spellings(phrase)]


@cache
def _probes() -> list[_Probe]:
    signs = known().signs
    probes = [
        _Probe(expression(spelling), required_words(spelling), required_stems(spelling), {None: sign})
        for sign in signs
        for phrase in sign.phrases
        for spelling in spellings(phrase)
    ]
    for family, forms in known().numbered.items():
        by_code: dict[str | None, Sign] = {
            code: sign for sign in signs for name, code in map(str.split, sign.codes) if name == family
        }
        probes += [_Probe(form + _CODE, set(), [], by_code) for form in forms]
    return probes
