import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from benchmarks.server import running_server
from storyscope.model.fact import Passage, Statement
from storyscope.services.editing import edit_term
from storyscope.services.facts import second_pass
from storyscope.services.facts.edges import edge_fact, summarise_window
from storyscope.services.facts.listing import list_facts
from storyscope.services.facts.parses import Parses, _Batch
from storyscope.services.graphs import GraphOptions
from storyscope.services.jobs.backlog import Urgency
from storyscope.services.story import open_story
from storyscope.storage.derived import DerivedFiles
from tests.support import run, story_of, workspace_in

NAME = "harbour"
TEXTS = [
    "Helen Prowse closed Valdora harbour on Monday. Nobody cheered. It rained. It was cold. "
    "Helen Prowse met 40 pilots in Valdora.",
    "Orvana Shipping moved 12 ferries to Lima on Tuesday.",
    "Martin Vale sold 30 tugboats to Helen Prowse on Wednesday.",
    "Orvana Shipping dismissed 200 sailors in Valdora on Thursday.",
]
ARTICLES = [{"date": f"2024-01-0{day}", "text": text} for day, text in enumerate(TEXTS, 1)]


@pytest.fixture
def story(workspace):
    return story_of(workspace, ARTICLES, NAME)


def reopened(story):
    return open_story(workspace_in(story.workspace.settings.home), NAME)


def folder(story):
    return story.workspace.derived(story.stored).folder


def parsed(story):
    """How many sentences have gone through the parser: each batch leaves a file."""
    files = list(folder(story).glob("parses/*/*.arrays"))
    return sum(len(DerivedFiles(path.parent).load(path.name[:16], "batch", _Batch).hashes) for path in files)


def found(story, words):
    return [fact["text"] + "." for fact in list_facts(story, search=words)["facts"]]


def test_only_new_sentences_are_parsed(story, workspace):
    before = list_facts(story)
    count = parsed(story)
    assert list_facts(reopened(story)) == before
    edit_term(workspace, NAME, "rename", "Helen Prowse", "Harbour master")
    assert list_facts(open_story(workspace, NAME)) == before
    assert parsed(story) == count
    more = story_of(
        workspace, [{"date": "2023-12-30", "text": "Orvana Shipping bought 9 cranes in Peru."}], NAME
    )
    assert list_facts(more)["total"] == before["total"] + 1
    assert found(more, "cranes") == ["Orvana Shipping bought 9 cranes in Peru."]
    assert parsed(story) == count + 1


def test_a_window_waits_only_for_its_own_sentences(story):
    assert list_facts(story, first="2024-01-02", last="2024-01-02", search="ferry")["total"] == 1
    assert parsed(story) == 1


def test_a_very_large_story_is_read_only_where_it_is_looked_at(story, monkeypatch):
    monkeypatch.setattr(second_pass, "_MOST_LEADS_UNASKED", 3)
    while list_facts(story, first="2024-01-02", last="2024-01-02", wait=False)["pending"]:
        time.sleep(0.05)
    assert not second_pass.second_pass(story).backlog._requests[Urgency.SOMETIME]
    assert parsed(story) == 1
    assert found(story, "tugboats") == [TEXTS[2]]


def test_many_batches_of_parses_become_few_files(tmp_path):
    expected = {
        Passage(f"Ferry {size // 2} sails", bool(size % 2)): [
            Statement([[0, size]], [], [], [], [], [], [], False)
        ]
        * (size % 3)
        for size in range(80)
    }
    passages, parses = list(expected), Parses(tmp_path, "v")
    for first in range(0, 80, 2):
        parses.add({passage: expected[passage] for passage in passages[first : first + 3]})
    assert len(list(tmp_path.glob("v/*"))) == 8
    asked = [Passage("Nothing sails", False), *passages]
    assert parses.known(asked) == Parses(tmp_path, "v").known(asked) == expected


def test_answers_do_not_depend_on_what_was_asked_before(story):
    def answers(story):
        return list_facts(story), found(story, "Prowse"), summarise_window(story, GraphOptions())

    first = answers(story)
    shutil.rmtree(folder(story))
    story = reopened(story)
    beyond_the_lead = edge_fact(story, "Helen Prowse", "pilots", GraphOptions())["fact"]
    assert beyond_the_lead["text"] == "Helen Prowse met 40 pilots in Valdora"
    list_facts(story, first="2024-01-03", search="Prowse")
    assert answers(story) == first


def test_search_and_edges_follow_the_users_edits(story, workspace):
    assert found(story, "Martin Vale") == [TEXTS[2]]
    edit_term(workspace, NAME, "merge", "ferries", "tugboats")
    edit_term(workspace, NAME, "rename", "Martin Vale", "Ship broker")
    edited = open_story(workspace, NAME)
    assert found(edited, "Ship broker") == [TEXTS[2]]
    assert sorted(found(edited, "tugboats")) == sorted(TEXTS[1:3])
    assert edge_fact(edited, "Orvana Shipping", "tugboats", GraphOptions())["fact"]["text"] + "." == TEXTS[1]


def test_an_edge_falls_back_on_the_aside_that_holds_its_term(workspace):
    text = "Helen Prowse, who owns nine trawlers, sued Orvana Shipping on Friday."
    story = story_of(workspace, [{"date": "2024-01-01", "text": text}])
    assert edge_fact(story, "Orvana Shipping", "trawlers", GraphOptions())["fact"]["text"] + "." == text
    assert found(story, "Prowse") == ["Helen Prowse sued Orvana Shipping on Friday."]


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


def test_a_deleted_or_damaged_index_rebuilds_itself(story):
    expected = found(story, "Orvana")
    assert sorted(expected) == sorted(TEXTS[1::2])
    for spoil in (flip_a_byte, lambda path: path.write_bytes(b""), lambda path: path.unlink()):
        [index] = folder(story).glob("facts.*")
        for path in (index, *folder(story).glob("parses/*/*")):
            spoil(path)
        assert found(reopened(story), "Orvana") == expected
        assert index.stat().st_size


def test_the_explorer_starts_the_pass_and_a_command_can_run_beside_it(story):
    home = story.workspace.settings.home
    with running_server(home, "serve") as address, ThreadPoolExecutor(1) as thread:
        httpx.get(f"{address}/stories/{NAME}", trust_env=False, timeout=120).raise_for_status()
        while not parsed(story):
            time.sleep(0.05)
        command = thread.submit(run, home, "facts", NAME, "--search", "Orvana", "--format", "json")
        served = httpx.get(f"{address}/api/stories/{NAME}/facts?search=Orvana", trust_env=False, timeout=120)
        assert json.loads(command.result().stdout) == served.json()
    assert served.json()["total"] == 2
