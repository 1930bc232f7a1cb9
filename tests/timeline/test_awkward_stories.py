import datetime
import random

import pytest

from storyscope.services.editing import edit_term
from storyscope.services.story import open_story
from storyscope.services.timeline_ranking import story_ranking
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.support import story_of

FERRY = [
    ("2021-03-03", "The Tarn ferry sank off Skell Point on Monday, and nine passengers drowned in the gale."),
    ("2021-03-10", "Divers raised the Tarn ferry today and found that its bow door had been left open."),
    ("2021-04-02", "A retired Tarn harbour master, Ida Voss, resigned from the safety board in November."),
    ("2021-05-20", "Ida Voss resigned from the Tarn safety board in November after a row over lifeboats."),
    ("2021-06-08", "Tarn Lines bought the ferry from a breaker's yard on 14 August 2020, records show."),
    ("2039-02-01", "A court today convicted the owner of the Tarn ferry of manslaughter, ending the case."),
    ("2039-02-02", "A memorial to the Tarn ferry passengers will be unveiled at the quay on 30 April."),
]


def timeline(story, **options):
    return story_timeline(story, TimelineOptions(**options))


def test_renaming_the_subject_changes_only_its_label(workspace):
    story = story_of(workspace, [{"date": date, "text": text} for date, text in FERRY], "ferry")
    subject, before = story_ranking(story, "", ())
    edit_term(workspace, "ferry", "rename", subject[0], "The Wreck")
    renamed, after = story_ranking(open_story(workspace, "ferry"), "", ())
    assert renamed == ["The Wreck", *subject[1:]]
    assert after.score.tolist() == before.score.tolist()


def test_each_entry_says_how_it_is_known(workspace):
    story = story_of(workspace, [{"date": date, "text": text} for date, text in FERRY])
    result = timeline(story, length=20)
    assert [(point["date"], point["precision"], point["status"]) for point in result["breakpoints"]] == [
        ("2020-08-14", "day", "recalled"),
        ("2020-11-01", "month", "recalled"),
        ("2021-03-01", "day", "reported"),
        ("2021-03-10", "day", "reported"),
        ("2039-02-01", "day", "reported"),
        ("2039-02-02", "day", "reported"),
    ]
    [plan] = timeline(story, first="2039-03-01")["breakpoints"]
    assert (plan["date"], plan["status"]) == ("2039-04-30", "planned")
    assert "Tarn" in " ".join(result["subject"])
    assert {point["precision"] for point in timeline(story, dates=20)["breakpoints"]} == {"day"}
    assert {"2021-03-01", "2039-02-01"} <= {point["date"] for point in timeline(story)["breakpoints"]}


def test_headlines_alone_make_a_timeline(workspace):
    headlines = {
        "2022-01-03": "Miners strike at Brack pit",
        "2022-01-10": "Brack pit owner rejects talks",
        "2022-01-17": "Pay deal ends Brack walkout",
    }
    story = story_of(workspace, [{"date": date, "title": title} for date, title in headlines.items()])
    assert {
        point["date"]: point["summary"][0]["text"] for point in timeline(story)["breakpoints"]
    } == headlines


def test_one_article_gives_its_dates_and_a_note(workspace):
    text = f"{FERRY[0][1]} Tarn Lines had bought the ship from a breaker's yard on 14 August 2020."
    result = timeline(story_of(workspace, [{"date": "2021-03-03", "text": text}]))
    assert [point["date"] for point in result["breakpoints"]] == ["2020-08-14", "2021-03-01"]
    assert "Everything was published on 2021-03-03" in result["note"]


def test_a_month_needs_a_second_telling_only_if_there_can_be_one(workspace):
    def months(*others):
        text = f"{FERRY[0][1]} Inspectors found rust in the bow door in March 2019."
        story = story_of(workspace, [{"date": "2021-03-03", "text": text}, *others])
        points = timeline(story, length=9)["breakpoints"]
        return [point["date"] for point in points if point["precision"] == "month"]

    assert months() == ["2019-03-01"]
    assert months({"date": FERRY[1][0], "text": FERRY[1][1]}) == []


@pytest.mark.parametrize("text", ["Yes.", "It is what it is.", "!!! ???"])
def test_text_with_nothing_to_quote_gets_a_note(workspace, text):
    result = timeline(story_of(workspace, [{"date": "2021-03-03", "text": text}]))
    assert result["breakpoints"] == []
    assert result["note"]


def test_the_order_of_import_does_not_matter(workspace):
    def told(articles):
        story = story_of(workspace, [{"date": date, "text": text} for date, text in articles])
        points = timeline(story, length=4)["breakpoints"]
        return [(point["date"], point["rank"], point["summary"][0]["text"]) for point in points]

    assert told(FERRY) == told(FERRY[::-1])


def test_among_daily_bulletins_the_one_with_news_leads(workspace):
    chance = random.Random(4)
    things = ["pumps", "wardens", "farmers", "schools", "bridges", "shelters", "drains", "roads", "boats"]
    verbs = ["need", "helped", "reached", "watched", "joined", "checked"]

    def chatter(*others):
        first, second, third, fourth = chance.sample(things, 4)
        return f"{first.title()} {second} {chance.choice(verbs)} {' '.join([third, *others, fourth])}."

    order = "From tonight we impose a curfew, and the curfew closes every riverside tavern and market."
    articles = []
    for day in range(30):
        lines = [
            "Good afternoon and thank you all for coming to this briefing.",
            f"The river stood at {300 + day} centimetres this morning, against {299 + day} yesterday.",
            f"A total of {40 + day} homes have been flooded since 2 January.",
            *(chatter() for _ in range(10)),
        ]
        if day == 17:
            lines += [order, "Any tavern or market that breaks the curfew loses its licence."]
        if day > 17:
            lines.append(chatter("curfew"))
        date = datetime.date(2023, 2, 1) + datetime.timedelta(day)
        articles.append({"date": str(date), "text": " ".join(lines)})
    story = story_of(workspace, articles)
    [point] = timeline(story, length=1)["breakpoints"]
    assert (point["date"], point["summary"][0]["text"]) == ("2023-02-18", order)
    assert "2023-01-02" not in [point["date"] for point in timeline(story)["breakpoints"]]
