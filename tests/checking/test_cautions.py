"""Corrected articles, and articles that were rewritten after their date."""

import pytest

from storyscope.errors import NotFoundError
from storyscope.services.cautions import last_days
from storyscope.services.facts.listing import list_facts
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import list_mentions
from storyscope.services.quoting import Quoter
from storyscope.services.results import day_of
from storyscope.services.scopes import narrow
from storyscope.services.searching import read_article, search_articles
from storyscope.services.terms import term_details
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.text.layout import lay_out
from tests.checking.harbour import NOTICE, STANDING_NOTICE, records
from tests.support import run_here, story_of, workspace_in

REPORT = (
    "The ferry sank off the point on Monday, and its crew swam ashore.\nThe owner has hired a salvage firm.\n"
    * 3
)

# Each is an article of Tuesday 4 June 2024, with the latest later day that it tells of.
LATER = {
    "The pier reopened on 20 June.": "2024-06-20",
    "On July 2, the crane collapsed.": "2024-07-02",
    "The mayor resigned on 3 March 2026.": "2026-03-03",
    "1 June: Work starts.\n10 July: The hull is raised.\n15 August: The wreck is towed away.": "2024-08-15",
    "The inquest opened on Friday 14 June.": "2024-06-14",
    "The inquest opened on Wednesday 14 June.": None,
    "The pier reopened on 5 June.": None,
    "The pier reopened on 20 October.": None,
    "A storm wrecked it in 2019. The pier reopened on 20 June.": None,
    "The pier will be reopened on 20 June.": None,
    "The council set the vote on 20 June.": None,
    "The firm said the dividend is payable on 20 June.": None,
    "Officials said the leak was sealed on 21 June.": "2024-06-21",
    "She quoted a letter signed on 20 June.": None,
    "They hired a band to play on 20 June.": None,
    "He signed a lease which starts on 20 June.": None,
    "20 June: Owners must remove the abandoned boats.": None,
    "At 09:15 on 20 June 2024, gull wrote that it sank.": None,
}


def citations(story):
    rows = range(len(story.corpus.days))
    quoter = Quoter(story, rows)
    return {(cited := quoter.citation(row))["record"]: cited for row in rows}


def test_only_a_later_day_that_is_told_as_past_flags_an_article(tmp_path):
    articles = [{"id": f"a{n}", "date": "2024-06-04", "text": text} for n, text in enumerate(LATER)]
    story = story_of(workspace_in(tmp_path), articles)
    cited = citations(story)
    assert {text: cited[f"a{n}"]["updated"] for n, text in enumerate(LATER)} == LATER
    assert list(map(day_of, last_days(story))) == [one["updated"] or one["date"] for one in cited.values()]


def test_in_a_story_of_years_a_date_without_a_year_is_last_years(workspace):
    story = story_of(
        workspace,
        [
            {"id": "then", "date": "2023-06-21", "text": "The ferry sank yesterday."},
            {"id": "anniversary", "date": "2024-06-04", "text": "The ferry sank on 20 June."},
        ],
    )
    assert citations(story)["anniversary"]["updated"] is None


def test_an_updated_article_is_listed_but_sets_no_first_mention(harbour):
    found = list_mentions(harbour, MentionOptions("cofferdam"))
    assert [(one["record"], one["updated"]) for one in found["mentions"]] == [
        ("guide", "2024-03-21"),
        ("sealed", None),
    ]
    assert found["first"]["record"] == term_details(harbour, "cofferdam")["first"]["record"] == "sealed"
    assert term_details(harbour, "salvage")["first"] is None


