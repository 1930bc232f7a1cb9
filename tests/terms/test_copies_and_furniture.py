import json

from storyscope.services.importing import SAMPLE_FILE
from tests.support import story_of
from tests.terms.reading import daily, day, filler, furniture

SAMPLE_COPIES = {4: 1, 13: 10, 21: 18, 30: 27, 36: 33, 45: 42, 50: 47, 56: 53, 65: 62, 76: 72, 86: 82, 96: 92}


def test_the_samples_planted_copies_are_found_and_no_others(sample):
    lines = SAMPLE_FILE.read_text(encoding="utf-8").splitlines()
    line_of = {(one["title"], one["source"]): line for line, one in enumerate(map(json.loads, lines), 1)}
    line = [line_of[one.title, one.source] for one in sample.articles(range(len(lines))).values()]
    pairs = {frozenset((line[row], line[of])) for row, of in enumerate(sample.corpus.original) if row != of}
    assert pairs == set(map(frozenset, SAMPLE_COPIES.items()))


def test_one_text_under_two_titles_is_counted_once(workspace):
    titles = ["Opinion | Save the ferry - Alder Post", "Save the ferry"]
    story = story_of(workspace, [{"date": day(0), "title": title, "text": filler(1, 2)} for title in titles])
    assert story.corpus.original.tolist() in ([0, 0], [1, 1])
    assert story.corpus.is_counted.sum() == 1


def test_a_trimmed_wire_text_is_a_copy_of_the_earlier_one(workspace):
    wire = filler(1, 20)
    story = daily(workspace, [f"OSLO (AFP) - {wire}", filler(2, 20), f"{filler(1, 16)} {filler(3, 1)}"])
    assert story.corpus.original.tolist() == [0, 1, 0]


def test_a_recurring_report_with_new_figures_is_no_copy(workspace):
    report = "There were {} new cases, {} people in hospital and {} deaths. " + filler(1, 15)
    story = daily(workspace, [report.format(100 + row, 40 + row, 7 + row) for row in range(3)])
    assert story.corpus.is_counted.all()


def test_a_standing_footer_is_furniture_and_makes_no_copies(workspace):
    footer = "Our readers keep this paper alive, so please think about giving a sum to the newsroom."
    story = daily(workspace, [f"{filler(row, 1)}\n{footer}" for row in range(6)])
    assert furniture(story) == {footer}
    assert story.corpus.is_counted.all()
    assert "newsroom" not in story.terms.keys


def test_a_quotation_that_outlets_repeat_for_some_days_is_no_furniture(workspace):
    articles = [
        {"date": day(row), "source": f"Paper {row}", "text": f'{filler(row)} "We will raise the wreck."'}
        for row in range(6)
    ]
    assert furniture(story_of(workspace, articles)) == set()


def test_a_repeated_correction_is_no_furniture(workspace):
    correction = "Correction: The ferry sank on Monday."
    assert furniture(daily(workspace, [f"{filler(row)}\n{correction}" for row in range(6)])) == set()


def test_table_rows_are_furniture_but_prose_with_figures_is_not(workspace):
    rows = ["Shr loss 3.26 dlrs vs loss 2.75 dlrs", "Net 3,479,744 vs 2,939,619"]
    story = daily(workspace, ["\n".join(["Sales fell 12% to 340 in 2023.", *rows])])
    assert furniture(story) == set(rows)
