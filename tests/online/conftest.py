import pytest

from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from tests.online.fixtures import clock, site
from tests.online.sites import local_fetcher

__all__ = ["clock", "site"]


@pytest.fixture
def workspace(tmp_path, site, clock):
    workspace = Workspace(Settings(home=tmp_path / "home", gdelt_url=site.url("/doc", "gdelt.test")))
    workspace.fetcher = local_fetcher(clock)
    return workspace
