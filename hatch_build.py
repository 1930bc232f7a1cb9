"""Build hook: a wheel carries the built front end and the migrations."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = [sys.executable, str(Path(self.root, "tooling", "frontend.py"))]
        subprocess.run([*npm, "ci", "--include=dev", "--no-audit", "--no-fund"], check=True)
        subprocess.run([*npm, "run", "build"], check=True)
        # An editable install reads the checkout's migrations; a copy would go stale.
        if version != "editable":
            build_data["force_include"]["migrations"] = "storyscope/migrations"
