import json
from collections import Counter
from itertools import combinations
from math import dist

import httpx
import numpy as np
import pytest

from storyscope.analysis.similarity import grouping
from storyscope.analysis.similarity.placing import place_groups
from storyscope.errors import NotFoundError
from storyscope.services import result_map
from storyscope.services.result_map import map_results
from storyscope.services.searching import search_articles
from tests.support import run_here, story_of, workspace_in

SUBJECTS = {
    "Sea": ["ferry", "harbour", "anchor", "sailor", "cargo", "lighthouse", "tide", "wreck"],
    "Farm": ["wheat", "tractor", "barn", "harvest", "cattle", "orchard", "fence", "plough"],
    "School": ["teacher", "pupil", "exam", "lesson", "classroom", "homework", "library", "chalk"],
}


@pytest.fixture(scope="module")
def subjects(tmp_path_factory):
    """Each article's outlet gives its subject away."""
    random = np.random.default_rng(0)
    articles = [
        {
            "date": f"2024-06-{day:02}",
            "source": source,
            "text": f"The council and the {' and the '.join(random.choice(words, 7))}.",
        }
        for day in range(1, 11)
        for source, words in SUBJECTS.items()
    ]
    return story_of(workspace_in(tmp_path_factory.mktemp("subjects")), articles)


def test_results_fall_into_their_subjects_and_are_named_by_them(subjects):
    groups = map_results(subjects, ["council"])["groups"]
    assert sorted([dot["source"] for dot in group["dots"]] for group in groups) == [
        [one] * 10 for one in sorted(SUBJECTS)
    ]
    for group in groups:
        assert len(set(group["terms"]) & set(SUBJECTS[group["typical"]["source"]])) == 3


def test_a_sample_of_many_results_still_groups_them_all(subjects, monkeypatch):
    for name, most in [("_SEEDING", 18), ("_FITTING", 24), ("_CHUNK", 7)]:
        monkeypatch.setattr(grouping, name, most)
    monkeypatch.setattr(result_map, "_MOST_DOTS", 12)
    for group in map_results(subjects, [])["groups"]:
        hits = search_articles(subjects, [], group=group["key"])["articles"]
        assert (len(group["dots"]), [hit["source"] for hit in hits]) == (4, [group["typical"]["source"]] * 10)


def test_the_groups_part_the_results_and_nothing_overlaps(sample):
    found = map_results(sample, ["dam"])
    groups, dots = found["groups"], [dot for group in found["groups"] for dot in group["dots"]]
    ranked = [hit["id"] for hit in search_articles(sample, ["dam"])["articles"]]
    assert len(groups) > 2
    assert sorted(dot["id"] for dot in dots) == sorted(ranked)
    for group in groups:
        own = {dot["id"] for dot in group["dots"]}
        listed = search_articles(sample, ["dam"], group=group["key"])["articles"]
        assert [hit["id"] for hit in listed] == [one for one in ranked if one in own]
    assert min(dist((a["x"], a["y"]), (b["x"], b["y"])) for a, b in combinations(dots, 2)) > 0.95
    assert set(Counter(term for group in groups for term in group["terms"]).values()) == {1}


def test_principal_coordinates_keep_the_distances_of_unit_vectors():
    vectors = np.random.default_rng(2).normal(size=(7, 3))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    points = grouping.principal_coordinates(vectors @ vectors.T, 3)
    for one, other in combinations(range(7), 2):
        assert dist(points[one], points[other]) == pytest.approx(dist(vectors[one], vectors[other]))


def test_like_groups_are_neighbours():
    closeness = np.array([[1, 0, 0.9, 0], [0, 1, 0, 0.9], [0.9, 0, 1, 0], [0, 0.9, 0, 1]])
    centres, radii = place_groups(closeness, np.full(4, 20))
    apart = np.abs(centres[:, None] - centres)
    assert apart[apart > 0].min() > 2 * radii[0]
    assert max(apart[0, 2], apart[1, 3]) < 0.8 * apart.max()


def test_no_results_one_result_and_an_unknown_group(subjects):
    assert map_results(subjects, ["zeppelin"]) == {"total": 0, "groups": []}
    [only] = map_results(subjects, ["tractor"], first="2024-06-01", last="2024-06-03")["groups"]
    assert only["key"]
    assert only["dots"]
    with pytest.raises(NotFoundError, match=r"no group 'zeppelin'. They fall into"):
        search_articles(subjects, [], group="zeppelin")


def test_the_command_and_http_give_the_same_map(sample, server):
    home, found = sample.workspace.settings.home, map_results(sample, ["dam"])
    assert httpx.get(f"{server}/api/stories/Sample/map?term=dam", trust_env=False, timeout=60).json() == found
    assert json.loads(run_here(home, "map", "Sample", "dam", "--format=json").stdout) == found
    last = found["groups"][-1]
    assert (
        f"{' · '.join(last['terms'])}: {last['articles']} article"
        in run_here(home, "map", "Sample", "dam").stdout
    )
    listed = run_here(home, "search", "Sample", "dam", "--group", last["key"], "--format=json").stdout
    assert json.loads(listed)["total"] == last["articles"]
