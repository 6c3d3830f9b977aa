"""A pseudo-terminal, read and typed on as a person would."""

import os
import pty
import select
import subprocess
import time

import pytest


class Terminal:
    def __init__(self, command, folder):
        self.keys, own = pty.openpty()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command], cwd=folder.path, stdin=own, stdout=own, stderr=own
        )
        os.close(own)

    def expect(self, text):
        seen, deadline = b"", time.monotonic() + 120
        while text.encode() not in seen:
            assert select.select([self.keys], [], [], max(deadline - time.monotonic(), 0))[0], seen
            try:
                seen += os.read(self.keys, 4096)
            except OSError:
                pytest.fail(seen.decode())

    def type(self, text, expected):
        os.write(self.keys, text.encode())
        self.expect(expected)
