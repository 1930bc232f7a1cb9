import datetime

import pytest

from storyscope.errors import SourceError
from storyscope.model.article import Article, Skipped


@pytest.mark.parametrize(
    "header",
    [
        "date,title,text,source,url",
        " Publication Date ,HEADLINE,Full-Text,media_name,Link",
        "Date (UTC),webTitle,bodyText,Outlet,webUrl",
        "Veröffentlicht am,Überschrift,Inhalt,Quelle,URL",
        "Datum,Ueberschrift,Text,Medium,Link",
        "Fecha de publicación,Título,Texto,Fuente,Enlace",
        "Date de publication,Titre,Contenu,Journal,Lien",
    ],
)
def test_names(read, header):
    link = "https://example.org/?a=1&copy;"
    assert read(f"{header}\n2020-08-06,Rain,Wet,Harbour Post,{link}\n").articles == [
        Article(datetime.date(2020, 8, 6), "Rain", "Wet", "Harbour Post", link, "news.csv", "row 2")
    ]


@pytest.mark.parametrize("name", ["indexed_date", "seendate", "Load-Date", "dateModified", "Date (crawled)"])
def test_other_dates_are_taken_only_on_request(read, name):
    table = f"{name},title\n2021-03-01,Rain\n"
    with pytest.raises(SourceError) as error:
        read(table)
    assert str(error.value).startswith(f"news.csv: no date column. Its columns are: {name}, title.")
    assert "--date-column" in str(error.value)
    assert str(read(table, date_column=name).articles[0].date) == "2021-03-01"


def test_a_lesser_date_never_fills_a_gap(read):
    harvest = read("date,publish_date,title\n2023-01-01,2021-03-01,Rain\n2023-01-01,,Sun\n")
    assert [str(article.date) for article in harvest.articles] == ["2021-03-01"]
    assert harvest.skipped == [Skipped("news.csv, row 3", "no date")]


def test_a_summary_stands_in_for_a_missing_body(read):
    harvest = read("date,summary,body\n2021-03-01,Short,Long\n2021-03-02,Short,\n")
    assert [article.text for article in harvest.articles] == ["Long", "Short"]


def test_a_title_alone_is_an_article_and_nothing_is_not(read):
    harvest = read("id,date,title,text\nx7,2021-03-01,Rain,\nx8,2021-03-02, ,<p></p>\n")
    assert [article.record for article in harvest.articles] == ["x7"]
    assert harvest.skipped == [Skipped("news.csv, row 3", "neither title nor text")]


def test_columns_named_by_options(read):
    table = "Cuttings\nWhen;Top line;Copy\n2021-03-01;Rain;Wet\n"
    [article] = read(table, date_column="when", title_column="top_line", text_column="Copy").articles
    assert (article.title, article.text) == ("Rain", "Wet")
    with pytest.raises(SourceError, match=r"no date column\. Its columns are: When, Top line, Copy\."):
        read(table)
    with pytest.raises(SourceError, match=r"no text or title column.*--text-column"):
        read(table, date_column="When")
    with pytest.raises(SourceError, match=r'no column "Words" \(--text-column\)'):
        read(table, date_column="When", text_column="Words")
