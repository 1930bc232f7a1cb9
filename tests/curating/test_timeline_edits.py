import json
import shutil

import pytest

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services import importing
from storyscope.services.curation.editing import (
    NewTimelineEdit,
    candidates,
    curate,
    list_curation,
    undo_curation,
)
from storyscope.services.editing import edit_term
from storyscope.services.managing import correct_date, set_removed
from storyscope.services.scope_keeping import cut_out
from storyscope.services.scopes import narrow
from storyscope.services.story import open_story
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.services.views import save_view
from storyscope.storage.curation import list_timeline_edits
from storyscope.wording import STAND_IN
from tests.export.support import exported, table
from tests.support import run_here, story_of, workspace_in

COLLAPSE = "2024-03-04"
AWKWARD = '<script>alert(1)</script> =cmd() "; --\nSecond line'
FERRY = "The ferry Halcyon sank off the harbour wall on Monday with forty passengers aboard."
DIVERS = "Divers raised the ferry Halcyon from the harbour floor on Friday after a long search."
SECOND = "Officials said the ferry Halcyon had struck a rock on Monday in thick morning fog."


def points(story, **options):
    return {
        point["date"]: point for point in story_timeline(story, TimelineOptions(**options))["breakpoints"]
    }


def told(story, **options):
    return {date: point["summary"][0]["text"] for date, point in points(story, **options).items()}


def edit(story, action, date, terms=(), quote=None, note=""):
    chosen = (quote["article"], quote["text"]) if quote else ("", "")
    return curate(story, NewTimelineEdit(action, date, *chosen, note), terms)


def again(story):
    return open_story(story.workspace, story.stored.name)


def minor_day(story):
    return next(date for date in told(story, dates=100) if date not in told(story))


def test_each_edit_changes_one_breakpoint_and_undoing_all_gives_the_first_timeline(story):
    untouched, expected = story_timeline(story, TimelineOptions()), told(story)
    _, gone, noted, *_ = [date for date in expected if date >= COLLAPSE]
    extra, other = minor_day(story), candidates(story, COLLAPSE)[3]

    edit(story, "swap", COLLAPSE, quote=other)
    edit(story, "add", extra)
    edit(story, "note", noted, note=AWKWARD)
    curation = edit(story, "remove", gone)
    assert [point["date"] for point in curation["removed"]] == [gone]
    del expected[gone]
    assert told(story) == expected | {COLLAPSE: other["text"], extra: candidates(story, extra)[0]["text"]}
    kept = {date: point["note"] for date, point in points(story).items() if point["pinned"]}
    assert kept == {COLLAPSE: None, extra: None, noted: AWKWARD}
    assert sorted(point["rank"] for point in points(story).values()) == list(range(1, len(expected) + 2))
    assert story_timeline(story, TimelineOptions())["suggested"] == len(expected) + 1

    undo_curation(story, curation["edits"][0]["id"])
    assert not points(story)[COLLAPSE]["pinned"]
    for _ in range(3):
        undo_curation(story)
    assert story_timeline(story, TimelineOptions()) == untouched


def test_a_given_length_holds_as_far_as_the_pins_allow(story):
    first, second, third, fourth = sorted(
        four := points(story, length=4), key=lambda date: four[date]["rank"]
    )
    extra = minor_day(story)
    edit(story, "remove", first)
    assert set(points(story, length=3)) == {second, third, fourth}
    edit(story, "add", extra)
    assert set(points(story, length=3)) == {second, third, extra}
    edit(story, "pin", fourth)
    assert set(points(story, length=1)) == {fourth, extra}
    edit(story, "unpin", extra)
    edit(story, "restore", first)
    assert set(points(story, length=2)) == {first, fourth}
    assert fourth not in points(story, first="2030-01-01")


def test_a_sentence_moved_to_a_day_that_no_article_names_is_told_once(story):
    quote = points(story)[COLLAPSE]["summary"][0]
    edit(story, "add", "1999-01-01", quote=quote)
    moved = points(story, sentences=3)["1999-01-01"]
    assert (moved["status"], moved["evidence"]["mentions"], moved["summary"]) == ("recalled", 0, [quote])
    assert list(told(story).values()).count(quote["text"]) == 1


