import json

import pytest

GOOD = '{"date": "2021-03-01", "title": "Rain"}'


@pytest.mark.parametrize(
    "bad", ['{"date": "2021-03-0', "oops", "12", '{"a":' * 100_000], ids=lambda bad: bad[:8]
)
@pytest.mark.parametrize("position", [0, 1])
def test_a_malformed_line_is_named_and_the_others_are_read(read, bad, position):
    lines = [GOOD, GOOD]
    lines.insert(position, bad)
    harvest = read("\n".join(lines), "news.txt")
    assert len(harvest.articles) == 2
    assert [skip.where for skip in harvest.skipped] == [f"news.txt, line {position + 1}"]


def test_blank_lines_commas_and_joined_files(read):
    harvest = read(f"\n{GOOD},\n\n{GOOD}{GOOD}\n\ufeff{GOOD}\n")
    assert [article.record for article in harvest.articles] == ["line 2", "line 4", "line 4", "line 5"]
    assert harvest.skipped == []


def test_nested_numeric_and_missing_values(read):
    record = {
        "id": 12345678901234567890,
        "publishedAt": 1616196600000,
        "title": float("nan"),
        "text": ["First.", "Second\u2028line."],
        "source": {"id": None, "name": "Harbour Post"},
    }
    [article] = read(json.dumps(record, ensure_ascii=False)).articles
    assert (article.record, str(article.date)) == ("12345678901234567890", "2021-03-19")
    assert (article.title, article.text, article.source) == (
        "",
        "First.\n\nSecond\u2028line.",
        "Harbour Post",
    )


def test_records_may_differ_in_their_fields(read):
    harvest = read(f'{{"title": "Undated"}}\n{GOOD}\n{{"published": "2021-03-02", "body": "Sun"}}')
    assert [(article.title, article.text) for article in harvest.articles] == [("Rain", ""), ("", "Sun")]
    assert [skip.reason for skip in harvest.skipped] == ["no date"]


def test_every_field_can_be_stored(read):
    broken = "a\ud83db\x00c"
    record = dict.fromkeys(["id", "title", "text", "source", "url"], broken)
    harvest = read("\n".join(json.dumps(record | {"date": date}) for date in ("2021-03-01", broken)))
    [article] = harvest.articles
    assert {article.record, article.title, article.text, article.source, article.url} == {"a?bc"}
    assert '"a?bc"' in harvest.skipped[0].reason


def test_half_a_character_in_a_name_can_be_shown(read):
    [file] = read(GOOD.replace("}", ', "x\\ud800": "1"}')).files
    assert file.columns == ["date", "title", "x?"]
