import gzip
import random
import subprocess
import sys

import pytest

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.files import find_files
from storyscope.sources.reading import read_paths

TABLE = b"date,title\n2021-03-01,Rain\n"
LINES = b'{"date": "2021-03-01", "title": "Rain"}\n'
PACKED = gzip.compress(TABLE)


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@pytest.mark.parametrize("content", [TABLE, LINES, PACKED, gzip.compress(LINES)], ids=range(4))
def test_the_kind_comes_from_the_content(read, content):
    [article] = read(content, "download.pdf").articles
    assert (article.title, article.file) == ("Rain", "download.pdf")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf \r\n", "the file is empty"),
        (gzip.compress(b""), "the file is empty"),
        (b"date,title\n", "header but no rows"),
        (b"source,count\nHarbour Post,12\n", "no date column. Its columns are: source, count"),
        (b"date,title\nsoon,Rain\n", 'no usable article.*row 2: unreadable date "soon"'),
        (PACKED[:-12], "gzip file is damaged"),
        (PACKED[:-8] + bytes(8), "gzip file is damaged"),
        (b"%PDF-1.7", "PDF is damaged"),
        (b"PK\x03\x04", "zip file is damaged"),
        (b"<!DOCTYPE html>", "page is empty"),
        (b"[]", "no usable article. It lists none"),
        (b"Just a note.\n", "unsupported.*no header row"),
        (random.Random(0).randbytes(2000), "unsupported"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_named_file_without_articles_fails_even_beside_a_good_one(tmp_path, content, cause):
    fill(tmp_path, {"good.csv": TABLE, "bad.csv": content})
    with pytest.raises(SourceError, match=f"^bad.csv: .*{cause}"):
        read_paths([tmp_path / "good.csv", tmp_path / "bad.csv"])


def test_folders(tmp_path):
    visible = {"east/95.csv": TABLE, "empty.csv": b"", "west/95.csv": LINES}
    fill(
        tmp_path,
        {".DS_Store": b"", ".git/a.csv": TABLE, "~$open.xlsx": b""} | dict(reversed(visible.items())),
    )
    assert [file.path for file in find_files([tmp_path, tmp_path / "east"])] == [
        tmp_path / name for name in visible
    ]
    shares = []
    harvest = read_paths([tmp_path], progress=lambda stage, share: shares.append(share))
    assert [article.file for article in harvest.articles] == ["east/95.csv", "west/95.csv"]
    assert [(skip.where, skip.reason) for skip in harvest.skipped] == [("empty.csv", "the file is empty.")]
    assert shares == [0, 1 / 3, 2 / 3, 1]


def test_missing_empty_and_useless_folders(tmp_path):
    with pytest.raises(SourceError, match="gone: no such file or folder"):
        find_files([tmp_path / "gone"])
    with pytest.raises(SourceError, match="the folder has no files"):
        find_files([tmp_path])
    fill(tmp_path, {"a.csv": b""})
    with pytest.raises(SourceError, match=r"No usable article.*a\.csv: the file is empty"):
        read_paths([tmp_path])


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(SourceError, match="over the limit of 1,000 MB"):
        read_paths([tmp_path / "huge.csv"])


def test_limits_on_unpacked_size_and_lines(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MEGABYTE)
    monkeypatch.setattr(limits, "MAX_LINES", 100)
    with pytest.raises(SourceError, match="unpacked, the file is over the limit of 1 MB"):
        read(gzip.compress(TABLE * 50_000))
    with pytest.raises(SourceError, match="over the limit of 100 lines"):
        read(TABLE * 51)


def test_an_article_over_the_limit_is_skipped(read):
    longest = "a" * limits.MAX_ARTICLE_CHARACTERS
    harvest = read(f"date,text\n2021-03-01,{longest}\n2021-03-02,{longest}a\n")
    assert [len(article.text) for article in harvest.articles] == [len(longest)]
    assert "longer than the limit" in harvest.skipped[0].reason


def test_english_dates_need_no_heavy_import(tmp_path):
    fill(tmp_path, {"a.csv": b"date,title\n1 March 2021,Rain\n"})
    script = (
        "import pathlib, sys, storyscope.sources.reading as s; s.read_paths([pathlib.Path(sys.argv[1])]);"
        "print([name for name in ('dateparser', 'spacy') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == "[]\n"
