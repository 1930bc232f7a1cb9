#!/bin/sh
# Make sure that the browser tests have a Chromium: the one on PATH, else Debian's, else Playwright's.
# Usage, from the checkout's top: browser.sh PYTHON, where PYTHON has Playwright installed.
set -eu

if "$1" benchmarks/chromium.py; then
    exit 0
elif [ "$(id -u)" -eq 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    # Containers and CI: the package brings the system libraries that a bare download lacks.
    # Ubuntu is left out because its package is a snap, which does not run in a container.
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-liberation
elif ! "$1" -m playwright install chromium; then
    echo "Could not download a browser. Install Chromium so that 'chromium' is on PATH, and try again." >&2
    exit 1
fi
