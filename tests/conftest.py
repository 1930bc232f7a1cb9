import json

import pytest

from benchmarks.server import running_server
from storyscope.services.importing import SAMPLE_FILE, SAMPLE_NAME, import_sample
from storyscope.services.story import open_story
from tests.export.hostile import hostile_story
from tests.support import workspace_in


def pytest_addoption(parser):
    parser.addoption("--fuzz", type=int, default=1, help="Generate this many times as much bad input.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two halves that take about as long, so that each keeps its order and its server from run to run."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("browser" if item.path.parent.name == "browser" else "rest"))


@pytest.fixture(scope="session")
def effort(request):
    return request.config.getoption("--fuzz")


@pytest.fixture
def workspace(tmp_path):
    return workspace_in(tmp_path / "home")


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The bundled sample, open. Tests must not change it."""
    workspace = workspace_in(tmp_path_factory.mktemp("sample"))
    import_sample(workspace)
    return open_story(workspace, SAMPLE_NAME)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of a real server that holds the sample."""
    with running_server(tmp_path_factory.mktemp("served"), "demo") as address:
        yield address


@pytest.fixture(scope="session")
def sample_articles():
    return [json.loads(line) for line in SAMPLE_FILE.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="session")
def hostile(tmp_path_factory):
    """Tests must not change it."""
    return hostile_story(workspace_in(tmp_path_factory.mktemp("hostile")))
