import sys

import pytest

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.harvest import ChoiceNeededError
from storyscope.sources.reading import read_paths
from tests.sources.samples import parts, pdf, rtf, skips, word, workbook, zipped

STORY = "Flood closes bridge\nThe river rose, and crews worked.\nNone slept."
READ = ("2021-03-19", "Flood closes bridge", "", "The river rose, and crews worked.\n\nNone slept.")


@pytest.mark.parametrize("save", [word, rtf, pdf, str])
def test_containers(read, save):
    text = "Flood closes bridge\n19 March 2021\nThe river rose.\nNone slept."
    assert parts(read(save(text), "flood")) == [(*READ[:3], "The river rose.\n\nNone slept.")]


@pytest.mark.parametrize(
    "name",
    [
        "2021-03-19 flood.docx",
        "flood_20210319.docx",
        "19.03.2021.docx",
        "2021/03/19/a.docx",
        "2024-05-06/2021_03_19.docx",
    ],
)
def test_a_date_in_a_name_comes_before_the_day_the_file_was_made(tmp_path, name):
    path = tmp_path / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(word(STORY, created="2024-05-07"))
    for harvest in (read_paths([tmp_path]), read_paths([path])):
        assert parts(harvest) == [READ]
        assert "dated by the name of its" in harvest.files[0].notes[0]


def test_the_day_the_file_was_made_is_not_taken_silently(read):
    document = word(STORY, created="2021-03-19T10:00:00Z")
    with pytest.raises(ChoiceNeededError, match=r"--date-column created .*2021-03-19") as refusal:
        read(document, "a.docx")
    assert refusal.value.question.columns[0] == "created"
    harvest = read(document, "a.docx", date_column="created")
    assert parts(harvest) == [READ]
    assert "the day the file was made" in harvest.files[0].notes[0]


@pytest.mark.parametrize("name", ["flood.txt", "2021-03 flood.txt", "id120210319.txt"])
def test_no_date_is_made_up(read, name):
    with pytest.raises(SourceError, match="no day of publication"):
        read("Flood closes bridge\nUpdated 2 May 2021\nIt began on 1 March 2021.", name)


@pytest.mark.parametrize(
    "text",
    [
        '---\ntitle: "Flood closes bridge"\nlastmod: 2023-01-02\ndate: 2021-03-19\nsource: Post\n---\n',
        "# Flood closes bridge\n\n**Date:** 19 March 2021\nSource: Post\n\n",
    ],
)
def test_markdown(read, text):
    harvest = read(
        text + "The [river](https://example.org) rose,\nand *crews* worked.\n\nNone slept.", "a.md"
    )
    assert parts(harvest) == [(*READ[:2], "Post", READ[3])]


def test_files_of_one_name_in_two_folders_are_both_kept(read):
    harvest = read(
        zipped({"east/95.txt": "Date: 2021-03-19\nIt rained.", "west/95.txt": "Date: 2021-03-19\nIt shone."})
    )
    assert [(article.file, article.title, article.text) for article in harvest.articles] == [
        ("news.csv/east/95.txt", "", "It rained."),
        ("news.csv/west/95.txt", "", "It shone."),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("2021-03-19.txt", "outlet\tcount\nPost\t12\nTide\t7\n", "no date column"),
        ("2021-03-19.py", "print(1)\n", "unsupported"),
        ("2021-03-19.xml", '<?xml version="1.0"?><rows><row>Rain</row></rows>', "XML that is not a feed"),
        ("2021-03-19.pdf", pdf(""), "no text"),
    ],
    ids=range(4),
)
def test_a_dated_name_does_not_make_an_article(read, name, content, cause):
    with pytest.raises(SourceError, match=cause):
        read(content, name)


def test_a_workbook(read):
    harvest = read(
        workbook(
            Notes=[["Collected by hand"]],
            March=[
                ["Cuttings"],
                [""],
                ["Datum", "Titel"],
                [44274, "Rain"],
                [""],
                ["20.03.2021", "Sun"],
                ["", "Fog"],
            ],
            April=[["headline", "published"], ["Hail", 44287.9]],
        )
    )
    assert [part[:2] for part in parts(harvest)] == [
        ("2021-03-19", "Rain"),
        ("2021-03-20", "Sun"),
        ("2021-04-01", "Hail"),
    ]
    assert [where for where, _ in skips(harvest)] == ["news.csv, sheet Notes", "news.csv, sheet March, row 7"]


def test_a_paragraph_that_opens_like_a_field_stays_in_the_text(read):
    text = "The river rose.\n\nSource: a pilot who asked not to be named."
    assert parts(read(f"Flood\n\nDate: 2021-03-19\n\n{text}", "a.txt")) == [("2021-03-19", "Flood", "", text)]


def open_document(repeats):
    def row(*cells, times=1):
        xml = "".join(
            f'<table:table-cell office:value-type="string" table:number-columns-repeated="{times}">'
            f"<text:p>{cell}</text:p></table:table-cell>"
            for cell in cells
        )
        return f'<table:table-row table:number-rows-repeated="{times}">{xml}</table:table-row>'

    rows = row("date", "title") + row("2021-03-19", "Rain", times=repeats)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<document><table:table table:name="a">{rows}</table:table></document>',
        }
    )


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited on Linux only")
def test_a_small_workbook_of_very_many_cells_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_MEMORY", 150 * limits.MEGABYTE)
    assert parts(read(open_document(1), "a.ods")) == [("2021-03-19", "Rain", "", "")]
    with pytest.raises(SourceError, match="needs over 150 MB of memory"):
        read(open_document(2000), "a.ods")
