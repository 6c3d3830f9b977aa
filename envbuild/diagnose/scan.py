"""Finds the first sighting of each sign in a log, in one pass and constant memory."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct

from envbuild.diagnose.lines import blocks, evidence, line_span
from envbuild.diagnose.phrases import fold, regex, required_words, spellings, words
from envbuild.diagnose.signs import Sign, known


class Sighting(Struct, frozen=True):
    sign: Sign
    line: int  # where its line starts in the log
    evidence: str
    values: dict[str, str]  # what the phrase's <names> matched


class _Probe(Struct, frozen=True):
    spelling: str
    words: set[bytes]
    signs: dict[str | None, Sign]  # by error code; None for a phrase that has none


def scan(lines: Iterable[str]) -> list[Sighting]:
    found: dict[Sign, Sighting] = {}
    for offset, text in blocks(lines):
        folded = fold(text)
        present = words(folded)
        fresh: dict[Sign, Sighting] = {}
        for probe in _probes():
            if probe.words <= present:
                for sign, match in _first_matches(probe, folded, found):
                    line = offset + line_span(text, *match.span())[0]
                    if sign not in fresh or line < fresh[sign].line:
                        fresh[sign] = Sighting(sign, line, evidence(text, *match.span()), match.groupdict())
        found |= fresh
    return sorted(found.values(), key=lambda sighting: sighting.line)


def _first_matches(probe: _Probe, folded: str, seen: Iterable[Sign]) -> Iterator[tuple[Sign, re.Match[str]]]:
    wanted = {code: sign for code, sign in probe.signs.items() if sign not in seen}
    for match in regex(probe.spelling).finditer(folded) if wanted else ():
        code = match.groupdict().get("code")
        if code in wanted and not _excuses(wanted[code]).search(folded, *line_span(folded, *match.span())):
            yield wanted.pop(code), match
            if not wanted:
                return


@cache
def _excuses(sign: Sign) -> re.Pattern[str]:
    phrases = [*sign.unless, *known().harmless]
    return re.compile("|".join(regex(each).pattern for phrase in phrases for each in spellings(phrase)))


@cache
def _probes() -> list[_Probe]:
    by_code: dict[str, dict[str | None, Sign]] = defaultdict(dict)
    meanings: list[tuple[str, dict[str | None, Sign]]] = []
    for sign in known().signs:
        meanings += [(phrase, {None: sign}) for phrase in sign.phrases]
        for family, code in map(str.split, sign.codes):
            by_code[family][code] = sign
    meanings += [(form, by_code[family]) for family, forms in known().numbered.items() for form in forms]
    return [
        _Probe(each, required_words(each), signs) for phrase, signs in meanings for each in spellings(phrase)
    ]
