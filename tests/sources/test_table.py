import csv
import io

import pytest

from storyscope.errors import SourceError

HEADER = ["date", "title", "text"]
ROWS = [
    [
        "2021-03-01",
        "Flood closes Zürich bridge",
        'The mayor said "stay home", twice.\n\nCrews worked; none slept.',
    ],
    ["2021-03-19", "Café owners count the cost", "“We’ll rebuild,” they say | losses reach £1,200."],
]


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def cells(harvest):
    return [[str(article.date), article.title, article.text] for article in harvest.articles]


def accounts(harvest):
    return [article.record for article in harvest.articles], [skip.where for skip in harvest.skipped]


@pytest.mark.parametrize("separator", ",;\t|^")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_separators(read, separator, quoting):
    assert cells(read(saved([HEADER, *ROWS], delimiter=separator, quoting=quoting))) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, line_end):
    text = saved([HEADER, *ROWS], lineterminator="\n").replace("\n", line_end)
    assert cells(read(text.encode(encoding))) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_after_a_very_long_body(read, encoding):
    rows = [["2021-03-01", "Rain", "It rained. " * 30_000 + "Done."], ["2021-03-02", "Café shut", ""]]
    assert cells(read(saved([HEADER, *rows]).encode(encoding))) == rows


def test_title_rows_empty_rows_and_repeated_headers_are_not_records(read):
    rows = [["Clippings, spring"], ["Date", "1 May 2021"], [], HEADER, ROWS[0], ["", "", ""], HEADER, ROWS[1]]
    harvest = read(saved(rows, delimiter=";"))
    assert cells(harvest) == ROWS
    assert accounts(harvest) == (["row 5", "row 8"], [])


def test_an_article_above_the_header_is_reported(read):
    assert accounts(read(saved([ROWS[1], HEADER, ROWS[0]]))) == (["row 3"], ["news.csv, row 1"])


def test_spaces_after_separators(read):
    assert cells(read('date, title, text\n2021-03-01, "Rain, again", Wet\n')) == [
        ["2021-03-01", "Rain, again", "Wet"]
    ]


def test_a_repeated_column_name_does_not_overwrite_the_first(read):
    assert read("date,text,text\n2021-03-01,Rain,12\n").articles[0].text == "Rain"


@pytest.mark.parametrize("last_cell", ["Dry", '"Dry, at last"', 'It rose 12"'])
def test_an_unclosed_quote_costs_only_its_row(read, last_cell):
    harvest = read(f'date,title,text\n2021-03-01,A,"Wet\n2021-03-02,B,Damp\n2021-03-03,C,{last_cell}\n')
    assert accounts(harvest) == (["row 3", "row 4"], ["news.csv, row 2"])
    assert "quote" in harvest.skipped[0].reason


def test_endless_unclosed_quotes_are_refused(read):
    with pytest.raises(SourceError, match="too many quotes are never closed"):
        read("date,title\n" + 'a","b\n' * 500)


def test_a_quotation_in_an_unquoted_table(read):
    harvest = read('date\ttitle\ttext\n2021-03-01\t"Stay home" says mayor\t"Wet"\n')
    assert cells(harvest) == [["2021-03-01", '"Stay home" says mayor', "Wet"]]


def test_extra_cells_are_reported_unless_empty(read):
    harvest = read("date,title,text\n2021-03-01,Rain, again,Wet\n2021-03-02,Sun,Dry,,\n2021-03-03,Fog\n")
    assert accounts(harvest) == (["row 3", "row 4"], ["news.csv, row 2"])
    assert "4 cells under 3 columns" in harvest.skipped[0].reason


@pytest.mark.parametrize(
    "title",
    ["C+AGE- +ZeVnLIqe", "~{abcd~}", "é", '<meta charset="koi8-r"> ü', "\ufffd", "日本", "a\xa0b"],
)
def test_valid_utf8_is_read_as_utf8(read, title):
    assert read(f"date,title\n2021-03-01,{title}\n").articles[0].title == title


def test_another_encoding_is_noted(read):
    assert "check the accents" in read(saved([HEADER, *ROWS]).encode("cp1252")).files[0].notes[0]


def test_a_byte_order_mark_before_the_date_column(read):
    assert cells(read('\ufeffdate,text\n"Jan 29, 2020 @ 05:33:50.000",Wet\n')) == [["2020-01-29", "", "Wet"]]
