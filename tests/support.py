"""Real workspaces, commands and servers for the tests."""

import io
import json
import os
import subprocess
import sys
import uuid
from contextlib import redirect_stderr, redirect_stdout

import pytest

from storyscope.cli import run_command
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


def run_here(home, *arguments):
    """As `run`, but in this process, which spares starting Python and loading the model each time."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setenv("STORYSCOPE_HOME", str(home))
        with pytest.raises(SystemExit) as ended:
            run_command([str(argument) for argument in arguments])
    status = ended.value.code
    if isinstance(status, str):
        print(status, file=err)
        status = 1
    return subprocess.CompletedProcess(
        arguments, status, *(one.buffer.getvalue().decode() for one in (out, err))
    )
