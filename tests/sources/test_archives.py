import gzip
import struct
import subprocess
import sys

import pytest

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.reading import read_paths
from tests.sources.samples import parts, skips, word, workbook, zipped

TABLE = b"date,title\n2021-03-01,Rain\n"


def test_one_bad_member_does_not_cost_the_others(read):
    members = {
        "b/inner.zip": zipped({"a.csv.gz": gzip.compress(TABLE)}),
        "a.docx": word("Sun\n2 March 2021\nDry."),
        "bad.pdf": b"%PDF-1.7",
        "bad.xlsx": zipped({"xl/workbook.xml": "<"}),
        "bad.docx": zipped({"word/document.xml": "<"}),
        "__MACOSX/._a.docx": b"\0",
    }
    harvest = read(zipped(members), "all.zip")
    assert [article.file for article in harvest.articles] == [
        "all.zip/a.docx",
        "all.zip/b/inner.zip/a.csv.gz",
    ]
    assert [where for where, _ in skips(harvest)] == [
        "all.zip/bad.docx",
        "all.zip/bad.pdf",
        "all.zip/bad.xlsx",
    ]
    assert [bool(file.problem) for file in harvest.files] == [False, False, True, True, True]


def test_no_member_is_written_to_disk(read, tmp_path):
    harvest = read(zipped({"../up.csv": TABLE, f"{tmp_path}/absolute.csv": TABLE}))
    assert len(harvest.articles) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["news.csv"]
    assert not (tmp_path.parent / "up.csv").exists()


@pytest.mark.parametrize(
    "content",
    [
        zipped({"a.csv": TABLE * 20_000, "b.csv": TABLE * 20_000}),
        word("a" * 1_000_000),
        workbook(a=[["a" * 1_000_000]]),
    ],
    ids=["zip", "docx", "xlsx"],
)
def test_the_limit_on_unpacked_size(read, monkeypatch, content):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MEGABYTE)
    with pytest.raises(SourceError, match="unpacked, the file is over the limit of 1 MB"):
        read(content)


def test_inner_archives_share_the_limit(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MEGABYTE)
    inner = zipped({"a.csv": TABLE + b" " * 600_000})
    harvest = read(zipped({"1.zip": inner, "2.zip": inner}))
    assert (len(harvest.articles), [where for where, _ in skips(harvest)]) == (1, ["news.csv/2.zip"])


def test_a_member_larger_than_it_declares_is_damaged(read):
    data = bytearray(zipped({"a.csv": TABLE * 1000}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, len(TABLE))
    with pytest.raises(SourceError, match="zip file is damaged"):
        read(bytes(data))


def test_limits_on_members_nesting_and_cells(read, monkeypatch):
    with pytest.raises(SourceError, match="nested more than 3 deep"):
        read(zipped({"a": zipped({"b": gzip.compress(zipped({"c": TABLE}))})}))
    with pytest.raises(SourceError, match="over the limit of 50,000,000 cells"):
        read(workbook(a='<row><c r="A1"><v>1</v></c></row><row><c r="ZZ100000"><v>1</v></c></row>'))
    monkeypatch.setattr(limits, "MAX_MEMBERS", 2)
    with pytest.raises(SourceError, match="over the limit of 2 files"):
        read(zipped(dict.fromkeys("abc", TABLE)))


def test_entities_are_not_expanded_and_no_socket_is_opened(tmp_path):
    (tmp_path / ".outside").write_text("outside")
    prolog = f'<!DOCTYPE r [<!ENTITY e SYSTEM "{(tmp_path / ".outside").as_uri()}"><!ENTITY i "inside">]>'
    item = "<item><title>Rain &e; &i;</title><pubDate>2021-03-01</pubDate></item>"
    files = {
        "a.docx": word("Rain\n1 March 2021\nWet &e; &i;.", prolog=prolog),
        "b.xml": f"{prolog}<rss><channel>{item}</channel></rss>".encode(),
        "2021-03-01.html": f'{prolog}<html><title>Rain &e;</title><img src="http://127.0.0.1:9/a"></html>'.encode(),
        "2021-03-02.txt": b"Rain\nhttp://127.0.0.1:9/a",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    found = parts(read_paths([tmp_path]))
    assert len(found) == len(files)
    assert "side" not in str(found)
    script = (
        "import pathlib, sys, storyscope.sources.reading as s\n"
        "def refuse(event, _):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo'): sys.exit(event)\n"
        "sys.addaudithook(refuse); s.read_paths([pathlib.Path(sys.argv[1])])"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
