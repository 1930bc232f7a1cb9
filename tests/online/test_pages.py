import pytest

from storyscope.errors import SourceError
from storyscope.services import import_history, library, managing
from storyscope.services.online.pages import import_urls, split_urls
from storyscope.storage.stories import iterate_articles
from tests.online.publishing import by_title, item, page, rss
from tests.online.sites import redirect


def test_every_link_is_accounted_for(workspace, site):
    site.routes = {
        "/cranes": page("Cranes lifted", "2024-06-03"),
        "/short": redirect("/cranes"),
        "/2024/06/04/quay": page("Quay shut"),
        "/undated": page("About us"),
        "/feed": rss(item("Divers arrive")),
    }
    urls = [*map(site.url, [*site.routes, "/cranes#top", "/gone"]), "see the ferry piece"]
    report = import_urls(workspace, "Harbour", urls)
    assert (report.found, report.imported, report.already_present) == (8, 2, 2)
    assert [(skip.where, skip.reason) for skip in report.skipped] == [
        (site.url("/undated"), "the page gives no day of publication"),
        (site.url("/feed"), "it is a feed. Subscribe to it instead"),
        (site.url("/gone"), "news.test answered 404 Not Found"),
        ("see the ferry piece", "not a web address that starts with http:// or https://"),
    ]
    assert [(remark.where, remark.text) for remark in report.remarks] == [(urls[2], "dated by its address")]
    assert [article["date"] for article in by_title(workspace).values()] == ["2024-06-03", "2024-06-04"]
    assert import_history.import_report(workspace, "Harbour", report.id) == report


def test_a_removed_page_stays_out_even_if_it_has_changed_but_an_undone_one_can_return(workspace, site):
    site.routes = {"/1": page("Cranes lifted", "2024-06-03"), "/short": redirect("/1")}
    managing.undo_import(workspace, "Harbour", import_urls(workspace, "Harbour", [site.url("/1")]).id)
    assert import_urls(workspace, "Harbour", [site.url("/1")]).imported == 1
    (article,) = iterate_articles(workspace.database, workspace.stored("Harbour"))
    managing.set_removed(workspace, "Harbour", [article.id], removed=True)
    site.routes["/1"] = page("Cranes lifted, updated", "2024-06-03")
    report = import_urls(workspace, "Harbour", [site.url("/1"), site.url("/short")])
    assert (report.imported, report.removed, library.list_stories(workspace)[0]["articles"]) == (0, 2, 0)


def test_links_that_all_fail_start_no_story(workspace, site):
    with pytest.raises(SourceError, match=r"No link gave an article.*404"):
        import_urls(workspace, "Harbour", [site.url("/gone")])
    assert library.list_stories(workspace) == []


def test_pasted_text_is_split_into_links():
    pasted = "1. http://a.test/1, <http://a.test/2>\r\n\n a.test/3 \n"
    assert split_urls([pasted]) == ["http://a.test/1", "http://a.test/2", "a.test/3"]
