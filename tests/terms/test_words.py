import pytest

from tests.support import story_of
from tests.terms.reading import daily, day, filler, kinds


def test_lemmas_join_inflections_and_nothing_else(workspace):
    text = "The media gave a number. Numbers rose as the ground shook. We'll see, and we’ll wait."
    keys = set(daily(workspace, [text]).terms.keys)
    assert {"number", "ground", "rise", "shake"} <= keys
    assert not {"numb", "numbers", "grind", "we'll", "we’ll", "ll"} & keys


def test_recurring_noun_phrases_are_terms_and_fragments_are_not(workspace):
    frames = ["Crews feared {}.", "Nobody expected {}.", "They spoke of {}.", "Officials planned for {}."]
    phrases = ["the relief well", "the top kill", "level 4", "a worst-case scenario", "a little bit"]
    texts = [
        " ".join([*(frame.format(phrase) for phrase in phrases), filler(row, 12)])
        for row, frame in enumerate(frames)
    ]
    story = daily(workspace, texts)
    found = {label for label, kind in kinds(story).items() if kind == "phrase"}
    assert {"relief well", "top kill", "level 4", "worst-case scenario"} <= found
    assert not {"case scenario", "little bit"} & found


@pytest.mark.parametrize("title", ["FERRY SINKS OFF NORWAY", "Ferry Sinks Off Norway"])
def test_a_headlines_capitals_make_no_names(workspace, title):
    story = story_of(workspace, [{"date": day(0), "title": title, "text": "A ferry sinks near Norway."}])
    assert {label: kind for label, kind in kinds(story).items() if label != "near"} == {
        "ferry": "word",
        "sinks": "word",
        "Norway": "place",
    }
