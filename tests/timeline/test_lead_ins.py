import pytest

from storyscope.services.curation.editing import NewTimelineEdit, curate
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.export.support import exported
from tests.support import story_of, workspace_in

OPENING = "It was a hard winter for the harbour board."
NAMED = "Piet Oskam kept the accounts of the harbour for nine years."
FIRED = "He was dismissed on 8 January."
SUED = "But he sued the board on 9 January."
SETTLED = "The board settled with him on 10 January."
LEAD_INS = {OPENING: None, FIRED: NAMED, SUED: FIRED, SETTLED: None}


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    articles = [
        {"date": "2024-01-02", "text": "The harbour froze over on Tuesday."},
        {"date": "2024-01-12", "text": f"{OPENING} {NAMED} {FIRED} {SUED} {SETTLED}"},
    ]
    story = story_of(workspace_in(tmp_path_factory.mktemp("home")), articles)
    for day, sentence in enumerate(LEAD_INS, 7):
        curate(
            story, NewTimelineEdit("add", f"2024-01-{day:02}", story.corpus.reading.article_ids[1], sentence)
        )
    return story


def test_a_sentence_that_cannot_stand_alone_gets_the_one_before_it_in_its_own_article(story):
    points = story_timeline(story, TimelineOptions())["breakpoints"]
    assert {point["summary"][0]["text"]: point["lead_in"] for point in points if point["pinned"]} == LEAD_INS


@pytest.mark.parametrize("kind", ["html", "markdown", "timelinejs"])
def test_readers_of_an_export_get_it_too(story, kind):
    assert f"{NAMED} {FIRED}" in exported(story, kind).decode().replace("</span>", "")
