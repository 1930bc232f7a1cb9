import numpy as np
import pytest

from storyscope.analysis.terms.editing import regroup
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.edits import TermEdit
from storyscope.services.editing import edit_term, undo_edit
from storyscope.services.evidence import edge_evidence
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.searching import search_articles
from storyscope.services.story import open_story
from storyscope.services.terms import term_details
from tests.support import story_of, workspace_in

WEEK = GraphOptions("2024-03-21", "2024-03-27")


@pytest.fixture
def edit(workspace, sample_articles):
    story_of(workspace, sample_articles[:60], name="s")

    def apply(*edit):
        if edit:
            edit_term(workspace, "s", *edit)
        return open_story(workspace, "s")

    return apply


def labels(story, options=WEEK):
    return {node["label"] for node in story_graphs(story, options)["graphs"][0]["nodes"]}


def count(story, label):
    return term_details(story, label)["count"]


def test_hiding_removes_a_term_from_the_default_graph_until_undone(workspace, edit):
    before = story_graphs(edit(), WEEK)
    assert "Gordon Thrale" in labels(edit())
    story = edit("hide", "Thrale")
    assert "Gordon Thrale" not in labels(story) | labels(story, GraphOptions())
    assert "Gordon Thrale" in labels(story, GraphOptions(WEEK.first, WEEK.last, theta1=2, method="paper"))
    assert search_articles(story, ["Gordon Thrale"])["total"] > 0
    undo_edit(workspace, "s")
    assert story_graphs(edit(), WEEK) == before
    with pytest.raises(NotFoundError):
        undo_edit(workspace, "s")


def test_a_renamed_term_works_everywhere_and_can_be_edited_further(edit):
    articles = search_articles(edit(), ["Gordon Thrale"])["total"]
    story = edit("rename", "Gordon Thrale", "<the boss>")
    assert "<the boss>" in labels(story)
    assert search_articles(story, ["<the boss>"])["total"] == articles
    assert "<the boss>" not in labels(edit("hide", "<the boss>"))


def test_a_merge_adds_up_and_its_edges_keep_their_evidence(edit):
    both = count(edit(), "Gordon Thrale") + count(edit(), "Ines Calloran")
    story = edit("merge", "Gordon Thrale", "Ines Calloran")
    assert count(story, "Ines Calloran") == count(story, "Gordon Thrale") == both
    assert "Gordon Thrale" not in labels(story)
    for edge in story_graphs(story, WEEK)["graphs"][0]["edges"]:
        assert edge_evidence(story, edge["source"], edge["target"], WEEK)["count"] == edge["count"]


@pytest.mark.parametrize(("term", "spelling"), [("Gordon Thrale", "Thrale"), ("report", "reported")])
def test_a_spelling_can_be_split_off(edit, term, spelling):
    before = term_details(edit(), term)
    (moved,) = (one["count"] for one in before["spellings"] if one["text"] == spelling)
    story = edit("split", term, spelling)
    assert (count(story, before["label"]), count(story, spelling)) == (before["count"] - moved, moved)


def test_a_phrase_can_be_added_and_separated_again(edit):
    water = count(edit(), "water")
    story = edit("phrase", "the water")
    assert count(story, "the water") >= water - count(story, "water") > 0
    assert count(edit("separate", "the water"), "water") == water
    assert "Ines Calloran" not in edit("separate", "Ines Calloran").terms.ids


def test_a_separated_name_leaves_no_short_form_behind_and_can_be_joined_again(edit):
    before = count(edit(), "Gordon Thrale")
    story = edit("separate", "Gordon Thrale")
    assert [label for label in story.terms.labels if "Thrale" in label] == ["Thrale"]
    assert count(edit("phrase", "Gordon Thrale"), "Gordon Thrale") == before


def test_a_split_is_not_undone_from_under_the_edits_that_build_on_it(workspace, edit):
    (split,) = edit("split", "Gordon Thrale", "Thrale").edits
    edit("hide", "Thrale")
    edit("hide", "dam")
    with pytest.raises(InvalidRequestError, match="undo it first: Hid “Thrale”"):
        undo_edit(workspace, "s", split.id)
    undo_edit(workspace, "s", split.id + 1)
    undo_edit(workspace, "s", split.id)
    assert [term_details(edit(), label)["hidden"] for label in ("Gordon Thrale", "dam")] == [False, True]


@pytest.mark.parametrize(
    ("merged", "expected"),
    [
        (("Reed", "reed"), [1, 1, 1, 1, 1, 1, 3, 4]),
        (("Reed", "pond"), [4, 4, 1, 1, 1, 1, 3, 4]),
        (("reed (2)", "pond"), [0, 0, 1, 1, 1, 1, 4, 4]),
    ],
)
def test_a_merge_tells_apart_labels_that_differ_by_a_capital_or_a_number(merged, expected):
    keys, spellings = ["reed the name", "reed", "", "reed the verb", "pond"], ["Reed", "reed", "pond"]
    key = np.array([0, 0, 1, 1, 1, 1, 3, 4])
    spelling = np.array([0, 0, 1, 1, 1, 1, 1, 2])
    regroup([TermEdit(1, "merge", *merged)], keys, key, key.copy(), spellings, spelling)
    assert key.tolist() == expected


def test_edits_outlive_new_articles_and_a_restart(workspace, edit, sample_articles):
    edit("merge", "Ines Calloran", "Gordon Thrale")
    edit("rename", "Gordon Thrale", "Pair")
    story_of(workspace, sample_articles[60:], name="s")
    story = open_story(workspace_in(workspace.settings.home), "s")
    assert {"Ines Calloran", "Thrale"} <= {one["text"] for one in term_details(story, "Pair")["spellings"]}


def test_impossible_edits_name_their_cause_and_store_nothing(edit):
    for wrong, cause in [
        (("merge", "Thrale", "Gordon Thrale"), "one term already"),
        (("merge", "dam"), "second term"),
        (("rename", "dam", "Gordon Thrale"), "merge them"),
        (("split", "dam", "weir"), "cannot be split"),
        (("phrase", "purple zeppelin"), "No article"),
        (("phrase", "dam"), "two words"),
        (("phrase", "dam -"), "two words"),
        (("phrase", "Gordon Thrale"), "a term already"),
        (("rename", "dam", "dam"), "that label already"),
        (("separate", "dam"), "single word"),
        (("hide", "zeppelin"), "not a term"),
    ]:
        with pytest.raises((InvalidRequestError, NotFoundError), match=cause):
            edit(*wrong)
    assert edit().edits == ()
