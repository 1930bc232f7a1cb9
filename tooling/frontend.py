"""Run npm in frontend/, with Node from PATH or else from conda-forge: `python tooling/frontend.py ci`."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import rattler

ROOT = Path(__file__).resolve().parent.parent
FRONTEND = ROOT / "frontend"
NODE_VERSIONS = rattler.VersionSpec(json.loads((FRONTEND / "package.json").read_bytes())["engines"]["node"])
NODE_PACKAGE = "nodejs 24.*"
NODE_PREFIX = ROOT / ".tools" / "node"
NODE_BIN = NODE_PREFIX if os.name == "nt" else NODE_PREFIX / "bin"


def find_npm(path: str) -> str | None:
    """The npm on this search path, provided that the Node on it is recent enough."""
    node = shutil.which("node", path=path)
    if node is None:
        return None
    answer = subprocess.run([node, "--version"], capture_output=True, text=True)
    if answer.returncode != 0:  # a version manager's shim with no Node behind it
        return None
    version = rattler.Version(answer.stdout.strip().removeprefix("v"))
    return shutil.which("npm", path=path) if NODE_VERSIONS.matches(version) else None


async def install_node() -> None:
    print(f"No recent Node on PATH: installing conda-forge's into {NODE_PREFIX}", file=sys.stderr)
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], [NODE_PACKAGE], virtual_packages=machine)
    await rattler.install(packages, NODE_PREFIX, show_progress=sys.stderr.isatty())


def npm(*arguments: str) -> None:
    # npm and packages' install scripts look for `node` on PATH, so a full path to npm is not enough.
    path = os.pathsep.join([str(NODE_BIN), *os.get_exec_path()])
    program = find_npm(path)
    if program is None:
        asyncio.run(install_node())
        program = find_npm(path) or sys.exit(f"The Node in {NODE_PREFIX} does not run here. Install Node 24.")
    result = subprocess.run([program, *arguments], cwd=FRONTEND, env={**os.environ, "PATH": path})
    if result.returncode != 0:
        sys.exit(f"`npm {' '.join(arguments)}` failed in {FRONTEND}")


if __name__ == "__main__":
    npm(*sys.argv[1:])
