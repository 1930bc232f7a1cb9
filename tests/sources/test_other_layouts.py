"""Files as other programs and services write them."""

import json

import pytest

from storyscope.sources.dates import read_date
from tests.sources.samples import parts, skips


def test_joined_tables_may_differ_in_their_columns(read):
    harvest = read(
        "date,title,text\n2024-03-01,Rain,Wet.\ntext,outlet,date,title\nDry.,Post,2024-03-02,Sun\n"
    )
    assert parts(harvest) == [("2024-03-01", "Rain", "", "Wet."), ("2024-03-02", "Sun", "Post", "Dry.")]
    assert not harvest.skipped


def test_quotes_escaped_by_a_backslash(read):
    harvest = read('date,text\n2024-03-01,"Wet.\nShe said \\"no\\", and left."\n2024-03-02,"C:\\dry"\n')
    assert [part[3] for part in parts(harvest)] == ['Wet.\nShe said "no", and left.', "C:\\dry"]


@pytest.mark.parametrize("mark", ["NA", "NaN", "#N/A", "NULL"])
def test_marks_for_an_empty_cell_are_not_text(read, mark):
    rows = "date,title,text,summary,source\n2024-03-01,Rain,?,Wet.,?\n2024-03-02,?,?,?,Post\n"
    harvest = read(rows.replace("?", mark))
    assert parts(harvest) == [("2024-03-01", "Rain", "", "Wet.")]
    assert skips(harvest) == [("news.csv, row 3", "neither title nor text")]


def test_an_undated_record_with_an_empty_list_is_accounted_for(read):
    harvest = read('{"date": "2024-03-01", "title": "Rain"}\n{"title": "Sun", "items": []}\n', "a.jsonl")
    assert skips(harvest) == [("a.jsonl, line 2", "no date")]


def test_a_body_in_blocks(read):
    blocks = [{"type": "p", "text": "Wet."}, {"type": "image"}, {"type": "p", "text": "Cold."}]
    harvest = read(json.dumps([{"date": "2024-03-01", "title": "Rain", "body": blocks}]), "a.json")
    assert parts(harvest) == [("2024-03-01", "Rain", "", "Wet.\n\nCold.")]


@pytest.mark.parametrize(
    "table",
    [
        "date,dateTimePub,title,body\n2024-03-02,2024-03-01T22:00:00Z,Rain,Wet.",
        "Date,Headline,Opening Text\n01-Mar-2024 11:30PM,Rain,Wet.",
        "Title,Abstract Note,Date,Date Added\nRain,Wet.,2024-03-01,2025-01-01",
    ],
)
def test_names_of_monitoring_services_and_reference_managers(read, table):
    assert parts(read(table)) == [("2024-03-01", "Rain", "", "Wet.")]


@pytest.mark.parametrize("written", ["May 10-12", "March 19, 11 comments", "19 March · 12 min read"])
def test_a_count_or_a_second_day_is_no_year(written):
    assert not any(read_date(written))


@pytest.mark.parametrize(
    "written", ["19. Jänner 2024", "01/19/2024 11:30 PM (UTC+1)", "Jan-19-24", "19 Jan 24 9:30 EST"]
)
def test_more_spellings_of_a_date(written):
    assert str(read_date(written).mdy) == "2024-01-19"


NEXIS_UNI = (
    "Flood\nPost\nMarch 19, 2021\n{}Length: 9 words\nBody\n{}\nLoad-Date: May 2, 2021\nEnd of Document"
)
EXPORTS = [
    NEXIS_UNI.format("", "{}"),
    "1 of 1 DOCUMENTS\n\n     Post\n\n     March 19, 2021\n\nFlood\n\nLENGTH: 9 words\n\n{}"
    "\n\nLOAD-DATE: May 2, 2021",
    "_" * 60 + "\n\nFlood\n\nFull text: {}\n\nSubject: Rain\n\nNew field: x\n\nPublication title: Post\n\n"
    "Publication date: Mar 19, 2021\n\nProQuest document ID: 1",
]


@pytest.mark.parametrize("export", EXPORTS, ids=["Nexis Uni", "Nexis", "ProQuest"])
@pytest.mark.parametrize("line", ["UPDATE: March 20, 2021", "Classification", "Location: the quay."])
def test_a_paragraph_that_looks_like_a_field_does_not_cut_the_text_short(read, export, line):
    text = f"Wet.\n\n{line}\n\nDry again."
    assert parts(read(export.format(text), "a.txt")) == [("2021-03-19", "Flood", "Post", text)]


def test_the_day_of_a_correction_is_not_the_articles(read):
    export = NEXIS_UNI.format("Correction Appended March 22, 2021\n", "Wet.")
    assert parts(read(export, "a.txt")) == [("2021-03-19", "Flood", "Post", "Wet.")]
