import datetime
import json

import pytest

from storyscope.errors import SourceError
from storyscope.sources.options import Known
from storyscope.sources.reading import read_bytes
from tests.sources.samples import parts, skips


def rss(*items, prolog=""):
    entries = "".join(f"<item>{item}</item>" for item in items)
    spaces = (
        'xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/"'
    )
    return (
        f"{prolog}<rss version='2.0' {spaces}><channel><title>Harbour Post</title>{entries}</channel></rss>"
    )


@pytest.mark.parametrize(
    "written",
    [
        "2016/6/29 15:07:41",
        "Wed, 29 Jun 2016 23:30:00 -0800",
        "Mi, 29 Juni 2016 00:30:00 +0200",
        "mer., 29 juin 2016",
    ],
)
def test_a_feed_date_is_the_day_as_written(read, written):
    body = (
        "<description>Short</description><content:encoded><![CDATA[<p>Wet</p><p>Cold</p>]]></content:encoded>"
    )
    harvest = read(rss(f"<title>Fish &amp; chips</title><pubDate>{written}</pubDate>{body}"))
    assert parts(harvest) == [("2016-06-29", "Fish & chips", "Harbour Post", "Wet\n\nCold")]


def test_a_feed_in_an_old_encoding_with_an_undated_item(read):
    items = ("<title>Förde</title><dc:date>2021-03-19</dc:date>", "<title>Sun</title>")
    harvest = read(rss(*items, prolog='<?xml version="1.0" encoding="ISO-8859-1"?>').encode("latin-1"))
    assert (parts(harvest), skips(harvest)) == (
        [("2021-03-19", "Förde", "Harbour Post", "")],
        [("news.csv, item 2", "no date")],
    )


def test_a_feed_that_is_cut_short_keeps_its_whole_items(read):
    item = "<title>Rain</title><pubDate>2021-03-19</pubDate><description>Wet and cold</description>"
    harvest = read(rss(item, item).rpartition(" and cold")[0])
    assert (len(harvest.articles), skips(harvest)) == (1, [("news.csv, item 2", "cut short or malformed")])


def test_published_comes_before_updated(read):
    atom = (
        '<feed xmlns="http://www.w3.org/2005/Atom"><title>Post</title>'
        "<entry><title>Rain</title><updated>2023-01-02</updated><published>2021-03-19</published></entry>"
        "<entry><title>Sun</title><updated>2021-03-20</updated><summary>Dry</summary></entry></feed>"
    )
    items = [
        {"title": "Rain", "date_modified": "2023-01-02", "date_published": "2021-03-19"},
        {"title": "Sun", "date_modified": "2021-03-20", "content_html": "<p>Dry</p>"},
    ]
    for feed in (
        atom,
        json.dumps({"version": "https://jsonfeed.org/version/1.1", "title": "Post", "items": items}),
    ):
        harvest = read(feed)
        assert parts(harvest) == [("2021-03-19", "Rain", "Post", ""), ("2021-03-20", "Sun", "Post", "Dry")]
        assert harvest.files[0].notes == [
            'dated by the last update, as no day of publication is given: item 2 ("Sun")'
        ]


@pytest.mark.parametrize("empty", [rss(), "{}", '{"articles": []}'])
def test_an_empty_answer_is_no_error_for_a_download(empty):
    harvest = read_bytes(empty.encode(), "https://example.org/feed")
    assert (harvest.articles, harvest.skipped) == ([], [])


PARAGRAPHS = [
    "The river rose all night, and by morning the lower town could be reached only by boat. " * 2 + "So.",
    "Crews of three towns worked on the bank until noon, when the water began to fall again. " * 2 + "Yes.",
]


def page(head="", byline=""):
    return (
        "<!DOCTYPE html><html><head><title>Flood closes bridge | Harbour Post</title>"
        '<meta property="og:site_name" content="Harbour Post">'
        f'<meta property="article:modified_time" content="2023-12-01">{head}'
        '<script>var offer = {"expires": "2030-01-31"};</script></head><body>'
        '<nav><a href="/">Home</a> <time datetime="2024-05-06">6 May 2024</time></nav>'
        f"<article><h1>Flood closes bridge</h1>{byline}<p>{'</p><p>'.join(PARAGRAPHS)}</p></article>"
        '<aside><h2>Latest news</h2><a href="/2024/05/05/fog">Fog</a><time>5 May 2024</time></aside>'
    )


def linked(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


@pytest.mark.parametrize(
    ("head", "byline", "name", "notes"),
    [
        (linked({"dateModified": "2023-12-01", "datePublished": "2020-03-01"}), "", "2024-05-06.html", []),
        (
            linked(
                {
                    "@graph": [
                        {"@type": "WebSite", "datePublished": "2009-01-01"},
                        {"@type": "NewsArticle", "datePublished": "2020-03-01"},
                    ]
                }
            ),
            "",
            "a",
            [],
        ),
        (
            '<meta property="article:published_time" content="2020-03-02T07:30:00Z">'
            + linked({"datePublished": "2020-03-01T23:30:00-08:00"}),
            *("", "a", []),
        ),
        ("", '<time itemprop="datePublished" datetime="2020-03-01">Sunday</time>', "a", []),
        (
            '<link rel="canonical" href="https://example.org/2020/mar/01/flood">',
            "",
            "a",
            ["dated by its address"],
        ),
        (
            "",
            "<div><b>Updated</b> 1 December 2023</div><div>1 March 2020</div>",
            *("a", ["dated by the line under its headline"]),
        ),
        (
            "",
            '<time datetime="2020-03-01T09:00">2 hours ago</time>',
            "a",
            ["dated by the line under its headline"],
        ),
        ("", "", "2020-03-01 flood.html", ["dated by the name of its file or folder"]),
    ],
    ids=range(8),
)
def test_a_page_is_dated_by_its_publication(read, head, byline, name, notes):
    harvest = read(page(head, byline), name)
    [(date, title, source, text)] = parts(harvest)
    assert (date, title, source) == ("2020-03-01", "Flood closes bridge", "Harbour Post")
    assert text.endswith("\n\n".join(PARAGRAPHS))
    assert "Flood" not in text
    assert harvest.files[0].notes == notes


def test_a_page_with_only_other_dates_is_refused_unless_its_day_is_known(read):
    with pytest.raises(SourceError, match="no day of publication"):
        read(page())
    known = Known(datetime.date(2020, 3, 1), "Another title")
    [article] = read_bytes(page().encode(), "https://example.org/flood", known=known).articles
    assert (article.date, article.title, article.url) == (
        known.date,
        "Flood closes bridge",
        "https://example.org/flood",
    )


def test_a_page_saved_as_a_single_file(read):
    archive = (
        "From: <Saved by a browser>\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n"
        f"--b\nContent-Type: text/html\n\n{page(linked({'datePublished': '2020-03-01'}))}\n--b--\n"
    )
    assert parts(read(archive))[0][:2] == ("2020-03-01", "Flood closes bridge")
