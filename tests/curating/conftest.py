import shutil

import pytest

from storyscope.services.importing import SAMPLE_NAME
from storyscope.services.story import open_story
from tests.support import workspace_in


@pytest.fixture
def story(sample, tmp_path):
    """A copy of the sample that may be changed."""
    shutil.copytree(sample.workspace.settings.home, tmp_path / "copy")
    return open_story(workspace_in(tmp_path / "copy"), SAMPLE_NAME)
