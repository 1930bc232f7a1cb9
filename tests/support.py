"""Real workspaces, commands and servers for the tests."""

import json
import os
import subprocess
import sys
import uuid

from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

COMMAND = [sys.executable, "-m", "storyscope"]


def workspace_in(home):
    return Workspace(Settings(home=home))


def write_articles(path, articles):
    path.write_text("".join(json.dumps(article) + "\n" for article in articles), encoding="utf-8")
    return path


def story_of(workspace, articles, name=None):
    """Imports dicts with a date, a text and perhaps a title or source, and opens the story."""
    name = name or uuid.uuid4().hex
    path = write_articles(workspace.settings.home / "articles.jsonl", articles)
    import_files(workspace, name, [path], ImportOptions())
    return open_story(workspace, name)


def run(home, *arguments, **environment):
    environment = {**os.environ, "STORYSCOPE_HOME": str(home), **environment}
    return subprocess.run([*COMMAND, *map(str, arguments)], env=environment, capture_output=True, text=True)