def test_edits_stay_in_their_scope_and_thread_even_when_its_term_is_renamed(story):
    untouched = points(story)
    in_scope, in_thread = (
        next(iter(points(narrow(story, "inquiry")))),
        next(iter(points(story, terms=["Thrale"]))),
    )
    edit(narrow(story, "inquiry"), "note", in_scope, note="scope")
    edit(story, "note", in_thread, ["Thrale"], note="thread")

    def notes(view, **options):
        return [point["note"] for point in points(view, **options).values() if point["note"]]

    assert points(story) == untouched
    assert notes(narrow(story, " (inquiry) ")) == ["scope"]
    assert notes(narrow(story, "dam")) == notes(narrow(story, "inquiry"), terms=["Thrale"]) == []
    cut_out(narrow(story, "inquiry"), "Inquiry")
    assert notes(open_story(story.workspace, "Inquiry")) == ["scope"]
    edit_term(story.workspace, story.stored.name, "rename", "Thrale", "The chief")
    assert notes(again(story), terms=["The chief"]) == ["thread"]


def test_as_known_on_shows_no_later_article_and_no_hindsight(story):
    late = max(candidates(story, COLLAPSE), key=lambda quote: quote["date"])
    assert late["date"] > COLLAPSE
    edit(story, "swap", COLLAPSE, quote=late)
    edit(story, "note", max(points(story)), note="hindsight")
    then = points(narrow(story, as_of=COLLAPSE))
    assert (then[COLLAPSE]["pinned"], then[COLLAPSE]["substituted"]) == (True, True)
    assert {quote["date"] for point in then.values() for quote in point["summary"]} == {COLLAPSE}
    assert not any(point["note"] for point in then.values())


def test_a_choice_outlasts_every_change_to_the_story(workspace):
    def article(date, text, source="Post"):
        return {"date": date, "title": "Harbour news", "text": text, "source": source}

    story = story_of(workspace, [article("2024-05-06", FERRY), article("2024-05-10", DIVERS)], "ferry")
    chosen = points(story)["2024-05-06"]["summary"][0]
    edit(story, "note", "2024-05-06", note="Mine")

    def now():
        point = points(again(story)).get("2024-05-06")
        return point and (point["summary"][0]["text"], point["summary"][0]["source"], point["substituted"])

    correct_date(workspace, "ferry", chosen["article"], "2024-07-01")
    assert now() == (FERRY, "Post", False)
    set_removed(workspace, "ferry", [chosen["article"]], removed=True)
    assert now() is None
    assert list_curation(again(story))["unquoted"] == [{"date": "2024-05-06", "quote": None, "note": "Mine"}]
    story_of(workspace, [article("2024-05-06", SECOND, "Mail")], "ferry")
    assert now() == (SECOND, "Mail", True)
    story_of(workspace, [article("2024-05-06", f"The town woke to sirens. {FERRY}", "Wire")], "ferry")
    assert now() == (FERRY, "Wire", False)
    set_removed(workspace, "ferry", [chosen["article"]], removed=False)
    shutil.rmtree(workspace.settings.home / "derived")
    story = open_story(workspace_in(workspace.settings.home), "ferry")
    assert now() == (FERRY, "Post", False)
    assert points(story)["2024-05-06"]["note"] == "Mine"


def test_what_cannot_be_done_is_refused_and_stores_nothing(story):
    article = points(story)[COLLAPSE]["summary"][0]["article"]
    for new, cause in [
        (NewTimelineEdit("pin", "2024-02-30"), "is not a date"),
        (NewTimelineEdit("add", "1950-01-01"), "No sentence tells of 1950-01-01"),
        (NewTimelineEdit("swap", COLLAPSE), "Name both"),
        (NewTimelineEdit("swap", COLLAPSE, article, "Words that no source wrote."), "with this sentence"),
        (NewTimelineEdit("unpin", COLLAPSE), "is not pinned"),
        (NewTimelineEdit("restore", COLLAPSE), "has not been removed"),
        (NewTimelineEdit("pin", COLLAPSE, note="lost"), "takes a note"),
        (NewTimelineEdit("note", COLLAPSE, note="x" * 2001), "at most 2,000"),
        (NewTimelineEdit("note", COLLAPSE, note="\x1b[2J\ud800"), "control characters"),
    ]:
        with pytest.raises((InvalidRequestError, NotFoundError), match=cause):
            curate(story, new)
    with pytest.raises(NotFoundError, match="no edit to undo"):
        undo_curation(story)


