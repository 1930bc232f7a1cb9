import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent


def files_under(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in paths}


def build(target, source, output):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", output], cwd=source, check=True
    )
    (built,) = output.iterdir()
    return built


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
def test_each_dependency_has_one_pin_within_its_bounds(python):
    def applicable(lines):
        versions = {"python_version": python, "python_full_version": f"{python}.0"}
        return [r for r in map(Requirement, lines) if r.marker is None or r.marker.evaluate(versions)]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [line for extra in project["optional-dependencies"].values() for line in extra]
    extras = [line for line in extras if Requirement(line).name != project["name"]]
    pins = applicable(line for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#")
    for wanted in applicable(project["dependencies"] + extras):
        pinned = [
            s.version for pin in pins if pin.name == canonicalize_name(wanted.name) for s in pin.specifier
        ]
        assert [version in wanted.specifier for version in pinned] == [True], (
            f"{wanted}: run `make constraints`"
        )


@pytest.mark.parametrize("name", ["constraints.txt", "frontend/package-lock.json"])
def test_pins_record_no_download_addresses(name):
    text = (ROOT / name).read_text()
    assert [word for word in ('"resolved"', "index-url", "find-links", " @ ") if word in text] == []


def test_wheel_built_from_the_sdist_holds_the_package_its_assets_and_the_migrations(tmp_path):
    with tarfile.open(build("sdist", ROOT, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "source", filter="data")
    (source,) = (tmp_path / "source").iterdir()
    with zipfile.ZipFile(build("wheel", source, tmp_path / "wheel")) as wheel:
        shipped = {name for name in wheel.namelist() if ".dist-info/" not in name}

    package = {name for name in files_under(ROOT / "app") if not name.startswith("storyscope/web/static/")}
    assets = {f"storyscope/web/static/{name}" for name in files_under(source / "app/storyscope/web/static")}
    migrations = {f"storyscope/migrations/{name}" for name in files_under(ROOT / "migrations")}
    assert shipped == package | assets | migrations
    assert {"storyscope/web/static/explorer.js", "storyscope/migrations/env.py"} <= shipped


@pytest.mark.parametrize(("name", "status"), [("chromium", 0), ("google-chrome", 0), ("firefox", 1)])
def test_the_setup_learns_whether_a_chromium_is_on_the_path(name, status, tmp_path):
    (tmp_path / name).touch(0o755)
    command = [sys.executable, ROOT / "benchmarks" / "chromium.py"]
    assert subprocess.run(command, env={"PATH": str(tmp_path)}).returncode == status
