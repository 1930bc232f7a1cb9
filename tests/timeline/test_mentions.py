import datetime

import pytest

from storyscope.analysis.timeline.expressions import Kind
from storyscope.services.timeline_ranking import story_clues
from tests.support import story_of, workspace_in

# All are published on Wednesday 13 March 2024. A month is written without its day.
CASES = {
    "The ferry sank yesterday.": ["2024-03-12"],
    "Divers reached the hull last night.": ["2024-03-12"],
    "The harbour reopens tomorrow.": ["2024-03-14"],
    "The captain was questioned on Monday.": ["2024-03-11"],
    "The captain will be questioned on Monday.": ["2024-03-18"],
    "On Friday the council will publish its findings.": ["2024-03-15"],
    "The owner said on Friday that he would pay.": ["2024-03-08"],
    "Inspectors arrived on Wednesday.": ["2024-03-13"],
    "Inspectors boarded a sister ship last Wednesday.": ["2024-03-06"],
    "A tug arrived on Thursday.": [],
    "Crews will not have slept since Sunday.": ["2024-03-10"],
    "The alarm failed on Monday, 4 March.": ["2024-03-04"],
    "The pumps broke on the 3rd of February.": ["2024-02-03"],
    "A survey ended on Dec. 20.": ["2023-12-20"],
    "The ramp was replaced on June 2.": ["2023-06-02"],
    "The inquest will open on November 4.": ["2024-11-04"],
    "She was launched on July 9, 1998.": ["1998-07-09"],
    "Her licence lapsed on 5 January last year.": ["2023-01-05"],
    "The mate resigned in August.": ["2023-08"],
    "The cook left last March.": ["2023-03"],
    "The line was sold in May 2019.": ["2019-05"],
    "In January, 40 lifejackets were missing.": ["2024-01"],
    "Some 20 may never sail again.": [],
    "April Jones saw the bow go under.": [],
    "A log entry is dated 30 February.": [],
    "Talks began on 1 March and ended on Tuesday.": ["2024-03-01", "2024-03-12"],
}


def dates_by_text(story):
    mentions, articles = story_clues(story).mentions, story.articles(range(len(story.corpus.days)))
    found = {article.text: [] for article in articles.values()}
    for sentence, day, kind in zip(mentions.sentence, mentions.day, mentions.kind, strict=True):
        date = datetime.date.fromordinal(day).isoformat()
        text = articles[story.corpus.reading.article_of_sentence[sentence]].text
        found[text].append(date[:7] if kind == Kind.MONTH else date)
    return found


@pytest.fixture(scope="module")
def resolved(tmp_path_factory):
    workspace = workspace_in(tmp_path_factory.mktemp("mentions"))
    return dates_by_text(story_of(workspace, [{"date": "2024-03-13", "text": text} for text in CASES]))


@pytest.mark.parametrize("text", CASES)
def test_a_date_is_resolved_by_its_words_and_tense(resolved, text):
    assert resolved[text] == CASES[text]


def test_other_articles_supply_a_missing_year(workspace):
    recollection = "On October 6 Tarn Shipping filed for bankruptcy protection."
    unrelated = "The museum opened its lighthouse gallery on October 6."
    articles = [
        {"date": "2019-10-07", "text": "Tarn Shipping filed for bankruptcy yesterday, owing its crews."},
        {"date": "2023-02-01", "text": recollection},
        {"date": "2023-02-02", "text": unrelated},
    ]
    found = dates_by_text(story_of(workspace, articles))
    assert found[recollection] == ["2019-10-06"]
    assert found[unrelated] == ["2022-10-06"]
