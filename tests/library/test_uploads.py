import io
import os
import time

import pytest

from storyscope.errors import NotFoundError
from storyscope.services.tidying import tidy


def upload(workspace, *names):
    return workspace.uploads.add((name, io.BytesIO(b"text")) for name in names)


def test_files_keep_their_folders_and_stay_inside_the_upload(workspace):
    names = [
        "2024/03/a.txt",
        "../../b.csv",
        "b.csv",
        "b.csv/c",
        "C:\\Users\\me\\d.csv",
        "/e.csv",
        "..",
        "é" * 300,
    ]
    expected = ["2024/03/a.txt", "b.csv", "(2)/b.csv", "(3)/b.csv/c", "d.csv", "e.csv", "file", "é" * 100]
    assert sorted(upload(workspace, *names).names) == sorted(expected)


def test_only_an_upload_unused_for_an_hour_is_cleared_away(workspace):
    abandoned, used = upload(workspace, "a"), upload(workspace, "b")
    for folder in workspace.uploads.folder.iterdir():
        os.utime(folder, (time.time() - 3700,) * 2)
    workspace.uploads.get(used.id)
    tidy(workspace)
    assert [folder.name for folder in workspace.uploads.folder.iterdir()] == [used.id]
    with pytest.raises(NotFoundError, match="expired"):
        workspace.uploads.get(abandoned.id)


def test_what_is_no_upload_id_discards_nothing(workspace):
    kept = upload(workspace, "a")
    for wrong in ("", ".", ".."):
        workspace.uploads.discard(wrong)
    assert workspace.uploads.get(kept.id) == kept