@pytest.mark.parametrize(
    ("before", "notice", "after"),
    [
        (REPORT, "This article was amended on 3 May 2024.\nThe ferry is the Tern.\nIt is not the Gull.", ""),
        (
            "",
            "The following correction was printed on Friday 3 May 2024\nThe ferry is the Tern.",
            "\n" + REPORT,
        ),
        ("", "(Corrects the ferry's name in paragraph two)", "\n" + REPORT),
        ("", "The article misstated the ferry's name. It is the Tern.", "\n" + REPORT),
        (REPORT, "An earlier version of this story gave the wrong day.", ""),
        (REPORT + "An earlier version of this bill set a lower fine.", "", ""),
        (
            REPORT + "SHARES FACE A CORRECTION\nThe fault has been corrected. The law was amended on Monday.",
            "",
            "",
        ),
    ],
)
def test_a_notice_runs_to_the_end_of_what_it_corrects(before, notice, after):
    text = before + notice + after
    found = [text[one.start : one.stop] for one in lay_out(text, "en") if one.is_correction]
    assert " ".join(found).split() == notice.split()


def test_a_headline_can_be_the_notice(workspace):
    titles = ["CORRECTED - Ferry sank on Monday", "Shares face a correction"]
    story = story_of(
        workspace, [{"id": title, "date": "2024-06-04", "title": title, "text": ""} for title in titles]
    )
    assert [citations(story)[title]["correction"] for title in titles] == [titles[0], None]


def test_the_corrected_copy_stands_for_its_group_and_warns_of_the_others(harbour):
    [hit] = search_articles(harbour, ["Tarn Bank"])["articles"]
    assert (hit["record"], hit["correction"]) == ("righted", NOTICE)
    assert [(copy["record"], copy["correction"]) for copy in hit["copies"]] == [("wrong", NOTICE)]
    assert term_details(harbour, "maritime")["first"]["date"] == "2024-03-25"


def test_a_scope_keeps_the_notice_of_a_copy_that_it_leaves_out_unless_that_came_later(harbour):
    def notices(scope, as_of=None):
        return [
            hit["correction"] for hit in search_articles(narrow(harbour, scope, as_of), ["Tarn"])["articles"]
        ]

    assert notices("outlet:Wire") == notices("outlet:Wire", "2024-03-26") == [NOTICE]
    assert notices("outlet:Wire", "2024-03-25") == notices("", "2024-03-25") == [None]
    later = search_articles(harbour, ["Tarn"])["articles"][0]["id"]
    with pytest.raises(NotFoundError, match="outside this scope"):
        read_article(narrow(harbour, as_of="2024-03-25"), later)


def test_a_notice_that_stands_in_many_articles_is_no_boilerplate(harbour):
    found = list_mentions(harbour, MentionOptions("misspelled"))
    assert records(found["mentions"]) == [f"misspelt-{day}" for day in (1, 9, 17, 28)]
    assert {mention["correction"] for mention in found["mentions"]} == {STANDING_NOTICE}


def test_the_terminal_names_the_record_and_prints_both_flags(harbour):
    home = harbour.workspace.settings.home
    for command in (["search", "harbour", "Tarn Bank"], ["timeline", "harbour", "--term", "Tarn Bank"]):
        printed = run_here(home, *command).stdout
        assert "Post, 2024-03-26 [articles.jsonl, righted]" in printed
        assert f"CORRECTED: {NOTICE}" in printed
    assert (
        "UPDATED after its date: it tells of 2024-03-21"
        in run_here(home, "search", "harbour", "salvage").stdout
    )


def test_a_notice_is_no_entry_or_fact_and_what_it_retracts_gives_way(workspace):
    wrong = "Tarn Bank sued the owner of the Orsola on Monday over an unpaid loan."
    other = "Divers will inspect the hull of the tanker once the weather has turned."
    notice = "Correction: We said that Tarn Bank sued the owner. Marl Bank sued the owner on Tuesday."
    story = story_of(workspace, [{"date": "2024-03-05", "text": f"{wrong}\n{other}\n\n{notice}"}])
    points = story_timeline(story, TimelineOptions(dates=5))["breakpoints"]
    assert [point["summary"][0]["text"] for point in points if point["date"] == "2024-03-04"] == [other]
    assert not any("Marl" in point["summary"][0]["text"] for point in points)
    story = story_of(workspace, [{"date": "2024-03-05", "text": f"{wrong}\n\n{notice}"}])
    assert {fact["subject"] for fact in list_facts(story)["facts"]} == {"Tarn Bank"}
