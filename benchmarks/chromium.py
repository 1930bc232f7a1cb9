"""The Chromium that tests and benchmarks drive. As a program, it fails if there is none on PATH."""

import shutil
import sys

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def installed_chromium() -> str | None:
    """None leaves Playwright to take its own."""
    return next(filter(None, map(shutil.which, _NAMES)), None)


if __name__ == "__main__":
    sys.exit(installed_chromium() is None)
