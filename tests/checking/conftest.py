import pytest

from tests.checking.harbour import ARTICLES
from tests.support import story_of, workspace_in


@pytest.fixture(scope="session")
def harbour(tmp_path_factory):
    return story_of(workspace_in(tmp_path_factory.mktemp("harbour")), ARTICLES, "harbour")