def test_the_commands_curate_and_keep_views(story):
    def command(name, *arguments):
        return run_here(story.workspace.settings.home, name, story.stored.name, *arguments)

    second = json.loads(command("candidates", COLLAPSE, "--format=json").stdout)[1]
    command("curate", "swap", COLLAPSE, "--candidate=2")
    assert "Wrote a note on 2024-03-04" in command("curate", "note", COLLAPSE, AWKWARD).stdout
    printed = command("timeline").stdout
    assert f"{COLLAPSE}  (pinned)  [no other article in similar words]\n  {second['text']}" in printed
    assert '  | Your note: <script>alert(1)</script> =cmd() "; --\n  | Second line' in printed
    assert "between 1 and" in command("curate", "swap", COLLAPSE, "--candidate=99").stderr
    command("uncurate")
    assert command("curation").stdout == "   1  Chose another sentence for 2024-03-04\n"

    command(
        "save-view", "Week one", "http://localhost/stories/x?term=a%26b&sentence=4#top", "--note", AWKWARD
    )
    assert "named 'WEEK ONE' already" in command("save-view", "WEEK ONE", "").stderr
    assert "at most 100" in command("save-view", "n" * 101, "").stderr
    assert "no address" in command("save-view", "Other", "javascript:alert(1)").stderr
    command("change-view", "week one", "--name", "=cmd()")
    saved = json.loads(command("views", "--format=json").stdout)
    assert saved == [{"id": 1, "name": "=cmd()", "query": "term=a%26b", "note": AWKWARD}]
    assert command("delete-view", "=cmd()").stdout == "No saved views.\n"


def test_every_export_says_that_a_sentence_stands_in(story):
    quote = points(story)["2024-03-14"]["summary"][0]
    edit(story, "swap", COLLAPSE, quote=quote)
    early = narrow(story, as_of="2024-03-10")
    for kind in ("html", "markdown", "timelinejs"):
        assert exported(early, kind).decode().count(STAND_IN) == 1
    assert STAND_IN not in exported(story, "markdown").decode()
    assert [row["date"] for row in table(early, "timeline") if row["substituted"]] == [COLLAPSE]
    printed = run_here(story.workspace.settings.home, "timeline", "Sample", "--as-of", "2024-03-10")
    assert printed.stdout.count(STAND_IN) == 1


def test_an_edit_to_a_thread_of_too_many_terms_is_not_stored(story):
    with pytest.raises(InvalidRequestError, match="at most 5 terms"):
        edit(story, "remove", COLLAPSE, ["dam", "flood", "river", "town", "water", "inquiry"])
    assert list_timeline_edits(story.workspace.database, story.stored) == {}


def test_a_saved_view_never_keeps_the_servers_token(story):
    address = "http://host.test/stories/Sample?token=secret&theta1=3"
    assert save_view(story, {"name": "First", "query": address, "note": ""})[0]["query"] == "theta1=3"


def test_a_cut_stores_its_edits_with_its_articles_and_a_pin_follows_a_corrected_date(workspace, monkeypatch):
    texts = {"2024-01-01": FERRY, "2024-01-05": DIVERS}
    story = story_of(workspace, [{"date": date, "text": text} for date, text in texts.items()], "Whole")
    correct_date(workspace, "Whole", divers := story.corpus.reading.article_ids[1], "2024-01-06")
    edit_term(workspace, "Whole", "hide", "harbour")
    part = narrow(again(story), "ferry")
    edit(part, "add", "1999-01-01", quote={"article": divers, "text": DIVERS})

    def ends_after_its_transaction(*arguments, add_import=importing.add_import):
        add_import(*arguments)
        raise SystemExit

    monkeypatch.setattr(importing, "add_import", ends_after_its_transaction)
    with pytest.raises(SystemExit):
        cut_out(part, "Part")
    own = open_story(workspace, "Part")
    assert [(one.action, one.term) for one in own.edits] == [("hide", "harbour")]
    assert told(own)["1999-01-01"] == DIVERS
