import datetime

import pytest

from storyscope.analysis.timeline.labels import label_length
from storyscope.services.timeline_ranking import story_clues
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.text.language import load_language
from tests.support import story_of


@pytest.mark.parametrize(
    ("label", "sentence"),
    [
        ("June 2 - ", "Divers raise the ferry."),
        ("Sept. 19: ", "Divers raise the ferry."),
        ("3 May 2021 ", "Tarn Lines sacks its captain."),
        ("FERRY RAISED AT LAST ", "When divers went down, the door was open."),
        ("", "June 2 was the day of the gale."),
        ("", "June 2 - 4 was the worst spell."),
        ("", "May 5 Group leaders met the owner."),
        ("", "Deck 2 - Flooded within a minute."),
        ("", "US FBI HQ Director Voss said so."),
        ("", "FERRY RAISED AT LAST"),
    ],
)
def test_only_a_label_is_left_out(label, sentence):
    assert label_length(label + sentence, load_language("en")) == len(label)


def test_a_line_of_a_chronology_is_quoted_without_its_date(workspace):
    story = story_of(workspace, [{"date": "2021-07-01", "text": "June 2 - Divers raise the Tarn ferry."}])
    [point] = story_timeline(story, TimelineOptions(terms=["ferry"]))["breakpoints"]
    [quote] = point["summary"]
    assert (point["date"], quote["text"]) == ("2021-06-02", "Divers raise the Tarn ferry.")
    assert [(part["text"], part["match"]) for part in quote["parts"]] == [
        ("Divers raise the Tarn ", False),
        ("ferry", True),
        (".", False),
    ]


def test_headings_and_pointers_are_noticed(workspace):
    sentences = [
        "Ferry raised, owner says Work begins at dawn on the hull.",
        "The work is slow, the work is cold and the work is wet.",
        "Divers who met Voss at work this morning were tired.",
        "Shops in these streets will close.",
        "Second, the quay will be rebuilt.",
    ]
    blemishes = story_clues(
        story_of(workspace, [{"date": "2021-07-01", "text": " ".join(sentences)}])
    ).blemishes
    assert blemishes.has_heading.tolist() == [True, False, False, False, False]
    assert blemishes.points_back.tolist() == [False, False, False, True, True]


def test_the_years_before_the_coverage_are_one_phase(workspace):
    history = [
        "Tarn Lines opened a ticket office at the quay on 4 May 1990.",
        "Tarn Lines painted its funnels green and white on 9 June 1998.",
        "Tarn Lines hired a pastry cook from Skell on 2 July 2006.",
        "Tarn Lines printed a summer timetable in gold on 7 April 2014.",
    ]
    news = [
        "A Tarn Lines ferry sank off Skell Point today, and nine passengers drowned.",
        "Police today arrested the captain of the Tarn Lines ship at his home.",
        "The chairman of Tarn Lines resigned today after a row over lifeboats.",
        "A court today convicted Tarn Lines of manslaughter, ending the case.",
    ]
    articles = [
        {"date": str(datetime.date(2021, 3, 1) + datetime.timedelta(30 * index)), "text": f"{lead} {past}"}
        for index, (lead, past) in enumerate(zip(news, history, strict=True))
    ]
    points = story_timeline(story_of(workspace, articles), TimelineOptions(length=5))["breakpoints"]
    assert sum(point["date"] < "2021" for point in points) == 1
