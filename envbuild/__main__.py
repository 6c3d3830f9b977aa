"""The `envbuild` command. Unlike `envbuild.main`, it has the process to itself."""

import gc

from envbuild import main


def command() -> int:
    # Imports make many objects and no garbage. Collecting them, now and at exit, is a tenth of a short run.
    gc.set_threshold(100_000)
    code = main()
    gc.freeze()
    return code


if __name__ == "__main__":
    raise SystemExit(command())
