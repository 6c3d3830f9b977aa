"""Cell -> Pins: solves conda packages, looks up digests and apt versions, and owns the lock file."""
