import pytest

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services.searching import read_article, search_articles
from tests.support import story_of, workspace_in

TEXTS = {
    "a": "Police in Zürich told us that the clean-up of the old docks will take weeks.",
    "b": "Ships from the US reached Zurich. We’ll see who pays for the 😀 docks.\n\nNobody knows.",
    "c": "The WHO said one dock was unsafe, and we'll close it before the clean up starts.",
}


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    articles = [{"date": f"2024-05-0{n}", "id": key, "text": TEXTS[key]} for n, key in enumerate(TEXTS, 1)]
    return story_of(workspace_in(tmp_path_factory.mktemp("search")), articles)


def found(story, *terms, **options):
    return "".join(sorted(hit["record"] for hit in search_articles(story, terms, **options)["articles"]))


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        (["zurich"], "ab"),
        (["ZÜRICH"], "ab"),
        (["US"], "b"),
        (["U.S."], "b"),
        (["us"], "a"),
        (["WHO"], "c"),
        (["who"], "b"),
        (["we'll"], "bc"),
        (["docks"], "abc"),
        (["clean up"], "ac"),
        (['"the old docks"'], "a"),
        (["dock", "zurich"], "ab"),
        (["docks old"], ""),
        (["NOT OR flood"], ""),
        (["-"], ""),
        ([], "abc"),
    ],
)
def test_every_word_is_found(story, terms, expected):
    assert found(story, *terms) == expected


def test_both_ends_of_the_window_count(story):
    assert found(story, "dock", first="2024-05-02", last="2024-05-03") == "bc"
    assert found(story, "dock", last="2024-05-01") == "a"
    assert found(story, "dock", first="2031-01-01") == ""


def test_the_reader_marks_the_cart_and_keeps_the_text(story):
    (hit,) = search_articles(story, ["ships"])["articles"]
    paragraphs = read_article(story, hit["id"], ["dock", "ship"])["paragraphs"]
    assert "\n\n".join(" ".join(one["text"] for one in paragraph) for paragraph in paragraphs) == TEXTS["b"]
    assert [part["text"] for one in paragraphs[0] for part in one["parts"] if part["match"]] == [
        "Ships",
        "docks",
    ]
    with pytest.raises(NotFoundError):
        read_article(story, "nothing")


def test_a_sixth_term_is_refused(story):
    with pytest.raises(InvalidRequestError, match="at most 5"):
        search_articles(story, list("abcdef"))


def test_copies_are_one_result_and_pages_cover_all(sample):
    everything = search_articles(sample, [])
    assert everything["total"] == 88
    assert sum(1 + len(hit["copies"]) for hit in everything["articles"]) == 100
    pages = [
        search_articles(sample, ["dam"], limit=25, offset=offset)["articles"] for offset in range(0, 100, 25)
    ]
    assert [hit for page in pages for hit in page] == search_articles(sample, ["dam"])["articles"]
