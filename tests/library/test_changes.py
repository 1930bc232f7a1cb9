import datetime
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import text

from storyscope.errors import EmptyStoryError, InvalidRequestError, NotFoundError
from storyscope.model.article import Article
from storyscope.services import managing
from storyscope.services.facts.listing import list_facts
from storyscope.services.facts.second_pass import second_pass
from storyscope.services.freshness import added_since, story_state
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.import_history import import_report, list_imports
from storyscope.services.importing import import_harvest
from storyscope.services.library import describe, iterate_articles, list_stories, stored_articles
from storyscope.services.searching import read_article, search_articles
from storyscope.services.story import open_story
from storyscope.services.tidying import tidy
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.sources.harvest import Harvest
from tests.support import workspace_in


def on(day, title, **more):
    return Article(datetime.date(2024, 6, day), title, f"{title} in the harbour, the pilot said.", **more)


STORM, FERRY, DIVERS = on(1, "A storm rages"), on(2, "The ferry sinks"), on(3, "Divers search the wreck")


def bring(workspace, *articles, name="s", label="file"):
    return import_harvest(workspace, name, Harvest(list(articles)), label)


def titles(workspace):
    return [article["title"] for article in stored_articles(workspace, "s")]


def without_history(answer):
    """An answer without what tells how its articles got into the story."""
    if isinstance(answer, dict):
        told = {"id", "article", "mark", "original_date", "version", "name"}
        return {key: without_history(value) for key, value in answer.items() if key not in told}
    return [without_history(one) for one in answer] if isinstance(answer, list) else answer


def views(story):
    return without_history(
        [
            describe(story),
            story_graphs(story, GraphOptions(every=7, theta1=1), captions=True),
            story_timeline(story, TimelineOptions()),
            search_articles(story, ["dam"]),
            list_facts(story),
        ]
    )


def test_any_sequence_of_changes_equals_one_import_of_what_is_left(workspace, sample_articles):
    pool = [
        Article(datetime.date.fromisoformat(one["date"]), one["title"], one["text"], one["source"])
        for one in sample_articles[:16]
    ]
    chance, brought, removed, dates = random.Random(5), {}, set(), {}

    def kept():
        return [one for one in pool if any(one in articles for articles in brought.values())]

    steps = ["import", "redate", "remove", "import", "remove", "undo", "restore", "redate"]
    brought[bring(workspace, *pool[:8]).id] = pool[:8]
    for step in steps * 2:
        article = chance.choice(kept())
        if step == "import":
            articles = chance.sample(pool, 6)
            brought[bring(workspace, *articles).id] = articles
        elif step == "undo":
            managing.undo_import(workspace, "s", number := chance.choice(list(brought)))
            del brought[number]
            removed &= set(kept())
            dates = {one: day for one, day in dates.items() if one in kept()}
        elif step == "redate":
            dates[article] = chance.choice(pool).date
            managing.correct_date(workspace, "s", article.id, str(dates[article]))
        else:
            article = min(removed, key=pool.index, default=article) if step == "restore" else article
            managing.set_removed(workspace, "s", [article.id], removed=step == "remove")
            removed = removed | {article} if step == "remove" else removed - {article}
        left = [replace(one, date=dates.get(one, one.date)) for one in kept() if one not in removed]
        stored = iterate_articles(workspace, "s")
        assert {(one.date, one.text) for one in stored} == {(one.date, one.text) for one in left}
    assert removed
    assert set(left) - set(pool)
    bring(workspace, *left, name="at once")
    assert views(open_story(workspace, "s")) == views(open_story(workspace, "at once"))


def test_an_undo_leaves_what_another_import_brought_and_cites_it_from_there(workspace):
    first = bring(workspace, STORM, replace(FERRY, file="a.csv", record="row 3"), label="a.csv")
    bring(workspace, replace(FERRY, file="b.csv", record="row 2"), DIVERS, label="b.csv")
    listed = list_imports(workspace, "s")["imports"]
    assert [(one["label"], one["imported"], one["only_here"]) for one in listed] == [
        ("b.csv", 1, 1),
        ("a.csv", 2, 1),
    ]
    assert managing.undo_import(workspace, "s", first.id)["changed"] == 1
    assert titles(workspace) == [FERRY.title, DIVERS.title]
    cited = read_article(open_story(workspace, "s"), FERRY.id)
    assert (cited["file"], cited["record"]) == ("b.csv", "row 2")
    assert import_report(workspace, "s", first.id) == first
    with pytest.raises(InvalidRequestError, match="undone already"):
        managing.undo_import(workspace, "s", first.id)
    assert bring(workspace, STORM).imported == 1


def test_an_import_is_undone_only_in_its_own_story(workspace):
    other = bring(workspace, STORM, name="other")
    bring(workspace, STORM)
    for number in (other.id, 10**30):
        with pytest.raises(NotFoundError, match="no import"):
            managing.undo_import(workspace, "s", number)


def test_undone_articles_are_purged_after_a_day(workspace):
    managing.undo_import(workspace, "s", bring(workspace, STORM).id)
    bring(workspace, FERRY)
    for age, rows in (("-23 hours", 2), ("-25 hours", 1)):
        with workspace.database.writing() as connection:
            connection.execute(text(f"UPDATE imports SET undone_at = datetime('now', '{age}') WHERE id = 1"))
        tidy(workspace)
        with workspace.database.reading() as connection:
            assert connection.scalar(text("SELECT count(*) FROM articles")) == rows


