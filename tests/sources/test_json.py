import json

import pytest

from storyscope.errors import SourceError
from tests.sources.samples import parts, skips

RAIN, SUN = {"date": "2021-03-01", "title": "Rain"}, {"date": "2021-03-02", "title": "Sun"}
DATES, TITLES = ["2021-03-01", "2021-03-02"], ["Rain", "Sun"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "documents",
    [
        [[RAIN, SUN]],
        [RAIN, SUN],
        [[RAIN], [SUN]],
        [{"response": {"results": [RAIN]}}, {"response": {"results": []}}, {"response": {"results": [SUN]}}],
        [[{"articles": [RAIN]}, {"articles": [SUN]}]],
        [{"title": "My cuttings", "date": "2024-05-06", "description": "Mine", "articles": [RAIN, SUN]}],
        [{"title": "My cuttings", "date": "2024-05-06", "cuttings": [RAIN, SUN]}],
        [{"facets": [{"name": "a"}] * 3, "east": [RAIN], "west": [SUN]}],
        [{"hits": {"hits": [{"_source": RAIN}, {"_source": SUN}]}}],
        [{"a1": RAIN, "a2": SUN}],
        [{"east": {"articles": [RAIN], "status": "ok"}, "west": {"articles": [SUN], "status": "ok"}}],
        [{"date": DATES, "title": TITLES}],
        [{"date": dict(enumerate(DATES)), "title": dict(enumerate(TITLES))}],
        [{"columns": ["date", "title"], "index": [0, 1], "data": [[*RAIN.values()], [*SUN.values()]]}],
        [[["date", "title"], [*RAIN.values()], [*SUN.values()]]],
        [[RAIN | {"related": [SUN]}, SUN | {"authors": [{"name": "Ada"}]}]],
    ],
    ids=range(16),
)
def test_shapes(read, documents, indent):
    harvest = read("".join(json.dumps(document, indent=indent) for document in documents))
    assert ([part[:2] for part in parts(harvest)], harvest.skipped) == (
        list(zip(DATES, TITLES, strict=True)),
        [],
    )


def test_damage(read):
    whole = json.dumps([RAIN, 7], indent=1)
    assert [where for where, _ in skips(read(whole + whole[:20]))] == [
        "news.csv, item 2",
        "news.csv, from line 9 on",
    ]
    with pytest.raises(SourceError, match="malformed JSON at line 3"):
        read(whole[:20])
    with pytest.raises(SourceError, match="nested too deeply"):
        read("[" * 100_000)


def test_an_array_with_an_item_on_each_line_that_is_cut_short(read):
    harvest = read(f"[\n{json.dumps(RAIN)},\n{json.dumps(SUN)},\n" + '{"date": "20')
    assert [part[1] for part in parts(harvest)] == TITLES
    assert skips(harvest)[-1][0] == "news.csv, line 4"


LINK = "https://www.example.org/1"
CRAWLED = ["dates are crawl times, which can be later than publication", "headlines only"]


@pytest.mark.parametrize(
    ("item", "kind", "source", "text", "notes"),
    [
        ({"url": LINK, "title": "Rain", "seendate": "20210319T083000Z"}, "GDELT", "example.org", "", CRAWLED),
        (
            {"webPublicationDate": "2021-03-19T10:00:00Z", "webTitle": "Rain", "webUrl": LINK}
            | {
                "fields": {"body": "<p>Wet</p>"},
                "blocks": {"body": [{"bodyHtml": "Wet", "publishedAt": "2022-01-01"}]},
            },
            *("Guardian", "example.org", "Wet", []),
        ),
        (
            {"source": {"id": None, "name": "Post"}, "title": "Rain", "urlToImage": None}
            | {"publishedAt": "2021-03-19T10:00:00Z", "content": "Wet a… [+2189 chars]"},
            *("NewsAPI", "Post", "Wet a…", ["text cut short by the service"]),
        ),
        (
            {"headline": {"main": "Rain"}, "pub_date": "2021-03-19T10:00:00+0000", "web_url": LINK}
            | {"snippet": "Wet", "source": "Post", "keywords": [{"name": "subject"}]},
            *("New York Times", "Post", "Wet", []),
        ),
        (
            {"date_download": "2024-05-06", "date_publish": "2021-03-19 17:03:00", "title": "Rain"}
            | {"maintext": "Wet", "description": "Short", "source_domain": "example.org"},
            *("news-please", "example.org", "Wet", []),
        ),
    ],
)
def test_services(read, item, kind, source, text, notes):
    harvest = read(json.dumps({"status": "ok", "articles": [item]}))
    assert parts(harvest) == [("2021-03-19", "Rain", source, text)]
    assert (harvest.files[0].kind, harvest.files[0].notes) == (f"{kind} JSON", notes)


def test_a_withdrawn_article_is_skipped(read):
    harvest = read(json.dumps([RAIN, SUN | {"title": "[Removed]"}]))
    assert skips(harvest) == [("news.csv, item 2", "withdrawn by the service")]


def test_tables_of_services(read):
    gdelt = read(f"\ufeffURL,MobileURL,Date,Title\n{LINK},,2021-03-19 08:30:00,Rain\n")
    cloud = read("indexed_date,media_url,publish_date,title\n2024-05-06,example.org,2021-03-19,Rain\n")
    assert parts(gdelt) == parts(cloud) == [("2021-03-19", "Rain", "example.org", "")]
    assert (gdelt.files[0].notes, cloud.files[0].kind) == (CRAWLED, "Media Cloud table")


def test_nested_fields_saved_in_a_table_by_pandas(read):
    headline, source = {"main": "Mayor's plan", "kicker": None}, {"id": None, "name": "Post"}
    table = f"pub_date\theadline\tsource\n2021-03-19\t{headline}\t{source}\n"
    assert parts(read(table)) == [("2021-03-19", "Mayor's plan", "Post", "")]
