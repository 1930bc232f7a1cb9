import pytest

from storyscope.sources.harvest import ChoiceNeededError, FileReading, Question
from storyscope.sources.options import ReadOptions
from storyscope.sources.reading import read_paths
from tests.sources.samples import parts, word, workbook, zipped


def test_how_a_file_was_understood(read):
    table = "Datum;Titel;Blatt;Wo\n25.02.2021;Rain;Post;https://example.org\n;Sun;;\n"
    assert read(table, source_column="blatt", url_column="Wo").files == [
        FileReading(
            name="news.csv",
            kind="table",
            columns=["Datum", "Titel", "Blatt", "Wo"],
            chosen={"date": "Datum", "title": "Titel", "source": "Blatt", "url": "Wo"},
            date_order="dmy",
            articles=1,
            skipped=1,
            notes=["headlines only"],
        )
    ]


@pytest.mark.parametrize(
    "content",
    [
        "When,title\n01/02/2021,Rain\n",
        '{"list": [{"When": "01/02/2021", "title": "Rain"}]}',
        workbook(a=[["When", "title"], ["01/02/2021", "Rain"]]),
    ],
    ids=["csv", "json", "xlsx"],
)
def test_questions_lead_to_a_reading(read, content):
    for options, option in (({}, "date_column"), ({"date_column": "When"}, "date_order")):
        with pytest.raises(ChoiceNeededError, match=r"^news\.csv: ") as error:
            read(content, **options)
        assert error.value.question == Question(
            "news.csv", option, ["When", "title"], [["01/02/2021", "Rain"]]
        )
    assert parts(read(content, date_column="When", date_order="mdy")) == [("2021-01-02", "Rain", "", "")]


def test_in_a_mixed_folder_the_question_stays_with_its_file(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"a.csv": "When,title\n2021-03-01,Rain\n"}))
    with pytest.raises(ChoiceNeededError) as error:
        read_paths([tmp_path])
    assert error.value.question.file == "a.zip/a.csv"
    (tmp_path / "b.docx").write_bytes(word("Sun\n2 March 2021\nDry."))
    assert [file.question for file in read_paths([tmp_path]).files] == [error.value.question, None]
    (tmp_path / "c.csv").write_text("date,title\n2021-03-03,Fog\n")
    assert [part[1] for part in parts(read_paths([tmp_path], ReadOptions(date_column="When")))] == [
        "Rain",
        "Sun",
        "Fog",
    ]