def test_copies_are_counted_among_the_imported(workspace):
    assert bring(workspace, FERRY, replace(FERRY, source="Post"), STORM).copies == 1
    # Being earlier, this one comes to stand for the group.
    report = bring(workspace, replace(FERRY, date=STORM.date), DIVERS, STORM)
    assert (report.imported, report.already_present, report.copies) == (2, 1, 1)


def test_a_removed_article_stays_out_until_it_is_restored(workspace):
    bring(workspace, STORM, FERRY)
    with pytest.raises(NotFoundError, match="typo"):
        managing.set_removed(workspace, "s", [STORM.id, "typo"], removed=True)
    assert managing.set_removed(workspace, "s", [FERRY.id], removed=True)["articles"] == 1
    again = bring(workspace, STORM, FERRY)
    assert (again.imported, again.already_present, again.removed) == (0, 2, 1)
    assert titles(workspace) == [STORM.title]
    assert [one["id"] for one in managing.removed_articles(workspace, "s")] == [FERRY.id]
    assert managing.set_removed(workspace, "s", [FERRY.id, STORM.id], removed=False)["changed"] == 1
    assert titles(workspace) == [STORM.title, FERRY.title]


def test_a_corrected_article_keeps_its_id_and_is_present_under_either_date(workspace):
    bring(workspace, STORM, FERRY)
    version = story_state(workspace, "s")["version"]
    assert managing.correct_date(workspace, "s", STORM.id, "2024-06-09")["version"] != version
    story = open_story(workspace_in(workspace.settings.home), "s")
    (hit,) = search_articles(story, ["storm"], first="2024-06-09")["articles"]
    assert (hit["id"], hit["date"], hit["original_date"]) == (STORM.id, "2024-06-09", "2024-06-01")
    assert bring(workspace, STORM, on(9, STORM.title)).already_present == 2
    assert managing.correct_date(workspace, "s", STORM.id, None)["version"] == version
    assert read_article(open_story(workspace, "s"), STORM.id)["original_date"] is None


def test_a_date_that_cannot_be_right_is_refused(workspace):
    bring(workspace, STORM, on(2, STORM.title))
    for day, cause in {"2024-06-02": "already has", "0024-06-02": "year", "": "not a date"}.items():
        with pytest.raises(InvalidRequestError, match=cause):
            managing.correct_date(workspace, "s", STORM.id, day)


def test_marks_tell_what_is_new_and_never_fall(workspace):
    bring(workspace, FERRY)
    seen = story_state(workspace, "s")["mark"]
    bring(workspace, FERRY)
    assert story_state(workspace, "s")["mark"] == seen
    last = bring(workspace, STORM, FERRY, DIVERS)
    story = open_story(workspace, "s")
    days = [{"date": "2024-06-01", "articles": 1}, {"date": "2024-06-03", "articles": 1}]
    assert added_since(story, seen) == {"mark": last.id, "articles": 2, "days": days}
    assert [read_article(story, one.id)["mark"] > seen for one in (STORM, FERRY)] == [True, False]
    assert [added_since(story, mark)["articles"] for mark in (-(10**30), last.id, 10**30)] == [3, 0, 0]
    assert managing.undo_import(workspace, "s", last.id)["mark"] == last.id
    assert added_since(open_story(workspace, "s"), seen)["articles"] == 0


def test_the_open_version_serves_while_a_change_is_analysed(workspace):
    bring(workspace, STORM)
    doomed = bring(workspace, FERRY)
    before, answers = story_state(workspace, "s"), []

    def look():
        return story_state(workspace, "s"), read_article(open_story(workspace, "s"), FERRY.id)["title"]

    with ThreadPoolExecutor(1) as visitor:
        managing.undo_import(
            workspace, "s", doomed.id, lambda *_: answers.append(visitor.submit(look).result())
        )
    assert answers
    assert all(answer == ({**before, "updating": True}, FERRY.title) for answer in answers)


def test_a_story_without_articles_is_listed_and_can_be_filled(workspace):
    bring(workspace)
    assert list_stories(workspace) == [
        {"name": "s", "language": "en", "articles": 0, "from": None, "to": None}
    ]
    with pytest.raises(EmptyStoryError):
        open_story(workspace, "s")
    assert bring(workspace, STORM).imported == 1
    assert managing.set_removed(workspace, "s", [STORM.id], removed=True)["version"] is None


def test_renaming_keeps_the_analysis_and_takes_no_other_name(workspace):
    bring(workspace, STORM)
    bring(workspace, name="Taken")
    corpus = open_story(workspace, "s").corpus
    for name in ("taken", "a/b"):
        with pytest.raises(InvalidRequestError):
            managing.rename_story(workspace, "s", name)
    assert managing.rename_story(workspace, "s", " S ") == "S"
    assert describe(story := open_story(workspace, "s"))["name"] == "S"
    assert story.corpus is corpus


def test_a_story_deleted_during_the_facts_pass_leaves_nothing(workspace, caplog):
    bring(workspace, STORM, name="other")
    home = workspace.settings.home
    before = {*home.glob("derived/**/*"), *home.glob("locks/*")}
    bring(workspace, FERRY, DIVERS)
    story, running = open_story(workspace, "s"), set(threading.enumerate())
    second_pass(story).read_ahead()
    lanes = set(threading.enumerate()) - running
    managing.delete_story(workspace_in(home), "s")
    for lane in lanes:
        lane.join()
    with pytest.raises(NotFoundError, match="deleted"):
        list_facts(story)
    assert {*home.glob("derived/**/*"), *home.glob("locks/*")} == before
    assert not caplog.records
    with workspace.database.reading() as connection:
        for table in ("stories", "imports", "articles", "arrivals"):
            assert connection.scalar(text(f"SELECT count(*) FROM {table}")) == 1
