"""apt's versions, read from what `apt-get --simulate` would install."""

import re

_INSTALL = re.compile(r"^Inst (\S+) (?:\[\S+\] )?\((\S+) ", re.MULTILINE)
# Unpinned, a package that is asked for would be upgraded as soon as the archive has a newer one.
_PRESENT = re.compile(r"^(\S+) is already the newest version \((\S+)\)", re.MULTILINE)


def versions(simulated: str) -> dict[str, str]:
    return dict([*_PRESENT.findall(simulated), *_INSTALL.findall(simulated)])
